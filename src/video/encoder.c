#include "video/encoder.h"

#include "base/error.h"
#include "video/canvas.h"
#include "video/ffmpeg.h"
#include "video/indexer.h"
#include "video/repeater.h"

#include <glib/gi18n-lib.h>

/* A player seeks by decoding from the keyframe before. */
#define KEYFRAME_SECONDS 3

typedef struct {
  const char *label, *name;
  enum AVPixelFormat pixels;
  const char *options, *live_options, *rendered_options; /* as "name=value,name=value" */

  /* Fills an empty packet with a frame that shows the one before it again, at next to no cost. */
  gboolean (*repeat)(LiftEncoder *encoder, AVPacket *packet, GError **error);
} Recipe;

struct LiftEncoder {
  const Recipe *recipe;
  bool is_live;
  LiftCanvas *canvas;
  LiftIndexer *indexer; /* only for a GIF */
  AVCodecContext *codec;
  LiftRepeater *repeater; /* only for live H.264 */
  AVPacket *last;         /* that the codec made */
  gboolean has_new_picture;
  gint64 next_frame, next_keyframe;
};

static gboolean repeat_h264(LiftEncoder *encoder, AVPacket *packet, GError **error) {
  return lift_repeater_repeat(encoder->repeater, packet, error);
}

/* A header with show_existing_frame for slot 0, where libvpx keeps the last frame (6.2 of the VP9
 * specification). It changes nothing in the decoder. */
static gboolean repeat_vp9(LiftEncoder *encoder G_GNUC_UNUSED, AVPacket *packet, GError **error) {
  if (!lift_ffmpeg_check(av_new_packet(packet, 1), error))
    return FALSE;
  packet->data[0] = 0x88;
  return TRUE;
}

/* An image of one pixel, in the colour that is marked as transparent (GIF89a, sections 20 to 23).
 */
static gboolean repeat_gif(LiftEncoder *encoder G_GNUC_UNUSED, AVPacket *packet, GError **error) {
  static const guint8 bytes[] = {
      0x21, 0xf9, 4,    0x05, 0, 0, 0, 0,       /* leave in place; colour 0 is transparent */
      0x2c, 0,    0,    0,    0, 1, 0, 1, 0, 0, /* at 0, 0; 1 by 1; the file's own palette */
      2,    2,    0x44, 0x01, 0,                /* LZW: clear, 0, end */
  };
  if (!lift_ffmpeg_check(av_new_packet(packet, sizeof bytes), error))
    return FALSE;
  memcpy(packet->data, bytes, sizeof bytes);
  return TRUE;
}

static gboolean repeat_packet(LiftEncoder *encoder, AVPacket *packet, GError **error) {
  return lift_ffmpeg_check(av_packet_ref(packet, encoder->last), error);
}

/* No codec sees the repeats, so none can tell when a keyframe is due. Live, a fixed quantiser keeps
 * text equally sharp whatever moves beside it, and H.264 is of the plain kind that the repeater can
 * follow. */
static const Recipe recipes[] = {
    [LIFT_CODEC_H264] =
        {"H.264", "libx264", AV_PIX_FMT_YUV420P,
         "tune=zerolatency,forced-idr=1,x264-params=ref=1:keyint=infinite:scenecut=0",
         "preset=ultrafast,qp=20,profile=baseline,threads=1",
         "preset=superfast,crf=17,threads=auto", repeat_h264},
    [LIFT_CODEC_VP9] = {"VP9", "libvpx-vp9", AV_PIX_FMT_YUV420P,
                        "deadline=realtime,lag-in-frames=0,row-mt=1,threads=auto,b=0,g=99999",
                        "cpu-used=8,crf=24,static-thresh=100,error-resilient=default",
                        "cpu-used=7,crf=20", repeat_vp9},
    [LIFT_CODEC_GIF] = {"GIF", "gif", AV_PIX_FMT_RGBA, "", "", "", repeat_gif},
    [LIFT_CODEC_PNG] = {"PNG", "png", AV_PIX_FMT_RGB24, "pred=up,threads=1", "compression_level=1",
                        "compression_level=3", repeat_packet},
};

static AVFrame *get_frame(LiftEncoder *encoder) {
  return encoder->indexer ? lift_indexer_get_frame(encoder->indexer)
                          : lift_canvas_get_frame(encoder->canvas);
}

static AVCodecContext *open_codec(const Recipe *recipe, const AVFrame *frame,
                                  const LiftVideoSettings *settings) {
  const AVCodec *kind = avcodec_find_encoder_by_name(recipe->name);
  if (!kind)
    return NULL;

  AVCodecContext *codec = lift_ffmpeg_allocated(avcodec_alloc_context3(kind));
  codec->width = frame->width;
  codec->height = frame->height;
  codec->pix_fmt = frame->format;
  codec->colorspace = frame->colorspace;
  codec->color_primaries = frame->color_primaries;
  codec->color_trc = frame->color_trc;
  codec->color_range = frame->color_range;
  codec->chroma_sample_location = AVCHROMA_LOC_CENTER;
  codec->sample_aspect_ratio = (AVRational){1, 1};
  codec->framerate = (AVRational){settings->rate, 1};
  codec->time_base = (AVRational){1, settings->rate};
  codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;

  g_autoptr(AVDictionary) options = NULL;
  av_dict_parse_string(&options, recipe->options, "=", ",", 0);
  av_dict_parse_string(
      &options, settings->is_live ? recipe->live_options : recipe->rendered_options, "=", ",", 0);
  if (avcodec_open2(codec, kind, &options) < 0)
    avcodec_free_context(&codec);
  return codec;
}

LiftEncoder *lift_encoder_new(LiftCodec codec, const LiftVideoSettings *settings, GError **error) {
  lift_ffmpeg_silence();
  g_autoptr(LiftEncoder) encoder = g_new0(LiftEncoder, 1);
  encoder->recipe = &recipes[codec];
  encoder->is_live = settings->is_live;
  encoder->last = lift_ffmpeg_allocated(av_packet_alloc());
  encoder->canvas = lift_canvas_new(settings->width, settings->height, encoder->recipe->pixels);
  if (codec == LIFT_CODEC_GIF)
    encoder->indexer = lift_indexer_new(settings->width, settings->height);
  if (codec == LIFT_CODEC_H264 && settings->is_live)
    encoder->repeater = g_new(LiftRepeater, 1);
  encoder->codec = open_codec(encoder->recipe, get_frame(encoder), settings);
  if (encoder->codec &&
      (!encoder->repeater || lift_repeater_init(encoder->repeater, encoder->codec)))
    return g_steal_pointer(&encoder);

  lift_fail(error, LIFT_ERROR_FAILED,
            _("FFmpeg has no working %s encoder here. Choose another format, such as WebM, or "
              "install an FFmpeg with %s; for a flatpak, the codecs-extra extension."),
            encoder->recipe->label, encoder->recipe->name);
  return NULL;
}

const AVCodecContext *lift_encoder_get_codec(const LiftEncoder *encoder) {
  return encoder->codec;
}

gboolean lift_encoder_show(LiftEncoder *encoder, LiftPicture *picture, GError **error) {
  encoder->has_new_picture = TRUE;
  return lift_canvas_draw(encoder->canvas, picture, error) &&
         (!encoder->indexer ||
          lift_indexer_draw(encoder->indexer, lift_canvas_get_frame(encoder->canvas), error));
}

static gboolean encode_frame(LiftEncoder *encoder, gboolean is_keyframe, AVPacket *packet,
                             GError **error) {
  AVFrame *frame = get_frame(encoder);
  frame->pts = encoder->next_frame;
  frame->pict_type = is_keyframe ? AV_PICTURE_TYPE_I : AV_PICTURE_TYPE_P;
  return lift_ffmpeg_check(avcodec_send_frame(encoder->codec, frame), error) &&
         lift_ffmpeg_check(avcodec_receive_packet(encoder->codec, encoder->last), error) &&
         (!encoder->repeater || lift_repeater_renumber(encoder->repeater, encoder->last, error)) &&
         repeat_packet(encoder, packet, error);
}

gboolean lift_encoder_encode(LiftEncoder *encoder, gint64 backlog, AVPacket *packet,
                             GError **error) {
  /* A still picture gets keyframes too, but not while there is catching up to do. */
  int interval = KEYFRAME_SECONDS * encoder->codec->framerate.num;
  gboolean is_keyframe = encoder->next_frame >= encoder->next_keyframe &&
                         (encoder->has_new_picture || backlog < interval);
  gboolean ok = is_keyframe || encoder->has_new_picture || !encoder->is_live
                    ? encode_frame(encoder, is_keyframe, packet, error)
                    : encoder->recipe->repeat(encoder, packet, error);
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
  av_packet_free(&encoder->last);
  g_clear_pointer(&encoder->indexer, lift_indexer_free);
  lift_canvas_free(encoder->canvas);
  g_free(encoder->repeater);
  g_free(encoder);
}
