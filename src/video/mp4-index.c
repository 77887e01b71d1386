#include "video/mp4-index.h"

#include "base/error.h"
#include "video/ffmpeg.h"
#include "video/muxer.h"

#include <glib/gi18n-lib.h>

/* Room for the index. At worst a packet has an entry in each table: size (4 bytes), duration (8),
 * keyframe (4), chunk (12) and chunk offset (8). */
enum {
  INDEX_BYTES = 4096,
  INDEX_BYTES_PER_PACKET = 36,
};

static void close_input(AVFormatContext *input) {
  avformat_close_input(&input);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AVFormatContext, close_input)

static gboolean check_reading(const char *path, int status, GError **error) {
  if (status >= 0)
    return TRUE;
  g_autofree char *name = g_filename_display_name(path);
  return lift_fail(error, LIFT_ERROR_FAILED,
                   _("%s: cannot read the recording back: %s. Leave this file in place until the "
                     "recording has finished."),
                   name, av_err2str(status));
}

static AVFormatContext *open_fragments(const char *path, GError **error) {
  /* After this prefix, FFmpeg takes the rest as a path whatever it holds. */
  g_autofree char *url = g_strconcat("file:", path, NULL);
  AVFormatContext *input = NULL;
  check_reading(path, avformat_open_input(&input, url, av_find_input_format("mp4"), NULL), error);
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

/* Leaving room for the index takes one pass over the data, where FFmpeg's "faststart" takes two. */
gboolean lift_mp4_write_indexed(const char *fragments, gint64 packet_count, LiftOutput *output,
                                GError **error) {
  g_autoptr(AVFormatContext) input = open_fragments(fragments, error);
  g_autoptr(LiftMuxer) muxer = input ? lift_muxer_new(output, "mp4", error) : NULL;
  g_autofree char *options = g_strdup_printf("moov_size=%" G_GINT64_FORMAT,
                                             INDEX_BYTES + INDEX_BYTES_PER_PACKET * packet_count);
  if (!muxer || !copy_streams(input, muxer, error) || !lift_muxer_begin(muxer, options, error))
    return FALSE;

  g_autoptr(AVPacket) packet = lift_ffmpeg_allocated(av_packet_alloc());
  for (gint64 i = 0; i < packet_count; i++) {
    if (!check_reading(fragments, av_read_frame(input, packet), error))
      return FALSE;
    packet->time_base = input->streams[packet->stream_index]->time_base;
    if (!lift_muxer_write(muxer, packet, error))
      return FALSE;
  }
  return lift_muxer_end(muxer, error);
}
