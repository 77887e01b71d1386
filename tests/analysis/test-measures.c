#include "analysis/measures.h"
#include "analysis/spectrum.h"
#include "support/asserts.h"

#include <stdbool.h>

#define STEP 0.001

/* The unit step response of an underdamped second-order system. */
static double respond(double damping, double frequency, double time) {
  double root = sqrt(1 - damping * damping);
  return 1 - exp(-damping * frequency * time) / root * sin(frequency * root * time + acos(damping));
}

/* When it passes a level, between two of its turning points. */
static double solve(double damping, double frequency, double level, double early, double late) {
  bool starts_below = respond(damping, frequency, early) < level;
  for (int i = 0; i < 60; i++) {
    double middle = (early + late) / 2;
    *((respond(damping, frequency, middle) < level) == starts_below ? &early : &late) = middle;
  }
  return early;
}

static void test_steps_of_a_second_order_system(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  for (int trial = 0; trial < 40; trial++) {
    double damping = g_rand_double_range(random, 0.15, 0.95);
    double frequency = g_rand_double_range(random, 3, 20);
    double size = g_rand_double_range(random, 0.1, 50) * (trial % 2 ? -1 : 1);
    int count = (int)(18 / (damping * frequency) / STEP);
    g_autofree double *samples = g_new(double, count);
    for (int i = 0; i < count; i++)
      samples[i] = 7 + size * respond(damping, frequency, i * STEP);
    LiftMeasures measures = lift_measures_take(samples, count, STEP);

    /* Turning point n comes at n times the peak time, and misses by the overshoot to the n. */
    double peak_time = G_PI / (frequency * sqrt(1 - damping * damping));
    double overshoot = exp(-damping * frequency * peak_time);
    int last = (int)floor(log(0.02) / log(overshoot));
    lift_assert_near(measures.overshoot, overshoot, 1e-4);
    lift_assert_near(measures.rise_time,
                     solve(damping, frequency, 0.9, 0, peak_time) -
                         solve(damping, frequency, 0.1, 0, peak_time),
                     2e-5);
    lift_assert_near(
        measures.settling_time,
        solve(damping, frequency, last % 2 ? 1.02 : 0.98, last * peak_time, (last + 1) * peak_time),
        1e-4);
  }
}

static void test_what_still_rings_has_no_settling_time(void) {
  double samples[3000];
  for (int i = 0; i < 3000; i++)
    samples[i] = respond(0.15, 4, i * STEP);
  LiftMeasures measures = lift_measures_take(samples, 3000, STEP);
  g_assert_true(isnan(measures.settling_time) && measures.rise_time > 0);
}

static double *make_sine(int count, double frequency, double amplitude, double mean) {
  double *samples = g_new(double, count);
  for (int i = 0; i < count; i++)
    samples[i] = mean + amplitude * sin(2 * G_PI * frequency * i * STEP);
  return samples;
}

static void test_statistics_leave_out_gaps(void) {
  g_autofree double *sine = make_sine(2000, 5, 3, 4);
  for (int i = 400; i < 600; i++)
    sine[i] = i % 2 ? NAN : INFINITY;
  LiftMeasures measures = lift_measures_take(sine, 2000, STEP);
  lift_assert_near(measures.min, 1, 1e-12);
  lift_assert_near(measures.max, 7, 1e-12);
  lift_assert_near(measures.mean, 4, 1e-12);
  lift_assert_near(measures.rms, sqrt(16 + 4.5), 1e-12);
  g_assert_true(isnan(measures.rise_time));
  g_assert_true(isnan(lift_measures_take(sine + 500, 200, STEP).first));
  g_assert_true(isnan(lift_measures_take(sine + 400, 200, STEP).mean));
  g_assert_true(isnan(lift_measures_take(NULL, 0, STEP).max));
  g_assert_true(isnan(lift_measures_take((double[]){2, 2, 2}, 3, STEP).overshoot));
}

static void assert_peak(const double *samples, int count, double frequency, double amplitude) {
  g_auto(LiftSpectrum) spectrum = lift_spectrum_take(samples, count, STEP);
  int peak = lift_spectrum_find_peak(&spectrum);
  lift_assert_near(peak * spectrum.spacing, frequency, 0.5 / (count * STEP));
  lift_assert_near(spectrum.amplitudes[peak], amplitude, 0.05 * amplitude);
}

static void test_a_sine_of_any_length_shows_its_amplitude(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  for (int trial = 0; trial < 50; trial++) {
    int count = g_rand_int_range(random, 500, 9000);
    double frequency = g_rand_double_range(random, 10, 450);
    g_autofree double *sine = make_sine(count, frequency, 3, 5000);
    assert_peak(sine, count, frequency, 3);
  }
}

static void test_a_dropout_does_not_shift_a_spectrum(void) {
  g_autofree double *sine = make_sine(10000, 80, 2, 1);
  for (int i = 3000; i < 5000; i++)
    sine[i] = NAN;
  assert_peak(sine, 10000, 80, 2);
}

static void test_spectra_of_nothing(void) {
  static const double steady[] = {3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3};
  g_auto(LiftSpectrum) flat = lift_spectrum_take(steady, G_N_ELEMENTS(steady), STEP);
  g_auto(LiftSpectrum) empty = lift_spectrum_take(NULL, 0, STEP);
  g_assert_cmpint(lift_spectrum_find_peak(&flat), ==, -1);
  g_assert_cmpint(empty.count, ==, 0);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/measures/steps-of-a-second-order-system", test_steps_of_a_second_order_system);
  g_test_add_func("/measures/statistics-leave-out-gaps", test_statistics_leave_out_gaps);
  g_test_add_func("/spectrum/a-sine-shows-its-amplitude",
                  test_a_sine_of_any_length_shows_its_amplitude);
  g_test_add_func("/spectrum/a-dropout-does-not-shift-it",
                  test_a_dropout_does_not_shift_a_spectrum);
  g_test_add_func("/spectrum/of-nothing", test_spectra_of_nothing);
  g_test_add_func("/measures/what-still-rings", test_what_still_rings_has_no_settling_time);
  return g_test_run();
}
