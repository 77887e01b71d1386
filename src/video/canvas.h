/* The frame that an encoder reads: pictures of any size become one size and one pixel format. YUV
 * is BT.709 of limited range. One thread at a time. */
#pragma once

#include "video/picture.h"

#include <libavutil/frame.h>

typedef struct LiftCanvas LiftCanvas;

/* The sides are in pixels. A format with 4:2:0 colour rounds them up to even numbers. */
LiftCanvas *lift_canvas_new(int width, int height, enum AVPixelFormat format);

/* Shows a picture as large as fits, between black bars. The picture may be made even too. */
gboolean lift_canvas_draw(LiftCanvas *canvas, LiftPicture *picture, GError **error);

/* The picture last drawn, tagged with its colour space. */
AVFrame *lift_canvas_get_frame(LiftCanvas *canvas);

void lift_canvas_free(LiftCanvas *canvas);
