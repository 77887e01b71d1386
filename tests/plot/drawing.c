#include "drawing.h"

#include <string.h>

enum {
  LEAST_INK_ALPHA = 90,
};

Sheet *sheet_new(int width, int height, int scale) {
  g_autoptr(GError) error = NULL;
  Sheet *sheet = g_new(Sheet, 1);
  *sheet = (Sheet){
      .stack = lift_stack_new(&(LiftStyle){"Cantarell", 14.7, scale, .dark = false}, &error),
      .image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale),
      .width = width * scale,
      .height = height * scale,
  };
  g_assert_no_error(error);
  return sheet;
}

void sheet_free(Sheet *sheet) {
  lift_stack_free(sheet->stack);
  cairo_surface_destroy(sheet->image);
  g_free(sheet);
}

void sheet_draw(Sheet *sheet) {
  cairo_t *cr = cairo_create(sheet->image);
  cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint(cr);
  cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
  lift_stack_draw(sheet->stack, cr, sheet->width, sheet->height);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_flush(sheet->image);
}

cairo_rectangle_int_t sheet_get_area(const Sheet *sheet, int chart) {
  return lift_strip_get_area(lift_stack_get_strip(sheet->stack, chart));
}

guint32 sheet_get_pixel(const Sheet *sheet, int x, int y) {
  g_assert_true(x >= 0 && x < sheet->width && y >= 0 && y < sheet->height);
  const guint8 *row = cairo_image_surface_get_data(sheet->image) +
                      (ptrdiff_t)y * cairo_image_surface_get_stride(sheet->image);
  return ((const guint32 *)row)[x];
}

bool sheet_is_inked(const Sheet *sheet, int x, int y) {
  return sheet_get_pixel(sheet, x, y) >> 24 >= LEAST_INK_ALPHA;
}

int sheet_count_ink(const Sheet *sheet, cairo_rectangle_int_t box) {
  int count = 0;
  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      count += sheet_is_inked(sheet, x, y);
  return count;
}

static size_t get_size(cairo_surface_t *image) {
  return (size_t)cairo_image_surface_get_stride(image) * cairo_image_surface_get_height(image);
}

bool sheet_images_equal(cairo_surface_t *one, cairo_surface_t *other) {
  g_assert_cmpuint(get_size(one), ==, get_size(other));
  return memcmp(cairo_image_surface_get_data(one), cairo_image_surface_get_data(other),
                get_size(one)) == 0;
}
