#include "support/trial.h"

#define GUSTY "world={wind: [6, 0, 0], turbulence: on}"

static void test_scales_are_drydens(void) {
  /* By hand, at 100 ft: d = 0.2593, d^0.4 = 0.58280 and d^1.2 = 0.19795. */
  LiftGustScales scales = lift_turbulence_find_scales(30.48, 10);
  lift_assert_vec3_near(scales.lengths, lift_vec3(153.98, 153.98, 30.48), 0.02);
  lift_assert_vec3_near(scales.deviations, lift_vec3(1.7159, 1.7159, 1), 2e-4);
  lift_assert_near(lift_turbulence_find_scales(0.1, 10).lengths.z, 3.048, 1e-12);
  lift_assert_vec3_near(lift_turbulence_find_scales(5000, 10).deviations, lift_vec3(1, 1, 1),
                        1e-12);
}

/* Dryden's correlation over a distance x is exp(-x/L) along the wind, and that times (1 - x/2L)
 * across it. */
static void test_gusts_have_his_strength_and_correlation(void) {
  enum {
    COUNT = 600000,
    STEPS_PER_LENGTH = 25
  };
  LiftGustScales scales = lift_turbulence_find_scales(304.8, 10);
  g_autofree LiftVec3 *gusts = g_new(LiftVec3, COUNT);
  LiftTurbulence turbulence;
  lift_turbulence_init(&turbulence, 1);
  LiftVec3 squares = {0};
  LiftVec3 products = {0};
  for (int i = 0; i < COUNT; i++) {
    gusts[i] = lift_turbulence_step(&turbulence, lift_vec3(0, 10, 0), 304.8, lift_vec3(0, 0, 0),
                                    scales.lengths.z / 10 / STEPS_PER_LENGTH);
    squares = lift_vec3_add_scaled(squares, lift_vec3_multiply(gusts[i], gusts[i]), 1.0 / COUNT);
    products = lift_vec3_add_scaled(
        products, lift_vec3_multiply(gusts[i], gusts[MAX(i - STEPS_PER_LENGTH, 0)]), 1.0 / COUNT);
  }
  lift_assert_vec3_near(squares, lift_vec3(1, 1, 1), 0.05);
  lift_assert_vec3_near(products, lift_vec3(0.5 / G_E, 1 / G_E, 0.5 / G_E), 0.04);
}

static void test_gusts_go_on_for_a_vehicle_that_drifts_with_them(void) {
  LiftTurbulence turbulence;
  lift_turbulence_init(&turbulence, 1);
  LiftVec3 wind = {5, 0, 0};
  LiftVec3 first = lift_turbulence_step(&turbulence, wind, 3, wind, 1);
  g_assert_cmpfloat(lift_vec3_distance(lift_turbulence_step(&turbulence, wind, 3, wind, 1), first),
                    >, 0.05);
}

static void test_the_seed_decides_and_the_switch_acts_in_flight(void) {
  g_autoptr(LiftTrial) first = lift_trial_new("hover", GUSTY, NULL);
  g_autoptr(LiftTrial) same =
      lift_trial_new("hover", GUSTY, "events=[{at: 6, set: {world.turbulence: off}}]", NULL);
  g_autoptr(LiftTrial) other = lift_trial_new("hover", GUSTY, "seed=1", NULL);
  lift_trial_fly(first, 5);
  lift_trial_fly(same, 5);
  lift_trial_fly(other, 5);
  g_assert_cmpmem(&first->state->body, sizeof(LiftBody), &same->state->body, sizeof(LiftBody));
  g_assert_cmpfloat(lift_vec3_distance(first->state->body.position, other->state->body.position), >,
                    1e-3);
  g_assert_cmpfloat(lift_trial_read(first, "wind.z"), !=, 0);
  lift_trial_fly(same, 6);
  lift_assert_vec3_near(same->state->around.wind, lift_vec3(6, 0, 0), 0);

  g_autoptr(LiftTrial) calm = lift_trial_new("hover", "world.turbulence=on", NULL);
  lift_assert_contains(calm->scenario->warnings[0], "Set “wind”");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/turbulence/scales-are-drydens", test_scales_are_drydens);
  g_test_add_func("/turbulence/gusts-have-his-strength-and-correlation",
                  test_gusts_have_his_strength_and_correlation);
  g_test_add_func("/turbulence/gusts-go-on-for-a-vehicle-that-drifts-with-them",
                  test_gusts_go_on_for_a_vehicle_that_drifts_with_them);
  g_test_add_func("/turbulence/the-seed-decides-and-the-switch-acts-in-flight",
                  test_the_seed_decides_and_the_switch_acts_in_flight);
  return g_test_run();
}
