/* A renderer in an OpenGL context of its own, which needs no display, and the pictures it draws. */
#pragma once

#include "base/palette.h"
#include "render/renderer.h"

typedef struct LiftCanvas LiftCanvas;

typedef struct {
  int width, height; /* in device pixels */
  guint32 pixels[];  /* 0xAARRGGBB, the top row first */
} LiftImage;

/* The context is OpenGL ES 3.0 if `embedded`, and else OpenGL 3.2 core. */
LiftCanvas *lift_canvas_new(bool embedded, LiftQuality quality);
void lift_canvas_free(LiftCanvas *canvas);

/* Any OpenGL error fails the test. Free the image with g_free(). */
LiftImage *lift_canvas_draw(LiftCanvas *canvas, const LiftScene *scene, const LiftView *view,
                            int scale);

/* Counted from the top left corner. */
static inline LiftColor lift_image_get_color(const LiftImage *image, int x, int y) {
  g_assert_true(x >= 0 && x < image->width && y >= 0 && y < image->height);
  guint32 pixel = image->pixels[y * image->width + x];
  return (LiftColor){(pixel >> 16 & 0xff) / 255.0, (pixel >> 8 & 0xff) / 255.0,
                     (pixel & 0xff) / 255.0};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftCanvas, lift_canvas_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftImage, g_free)
