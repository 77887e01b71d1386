/* The frame that an encoder reads: pictures of any size become limited-range BT.709 YUV 4:2:0 of
 * one size. One thread at a time. */
#pragma once

#include "video/picture.h"

#include <libavutil/frame.h>

typedef struct LiftCanvas LiftCanvas;

/* The sides, in pixels, are even. */
LiftCanvas *lift_canvas_new(int width, int height);

/* Shows a picture with even sides, as large as fits, between black bars. */
gboolean lift_canvas_draw(LiftCanvas *canvas, const LiftPicture *picture, GError **error);

/* The picture last drawn, tagged with its colour space. */
AVFrame *lift_canvas_get_frame(LiftCanvas *canvas);

void lift_canvas_free(LiftCanvas *canvas);
