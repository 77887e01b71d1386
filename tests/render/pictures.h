/* Ways to look at pixels, and to run tests on OpenGL and OpenGL ES at both qualities. */
#pragma once

#include "render/canvas.h"

/* Some of a picture's pixels. */
typedef struct {
  int count;
  LiftPoint center;
} Patch;

typedef struct {
  const char *name;
  GTestDataFunc run; /* gets a canvas */
} PictureTest;

static inline LiftImage *draw(gconstpointer canvas, const LiftScene *scene, const LiftView *view) {
  return lift_canvas_draw((LiftCanvas *)canvas, scene, view, 1);
}

static inline LiftPoint project(const LiftView *view, LiftVec3 position) {
  return lift_view_project(view, lift_view_see(view, position));
}

static inline double get_gap(LiftPoint a, LiftPoint b) {
  return hypot(a.x - b.x, a.y - b.y);
}

static inline double get_difference(LiftColor a, LiftColor b) {
  return fmax(fabs(a.red - b.red), fmax(fabs(a.green - b.green), fabs(a.blue - b.blue)));
}

/* Light and shade change a colour's brightness, but hardly its proportions. */
static inline bool is_shade_of(LiftColor seen, LiftColor paint) {
  double light = (seen.red + seen.green + seen.blue) / (paint.red + paint.green + paint.blue);
  LiftColor lit = {light * paint.red, light * paint.green, light * paint.blue};
  return light > 0.6 && get_difference(seen, lit) < 0.1 * light;
}

static inline bool is_sky(LiftColor color) {
  return color.blue > 0.7 && color.blue > color.green;
}

static inline bool is_grass(LiftColor color) {
  return color.green > color.blue + 0.05 && color.green > color.red;
}

static inline LiftColor get_color(const LiftImage *image, LiftPoint point) {
  return lift_image_get_color(image, (int)point.x, (int)point.y);
}

static inline void add_pixel(Patch *patch, int x, int y) {
  patch->count++;
  patch->center.x += (x + 0.5 - patch->center.x) / patch->count;
  patch->center.y += (y + 0.5 - patch->center.y) / patch->count;
}

static inline Patch find_change(const LiftImage *before, const LiftImage *after) {
  Patch patch = {0};
  for (int y = 0; y < after->height; y++) {
    for (int x = 0; x < after->width; x++) {
      if (get_difference(lift_image_get_color(before, x, y), lift_image_get_color(after, x, y)) >
          0.04)
        add_pixel(&patch, x, y);
    }
  }
  return patch;
}

static inline Patch find_color(const LiftImage *image, LiftColor color) {
  Patch patch = {0};
  for (int y = 0; y < image->height; y++) {
    for (int x = 0; x < image->width; x++) {
      if (is_shade_of(lift_image_get_color(image, x, y), color))
        add_pixel(&patch, x, y);
    }
  }
  return patch;
}

static inline int run_picture_tests(const PictureTest *tests, size_t count) {
  static const char *const names[] = {"gl-fast", "gl-fine", "gles-fast", "gles-fine"};
  LiftCanvas *canvases[G_N_ELEMENTS(names)];
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    canvases[i] = lift_canvas_new(i >= 2, i % 2 ? LIFT_QUALITY_FINE : LIFT_QUALITY_FAST);
    for (size_t j = 0; j < count; j++) {
      g_autofree char *path = g_strdup_printf("/pictures/%s/%s", names[i], tests[j].name);
      g_test_add_data_func(path, canvases[i], tests[j].run);
    }
  }
  int status = g_test_run();
  for (size_t i = 0; i < G_N_ELEMENTS(canvases); i++)
    lift_canvas_free(canvases[i]);
  return status;
}
