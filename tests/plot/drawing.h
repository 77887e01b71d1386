/* Charts drawn on a clear image, for a test to look at. Lengths are device pixels. */
#pragma once

#include "plot/stack.h"

typedef struct {
  LiftStack *stack;
  cairo_surface_t *image;
  int width, height;
} Sheet;

/* The size is in logical pixels. */
Sheet *sheet_new(int width, int height, int scale);
void sheet_free(Sheet *sheet);

void sheet_draw(Sheet *sheet);

/* Where a chart's traces were drawn. */
cairo_rectangle_int_t sheet_get_area(const Sheet *sheet, int chart);

/* Premultiplied ARGB. */
guint32 sheet_get_pixel(const Sheet *sheet, int x, int y);
/* Whether a pixel has text or a trace in it, rather than a panel, a grid line or nothing. */
bool sheet_is_inked(const Sheet *sheet, int x, int y);
int sheet_count_ink(const Sheet *sheet, cairo_rectangle_int_t box);

bool sheet_images_equal(cairo_surface_t *one, cairo_surface_t *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)
