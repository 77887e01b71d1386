#include "video/mp4.h"

#include "base/error.h"
#include "video/ffmpeg.h"
#include "video/muxer.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

/* Flushed, as the small fragments of a still picture would take minutes to fill a buffer. */
#define FRAGMENT_OPTIONS \
  "movflags=empty_moov+default_base_moof:frag_duration=1000000:flush_packets=1"

/* Room for the index. At worst a packet has an entry in each table: size (4 bytes), duration (8),
 * keyframe (4), chunk (12) and chunk offset (8). */
enum {
  INDEX_BYTES = 4096,
  INDEX_BYTES_PER_PACKET = 36,
};

struct LiftMp4 {
  char *path;
  LiftOutput *fragments;
  LiftMuxer *muxer;
  gint64 packet_count;
};

static void close_input(AVFormatContext *input) {
  avformat_close_input(&input);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AVFormatContext, close_input)

LiftMp4 *lift_mp4_new(const char *path, GError **error) {
  LiftOutput *fragments = lift_output_new(path, error);
  if (!fragments)
    return NULL;
  LiftMp4 *mp4 = g_new0(LiftMp4, 1);
  mp4->path = g_strdup(path);
  mp4->fragments = fragments;
  return mp4;
}

gboolean lift_mp4_begin(LiftMp4 *mp4, const AVCodecContext *codec, GError **error) {
  mp4->muxer = lift_muxer_new(mp4->fragments, "mp4", error);
  if (!mp4->muxer)
    return FALSE;
  AVStream *stream = lift_muxer_add_stream(mp4->muxer);
  stream->time_base = codec->time_base;
  return lift_ffmpeg_check(avcodec_parameters_from_context(stream->codecpar, codec), error) &&
         lift_muxer_begin(mp4->muxer, FRAGMENT_OPTIONS, error);
}

gboolean lift_mp4_write(LiftMp4 *mp4, AVPacket *packet, GError **error) {
  mp4->packet_count++;
  return lift_muxer_write(mp4->muxer, packet, error);
}

static gboolean check_reading(const LiftMp4 *mp4, int status, GError **error) {
  if (status >= 0)
    return TRUE;
  g_autofree char *name = g_filename_display_name(lift_output_get_partial_path(mp4->fragments));
  return lift_fail(error, LIFT_ERROR_FAILED,
                   _("%s: cannot read the recording back: %s. Leave this file in place until the "
                     "recording has finished."),
                   name, av_err2str(status));
}

static AVFormatContext *open_fragments(const LiftMp4 *mp4, GError **error) {
  /* After this prefix, FFmpeg takes the rest as a path whatever it holds. */
  g_autofree char *url = g_strconcat("file:", lift_output_get_partial_path(mp4->fragments), NULL);
  AVFormatContext *input = NULL;
  check_reading(mp4, avformat_open_input(&input, url, av_find_input_format("mp4"), NULL), error);
  return input;
}

static gboolean copy_streams(const AVFormatContext *input, LiftMuxer *muxer, GError **error) {
  for (guint i = 0; i < input->nb_streams; i++) {
    const AVStream *from = input->streams[i];
    AVStream *to = lift_muxer_add_stream(muxer);
    to->time_base = from->time_base;
    if (!lift_ffmpeg_check(avcodec_parameters_copy(to->codecpar, from->codecpar), error))
      return FALSE;
  }
  return TRUE;
}

static gboolean copy_packets(const LiftMp4 *mp4, AVFormatContext *input, LiftMuxer *muxer,
                             GError **error) {
  g_autoptr(AVPacket) packet = lift_ffmpeg_allocated(av_packet_alloc());
  for (gint64 i = 0; i < mp4->packet_count; i++) {
    if (!check_reading(mp4, av_read_frame(input, packet), error))
      return FALSE;
    packet->time_base = input->streams[packet->stream_index]->time_base;
    if (!lift_muxer_write(muxer, packet, error))
      return FALSE;
  }
  return TRUE;
}

/* Leaving room for the index takes one pass over the data, where FFmpeg's "faststart" takes two. */
static gboolean write_indexed(const LiftMp4 *mp4, LiftOutput *output, GError **error) {
  g_autoptr(AVFormatContext) input = open_fragments(mp4, error);
  if (!input)
    return FALSE;
  g_autoptr(LiftMuxer) muxer = lift_muxer_new(output, "mp4", error);
  g_autofree char *options = g_strdup_printf(
      "moov_size=%" G_GINT64_FORMAT, INDEX_BYTES + INDEX_BYTES_PER_PACKET * mp4->packet_count);
  return muxer && copy_streams(input, muxer, error) && lift_muxer_begin(muxer, options, error) &&
         copy_packets(mp4, input, muxer, error) && lift_muxer_end(muxer, error);
}

gboolean lift_mp4_commit(LiftMp4 *mp4, GError **error) {
  if (!lift_muxer_end(mp4->muxer, error))
    return FALSE;
  const char *fragments_path = lift_output_get_partial_path(mp4->fragments);
  if (!fragments_path) /* a device or a pipe, which cannot be read back */
    return lift_output_commit(mp4->fragments, error);

  g_autoptr(LiftOutput) output = lift_output_new(mp4->path, error);
  if (!output)
    return FALSE;
  gboolean ok = write_indexed(mp4, output, error) && lift_output_commit(output, error);
  /* Half a copy does not play, so of the two files exactly one stays. */
  const char *spare_path = ok ? fragments_path : lift_output_get_partial_path(output);
  if (spare_path)
    g_unlink(spare_path);
  return ok;
}

void lift_mp4_name_remains(LiftMp4 *mp4, GError **error) {
  const char *path = lift_output_get_partial_path(mp4->fragments);
  if (path && g_file_test(path, G_FILE_TEST_EXISTS))
    lift_output_name_remains(mp4->fragments, error);
}

void lift_mp4_free(LiftMp4 *mp4) {
  g_clear_pointer(&mp4->muxer, lift_muxer_free);
  lift_output_free(mp4->fragments);
  g_free(mp4->path);
  g_free(mp4);
}
