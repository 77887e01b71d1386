#include "control/law.h"
#include "support/trial.h"

#define OTHER_LAWS LIFT_WORDS("vehicle.controller.law=pid", "vehicle.controller.law=lqr")

static void test_each_law_flies_each_vehicle(void) {
  g_auto(GStrv) names = lift_trial_list_vehicles(LIFT_CAN_LEAN);
  for (char **name = names; *name; name++)
    for (const char *const *law = OTHER_LAWS; *law; law++) {
      g_autoptr(LiftTrial) trial = lift_trial_new(
          *name, *law, "world.wind=[3,0,0]", "events=[{at: 1, goto: [4, -3, 4], yaw: 120}]", NULL);
      lift_trial_fly(trial, 18);
      lift_trial_assert_holds(trial, lift_vec3(4, -3, 4), 120, 20);
    }
}

/* The largest rate about the two axes that a backflip has no use for, in deg/s. */
static double fly_backflip(const char *law) {
  g_autoptr(LiftTrial) trial = lift_trial_new("backflip", law, NULL);
  double largest = 0;
  while (lift_trial_flies_until(trial, 5))
    largest =
        fmax(largest, hypot(lift_trial_read(trial, "rate.p"), lift_trial_read(trial, "rate.r")));
  return largest;
}

static void test_only_euler_angles_tumble_in_a_backflip(void) {
  g_assert_cmpfloat(fly_backflip(NULL), <, 1);
  g_assert_cmpfloat(fly_backflip("vehicle.controller.law=lqr"), <, 1);
  g_assert_cmpfloat(fly_backflip("vehicle.controller.law=pid"), >, 100);
}

static void test_a_law_takes_over_a_hover_without_a_jolt(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("camera-quad", "world.wind=[5,0,0]",
                     "events=[{at: 8, set: {vehicle.controller.law: pid}}, {at: 10, set: "
                     "{vehicle.controller.law: lqr}},"
                     " {at: 12, set: {vehicle.controller.law: geometric}}]",
                     NULL);
  lift_trial_fly(trial, 7);
  lift_trial_assert_holds(trial, lift_vec3(0, 0, 2), 0, 11);
  g_assert_true(lift_law_of(&trial->state->pilot.tuning) == &lift_lqr_law);
  lift_trial_assert_holds(trial, lift_vec3(0, 0, 2), 0, 14);
}

/* A ramp comes out lower by the delay, whether that is short, long or between two periods. */
static void test_the_delay_line_delays(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 40; round++) {
    double periods = exp(g_rand_double_range(random, -2, 8));
    LiftDelayLine line = {0};
    double slots[2 * LIFT_DELAY_SLOTS] = {0};
    for (int i = 0; i < 3 * periods + 300; i++) {
      double values[] = {i, -2 * i};
      lift_delay_line_pass(&line, slots, 2, periods, values);
      lift_assert_near(values[0], fmax(i - periods, 0), 1e-6);
      lift_assert_near(values[1], -2 * values[0], 1e-6);
    }
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/laws/each-flies-each-vehicle", test_each_law_flies_each_vehicle);
  g_test_add_func("/laws/backflip", test_only_euler_angles_tumble_in_a_backflip);
  g_test_add_func("/laws/taking-over", test_a_law_takes_over_a_hover_without_a_jolt);
  g_test_add_func("/laws/delay-line", test_the_delay_line_delays);
  return g_test_run();
}
