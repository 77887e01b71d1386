/* The test stand, imperfect sensors and test signals. */
#include "support/trial.h"

#define READ(name) lift_trial_read(trial, name)

static void test_a_stand_frees_only_its_motion(void) {
  static const char *const motions[] = {"rate.p", "rate.q", "rate.r", "velocity.z", "velocity.x"};
  static const char *const stands[][2] = {{"rig=roll", "10000"},   {"rig=pitch", "01000"},
                                          {"rig=yaw", "00100"},    {"rig=attitude", "11100"},
                                          {"rig=height", "00010"}, {"rig=none", "11111"}};
  for (size_t i = 0; i < G_N_ELEMENTS(stands); i++) {
    g_autoptr(LiftTrial) trial =
        lift_trial_new("lecture-quad", stands[i][0],
                       "events=[{at: 0, rotor_speeds: [5200, 4900, 4800, 4700]}]", NULL);
    lift_trial_fly(trial, 0.2);
    for (size_t j = 0; j < G_N_ELEMENTS(motions); j++)
      g_assert_cmpint(fabs(READ(motions[j])) > 1e-12, ==, stands[i][1][j] == '1');
  }
}

static void test_an_axle_turns_by_its_moment_alone(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "lecture-quad", "rig=roll", "world.atmosphere=uniform",
      "events=[{at: 0, rotor_speeds: [9000, 4000, 0, 4200]}]", "vehicle.battery=none", NULL);
  double moment = 0.25 * 1e-5 * (4200 * 4200 - 4000 * 4000) * pow(G_PI / 30, 2);
  lift_trial_fly(trial, 0.5);
  lift_assert_near(READ("attitude.roll") * G_PI / 180, moment / 0.01 * 0.5 * 0.5 / 2, 1e-9);
  lift_assert_vec3_near(trial->state->body.position, lift_vec3(0, 0, 2), 0);
}

static double measure_noise(const char *seed, double *last) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("lecture-quad", "vehicle.sensors.rate_noise=3", "rig=height", seed, NULL);
  double sum = 0;
  int count = 0;
  for (; lift_trial_flies_until(trial, 20); count++)
    sum += pow(*last = READ("measured.rate.q"), 2);
  return sqrt(sum / count);
}

static void test_noise_has_its_size_and_follows_the_seed(void) {
  double last[3] = {0};
  lift_assert_near(measure_noise("seed=1", &last[0]), 3, 0.15);
  measure_noise("seed=1", &last[1]);
  measure_noise("seed=2", &last[2]);
  g_assert_true(last[0] == last[1] && last[0] != last[2]);
}

static void test_a_bias_misleads_and_a_delay_is_late(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "lecture-quad", "vehicle.sensors={position_bias: [0.5, 0, -0.25], delay: 0.02}", NULL);
  lift_trial_fly(trial, 0.3);
  double before = READ("position.z");
  lift_trial_fly(trial, 0.321);
  lift_assert_near(READ("measured.position.z") + 0.25, before, 1e-9);
  lift_trial_fly(trial, 6);
  lift_trial_assert_holds(trial, lift_vec3(-0.5, 0, 2.25), 0, 7);
}

static void test_a_doublet_goes_into_the_setpoint(void) {
  static const char *const signals[] = {"attitude.roll", "attitude.pitch", "attitude.yaw",
                                        "position.z", "position.x"};
  static const char *const stands[] = {"rig=roll", "rig=pitch", "rig=yaw", "rig=height",
                                       "rig=none"};
  for (int loop = 0; loop < LIFT_LOOP_COUNT; loop++) {
    g_autofree char *test =
        g_strdup_printf("test={shape: doublet, loop: %s, amplitude: 0.5, start: 1, length: 8}",
                        LIFT_LOOP_CHOICES[loop]);
    g_autoptr(LiftTrial) trial = lift_trial_new("lecture-quad", test, stands[loop], NULL);
    double rest = READ(signals[loop]);
    for (int part = 0; part < 4; part++) {
      lift_trial_fly(trial, 0.99 + 4 * part);
      double wanted = (const double[]){0, 0.5, -0.5, 0}[part];
      lift_assert_near(READ("test_signal"), wanted, 1e-9);
      lift_assert_near(READ(signals[loop]) - rest, wanted, 0.01);
    }
  }
}

static void test_a_signal_that_is_set_in_flight_starts_then(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("lecture-quad", "events=[{at: 3, set: {test.shape: doublet}}]", NULL);
  for (int part = 0; part < 4; part++) {
    lift_trial_fly(trial, 2.5 + part);
    lift_assert_near(READ("test_signal"), ((const double[]){0, 5, -5, 0}[part]), 1e-9);
  }
}

static void test_a_copy_of_the_state_flies_the_same(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("tour", "vehicle.sensors={rate_noise: 2, position_noise: 0.01, delay: 0.004}",
                     "vehicle.controller={law: pid, delay: 0.0065}", "test={shape: chirp}", NULL);
  lift_trial_fly(trial, 3);
  g_autofree LiftState *earlier = g_memdup2(trial->state, sizeof *earlier);
  lift_trial_fly(trial, 5);
  g_autofree LiftState *later = g_memdup2(trial->state, sizeof *later);
  *trial->state = *earlier;
  lift_trial_fly(trial, 5);
  lift_assert_same_state(trial->state, later);
}

/* A replay makes only the last of the changes of one tick. */
static void test_a_delay_that_passes_through_zero_keeps_its_line(void) {
  double ends[2] = {0};
  for (int passes = 0; passes < 2; passes++) {
    g_autoptr(LiftTrial) trial = lift_trial_new("step", "vehicle.sensors.delay=0.02", NULL);
    lift_trial_fly(trial, 1.5);
    for (int i = !passes; i < 2; i++) {
      trial->state->system.vehicle.sensors.delay = 0.02 * i;
      lift_state_refresh(trial->state);
    }
    lift_trial_fly(trial, 2);
    ends[passes] = READ("rate.q");
  }
  g_assert_true(ends[0] != 0 && ends[0] == ends[1]);
}

static void test_noise_that_starts_in_flight_has_signals(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "lecture-quad", "events=[{at: 1, set: {vehicle.sensors.rate_noise: 3}}]", NULL);
  lift_trial_fly(trial, 0.5);
  g_assert_cmpfloat(READ("measured.rate.p"), ==, READ("rate.p"));
  lift_trial_fly(trial, 1.5);
  g_assert_cmpfloat(fabs(READ("measured.rate.p") - READ("rate.p")), >, 0.01);
}

static void test_phases_on_a_stand_have_no_end(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("island", "rig=roll", NULL);
  g_autofree char *warnings = g_strjoinv("\n", trial->scenario->warnings);
  g_assert_false(lift_scenario_has_end(trial->scenario));
  lift_assert_contains(warnings, "Remove the stand or the phases");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/teaching/a-stand-frees-only-its-motion", test_a_stand_frees_only_its_motion);
  g_test_add_func("/teaching/an-axle", test_an_axle_turns_by_its_moment_alone);
  g_test_add_func("/teaching/noise", test_noise_has_its_size_and_follows_the_seed);
  g_test_add_func("/teaching/bias-and-delay", test_a_bias_misleads_and_a_delay_is_late);
  g_test_add_func("/teaching/doublet", test_a_doublet_goes_into_the_setpoint);
  g_test_add_func("/teaching/set-in-flight", test_a_signal_that_is_set_in_flight_starts_then);
  g_test_add_func("/teaching/a-copy-flies-the-same", test_a_copy_of_the_state_flies_the_same);
  g_test_add_func("/teaching/delay-through-zero",
                  test_a_delay_that_passes_through_zero_keeps_its_line);
  g_test_add_func("/teaching/noise-in-flight", test_noise_that_starts_in_flight_has_signals);
  g_test_add_func("/teaching/phases-on-a-stand", test_phases_on_a_stand_have_no_end);
  return g_test_run();
}
