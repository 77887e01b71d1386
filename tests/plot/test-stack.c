/* The layout and the texts of a stack of charts, judged by their pixels. */
#include "drawing.h"
#include "flight.h"

#include "base/error.h"

#include <glib/gstdio.h>
#include <math.h>

typedef cairo_rectangle_int_t Box;

static Sheet *show_flight(const Flight *flight, int width, int height, int scale) {
  Sheet *sheet = sheet_new(width, height, scale);
  lift_stack_set_charts(sheet->stack, flight->history, flight->charts, FLIGHT_CHART_COUNT);
  sheet_draw(sheet);
  return sheet;
}

/* Counts the inked stretches of a box that are at least `gap` apart, going down or to the right. */
static int count_labels(const Sheet *sheet, Box box, bool down, int gap) {
  int count = 0;
  int blank = gap;
  for (int i = 0; i < (down ? box.height : box.width); i++) {
    Box line =
        down ? (Box){box.x, box.y + i, box.width, 1} : (Box){box.x + i, box.y, 1, box.height};
    bool inked = sheet_count_ink(sheet, line) > 0;
    count += inked && blank >= gap;
    blank = inked ? 0 : blank + 1;
  }
  return count;
}

static void assert_edges_clear(const Sheet *sheet) {
  g_assert_cmpint(sheet_count_ink(sheet, (Box){0, 0, sheet->width, 1}), ==, 0);
  g_assert_cmpint(sheet_count_ink(sheet, (Box){0, sheet->height - 1, sheet->width, 1}), ==, 0);
  g_assert_cmpint(sheet_count_ink(sheet, (Box){0, 0, 1, sheet->height}), ==, 0);
  g_assert_cmpint(sheet_count_ink(sheet, (Box){sheet->width - 1, 0, 1, sheet->height}), ==, 0);
}

/* Each tick has a label that stands clear of the others, of the plot and of its own image's edge.
 */
static void assert_value_labels_clear(const Sheet *sheet, int chart) {
  Box area = sheet_get_area(sheet, chart);
  const LiftRange *range = lift_strip_get_range(lift_stack_get_strip(sheet->stack, chart));
  g_assert_cmpint(count_labels(sheet, (Box){0, area.y, area.x, area.height}, true, 2), ==,
                  range->step_count + 1);
  g_assert_cmpint(sheet_count_ink(sheet, (Box){area.x - 2, area.y, 2, area.height}), ==, 0);
  g_assert_cmpint(sheet_count_ink(sheet, (Box){0, area.y - 1, area.x, 2}), ==, 0);
  g_assert_cmpint(sheet_count_ink(sheet, (Box){0, area.y + area.height - 1, area.x, 2}), ==, 0);
}

static int count_time_labels(const Sheet *sheet, int scale) {
  Box area = sheet_get_area(sheet, FLIGHT_CHART_COUNT - 1);
  int top = area.y + area.height + 4 * scale;
  return count_labels(sheet, (Box){0, top, sheet->width, sheet->height - top}, false, 12 * scale);
}

static void test_labels_stand_clear(void) {
  static const int sizes[][2] = {{400, 620}, {300, 480}, {900, 1000}};
  static const int rotor_counts[] = {1, 4, 8, 32};
  for (size_t i = 0; i < G_N_ELEMENTS(rotor_counts); i++) {
    g_autoptr(Flight) flight = flight_new(rotor_counts[i]);
    for (int j = 0; j < 6; j++) {
      int scale = 1 + j % 2;
      flight_advance(flight, 3300);
      g_autoptr(Sheet) sheet = show_flight(flight, sizes[j / 2][0], sizes[j / 2][1], scale);
      assert_edges_clear(sheet);
      g_assert_cmpint(count_time_labels(sheet, scale), >=, 2);
      for (int chart = 0; chart < FLIGHT_CHART_COUNT; chart++) {
        assert_value_labels_clear(sheet, chart);
        g_assert_cmpint(sheet_get_area(sheet, chart).x, ==, sheet_get_area(sheet, 0).x);
        g_assert_cmpint(sheet_get_area(sheet, chart).height, >=, sheet->height / 10);
      }
    }
  }
}

static void test_long_labels_get_room(void) {
  g_autoptr(Flight) flight = flight_new(4);
  flight->battery.offset = -1234567;
  flight->charts[3].least_span = 0;
  flight_advance(flight, 650000);
  g_autoptr(Sheet) sheet = show_flight(flight, 300, 480, 1);
  static const double spans[] = {1e-3, 0.3, 10, 200, 3600, 1e9};
  for (size_t i = 0; i < G_N_ELEMENTS(spans); i++) {
    lift_stack_set_time_span(sheet->stack, spans[i]);
    sheet_draw(sheet);
    assert_edges_clear(sheet);
    assert_value_labels_clear(sheet, 3);
    g_assert_cmpint(count_time_labels(sheet, 1), >=, i == 0 ? 1 : 2);
  }
}

static void test_any_size_stays_inside(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  g_autoptr(Flight) flight = flight_new(8);
  flight_advance(flight, 12000);
  g_autoptr(Sheet) sheet = show_flight(flight, 500, 700, 1);
  for (int trial = 0; trial < 80; trial++) {
    sheet->width = trial < 30 ? trial + 1 : g_rand_int_range(random, 1, 500);
    sheet->height = trial < 30 ? 700 : g_rand_int_range(random, 1, 700);
    sheet_draw(sheet);
    assert_edges_clear(sheet);
  }
}

static bool has_color(const Sheet *sheet, Box box, LiftColor color) {
  guint32 pixel = 0xff000000 | (guint32)lround(255 * color.red) << 16 |
                  (guint32)lround(255 * color.green) << 8 | (guint32)lround(255 * color.blue);
  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      if (sheet_get_pixel(sheet, x, y) == pixel)
        return true;
  return false;
}

static void test_legend_has_every_rotor(void) {
  static const int rotor_counts[] = {1, 4, 6, 8, 16, 24};
  for (size_t i = 0; i < G_N_ELEMENTS(rotor_counts); i++) {
    g_autoptr(Flight) flight = flight_new(rotor_counts[i]);
    for (int rotor = 0; rotor < rotor_counts[i]; rotor++)
      flight->rotors[rotor].color = (LiftColor){1, 0, rotor / 51.0};
    g_autoptr(Sheet) sheet = show_flight(flight, 400, 620, 1);
    int top = sheet_get_area(sheet, 1).y + sheet_get_area(sheet, 1).height;
    Box heading = {0, top, sheet->width, sheet_get_area(sheet, 2).y - top};
    for (int rotor = 0; rotor < rotor_counts[i]; rotor++)
      g_assert_true(has_color(sheet, heading, flight->rotors[rotor].color));
  }
}

static void test_flight_leaves_the_layout_alone(void) {
  g_autoptr(Flight) flight = flight_new(4);
  g_autoptr(Sheet) sheet = show_flight(flight, 400, 620, 1);
  Box before = sheet_get_area(sheet, 2);
  for (int frame = 0; frame < 100; frame++) {
    flight_advance(flight, 200);
    sheet_draw(sheet);
    Box now = sheet_get_area(sheet, 2);
    g_assert_cmpmem(&now, sizeof now, &before, sizeof before);
  }
}

/* The sheet cannot be drawn again, as its history is gone. */
static Sheet *show_value(const char *title, double value) {
  g_autoptr(LiftHistory) history = lift_history_new(1, (double[]){0}, 1);
  lift_history_append(history, &value, 1);
  LiftTrace trace = {.scale = 1, .label = "", .color = {1, 0, 0}};
  Sheet *sheet = sheet_new(400, 200, 1);
  lift_stack_set_charts(
      sheet->stack, history,
      &(LiftChart){
          .title = title, .traces = &trace, .trace_count = 1, .decimals = 2, .least_span = 1},
      1);
  sheet_draw(sheet);
  return sheet;
}

/* The first column from the left in which two headings differ, or -1. */
static int find_difference(const Sheet *one, const Sheet *other) {
  for (int x = 0; x < one->width; x++)
    for (int y = 0; y < sheet_get_area(one, 0).y; y++)
      if (sheet_get_pixel(one, x, y) != sheet_get_pixel(other, x, y))
        return x;
  return -1;
}

static void test_digits_keep_their_places(void) {
  g_autoptr(Sheet) narrow = show_value("", 40.11);
  g_autoptr(Sheet) wide = show_value("", 40.88);
  g_autoptr(Sheet) other = show_value("", 48.11);
  g_assert_cmpint(find_difference(narrow, other), >, 0);
  g_assert_cmpint(find_difference(narrow, wide), >, find_difference(narrow, other) + 5);
}

static void test_text_stays_text(void) {
  /* Each would look like its partner if it were read as markup or as PLplot's escapes. */
  static const char *const pairs[][2] = {
      {"<b>a</b>", "a"}, {"a &amp; b", "a & b"}, {"#ga", "α"},
      {"##", "#"},       {"100%%", "100%"},      {"a \xff <", ""},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
    g_autoptr(Sheet) written = show_value(pairs[i][0], 0);
    g_autoptr(Sheet) misread = show_value(pairs[i][1], 0);
    Box title = {0, 0, written->width / 2, sheet_get_area(written, 0).y};
    g_assert_cmpint(sheet_count_ink(written, title), >, sheet_count_ink(misread, title));
  }
}

static void test_chart_without_traces_says_why(void) {
  g_autoptr(Flight) flight = flight_new(0);
  g_autoptr(Sheet) silent = show_flight(flight, 400, 620, 1);
  g_assert_cmpint(sheet_count_ink(silent, sheet_get_area(silent, 2)), ==, 0);
  flight->charts[2].empty = "This vehicle has no rotors";
  g_autoptr(Sheet) telling = show_flight(flight, 400, 620, 1);
  g_assert_cmpint(sheet_count_ink(telling, sheet_get_area(telling, 2)), >, 0);
}

static void test_another_flight_leaves_no_trace(void) {
  Flight *old = flight_new(8);
  old->battery.scale = 1e5;
  flight_advance(old, 30000);
  g_autoptr(Sheet) sheet = show_flight(old, 400, 620, 1);
  flight_free(old);

  g_autoptr(Flight) flight = flight_new(4);
  flight_advance(flight, 3000);
  lift_stack_set_charts(sheet->stack, flight->history, flight->charts, FLIGHT_CHART_COUNT);
  sheet_draw(sheet);
  g_autoptr(Sheet) fresh = show_flight(flight, 400, 620, 1);
  g_assert_true(sheet_images_equal(sheet->image, fresh->image));

  lift_stack_set_charts(sheet->stack, NULL, NULL, 0);
  sheet_draw(sheet);
  g_assert_cmpint(sheet_count_ink(sheet, (Box){0, 0, sheet->width, sheet->height}), ==, 0);
}

static void test_a_changed_legend_is_drawn_anew(void) {
  g_autoptr(Flight) flight = flight_new(4);
  flight_advance(flight, 3000);
  g_autoptr(Sheet) sheet = show_flight(flight, 400, 620, 1);
  for (int change = 0; change < 5; change++) {
    flight->position[0].label = change >= 1 ? "east" : flight->position[0].label;
    flight->rotors[3].color.green *= change == 2 ? 0.5 : 1;
    flight->charts[1].title = change >= 3 ? "Angles" : flight->charts[1].title;
    flight->charts[3].decimals += change == 4;
    lift_stack_set_charts(sheet->stack, flight->history, flight->charts, FLIGHT_CHART_COUNT);
    sheet_draw(sheet);
    g_autoptr(Sheet) fresh = show_flight(flight, 400, 620, 1);
    g_assert_true(sheet_images_equal(sheet->image, fresh->image));
  }
}

static void test_missing_driver_is_an_error(void) {
  g_autofree char *folder = g_dir_make_tmp("liftscope-XXXXXX", NULL);
  g_autofree char *usual = g_strdup(g_getenv("PLPLOT_DRV_DIR"));
  g_setenv("PLPLOT_DRV_DIR", folder, TRUE);
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_stack_new(&(LiftStyle){"sans", 14, 1, .dark = false}, &error));
  g_assert_error(error, LIFT_ERROR, LIFT_ERROR_FAILED);
  g_assert_no_errno(g_rmdir(folder));
  if (usual)
    g_setenv("PLPLOT_DRV_DIR", usual, TRUE);
  else
    g_unsetenv("PLPLOT_DRV_DIR");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  /* First, as Pango's threads make it unsafe to change the environment. */
  g_test_add_func("/stack/missing-driver-is-an-error", test_missing_driver_is_an_error);
  g_test_add_func("/stack/labels-stand-clear", test_labels_stand_clear);
  g_test_add_func("/stack/long-labels-get-room", test_long_labels_get_room);
  g_test_add_func("/stack/any-size-stays-inside", test_any_size_stays_inside);
  g_test_add_func("/stack/legend-has-every-rotor", test_legend_has_every_rotor);
  g_test_add_func("/stack/flight-leaves-the-layout-alone", test_flight_leaves_the_layout_alone);
  g_test_add_func("/stack/digits-keep-their-places", test_digits_keep_their_places);
  g_test_add_func("/stack/text-stays-text", test_text_stays_text);
  g_test_add_func("/stack/chart-without-traces-says-why", test_chart_without_traces_says_why);
  g_test_add_func("/stack/another-flight-leaves-no-trace", test_another_flight_leaves_no_trace);
  g_test_add_func("/stack/changed-legend", test_a_changed_legend_is_drawn_anew);
  return g_test_run();
}
