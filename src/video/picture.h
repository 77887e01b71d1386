/* A picture on its way into a video. One thread at a time. */
#pragma once

#include <glib.h>

/* Four bytes a pixel, as in Cairo's RGB24 and ARGB32: 0xAARRGGBB in the machine's byte order, which
 * is BGRA on a little-endian one. Colours are sRGB, and alpha is ignored. */
typedef struct {
  int width, height;
  int stride;     /* bytes from one row to the next */
  guint8 *pixels; /* owned; the top row comes first */
} LiftPicture;

/* Gives a picture, which may be all zeros, another size. Its pixels are then undefined. */
void lift_picture_resize(LiftPicture *picture, int width, int height);

/* Makes odd sides even, as 4:2:0 colour needs them, by doubling the last column or row. */
void lift_picture_make_even(LiftPicture *picture);

void lift_picture_clear(LiftPicture *picture);
