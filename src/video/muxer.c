#include "video/muxer.h"

#include "video/ffmpeg.h"

enum {
  BUFFER_BYTES = 256 * 1024,
};

#if LIBAVFORMAT_VERSION_MAJOR >= 61
typedef const guint8 WrittenByte;
#else
typedef guint8 WrittenByte;
#endif

struct LiftMuxer {
  LiftOutput *output; /* borrowed */
  AVFormatContext *format;
  GError *write_error; /* says more than the status that FFmpeg makes of it */
};

static int write_bytes(void *data, WrittenByte *bytes, int count) {
  LiftMuxer *muxer = data;
  if (muxer->write_error)
    return AVERROR(EIO);
  FILE *stream = lift_output_get_stream(muxer->output);
  if (fwrite(bytes, 1, count, stream) == (size_t)count)
    fflush(stream);
  return lift_output_check(muxer->output, &muxer->write_error) ? count : AVERROR(EIO);
}

static int64_t seek(void *data, int64_t offset, int whence) {
  LiftMuxer *muxer = data;
  if (whence & AVSEEK_SIZE)
    return AVERROR(ENOSYS);
  FILE *stream = lift_output_get_stream(muxer->output);
  return fseeko(stream, offset, whence) == 0 ? ftello(stream) : AVERROR(errno);
}

static gboolean check(const LiftMuxer *muxer, int status, GError **error) {
  if (!muxer->write_error)
    return lift_ffmpeg_check(status, error);
  g_propagate_error(error, g_error_copy(muxer->write_error));
  return FALSE;
}

LiftMuxer *lift_muxer_new(LiftOutput *output, const char *format, GError **error) {
  AVFormatContext *context = NULL;
  if (!lift_ffmpeg_check(avformat_alloc_output_context2(&context, NULL, format, NULL), error))
    return NULL;

  LiftMuxer *muxer = g_new0(LiftMuxer, 1);
  muxer->output = output;
  muxer->format = context;
  gboolean is_file = lift_output_get_partial_path(output) != NULL;
  guint8 *buffer = lift_ffmpeg_allocated(av_malloc(BUFFER_BYTES));
  context->pb = lift_ffmpeg_allocated(avio_alloc_context(buffer, BUFFER_BYTES, TRUE, muxer, NULL,
                                                         write_bytes, is_file ? seek : NULL));
  return muxer;
}

AVStream *lift_muxer_add_stream(LiftMuxer *muxer) {
  return lift_ffmpeg_allocated(avformat_new_stream(muxer->format, NULL));
}

gboolean lift_muxer_begin(LiftMuxer *muxer, const char *options, GError **error) {
  g_autoptr(AVDictionary) dictionary = NULL;
  return check(muxer, av_dict_parse_string(&dictionary, options, "=", ":", 0), error) &&
         check(muxer, avformat_write_header(muxer->format, &dictionary), error);
}

gboolean lift_muxer_write(LiftMuxer *muxer, AVPacket *packet, GError **error) {
  AVRational time_base = muxer->format->streams[packet->stream_index]->time_base;
  av_packet_rescale_ts(packet, packet->time_base, time_base);
  packet->time_base = time_base;
  return check(muxer, av_interleaved_write_frame(muxer->format, packet), error);
}

gboolean lift_muxer_end(LiftMuxer *muxer, GError **error) {
  return check(muxer, av_write_trailer(muxer->format), error);
}

void lift_muxer_free(LiftMuxer *muxer) {
  AVIOContext *io = muxer->format->pb;
  avformat_free_context(muxer->format);
  av_freep(&io->buffer);
  avio_context_free(&io);
  g_clear_error(&muxer->write_error);
  g_free(muxer);
}
