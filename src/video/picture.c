#include "video/picture.h"

#include <string.h>

enum {
  PIXEL_BYTES = 4,
  VECTOR_BYTES = 64, /* the widest load that the conversion makes */
};

static int round_up(int value, int multiple) {
  return (value + multiple - 1) / multiple * multiple;
}

static guint8 *get_row(const LiftPicture *picture, int y) {
  return picture->pixels + (gsize)y * picture->stride;
}

void lift_picture_resize(LiftPicture *picture, int width, int height) {
  if (round_up(width, 2) != round_up(picture->width, 2) ||
      round_up(height, 2) != round_up(picture->height, 2)) {
    lift_picture_clear(picture);
    picture->stride = round_up(width * PIXEL_BYTES, VECTOR_BYTES);
    /* There is room to become even, and a spare row for loads that run past the last pixel. */
    picture->pixels = g_aligned_alloc0(round_up(height, 2) + 1, picture->stride, VECTOR_BYTES);
  }
  picture->width = width;
  picture->height = height;
}

void lift_picture_make_even(LiftPicture *picture) {
  if (picture->width % 2 != 0) {
    for (int y = 0; y < picture->height; y++) {
      guint8 *end = get_row(picture, y) + (gsize)picture->width * PIXEL_BYTES;
      memcpy(end, end - PIXEL_BYTES, PIXEL_BYTES);
    }
    picture->width++;
  }
  if (picture->height % 2 != 0) {
    guint8 *end = get_row(picture, picture->height);
    memcpy(end, end - picture->stride, picture->stride);
    picture->height++;
  }
}

void lift_picture_clear(LiftPicture *picture) {
  g_aligned_free(picture->pixels);
  *picture = (LiftPicture){0};
}
