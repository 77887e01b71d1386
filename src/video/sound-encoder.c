#include "video/sound-encoder.h"

#include "video/ffmpeg.h"
#include "video/settings.h"

enum {
  BITS_PER_SECOND = 96000,
};

struct LiftSoundEncoder {
  AVCodecContext *codec;
  AVFrame *frame;
  gint64 samples_fed;
  gint64 shift; /* of the packets' times */
};

static bool open_codec(LiftSoundEncoder *encoder, const AVCodec *kind,
                       enum AVSampleFormat samples) {
  avcodec_free_context(&encoder->codec);
  AVCodecContext *codec = encoder->codec = lift_ffmpeg_allocated(avcodec_alloc_context3(kind));
  codec->sample_fmt = samples;
  codec->sample_rate = LIFT_SOUND_RATE;
  codec->time_base = (AVRational){1, LIFT_SOUND_RATE};
  codec->bit_rate = BITS_PER_SECOND;
  codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
  av_channel_layout_default(&codec->ch_layout, 1);
  return avcodec_open2(codec, kind, NULL) == 0;
}

LiftSoundEncoder *lift_sound_encoder_new(const char *name) {
  lift_ffmpeg_silence();
  const AVCodec *kind = avcodec_find_encoder_by_name(name);
  LiftSoundEncoder *encoder = g_new0(LiftSoundEncoder, 1);
  /* With one channel, the two layouts are the same bytes. */
  if (!kind || !(open_codec(encoder, kind, AV_SAMPLE_FMT_FLTP) ||
                 open_codec(encoder, kind, AV_SAMPLE_FMT_FLT))) {
    lift_sound_encoder_free(encoder);
    return NULL;
  }
  AVFrame *frame = lift_ffmpeg_allocated(av_frame_alloc());
  frame->format = encoder->codec->sample_fmt;
  frame->nb_samples = encoder->codec->frame_size;
  av_channel_layout_default(&frame->ch_layout, 1);
  encoder->frame = lift_ffmpeg_allocated(av_frame_get_buffer(frame, 0) >= 0 ? frame : NULL);
  return encoder;
}

const AVCodecContext *lift_sound_encoder_get_codec(const LiftSoundEncoder *encoder) {
  return encoder->codec;
}

gboolean lift_sound_encoder_feed(LiftSoundEncoder *encoder, const float *samples, GError **error) {
  AVFrame *frame = samples ? encoder->frame : NULL;
  if (frame) {
    if (!lift_ffmpeg_check(av_frame_make_writable(frame), error))
      return FALSE;
    memcpy(frame->data[0], samples, frame->nb_samples * sizeof *samples);
    frame->pts = encoder->samples_fed;
    encoder->samples_fed += frame->nb_samples;
  }
  return lift_ffmpeg_check(avcodec_send_frame(encoder->codec, frame), error);
}

/* A codec's lead-in lies before time 0, and a muxer would move the pictures to make room for it.
 * AAC's is a whole packet, which can go. Opus's is 6.5 ms, which its header tells players to skip.
 */
gboolean lift_sound_encoder_take(LiftSoundEncoder *encoder, AVPacket *packet) {
  do {
    if (avcodec_receive_packet(encoder->codec, packet) < 0)
      return FALSE;
  } while (packet->pts + packet->duration <= 0);
  encoder->shift = MAX(encoder->shift, -packet->pts);
  packet->pts = packet->dts = packet->pts + encoder->shift;
  packet->time_base = encoder->codec->time_base;
  return TRUE;
}

void lift_sound_encoder_free(LiftSoundEncoder *encoder) {
  avcodec_free_context(&encoder->codec);
  av_frame_free(&encoder->frame);
  g_free(encoder);
}
