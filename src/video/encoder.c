#include "video/encoder.h"

#include "base/error.h"
#include "video/canvas.h"
#include "video/ffmpeg.h"
#include "video/repeater.h"

#include <glib/gi18n-lib.h>

/* A player seeks by decoding from the keyframe before. */
#define KEYFRAME_SECONDS 3

struct LiftEncoder {
  LiftCanvas *canvas;
  AVCodecContext *codec;
  LiftRepeater repeater;
  gboolean has_new_picture;
  gint64 next_frame, next_keyframe;
};

static const struct {
  const char *name, *value;
} x264_options[] = {
    {"preset", "ultrafast"},
    /* A fixed quantiser keeps text equally sharp whatever moves beside it. */
    {"qp", "20"},
    /* One packet out for each frame in, of the plain kind that the repeater can follow. */
    {"tune", "zerolatency"},
    {"profile", "baseline"},
    {"threads", "1"},
    /* It does not see the repeats, so it cannot tell when a keyframe is due. */
    {"x264-params", "ref=1:keyint=infinite:scenecut=0"},
    {"forced-idr", "1"},
};

static AVCodecContext *open_x264(const AVFrame *frame, int rate) {
  const AVCodec *x264 = avcodec_find_encoder_by_name("libx264");
  if (!x264)
    return NULL;

  AVCodecContext *codec = lift_ffmpeg_allocated(avcodec_alloc_context3(x264));
  codec->width = frame->width;
  codec->height = frame->height;
  codec->pix_fmt = frame->format;
  codec->colorspace = frame->colorspace;
  codec->color_primaries = frame->color_primaries;
  codec->color_trc = frame->color_trc;
  codec->color_range = frame->color_range;
  codec->chroma_sample_location = AVCHROMA_LOC_CENTER;
  codec->sample_aspect_ratio = (AVRational){1, 1};
  codec->framerate = (AVRational){rate, 1};
  codec->time_base = (AVRational){1, rate};
  codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;

  g_autoptr(AVDictionary) options = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(x264_options); i++)
    av_dict_set(&options, x264_options[i].name, x264_options[i].value, 0);
  if (avcodec_open2(codec, x264, &options) < 0)
    avcodec_free_context(&codec);
  return codec;
}

LiftEncoder *lift_encoder_new(int width, int height, int rate, GError **error) {
  lift_ffmpeg_silence();
  g_autoptr(LiftEncoder) encoder = g_new0(LiftEncoder, 1);
  encoder->canvas = lift_canvas_new(width, height);
  encoder->codec = open_x264(lift_canvas_get_frame(encoder->canvas), rate);
  if (!encoder->codec || !lift_repeater_init(&encoder->repeater, encoder->codec)) {
    lift_fail(error, LIFT_ERROR_FAILED,
              _("Cannot make a video: FFmpeg has no working H.264 encoder here. Install an FFmpeg "
                "built with x264; for a flatpak, the codecs-extra extension."));
    return NULL;
  }
  return g_steal_pointer(&encoder);
}

const AVCodecContext *lift_encoder_get_codec(const LiftEncoder *encoder) {
  return encoder->codec;
}

gboolean lift_encoder_show(LiftEncoder *encoder, const LiftPicture *picture, GError **error) {
  encoder->has_new_picture = TRUE;
  return lift_canvas_draw(encoder->canvas, picture, error);
}

static gboolean encode_canvas(LiftEncoder *encoder, gboolean is_keyframe, AVPacket *packet,
                              GError **error) {
  AVFrame *frame = lift_canvas_get_frame(encoder->canvas);
  frame->pts = encoder->next_frame;
  frame->pict_type = is_keyframe ? AV_PICTURE_TYPE_I : AV_PICTURE_TYPE_P;
  return lift_ffmpeg_check(avcodec_send_frame(encoder->codec, frame), error) &&
         lift_ffmpeg_check(avcodec_receive_packet(encoder->codec, packet), error) &&
         lift_repeater_renumber(&encoder->repeater, packet, error);
}

gboolean lift_encoder_encode(LiftEncoder *encoder, gint64 backlog, AVPacket *packet,
                             GError **error) {
  /* A still picture gets keyframes too, but not while there is catching up to do. */
  int interval = KEYFRAME_SECONDS * encoder->codec->framerate.num;
  gboolean is_keyframe = encoder->next_frame >= encoder->next_keyframe &&
                         (encoder->has_new_picture || backlog < interval);
  gboolean ok = is_keyframe || encoder->has_new_picture
                    ? encode_canvas(encoder, is_keyframe, packet, error)
                    : lift_repeater_repeat(&encoder->repeater, packet, error);
  if (!ok)
    return FALSE;

  if (is_keyframe)
    encoder->next_keyframe = encoder->next_frame + interval;
  encoder->has_new_picture = FALSE;
  packet->pts = packet->dts = encoder->next_frame++;
  packet->duration = 1;
  packet->time_base = encoder->codec->time_base;
  return TRUE;
}

void lift_encoder_free(LiftEncoder *encoder) {
  avcodec_free_context(&encoder->codec);
  lift_canvas_free(encoder->canvas);
  g_free(encoder);
}
