#include "series/history.h"

#include <float.h>
#include <math.h>

#define STEP 0.001
#define TURN 360.0
#define SEED 20260101

enum {
  PLAIN,
  ANGLE,
  COLUMN_COUNT,
  SMALL_DEPTH = 16, /* so that a short flight is partly forgotten */
  SMALL_KEPT_ROWS = 8 * SMALL_DEPTH,
};

/* A history beside every sample that it was given. The angle is kept here without wrapping. */
typedef struct {
  LiftHistory *history;
  GArray *samples[COLUMN_COUNT];
  GRand *random;
  double angle;
} Twin;

static Twin twin_make(int depth) {
  return (Twin){
      .history = lift_history_new_with_depth(COLUMN_COUNT, (double[]){0, TURN}, STEP, depth),
      .samples = {g_array_new(FALSE, FALSE, sizeof(double)),
                  g_array_new(FALSE, FALSE, sizeof(double))},
      .random = g_rand_new_with_seed(SEED),
  };
}

static void twin_clear(Twin *twin) {
  lift_history_free(twin->history);
  for (int column = 0; column < COLUMN_COUNT; column++)
    g_array_unref(twin->samples[column]);
  g_rand_free(twin->random);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Twin, twin_clear)

/* Whole numbers, which single precision keeps exactly. */
static void twin_grow(Twin *twin, int row_count) {
  for (int i = 0; i < row_count; i++) {
    twin->angle += g_rand_int_range(twin->random, -170, 171);
    double row[] = {g_rand_int_range(twin->random, -1000000, 1000000), twin->angle};
    if (g_rand_int_range(twin->random, 0, 10) == 0)
      row[PLAIN] = NAN;
    lift_history_append(twin->history, row, 1);
    for (int column = 0; column < COLUMN_COUNT; column++)
      g_array_append_val(twin->samples[column], row[column]);
  }
}

static int twin_get_length(const Twin *twin) {
  return (int)twin->samples[0]->len;
}

/* By brute force, over the rows from `first` to `last` that there are. */
static LiftSpan scan(const Twin *twin, int column, int first, int last) {
  LiftSpan span = {NAN, NAN, NAN, NAN};
  for (int row = MAX(first, 0); row <= MIN(last, twin_get_length(twin) - 1); row++) {
    double value = g_array_index(twin->samples[column], double, row);
    if (!isnan(value))
      span = (LiftSpan){isnan(span.first) ? value : span.first, value, fmin(span.low, value),
                        fmax(span.high, value)};
  }
  return span;
}

static LiftHistory *new_history(double period, const double *values, size_t count) {
  LiftHistory *history = lift_history_new(1, &period, 1);
  lift_history_append(history, values, count);
  return history;
}

static void assert_span(LiftSpan actual, LiftSpan expected) {
  g_assert_cmpfloat_with_epsilon(actual.first, expected.first, 1e-4);
  g_assert_cmpfloat_with_epsilon(actual.last, expected.last, 1e-4);
  g_assert_cmpfloat_with_epsilon(actual.low, expected.low, 1e-4);
  g_assert_cmpfloat_with_epsilon(actual.high, expected.high, 1e-4);
}

static void assert_gap(LiftSpan span) {
  g_assert_true(isnan(span.first) && isnan(span.last) && isnan(span.low) && isnan(span.high));
}

static void test_outside_the_flight(void) {
  g_autoptr(LiftHistory) history = new_history(0, NULL, 0);
  g_assert_cmpfloat(lift_history_get_end(history), ==, 0);
  g_assert_true(isnan(lift_history_value(history, 0, 0)));
  assert_gap(lift_history_span(history, 0, -1, 1));

  lift_history_append(history, (double[]){3, 5}, 2);
  g_assert_cmpuint(lift_history_get_length(history), ==, 2);
  g_assert_cmpfloat(lift_history_get_end(history), ==, 1);
  static const double times[] = {-0.5, 1.5, NAN, INFINITY, -INFINITY, 1e300};
  for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
    g_assert_true(isnan(lift_history_value(history, 0, times[i])));
    assert_gap(lift_history_span(history, 0, times[i], times[i]));
  }
  assert_gap(lift_history_span(history, 0, 1, 0));
  assert_span(lift_history_span(history, 0, -INFINITY, INFINITY), (LiftSpan){3, 5, 3, 5});
}

static void test_between_samples(void) {
  g_autoptr(LiftHistory) history = new_history(0, (double[]){0, 8, -4}, 3);
  g_assert_cmpfloat(lift_history_value(history, 0, 0.25), ==, 2);
  assert_span(lift_history_span(history, 0, 0.25, 0.5), (LiftSpan){2, 4, 2, 4});
  assert_span(lift_history_span(history, 0, 0.5, 1.5), (LiftSpan){4, 2, 2, 8});
}

static void test_awkward_values(void) {
  g_autoptr(LiftHistory) history = new_history(0, (double[]){NAN, INFINITY, 7, NAN, -1e300}, 5);
  assert_gap(lift_history_span(history, 0, 0, 1.5));
  assert_span(lift_history_span(history, 0, 1.5, 2.5), (LiftSpan){7, 7, 7, 7});
  g_assert_cmpfloat(lift_history_value(history, 0, 4), ==, -FLT_MAX);
}

static void test_angle_crosses_the_seam(void) {
  g_autoptr(LiftHistory) history = new_history(TURN, (double[]){178, -178, 179}, 3);
  assert_span(lift_history_span(history, 0, 0, 2), (LiftSpan){178, 179, 178, 182});
  g_assert_cmpfloat(lift_history_value(history, 0, 0.75), ==, -179);
}

static void test_flip_stays_off_the_seam(void) {
  g_autoptr(LiftHistory) yaw = new_history(TURN, (double[]){70, -110.1, 70.1}, 3);
  assert_span(lift_history_span(yaw, 0, 0, 2), (LiftSpan){70, 70.1, -110.1, 70.1});
  g_autoptr(LiftHistory) roll = new_history(2 * G_PI, (double[]){0, G_PI, 0}, 3);
  assert_span(lift_history_span(roll, 0, 0, 2), (LiftSpan){0, 0, 0, G_PI});
}

static void check_exact_span(const Twin *twin, int column, int first, int last) {
  LiftSpan actual = lift_history_span(twin->history, column, first * STEP, last * STEP);
  LiftSpan expected = scan(twin, column, first, last);
  if (isnan(expected.first)) {
    assert_gap(actual);
    return;
  }
  double turns = column == ANGLE ? TURN * round((actual.first - expected.first) / TURN) : 0;
  g_assert_true(column == PLAIN || fabs(actual.first) <= TURN / 2);
  assert_span(actual, (LiftSpan){expected.first + turns, expected.last + turns,
                                 expected.low + turns, expected.high + turns});
}

static void test_kept_rows_match_brute_force(void) {
  static const int depths[] = {SMALL_DEPTH, LIFT_HISTORY_DEPTH};
  for (size_t i = 0; i < G_N_ELEMENTS(depths); i++) {
    g_auto(Twin) twin = twin_make(depths[i]);
    for (int trial = 0; trial < 1500; trial++) {
      twin_grow(&twin, g_rand_int_range(twin.random, 1, 120));
      int length = twin_get_length(&twin);
      int first = g_rand_int_range(twin.random, MAX(length - 8 * depths[i], 0), length);
      int last = first + g_rand_int_range(twin.random, 0, 1 << trial % 17);
      check_exact_span(&twin, PLAIN, first, last);
      check_exact_span(&twin, ANGLE, first, last);
      double value = lift_history_value(twin.history, PLAIN, first * STEP);
      double sample = g_array_index(twin.samples[PLAIN], double, first);
      g_assert_true(value == sample || (isnan(value) && isnan(sample)));
    }
  }
}

/* A summary is at most 4 / (depth - 1) of its age long, and that is how far a span may widen. */
static void test_forgotten_rows_are_enclosed(void) {
  g_auto(Twin) twin = twin_make(SMALL_DEPTH);
  twin_grow(&twin, 2 * SMALL_KEPT_ROWS);
  for (int trial = 0; trial < 1000; trial++) {
    twin_grow(&twin, g_rand_int_range(twin.random, 1, 120));
    int length = twin_get_length(&twin);
    int first = g_rand_int_range(twin.random, 0, length - SMALL_KEPT_ROWS);
    int last = first + g_rand_int_range(twin.random, 20, 20 + (1 << trial % 17));
    int blur = 16 + 4 * (length - first) / (SMALL_DEPTH - 1);

    for (int column = 0; column < COLUMN_COUNT; column++) {
      LiftSpan span = lift_history_span(twin.history, column, first * STEP, last * STEP);
      LiftSpan inner = scan(&twin, column, first, last);
      LiftSpan outer = scan(&twin, column, first - blur, last + blur);
      g_assert_cmpfloat(span.high - span.low, >=, inner.high - inner.low);
      g_assert_cmpfloat(span.high - span.low, <=, outer.high - outer.low);
      if (column == ANGLE)
        continue;
      g_assert_true(outer.low <= span.low && span.low <= inner.low);
      g_assert_true(inner.high <= span.high && span.high <= outer.high);
    }
  }
}

static void test_forgotten_ramp_keeps_its_values(void) {
  g_autoptr(LiftHistory) history = lift_history_new_with_depth(1, (double[]){0}, 1, SMALL_DEPTH);
  for (int row = 0; row < 100000; row++)
    lift_history_append(history, (double[]){row}, 1);
  for (int row = 0; row < 100000; row += 37)
    g_assert_cmpfloat_with_epsilon(lift_history_value(history, 0, row), row, 1e-6);
}

static void append_zeros(LiftHistory *history, size_t count) {
  static const double zeros[1000] = {0};
  for (size_t done = 0; done < count; done += G_N_ELEMENTS(zeros))
    lift_history_append(history, zeros, MIN(G_N_ELEMENTS(zeros), count - done));
}

static void test_spike_in_an_hour(void) {
  g_autoptr(LiftHistory) history = lift_history_new(1, (double[]){0}, STEP);
  append_zeros(history, 1234567);
  lift_history_append(history, (double[]){9}, 1);
  append_zeros(history, 3600000 - 1234567);

  for (int zoom = 0; zoom < 24; zoom++) {
    double reach = ldexp(3600, -zoom);
    g_assert_cmpfloat(lift_history_span(history, 0, 1234.567 - reach, 1234.567 + reach).high, ==,
                      9);
  }
  g_assert_cmpfloat(lift_history_span(history, 0, 0, 1232).high, ==, 0);
  g_assert_cmpfloat(lift_history_span(history, 0, 1237, 3600).high, ==, 0);
  g_assert_cmpuint(lift_history_get_size(history), <=, 1450000);
}

/* At the least depth, the last level is full after 2^22 rows and again at each doubling. */
static void test_memory_stops_growing(void) {
  g_autoptr(LiftHistory) history = lift_history_new_with_depth(1, (double[]){0}, 1, 4);
  lift_history_append(history, (double[]){-1}, 1);
  append_zeros(history, 1 << 22);
  size_t size = lift_history_get_size(history);
  lift_history_append(history, (double[]){2}, 1);
  append_zeros(history, 13 << 20);

  g_assert_cmpuint(lift_history_get_size(history), ==, size);
  assert_span(lift_history_span(history, 0, 0, INFINITY), (LiftSpan){-1, 0, -1, 2});
  assert_span(lift_history_span(history, 0, 1 << 23, INFINITY), (LiftSpan){0});
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/outside-the-flight", test_outside_the_flight);
  g_test_add_func("/history/between-samples", test_between_samples);
  g_test_add_func("/history/awkward-values", test_awkward_values);
  g_test_add_func("/history/angle-crosses-the-seam", test_angle_crosses_the_seam);
  g_test_add_func("/history/flip-stays-off-the-seam", test_flip_stays_off_the_seam);
  g_test_add_func("/history/kept-rows-match-brute-force", test_kept_rows_match_brute_force);
  g_test_add_func("/history/forgotten-rows-are-enclosed", test_forgotten_rows_are_enclosed);
  g_test_add_func("/history/forgotten-ramp-keeps-its-values", test_forgotten_ramp_keeps_its_values);
  g_test_add_func("/history/spike-in-an-hour", test_spike_in_an_hour);
  g_test_add_func("/history/memory-stops-growing", test_memory_stops_growing);
  return g_test_run();
}
