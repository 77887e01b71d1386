#include "video/canvas.h"

#include "video/ffmpeg.h"

#include <libavutil/imgutils.h>
#include <libswscale/swscale.h>
#include <math.h>
#include <stdbool.h>

enum {
  FIXED_POINT_ONE = 1 << 16,
  THINNEST_BARS = 4, /* pixels, both together; a picture that comes nearer is stretched instead */
};

struct LiftCanvas {
  AVFrame *frame;

  /* For pictures of the size last seen. */
  int picture_width, picture_height;
  struct SwsContext *converter;
  /* Holds one that does not fill the frame. The converter may write past the end of a row, so it
   * cannot draw between the bars itself. */
  AVFrame *inset;
};

static bool is_yuv(enum AVPixelFormat format) {
  return format == AV_PIX_FMT_YUV420P;
}

LiftCanvas *lift_canvas_new(int width, int height, enum AVPixelFormat format) {
  LiftCanvas *canvas = g_new0(LiftCanvas, 1);
  if (!is_yuv(format)) {
    canvas->frame = lift_ffmpeg_new_frame(width, height, format);
    return canvas;
  }
  canvas->frame = lift_ffmpeg_new_frame(width + width % 2, height + height % 2, format);
  canvas->frame->colorspace = AVCOL_SPC_BT709;
  canvas->frame->color_primaries = AVCOL_PRI_BT709;
  canvas->frame->color_trc = AVCOL_TRC_BT709;
  canvas->frame->color_range = AVCOL_RANGE_MPEG;
  return canvas;
}

static int scale_side(int side, double scale, int room) {
  int scaled = 2 * MAX(1, (int)lround(side * scale / 2));
  return scaled > room - THINNEST_BARS ? room : scaled;
}

static gboolean adapt_to(LiftCanvas *canvas, const LiftPicture *picture, GError **error) {
  const AVFrame *frame = canvas->frame;
  double scale =
      fmin((double)frame->width / picture->width, (double)frame->height / picture->height);
  int width = scale_side(picture->width, scale, frame->width);
  int height = scale_side(picture->height, scale, frame->height);

  av_frame_free(&canvas->inset);
  if (width != frame->width || height != frame->height)
    canvas->inset = lift_ffmpeg_new_frame(width, height, frame->format);

  /* At full size only colour is resampled, and a plain average is all that it needs. */
  int filter = width == picture->width && height == picture->height ? SWS_AREA : SWS_BICUBIC;
  if (!is_yuv(frame->format)) /* it scales by way of YUV, which must then keep all colour */
    filter |= SWS_FULL_CHR_H_INT | SWS_FULL_CHR_H_INP | SWS_ACCURATE_RND;
  sws_freeContext(canvas->converter);
  canvas->converter = sws_getContext(picture->width, picture->height, AV_PIX_FMT_0RGB32, width,
                                     height, frame->format, filter, NULL, NULL, NULL);
  if (!canvas->converter)
    return lift_ffmpeg_check(AVERROR(EINVAL), error);

  /* Left alone, it would convert by BT.601 whatever the tags say. */
  const int *matrix = sws_getCoefficients(SWS_CS_ITU709);
  if (is_yuv(frame->format))
    sws_setColorspaceDetails(canvas->converter, matrix, TRUE, matrix, FALSE, 0, FIXED_POINT_ONE,
                             FIXED_POINT_ONE);
  canvas->picture_width = picture->width;
  canvas->picture_height = picture->height;
  return TRUE;
}

static void letterbox(AVFrame *frame, const AVFrame *inset) {
  const ptrdiff_t strides[] = {frame->linesize[0], frame->linesize[1], frame->linesize[2], 0};
  av_image_fill_black(frame->data, strides, frame->format, AVCOL_RANGE_MPEG, frame->width,
                      frame->height);
  int left = (frame->width - inset->width) / 4 * 2;
  int top = (frame->height - inset->height) / 4 * 2;
  for (int plane = 0; plane < av_pix_fmt_count_planes(frame->format); plane++) {
    int step = plane == 0 ? 1 : 2;
    av_image_copy_plane(frame->data[plane] + top / step * strides[plane] +
                            av_image_get_linesize(frame->format, left, plane),
                        frame->linesize[plane], inset->data[plane], inset->linesize[plane],
                        av_image_get_linesize(frame->format, inset->width, plane),
                        inset->height / step);
  }
}

gboolean lift_canvas_draw(LiftCanvas *canvas, LiftPicture *picture, GError **error) {
  if (is_yuv(canvas->frame->format))
    lift_picture_make_even(picture);
  if ((picture->width != canvas->picture_width || picture->height != canvas->picture_height) &&
      !adapt_to(canvas, picture, error))
    return FALSE;
  if (!lift_ffmpeg_check(av_frame_make_writable(canvas->frame), error))
    return FALSE;

  const guint8 *planes[AV_NUM_DATA_POINTERS] = {picture->pixels};
  const int strides[AV_NUM_DATA_POINTERS] = {picture->stride};
  AVFrame *target = canvas->inset ? canvas->inset : canvas->frame;
  int status = sws_scale(canvas->converter, planes, strides, 0, picture->height, target->data,
                         target->linesize);
  if (canvas->inset)
    letterbox(canvas->frame, canvas->inset);
  return lift_ffmpeg_check(status, error);
}

AVFrame *lift_canvas_get_frame(LiftCanvas *canvas) {
  return canvas->frame;
}

void lift_canvas_free(LiftCanvas *canvas) {
  sws_freeContext(canvas->converter);
  av_frame_free(&canvas->inset);
  av_frame_free(&canvas->frame);
  g_free(canvas);
}
