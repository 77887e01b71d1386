/* Ticks and ranges. */
#include "plot/range.h"
#include "plot/ticks.h"

#include <math.h>

#define SEED 20260102

static const LiftRangeRules usual_rules = {.least_span = 0.5, .most_steps = 6, .patience = 1.5};

static double draw_magnitude(GRand *random, double least_exponent, double most_exponent) {
  return pow(10, g_rand_double_range(random, least_exponent, most_exponent));
}

static double read_label(LiftDigits label) {
  g_autoptr(GString) text = g_string_new(label.text);
  g_string_replace(text, "−", "-", 0);
  char *end;
  double value = g_ascii_strtod(text->str, &end);
  g_assert_cmpstr(end, ==, "");
  return value;
}

static LiftRange fit(LiftRangeRules rules, double low, double high) {
  LiftRange range = {0};
  g_assert_true(lift_range_follow(&range, &rules, (LiftExtent){low, high}, 0));
  return range;
}

static void assert_labels(LiftRange range, const char *expected) {
  g_autoptr(GString) labels = g_string_new(NULL);
  for (int tick = 0; tick <= range.step_count; tick++)
    g_string_append_printf(labels, tick ? " %s" : "%s", lift_range_label(&range, tick).text);
  g_assert_cmpstr(labels->str, ==, expected);
}

static void test_decimal_steps(void) {
  static const double factors[] = {1, 2, 5};
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int trial = 0; trial < 2000; trial++) {
    double least = draw_magnitude(random, -30, 30);
    double expected = 0;
    for (int i = 0; expected < least; i++) {
      int exponent = i / 3 - 31;
      expected = factors[i % 3] * pow(10, exponent);
    }
    g_assert_cmpfloat_with_epsilon(lift_ticks_decimal_step(least) / expected, 1, 1e-12);
    g_assert_cmpfloat_with_epsilon(lift_ticks_decimal_step(expected) / expected, 1, 1e-12);
  }
}

static void test_degree_and_time_steps(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int trial = 0; trial < 2000; trial++) {
    double least = draw_magnitude(random, -3, log10(180));
    double step = lift_ticks_degree_step(least);
    g_assert_true(least <= step && step <= 2.5 * least);
    g_assert_cmpfloat_with_epsilon(remainder(180, step), 0, 1e-9);

    least = draw_magnitude(random, -3, 7);
    step = lift_ticks_time_step(least);
    g_assert_true(least <= step && step <= 2.5 * least);
    double unit = step >= 3600 ? 3600 : 60;
    g_assert_cmpfloat_with_epsilon(remainder(MAX(step, unit), MIN(step, unit)), 0, 1e-9);
  }
}

static void test_time_labels(void) {
  static const struct {
    double time, step;
    const char *label;
  } cases[] = {
      {0, 2, "0 s"},        {3 * 0.1, 0.1, "0.3 s"},    {598, 2, "598 s"},
      {600, 2, "10:00"},    {659.95, 0.05, "10:59.95"}, {660 - 1e-12, 0.05, "11:00.00"},
      {3725, 5, "1:02:05"}, {0, 900, "0 min"},          {2700, 900, "45 min"},
      {14400, 7200, "4 h"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    LiftDigits label = lift_ticks_time_label(cases[i].time, cases[i].step);
    g_assert_cmpstr(label.text, ==, cases[i].label);
  }
}

static void test_steady_values(void) {
  assert_labels(fit(usual_rules, 16.8, 16.8), "16.5 16.6 16.7 16.8 16.9 17.0 17.1");
  assert_labels(fit(usual_rules, 0, 0), "0.0 0.1 0.2 0.3 0.4 0.5");
  assert_labels(fit(usual_rules, INFINITY, -INFINITY), "0.0 0.1 0.2 0.3 0.4 0.5");
  assert_labels(fit((LiftRangeRules){.most_steps = 2}, 0, 0), "0.0 0.5 1.0");
  assert_labels(fit((LiftRangeRules){.most_steps = 2}, 1, nextafter(1, 2)),
                "0.99999 1.00000 1.00001");
}

static void test_angles(void) {
  LiftRangeRules rules = {.least_span = 10, .most_steps = 5, .period = 360};
  assert_labels(fit(rules, -180, 180), "−180 −90 0 90 180");
  assert_labels(fit(rules, 180, 180), "170 172 174 176 178 180");
  assert_labels(fit(rules, 0, 0), "−5 0 5");
}

static void test_any_values_get_true_labels(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int trial = 0; trial < 20000; trial++) {
    double reach = trial % 2 ? 8 : 290;
    double size = draw_magnitude(random, -reach, reach);
    double low = g_rand_boolean(random) ? size : -size;
    double high = low + size * draw_magnitude(random, -18, 2);
    LiftRangeRules rules = {
        .least_span = g_rand_boolean(random) ? 0 : draw_magnitude(random, -3, 3),
        .most_steps = g_rand_int_range(random, 2, 9),
    };
    LiftRange range = fit(rules, low, high);
    g_assert_true(range.step_count >= 1 && range.step_count <= rules.most_steps);

    double span = range.step * range.step_count;
    g_assert_cmpfloat(lift_range_get_low(&range) - LIFT_RANGE_SLACK * span, <=, low);
    g_assert_cmpfloat(lift_range_get_high(&range) + LIFT_RANGE_SLACK * span, >=, high);
    g_assert_cmpfloat(span, >=, rules.least_span * (1 - 1e-6));
    if (size > 1e-20)
      g_assert_cmpfloat(span, <=, 5.1 * fmax(fmax(high - low, rules.least_span), 2e-5 * size));
    for (int tick = 0; tick <= range.step_count; tick++)
      g_assert_cmpfloat_with_epsilon(read_label(lift_range_label(&range, tick)) / range.step,
                                     range.first + tick, 1e-6);
    g_assert_false(lift_range_follow(&range, &rules, (LiftExtent){low, high}, 1000));
  }
}

static void test_infinite_values(void) {
  LiftRange range = fit(usual_rules, -INFINITY, INFINITY);
  assert_labels(range, "−1.0e300 −0.5e300 0 0.5e300 1.0e300");
}

static void test_grows_at_once_and_shrinks_late(void) {
  LiftRange range = fit(usual_rules, 0, 1);
  g_assert_false(lift_range_follow(&range, &usual_rules, (LiftExtent){-0.001, 1}, 0.1));
  g_assert_true(lift_range_follow(&range, &usual_rules, (LiftExtent){0, 50}, 1));
  g_assert_cmpfloat(lift_range_get_high(&range), ==, 50);

  g_assert_false(lift_range_follow(&range, &usual_rules, (LiftExtent){0, 1}, 2.4));
  g_assert_false(lift_range_follow(&range, &usual_rules, (LiftExtent){0, 40}, 3));
  g_assert_false(lift_range_follow(&range, &usual_rules, (LiftExtent){0, 1}, 4.4));
  g_assert_true(lift_range_follow(&range, &usual_rules, (LiftExtent){0, 1}, 4.6));
  g_assert_cmpfloat(lift_range_get_high(&range), ==, 1);
  g_assert_false(lift_range_follow(&range, &usual_rules, (LiftExtent){INFINITY, -INFINITY}, 99));
}

/* Extremes that flicker by 5 % may push each limit out, and then leave the range in peace. */
static void test_noise_does_not_twitch(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int trial = 0; trial < 300; trial++) {
    double middle = g_rand_double_range(random, -20, 20);
    double reach = draw_magnitude(random, -1, 2);
    LiftRangeRules rules = usual_rules;
    rules.most_steps = g_rand_int_range(random, 2, 9);
    LiftRange range = {0};
    int changes = 0;
    for (int frame = 0; frame < 900; frame++) {
      LiftExtent values = {middle - reach * g_rand_double_range(random, 1, 1.05),
                           middle + reach * g_rand_double_range(random, 1, 1.05)};
      changes += lift_range_follow(&range, &rules, values, frame / 30.0);
    }
    g_assert_cmpint(changes, <=, 3);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ticks/decimal-steps", test_decimal_steps);
  g_test_add_func("/ticks/degree-and-time-steps", test_degree_and_time_steps);
  g_test_add_func("/ticks/time-labels", test_time_labels);
  g_test_add_func("/range/steady-values", test_steady_values);
  g_test_add_func("/range/angles", test_angles);
  g_test_add_func("/range/any-values-get-true-labels", test_any_values_get_true_labels);
  g_test_add_func("/range/infinite-values", test_infinite_values);
  g_test_add_func("/range/grows-at-once-and-shrinks-late", test_grows_at_once_and_shrinks_late);
  g_test_add_func("/range/noise-does-not-twitch", test_noise_does_not_twitch);
  return g_test_run();
}
