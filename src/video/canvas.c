#include "video/canvas.h"

#include "video/ffmpeg.h"

#include <libavutil/imgutils.h>
#include <libswscale/swscale.h>
#include <math.h>

enum {
  PLANE_COUNT = 3,
  BLACK_LUMA = 16,
  NEUTRAL_CHROMA = 128,
  FIXED_POINT_ONE = 1 << 16,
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

static AVFrame *new_frame(int width, int height) {
  AVFrame *frame = lift_ffmpeg_allocated(av_frame_alloc());
  frame->width = width;
  frame->height = height;
  frame->format = AV_PIX_FMT_YUV420P;
  frame->colorspace = AVCOL_SPC_BT709;
  frame->color_primaries = AVCOL_PRI_BT709;
  frame->color_trc = AVCOL_TRC_BT709;
  frame->color_range = AVCOL_RANGE_MPEG;
  return lift_ffmpeg_allocated(av_frame_get_buffer(frame, 0) >= 0 ? frame : NULL);
}

LiftCanvas *lift_canvas_new(int width, int height) {
  LiftCanvas *canvas = g_new0(LiftCanvas, 1);
  canvas->frame = new_frame(width, height);
  return canvas;
}

static int scale_side(int side, double scale) {
  return 2 * MAX(1, (int)lround(side * scale / 2));
}

static gboolean adapt_to(LiftCanvas *canvas, const LiftPicture *picture, GError **error) {
  const AVFrame *frame = canvas->frame;
  double scale =
      fmin((double)frame->width / picture->width, (double)frame->height / picture->height);
  int width = scale_side(picture->width, scale);
  int height = scale_side(picture->height, scale);

  av_frame_free(&canvas->inset);
  if (width != frame->width || height != frame->height)
    canvas->inset = new_frame(width, height);

  /* At full size only colour is resampled, and a plain average is all that it needs. */
  int filter = width == picture->width && height == picture->height ? SWS_AREA : SWS_BICUBIC;
  sws_freeContext(canvas->converter);
  canvas->converter = sws_getContext(picture->width, picture->height, AV_PIX_FMT_RGB32, width,
                                     height, frame->format, filter, NULL, NULL, NULL);
  if (!canvas->converter)
    return lift_ffmpeg_check(AVERROR(EINVAL), error);

  /* Left alone, it would convert by BT.601 whatever the tags say. */
  const int *matrix = sws_getCoefficients(SWS_CS_ITU709);
  sws_setColorspaceDetails(canvas->converter, matrix, TRUE, matrix, FALSE, 0, FIXED_POINT_ONE,
                           FIXED_POINT_ONE);
  canvas->picture_width = picture->width;
  canvas->picture_height = picture->height;
  return TRUE;
}

static void letterbox(AVFrame *frame, const AVFrame *inset) {
  int left = (frame->width - inset->width) / 4 * 2;
  int top = (frame->height - inset->height) / 4 * 2;
  for (int plane = 0; plane < PLANE_COUNT; plane++) {
    int step = plane == 0 ? 1 : 2;
    gsize stride = frame->linesize[plane];
    memset(frame->data[plane], plane == 0 ? BLACK_LUMA : NEUTRAL_CHROMA,
           frame->height / step * stride);
    av_image_copy_plane(frame->data[plane] + top / step * stride + left / step,
                        frame->linesize[plane], inset->data[plane], inset->linesize[plane],
                        inset->width / step, inset->height / step);
  }
}

gboolean lift_canvas_draw(LiftCanvas *canvas, const LiftPicture *picture, GError **error) {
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
