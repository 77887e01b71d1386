/* What the analysis predicts must happen in the nonlinear flight. */
#include "analysis/subjects.h"

static const char *const vehicles[][2] = {
    {"lecture-quad", NULL},
    {"camera-quad", "vehicle.controller.law=pid"},
    {"x500", "vehicle.controller.law=lqr"},
    {"crazyflie", "vehicle.controller.rate=250"},
    {"camera-quad", "world.wind=[5,2,0]"},
    {"ingenuity", NULL},
};

/* The largest body rate between two times, in deg/s. */
static double find_swing(LiftTrial *trial, double from, double to) {
  double largest = 0;
  lift_trial_fly(trial, from);
  while (lift_trial_flies_until(trial, to))
    largest = fmax(largest, lift_vec3_length(trial->state->body.rate) * 180 / G_PI);
  return largest;
}

static double fly_disturbed(const char *const *vehicle, const char *path, double value) {
  g_autofree char *override = g_strdup_printf("%s=%.9g", path, value);
  g_autoptr(LiftTrial) trial = lift_trial_new(vehicle[0], "initial.position=[0,0,200]",
                                              "initial.rates=[3,-2,1]", override, vehicle[1], NULL);
  return find_swing(trial, 13, 15);
}

static void test_the_delay_margin_is_where_it_stops_settling(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(vehicles); i++) {
    g_autoptr(LiftTrial) trial =
        lift_trial_new(vehicles[i][0], "initial.position=[0,0,200]", vehicles[i][1], NULL);
    g_autoptr(LiftStability) stability = analyse(trial);
    double least = INFINITY;
    for (int loop = 0; loop < LIFT_LOOP_COUNT; loop++)
      least = fmin(least, stability->loops[loop]->margins.delay);
    g_assert_cmpint(stability->verdict, ==, LIFT_SETTLES);
    for (const char *const *path = LIFT_WORDS("vehicle.controller.delay", "vehicle.sensors.delay");
         *path; path++) {
      g_assert_cmpfloat(fly_disturbed(vehicles[i], *path, 0.8 * least), <, 0.1);
      g_assert_cmpfloat(fly_disturbed(vehicles[i], *path, 1.2 * least), >, 10);
    }
  }
}

static void test_a_locus_ends_where_it_stops_settling(void) {
  const char *path = "vehicle.controller.attitude_gain";
  g_autoptr(LiftTrial) trial = lift_trial_new("camera-quad", NULL);
  g_autofree LiftState *subject = lift_trim_dup_subject(trial->scenario, NULL);
  g_autoptr(LiftLocus) locus = lift_locus_new(subject, path, NAN, NAN, NULL);
  const char *const vehicle[] = {"camera-quad", NULL};
  g_assert_true(locus->lowest < locus->present && locus->present < locus->highest);
  g_assert_cmpfloat(fly_disturbed(vehicle, path, 0.85 * locus->highest), <, 0.1);
  g_assert_cmpfloat(fly_disturbed(vehicle, path, 1.15 * locus->highest), >, 10);
  g_assert_cmpfloat(fly_disturbed(vehicle, path, 0.6 * locus->lowest), >,
                    3 * fly_disturbed(vehicle, path, 1.4 * locus->lowest));
}

/* The loop's output is the chirp less the gain round the loop times that output. */
static void check_chirp(const char *const *vehicle, LiftLoop loop, double errors[2]) {
  static const char *const outputs[] = {"demand.moment.x", "demand.moment.y", "demand.moment.z",
                                        "demand.thrust", "demand.acceleration.x"};
  g_autoptr(LiftTrial) quiet = lift_trial_new(vehicle[0], vehicle[1], NULL);
  g_autoptr(LiftStability) stability = analyse(quiet);
  const LiftLoopGain *gain = stability->loops[loop];
  double crossover = gain->margins.crossover;
  double start = 8;
  double length = 12 / crossover;
  g_autofree char *test = g_strdup_printf(
      "test={shape: chirp, loop: %s, into: output, start: %g, length: %g, from: %g, to: %g}",
      LIFT_LOOP_CHOICES[loop], start, length, crossover / 3, crossover * 3);
  g_autoptr(LiftTrial) trial = lift_trial_new(vehicle[0], test, vehicle[1], NULL);
  lift_trial_fly(trial, start - 0.1);
  double rest = lift_trial_read(trial, outputs[loop]);
  const double frequencies[] = {crossover / 1.5, crossover, crossover * 1.5};
  double complex chirp[3] = {0};
  double complex output[3] = {0};
  for (bool is_first = true; lift_state_get_time(trial->state) < start + length + 6;
       is_first = false) {
    double time = is_first ? start : lift_state_get_time(trial->state);
    lift_trial_fly(trial, time + 0.0039);
    double in = lift_trial_read(trial, "test_signal");
    double out = lift_trial_read(trial, outputs[loop]) - rest;
    for (int i = 0; i < 3; i++) {
      double complex turn = cexp(-2 * G_PI * I * frequencies[i] * time);
      chirp[i] += in * turn;
      output[i] += out * turn;
    }
  }
  for (int i = 0; i < 3; i++) {
    double complex ratio =
        (chirp[i] / output[i] - 1) / lift_loop_gain_respond(gain, frequencies[i]);
    errors[0] = fmax(errors[0], fabs(20 * log10(cabs(ratio))));
    errors[1] = fmax(errors[1], fabs(carg(ratio)) * 180 / G_PI);
    g_assert_true(isfinite(cabs(ratio)));
  }
}

static void test_a_chirp_flies_the_bode_plot(void) {
  double errors[2] = {0};
  for (size_t i = 0; i < G_N_ELEMENTS(vehicles); i++)
    for (int loop = 0; loop < LIFT_LOOP_COUNT; loop++)
      check_chirp(vehicles[i], loop, errors);
  g_test_message("chirps are within %.2f dB and %.2f° of the Bode plots", errors[0], errors[1]);
  g_assert_cmpfloat(errors[0], <, 1);
  g_assert_cmpfloat(errors[1], <, 5);
}

static double compare_step(const LiftStability *stability, LiftLoop loop, double amplitude) {
  g_autofree LiftStepResponse *step = lift_step_response_new(stability, loop, amplitude, NULL);
  double gap = 0;
  for (int i = 0; i < step->count; i++)
    gap = fmax(gap, fabs(step->linear[i] - step->nonlinear[i]));
  lift_assert_near(step->linear[step->count - 1] / step->amplitude, 1, 0.15);
  return gap / step->amplitude;
}

static void test_small_steps_are_linear_and_large_ones_are_not(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(vehicles); i++) {
    g_autoptr(LiftTrial) trial =
        lift_trial_new(vehicles[i][0], "vehicle.controller.delay=0.01", vehicles[i][1], NULL);
    g_autoptr(LiftStability) stability = analyse(trial);
    for (int loop = 0; loop < LIFT_LOOP_COUNT; loop++)
      g_assert_cmpfloat(compare_step(stability, loop, 0.01), <, 0.02);
    g_assert_cmpfloat(compare_step(stability, LIFT_LOOP_POSITION, 30), >, 0.2);
  }
}

static void test_an_unstable_loop_has_no_delay_margin(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("camera-quad", "vehicle.controller.delay=0.08", NULL);
  g_autoptr(LiftStability) stability = analyse(trial);
  const LiftMargins *margins = &stability->loops[LIFT_LOOP_ROLL]->margins;
  g_assert_true(stability->verdict == LIFT_DIVERGES && margins->phase < 0 && isnan(margins->delay));
}

static void add_path(const char *path, const char *label G_GNUC_UNUSED, void *paths) {
  g_string_append_printf(paths, "%s ", path);
}

static void test_a_locus_is_of_what_the_flying_law_uses(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("camera-quad", NULL);
  g_autoptr(GString) paths = g_string_new(NULL);
  trial->state->system.vehicle.controller.law = (LiftChoice)lift_words_find("lqr", lift_law_names);
  g_autofree LiftState *subject = lift_trim_dup_subject(trial->scenario, trial->state);
  g_assert_cmpint(subject->pilot.tuning.lqr.state_count, >, 0);
  lift_locus_list_paths(subject, add_path, paths);
  lift_assert_contains(paths->str, "vehicle.controller.lqr.tilt ");
  g_assert_true(!strstr(paths->str, "attitude_gain") && !strstr(paths->str, ".pid."));

  g_autoptr(LiftLocus) locus =
      lift_locus_new(subject, "vehicle.controller.nominal.thrust_coefficient", NAN, NAN, NULL);
  g_assert_cmpfloat(locus->present, ==, subject->system.vehicle.airframe.rotor.thrust_coefficient);
}

static void test_only_a_plot_of_a_loop_needs_it_free(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("lecture-quad", "rig=roll", NULL);
  g_autofree LiftState *subject = lift_trim_dup_subject(trial->scenario, NULL);
  LiftInquiry inquiry = LIFT_USUAL_INQUIRY;
  inquiry.loop = LIFT_LOOP_YAW;
  for (inquiry.plot = LIFT_PLOT_POLES; inquiry.plot <= LIFT_PLOT_BODE; inquiry.plot++) {
    g_autoptr(LiftFindings) findings = lift_findings_new(subject, LIFT_FRAME_ENU, &inquiry, NULL);
    g_assert_cmpint(findings != NULL, ==, inquiry.plot == LIFT_PLOT_POLES);
  }
}

static void test_a_failed_rotor_is_not_blamed_for_the_weight(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("firefly", "vehicle.mass=30", NULL);
  g_autoptr(GError) error = NULL;
  trial->state->rotors.failed[0] = true;
  g_autofree LiftState *subject = lift_trim_dup_subject(trial->scenario, trial->state);
  g_assert_null(lift_trim_new(subject, &error));
  lift_assert_contains(error->message, "of its weight");
}

static void test_a_wide_range_from_zero_has_the_same_ends(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("backflip", NULL);
  g_autofree LiftState *subject = lift_trim_dup_subject(trial->scenario, NULL);
  const char *path = "vehicle.controller.attitude_gain";
  g_autoptr(LiftLocus) usual = lift_locus_new(subject, path, NAN, NAN, NULL);
  g_autoptr(LiftLocus) wide = lift_locus_new(subject, path, 0, 1e5, NULL);
  lift_assert_near(wide->lowest / usual->lowest, 1, 1e-3);
  lift_assert_near(wide->highest / usual->highest, 1, 1e-3);
}

static void test_a_step_of_half_a_turn_does_not_wrap(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("backflip", NULL);
  g_autoptr(LiftStability) stability = analyse(trial);
  g_autofree LiftStepResponse *step = lift_step_response_new(stability, LIFT_LOOP_ROLL, G_PI, NULL);
  for (int i = 1; i < step->count; i++)
    g_assert_cmpfloat(fabs(step->nonlinear[i] - step->nonlinear[i - 1]), <, 1);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/stability/delay-margin", test_the_delay_margin_is_where_it_stops_settling);
  g_test_add_func("/stability/locus", test_a_locus_ends_where_it_stops_settling);
  g_test_add_func("/stability/chirp", test_a_chirp_flies_the_bode_plot);
  g_test_add_func("/stability/steps", test_small_steps_are_linear_and_large_ones_are_not);
  g_test_add_func("/stability/unstable", test_an_unstable_loop_has_no_delay_margin);
  g_test_add_func("/stability/paths-of-a-locus", test_a_locus_is_of_what_the_flying_law_uses);
  g_test_add_func("/stability/held-loops", test_only_a_plot_of_a_loop_needs_it_free);
  g_test_add_func("/stability/blame", test_a_failed_rotor_is_not_blamed_for_the_weight);
  g_test_add_func("/stability/wide-locus", test_a_wide_range_from_zero_has_the_same_ends);
  g_test_add_func("/stability/half-a-turn", test_a_step_of_half_a_turn_does_not_wrap);
  return g_test_run();
}
