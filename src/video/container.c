#include "video/ffmpeg.h"
#include "video/mp4-index.h"
#include "video/muxer.h"
#include "video/sink.h"

#include <glib/gstdio.h>

typedef struct {
  LiftSink sink;
  const LiftVideoFormat *format;
  char *path;
  LiftOutput *output;
  LiftMuxer *muxer; /* from its beginning to its end */
  gint64 packet_count;
} Container;

static gboolean add_stream(LiftMuxer *muxer, const AVCodecContext *codec, GError **error) {
  AVStream *stream = lift_muxer_add_stream(muxer);
  stream->time_base = codec->time_base;
  if (codec->codec_type == AVMEDIA_TYPE_VIDEO)
    stream->avg_frame_rate = codec->framerate;
  return lift_ffmpeg_check(avcodec_parameters_from_context(stream->codecpar, codec), error);
}

static gboolean begin(LiftSink *sink, const AVCodecContext *pictures, const AVCodecContext *sound,
                      GError **error) {
  Container *self = (Container *)sink;
  g_autoptr(LiftMuxer) muxer = lift_muxer_new(self->output, self->format->muxer, error);
  if (!muxer || !add_stream(muxer, pictures, error) ||
      (sound && !add_stream(muxer, sound, error)) ||
      !lift_muxer_begin(muxer, self->format->muxer_options, error))
    return FALSE;
  self->muxer = g_steal_pointer(&muxer);
  return TRUE;
}

static gboolean write_packet(LiftSink *sink, AVPacket *packet, GError **error) {
  Container *self = (Container *)sink;
  self->packet_count++;
  return lift_muxer_write(self->muxer, packet, error);
}

static gboolean end(Container *self, GError **error) {
  g_autoptr(LiftMuxer) muxer = g_steal_pointer(&self->muxer);
  return !muxer || lift_muxer_end(muxer, error);
}

static gboolean commit_indexed(Container *self, const char *fragments, GError **error) {
  g_autoptr(LiftOutput) output = lift_output_new(self->path, error);
  if (!output)
    return FALSE;
  gboolean ok = lift_mp4_write_indexed(fragments, self->packet_count, output, error) &&
                lift_output_commit(output, error);
  /* Half a copy does not play, so of the two files exactly one stays. */
  const char *spare = ok ? fragments : lift_output_get_partial_path(output);
  if (spare)
    g_unlink(spare);
  return ok;
}

static gboolean commit(LiftSink *sink, GError **error) {
  Container *self = (Container *)sink;
  if (!end(self, error))
    return FALSE;
  /* A device or a pipe has no partial file, and cannot be read back. */
  const char *partial = lift_output_get_partial_path(self->output);
  return self->format->needs_index && partial ? commit_indexed(self, partial, error)
                                              : lift_output_commit(self->output, error);
}

static void abandon(LiftSink *sink, GError **error) {
  Container *self = (Container *)sink;
  end(self, NULL);
  const char *partial = lift_output_get_partial_path(self->output);
  if (partial && g_file_test(partial, G_FILE_TEST_EXISTS))
    lift_output_name_remains(self->output, error);
}

static void free_container(LiftSink *sink) {
  Container *self = (Container *)sink;
  g_clear_pointer(&self->muxer, lift_muxer_free);
  lift_output_free(self->output);
  g_free(self->path);
  g_free(self);
}

LiftSink *lift_container_new(const char *path, const LiftVideoFormat *format, GError **error) {
  LiftOutput *output = lift_output_new(path, error);
  if (!output)
    return NULL;
  Container *self = g_new(Container, 1);
  *self = (Container){.sink = {begin, write_packet, commit, abandon, free_container},
                      .format = format,
                      .path = g_strdup(path),
                      .output = output};
  return &self->sink;
}
