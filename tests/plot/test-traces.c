/* What one signal looks like in a chart, judged by its pixels. */
#include "drawing.h"

#include <float.h>
#include <math.h>

#define STEP 0.001
#define DEGREE (G_PI / 180)

enum {
  WIDTH = 400,
  HEIGHT = 200,
  WINDOW_ROWS = 10000,
  THICKEST_LINE = 4,
};

static const LiftTrace solid = {.scale = 1, .label = "x", .color = {1, 0, 0}};
static const LiftTrace dashed = {.scale = 1, .color = {1, 0, 0}, .dashed = true};
static const LiftTrace angle = {.scale = 1 / DEGREE, .period = 360, .color = {1, 0, 0}};

typedef double (*Signal)(double time);

typedef struct {
  LiftHistory *history;
  Sheet *sheet;
  LiftChart chart;
} Plot;

static Plot plot_make(const LiftTrace *trace, int scale) {
  Plot plot = {
      .history = lift_history_new(1, (double[]){trace->period / trace->scale}, STEP),
      .sheet = sheet_new(WIDTH, HEIGHT, scale),
      .chart = {.title = "Signal", .traces = trace, .trace_count = 1, .decimals = 2},
  };
  lift_stack_set_charts(plot.sheet->stack, plot.history, &plot.chart, 1);
  return plot;
}

static void plot_clear(Plot *plot) {
  sheet_free(plot->sheet);
  lift_history_free(plot->history);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plot, plot_clear)

static void fly(Plot *plot, Signal signal, int row_count) {
  for (int i = 0; i < row_count; i++) {
    double value = signal((double)lift_history_get_length(plot->history) * STEP);
    lift_history_append(plot->history, &value, 1);
  }
  sheet_draw(plot->sheet);
}

static void hold(Plot *plot, double value, int row_count) {
  for (int i = 0; i < row_count; i++)
    lift_history_append(plot->history, &value, 1);
  sheet_draw(plot->sheet);
}

static int get_width(const Plot *plot) {
  return sheet_get_area(plot->sheet, 0).width;
}

/* Columns count from the left edge of the plot. */
static int find_column(const Plot *plot, double time) {
  const LiftViewport *viewport = lift_stack_get_viewport(plot->sheet->stack);
  return (int)((gint64)(time / viewport->column_time) - viewport->first);
}

static int count_ink(const Plot *plot, int column) {
  cairo_rectangle_int_t area = sheet_get_area(plot->sheet, 0);
  return sheet_count_ink(plot->sheet,
                         (cairo_rectangle_int_t){area.x + column, area.y, 1, area.height});
}

static bool shows(const Plot *plot, int column, double value) {
  cairo_rectangle_int_t area = sheet_get_area(plot->sheet, 0);
  double y = lift_strip_locate(lift_stack_get_strip(plot->sheet->stack, 0), value);
  g_assert_true(y >= 0 && y < area.height);
  return sheet_is_inked(plot->sheet, area.x + column, area.y + (int)y);
}

static void assert_thin_line(const Plot *plot, int most_ink) {
  for (int column = 0; column < get_width(plot); column++) {
    g_assert_cmpint(count_ink(plot, column), >, 0);
    g_assert_cmpint(count_ink(plot, column), <=, most_ink);
  }
}

static void test_steady_signals_show(void) {
  static const double values[] = {16.8, 0, -3, 1e-12, 1e30};
  for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
    g_auto(Plot) plot = plot_make(&solid, 1);
    hold(&plot, values[i], WINDOW_ROWS);
    assert_thin_line(&plot, THICKEST_LINE);
    g_assert_true(shows(&plot, get_width(&plot) / 2, values[i]));
  }
}

static double wave(double time) {
  return 3 * sin(2 * time);
}

static void test_line_passes_through_its_values(void) {
  for (int scale = 1; scale <= 2; scale++) {
    g_auto(Plot) plot = plot_make(&solid, scale);
    fly(&plot, wave, 25000);
    for (int row = 15100; row < 25000; row += 13) {
      double time = row * STEP;
      g_assert_true(shows(&plot, find_column(&plot, time), wave(time)));
      g_assert_false(shows(&plot, find_column(&plot, time), wave(time) - copysign(1, wave(time))));
    }
  }
}

static void test_setpoints_are_dashed(void) {
  g_auto(Plot) plot = plot_make(&dashed, 1);
  hold(&plot, 2, WINDOW_ROWS);
  int dashes = 0;
  for (int column = 1; column < get_width(&plot); column++)
    dashes += count_ink(&plot, column - 1) == 0 && count_ink(&plot, column) > 0;
  g_assert_cmpint(dashes, >, get_width(&plot) / 12);
}

static double about_south(double time) {
  return remainder(180 + 2 * sin(3 * time), 360) * DEGREE;
}

static double due_south(double time) {
  return sin(50 * time) > 0 ? G_PI : -G_PI;
}

static double ten_turns(double time) {
  return 2 * G_PI * time;
}

static void test_yaw_has_no_false_strokes(void) {
  g_auto(Plot) swaying = plot_make(&angle, 1);
  fly(&swaying, about_south, WINDOW_ROWS);
  assert_thin_line(&swaying, 2 * THICKEST_LINE);
  g_assert_true(shows(&swaying, find_column(&swaying, G_PI / 6), -178));
  g_assert_true(shows(&swaying, find_column(&swaying, G_PI / 2), 178));

  g_auto(Plot) turning = plot_make(&angle, 1);
  fly(&turning, ten_turns, WINDOW_ROWS);
  assert_thin_line(&turning, HEIGHT / 6);
  g_assert_true(shows(&turning, find_column(&turning, 9.25), 90));
}

static void test_half_a_turn_stays_at_one_end(void) {
  g_auto(Plot) plot = plot_make(&angle, 1);
  fly(&plot, due_south, WINDOW_ROWS);
  assert_thin_line(&plot, THICKEST_LINE);
  for (int column = 0; column < get_width(&plot); column++)
    g_assert_true(shows(&plot, column, 180));
}

static void test_spike_in_an_hour(void) {
  g_auto(Plot) plot = plot_make(&solid, 1);
  hold(&plot, 0, 1234567);
  hold(&plot, 5, 1);
  hold(&plot, 0, 3600000 - 1234567);
  static const double spans[] = {2400, 3600, 86400};
  for (size_t i = 0; i < G_N_ELEMENTS(spans); i++) {
    lift_stack_set_time_span(plot.sheet->stack, spans[i]);
    sheet_draw(plot.sheet);
    int column = find_column(&plot, 1234.567);
    g_assert_true(shows(&plot, column, 5) && shows(&plot, column, 2));
    g_assert_false(shows(&plot, column - 4, 2) || shows(&plot, column + 4, 2));
  }
}

static void test_gaps_stay_empty(void) {
  g_auto(Plot) plot = plot_make(&solid, 1);
  hold(&plot, 1, 2000);
  hold(&plot, NAN, 2000);
  hold(&plot, 2, 1);
  hold(&plot, INFINITY, 2000);
  hold(&plot, 3, 2000);
  g_assert_true(shows(&plot, find_column(&plot, 1), 1));
  g_assert_cmpint(count_ink(&plot, find_column(&plot, 3)), ==, 0);
  g_assert_true(shows(&plot, find_column(&plot, 4), 2));
  g_assert_cmpint(count_ink(&plot, find_column(&plot, 5)), ==, 0);
  g_assert_true(shows(&plot, find_column(&plot, 7), 3));
  g_assert_cmpint(count_ink(&plot, find_column(&plot, 9)), ==, 0);
}

static void test_recovers_from_wild_values(void) {
  static const double values[] = {NAN,     INFINITY, -INFINITY, DBL_MAX, -DBL_MAX,       DBL_MIN,
                                  FLT_MIN, 1e15,     -1e-15,    1,       1 + FLT_EPSILON};
  const LiftTrace magnified = {.scale = 1e300, .label = "x"};
  const LiftTrace *traces[] = {&solid, &dashed, &angle, &magnified};
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  for (size_t i = 0; i < G_N_ELEMENTS(traces); i++) {
    g_auto(Plot) plot = plot_make(traces[i], 1);
    for (int frame = 0; frame < 60; frame++)
      hold(&plot, values[g_rand_int_range(random, 0, G_N_ELEMENTS(values))],
           1 << g_rand_int_range(random, 0, 15));
    for (int frame = 0; frame < 3; frame++)
      hold(&plot, 0, WINDOW_ROWS);
    const LiftRange *range = lift_strip_get_range(lift_stack_get_strip(plot.sheet->stack, 0));
    g_assert_cmpfloat(lift_range_get_high(range) - lift_range_get_low(range), <=, 2);
    g_assert_cmpint(sheet_count_ink(plot.sheet, sheet_get_area(plot.sheet, 0)), >,
                    get_width(&plot) / 3);
  }
}

/* It reaches its extremes at once and often, so every drawing of it has the same range. */
static double restless(double time) {
  return fmod(time, 3) > 2.8 ? NAN : CLAMP(5 * sin(7 * time) + sin(400 * time), -3.3, 3.3);
}

static void test_scrolling_equals_drawing_afresh(void) {
  const LiftTrace *traces[] = {&solid, &dashed, &angle};
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  for (int i = 0; i < 6; i++) {
    int scale = 1 + i % 2;
    g_auto(Plot) plot = plot_make(traces[i / 2], scale);
    g_autoptr(Sheet) fresh = sheet_new(WIDTH, HEIGHT, scale);
    fly(&plot, restless, 1000);
    for (int frame = 0; frame < 60; frame++) {
      fly(&plot, restless, g_rand_int_range(random, 0, 2 << frame % 15));
      if (frame % 4 != 0)
        continue;
      lift_stack_set_charts(fresh->stack, plot.history, &plot.chart, 1);
      sheet_draw(fresh);
      g_assert_true(sheet_images_equal(plot.sheet->image, fresh->image));
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/traces/steady-signals-show", test_steady_signals_show);
  g_test_add_func("/traces/line-passes-through-its-values", test_line_passes_through_its_values);
  g_test_add_func("/traces/setpoints-are-dashed", test_setpoints_are_dashed);
  g_test_add_func("/traces/yaw-has-no-false-strokes", test_yaw_has_no_false_strokes);
  g_test_add_func("/traces/half-a-turn-stays-at-one-end", test_half_a_turn_stays_at_one_end);
  g_test_add_func("/traces/spike-in-an-hour", test_spike_in_an_hour);
  g_test_add_func("/traces/gaps-stay-empty", test_gaps_stay_empty);
  g_test_add_func("/traces/recovers-from-wild-values", test_recovers_from_wild_values);
  g_test_add_func("/traces/scrolling-equals-drawing-afresh", test_scrolling_equals_drawing_afresh);
  return g_test_run();
}
