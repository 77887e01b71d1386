#include "support/trial.h"

#define SEED 23
#define MOTORS_OFF "initial.rotor_speeds=0", "events=[{at: 0, stop: true}]"

static double clearance(const LiftTrial *trial) {
  return lift_contact_clearance(&trial->state->craft.shape, &trial->state->body,
                                trial->flight.terrain);
}

static void assert_rests(LiftTrial *trial, double until) {
  LiftBody body = trial->state->body;
  lift_trial_fly(trial, until);
  g_assert_cmpmem(&body, sizeof body, &trial->state->body, sizeof body);
  lift_assert_near(clearance(trial), 0, 1e-4);
  lift_assert_vec3_near(body.velocity, lift_vec3(0, 0, 0), 0);
}

static void test_hard_landing_then_a_minute_at_rest(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("lecture-quad", "initial.position=[0, 0, 20]", MOTORS_OFF, NULL);
  double drop = clearance(trial);
  while (lift_trial_flies_until(trial, 3))
    g_assert_cmpfloat(clearance(trial), >, -1e-12);
  assert_rests(trial, 63);
  g_assert_cmpint(lift_trial_count(trial, "crash"), ==, 1);
  lift_assert_near(lift_trial_find(trial, "crash")->value, sqrt(2 * 9.81 * drop), 0.02);
  lift_assert_near(lift_trial_read(trial, "accelerometer.z"), 9.81, 1e-9);
  lift_assert_near(lift_trial_read(trial, "acceleration.z"), 0, 1e-9);
}

static void test_starts_at_rest_on_its_legs(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "{vehicle: {base: x500, leg_length: 0.2}, initial: {rotor_speeds: 4000}}", NULL);
  lift_assert_near(lift_trial_read(trial, "accelerometer.z"), 9.81, 1e-9);
  lift_trial_fly(trial, 1);
  lift_assert_vec3_near(trial->state->body.position, lift_vec3(0, 0, 0.2), 1e-6);
  g_assert_cmpuint(trial->events->len, ==, 0);
}

static void test_slides_as_far_as_friction_allows(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("{vehicle: lecture-quad, initial: {velocity: [1.2, 1.6, 0]}}", NULL);
  lift_trial_fly(trial, 1);
  double distance = 2.0 * 2 / (2 * 0.6 * 9.81);
  lift_assert_vec3_near(lift_vec3_horizontal(trial->state->body.position),
                        lift_vec3(0.6 * distance, 0.8 * distance, 0), 0.003);
  assert_rests(trial, 2);
}

static void test_any_tumble_ends_at_rest(void) {
  g_auto(GStrv) vehicles = lift_trial_list_vehicles(LIFT_CAN_MIX_ROTORS);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (guint i = 0; i < 36; i++) {
    g_autoptr(LiftTrial) trial =
        lift_trial_new(vehicles[i % g_strv_length(vehicles)], i % 5 ? "step=0.001" : "step=0.01",
                       MOTORS_OFF, NULL);
    LiftBody *body = &trial->state->body;
    body->attitude = lift_random_attitude(random);
    body->velocity = lift_random_vec3(random, 8);
    body->rate = lift_random_vec3(random, 15);
    while (lift_trial_flies_until(trial, 10))
      g_assert_cmpfloat(clearance(trial), >, -1e-12);
    assert_rests(trial, 12);
    g_assert_cmpint(lift_trial_count(trial, "crash"), <=, 1);
  }
}

static void test_upside_down_is_a_crash_at_any_speed(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "camera-quad", "initial={position: [0, 0, 0.08], attitude: [180, 0, 0]}", NULL);
  lift_trial_fly(trial, 2);
  g_assert_cmpint(lift_trial_count(trial, "crash"), ==, 1);
  g_assert_cmpfloat(lift_trial_find(trial, "crash")->value, <, 3);
  g_assert_cmpfloat(lift_trial_read(trial, "rotor.1.command"), ==, 0);
}

static void test_lifts_off_just_above_hover_speed(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("{vehicle: lecture-quad, events: [{at: 0, rotor_speeds: 4725},"
                     " {at: 2, rotor_speeds: 4735}]}",
                     NULL);
  lift_trial_fly(trial, 1);
  assert_rests(trial, 2);
  lift_trial_fly(trial, 4);
  g_assert_cmpint(lift_trial_count(trial, "takeoff"), ==, 1);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/contact/hard-landing-then-a-minute-at-rest",
                  test_hard_landing_then_a_minute_at_rest);
  g_test_add_func("/contact/starts-at-rest-on-its-legs", test_starts_at_rest_on_its_legs);
  g_test_add_func("/contact/slides-as-far-as-friction-allows",
                  test_slides_as_far_as_friction_allows);
  g_test_add_func("/contact/any-tumble-ends-at-rest", test_any_tumble_ends_at_rest);
  g_test_add_func("/contact/upside-down-is-a-crash-at-any-speed",
                  test_upside_down_is_a_crash_at_any_speed);
  g_test_add_func("/contact/lifts-off-just-above-hover-speed",
                  test_lifts_off_just_above_hover_speed);
  return g_test_run();
}
