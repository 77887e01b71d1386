#include "plot/xy-chart.h"
#include "support/asserts.h"

enum {
  WIDTH = 420,
  HEIGHT = 300,
  HEADING_HEIGHT = 44
};

#define RED ((LiftColor){1, 0, 0})
#define GREEN ((LiftColor){0, 1, 0})
#define BLUE ((LiftColor){0, 0, 1})

static cairo_surface_t *render(const LiftXyChart *chart, bool dark, int width, int height) {
  g_autoptr(LiftLook) look = lift_look_new(&(LiftStyle){"Cantarell", 14.7, 1, .dark = dark});
  cairo_surface_t *image = lift_xy_chart_render(chart, look, width, height);
  g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush(image);
  return image;
}

typedef struct {
  int count;
  LiftXyPoint middle;
} Patch;

/* The pixels from a row down that are at least a third covered, and have these channels alone. */
static Patch find_patch(cairo_surface_t *image, guint32 channels, int top) {
  Patch patch = {0};
  const guint32 *pixels = (const void *)cairo_image_surface_get_data(image);
  int width = cairo_image_surface_get_width(image);
  for (int y = top; y < cairo_image_surface_get_height(image); y++)
    for (int x = 0; x < width; x++) {
      guint32 pixel = pixels[y * width + x];
      guint32 lit = 0;
      for (int shift = 0; shift < 24; shift += 8)
        lit |= (pixel >> shift & 0xff) > 85 ? 0xffU << shift : 0;
      if (pixel >> 24 > 85 && lit == channels)
        patch = (Patch){patch.count + 1, {patch.middle.x + x, patch.middle.y + y}};
    }
  return (Patch){patch.count, {patch.middle.x / patch.count, patch.middle.y / patch.count}};
}

static void test_points_are_to_scale(void) {
  g_autoptr(LiftXyChart) chart = lift_xy_chart_new("x", "y");
  lift_xy_chart_add(chart, "a", LIFT_XY_DOTS, RED, &(LiftXyPoint){0, 0}, 1);
  lift_xy_chart_add(chart, "b", LIFT_XY_RINGS, GREEN, &(LiftXyPoint){2000, 0.3}, 1);
  lift_xy_chart_add(chart, "c", LIFT_XY_DOTS, BLUE, &(LiftXyPoint){8000, 0.4}, 1);
  cairo_surface_t *image = render(chart, true, WIDTH, HEIGHT);
  LiftXyPoint origin = find_patch(image, 0xff0000, HEADING_HEIGHT).middle;
  LiftXyPoint between = find_patch(image, 0x00ff00, HEADING_HEIGHT).middle;
  LiftXyPoint far = find_patch(image, 0x0000ff, HEADING_HEIGHT).middle;
  g_assert_cmpfloat(far.x - origin.x, >, 0.7 * WIDTH);
  g_assert_cmpfloat(origin.y - far.y, >, 0.5 * HEIGHT);
  lift_assert_near((between.x - origin.x) / (far.x - origin.x), 0.25, 0.005);
  lift_assert_near((between.y - origin.y) / (far.y - origin.y), 0.75, 0.005);
  cairo_surface_destroy(image);
}

static void test_all_decades_show(void) {
  for (int decades = 1; decades < 40; decades += 3) {
    g_autoptr(LiftXyChart) chart = lift_xy_chart_new("x", "y");
    lift_xy_chart_set_axes(chart, (LiftXyAxes){.has_decades = true});
    lift_xy_chart_add(chart, "a", LIFT_XY_DOTS, RED, &(LiftXyPoint){-7, 0}, 1);
    lift_xy_chart_add(chart, "b", LIFT_XY_DOTS, BLUE, &(LiftXyPoint){decades - 7, 1}, 1);
    cairo_surface_t *image = render(chart, true, WIDTH, HEIGHT);
    g_assert_cmpfloat(find_patch(image, 0x0000ff, HEADING_HEIGHT).middle.x -
                          find_patch(image, 0xff0000, HEADING_HEIGHT).middle.x,
                      >, 0.5 * WIDTH);
    cairo_surface_destroy(image);
  }
}

static void test_one_outlier_among_many_shows(void) {
  enum {
    COUNT = 200000
  };
  g_autofree LiftXyPoint *points = g_new(LiftXyPoint, COUNT);
  for (int i = 0; i < COUNT; i++)
    points[i] = (LiftXyPoint){i, i == COUNT / 3};
  g_autoptr(LiftXyChart) chart = lift_xy_chart_new("x", "y");
  lift_xy_chart_add(chart, "a", LIFT_XY_DOTS, RED, points, COUNT);
  cairo_surface_t *image = render(chart, true, WIDTH, HEIGHT);
  g_assert_cmpint(find_patch(image, 0xff0000, HEADING_HEIGHT).count, >,
                  find_patch(image, 0xff0000, HEIGHT / 2).count);
  cairo_surface_destroy(image);
}

/* Markup would leave these titles empty, or be refused. */
static void test_text_is_plain_and_suits_the_background(void) {
  g_autoptr(LiftXyChart) chart = lift_xy_chart_new("#u & \xff", "<span></span><b></b>");
  g_autoptr(LiftXyChart) untitled = lift_xy_chart_new("#u & \xff", "");
  for (int dark = 0; dark <= 1; dark++) {
    guint32 ink = dark ? 0xffffff : 0;
    cairo_surface_t *with = render(chart, dark, WIDTH, HEIGHT);
    cairo_surface_t *without = render(untitled, dark, WIDTH, HEIGHT);
    g_assert_cmpint(find_patch(with, ink, 0).count, >, find_patch(without, ink, 0).count + 300);
    cairo_surface_destroy(with);
    cairo_surface_destroy(without);
  }
}

static void test_any_values_and_sizes_can_be_drawn(void) {
  static const double values[] = {0, 1, 1 + 1e-15, -3, 1e-300, 1e308, -1e308, NAN, INFINITY};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int trial = 0; trial < 60; trial++) {
    LiftXyPoint points[3];
    for (int i = 0; i < 3; i++) {
      points[i].x = values[g_rand_int_range(random, 0, G_N_ELEMENTS(values))];
      points[i].y = values[g_rand_int_range(random, 0, G_N_ELEMENTS(values))];
    }
    g_autoptr(LiftXyChart) chart = lift_xy_chart_new("x", "y");
    lift_xy_chart_add(chart, "a", trial % 4, RED, points, g_rand_int_range(random, 0, 4));
    int width = g_rand_int_range(random, 1, WIDTH);
    cairo_surface_destroy(render(chart, false, width, g_rand_int_range(random, 1, HEIGHT)));
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/xy-chart/points-are-to-scale", test_points_are_to_scale);
  g_test_add_func("/xy-chart/one-outlier-among-many-shows", test_one_outlier_among_many_shows);
  g_test_add_func("/xy-chart/text-is-plain-and-suits-the-background",
                  test_text_is_plain_and_suits_the_background);
  g_test_add_func("/xy-chart/any-values-and-sizes-can-be-drawn",
                  test_any_values_and_sizes_can_be_drawn);
  g_test_add_func("/xy-chart/all-decades-show", test_all_decades_show);
  return g_test_run();
}
