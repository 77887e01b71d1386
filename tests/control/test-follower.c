#include "support/trial.h"

/* A car that drives east at 2 m/s, with the vehicle to stay right above it. */
#define CHASE                                                                                      \
  "{vehicle: camera-quad, initial: {position: [0, 0, 5]}, actors: [{name: car, shape: car, path: " \
  "[{at: 0, position: [0, 0, 0]}, {at: 100, position: [200, 0, 0]}]}], phases: [{name: chase, "    \
  "do: follow, "                                                                                   \
  "target: car, distance: 0, acceleration: 4}]}"

static double find_trail(const char *gain, const char *feed_forward) {
  g_autoptr(LiftTrial) trial = lift_trial_new(CHASE, gain, feed_forward, NULL);
  lift_trial_fly(trial, 60);
  return lift_trial_read(trial, "actor.car.x") - lift_trial_read(trial, "position.x");
}

static void test_without_feed_forward_it_trails_by_speed_over_gain(void) {
  const char *off = "vehicle.controller.feed_forward=off";
  lift_assert_near(find_trail("vehicle.controller.approach_gain=0.5", off), 2 / 0.5, 0.02);
  lift_assert_near(find_trail("vehicle.controller.approach_gain=0.8", off), 2 / 0.8, 0.02);
  lift_assert_near(find_trail("vehicle.controller.approach_gain=0.5", NULL), 0, 0.01);
  lift_assert_near(find_trail("vehicle.controller.approach_gain=auto", NULL), 0, 0.01);
}

static void test_a_phase_limits_each_direction_apart(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover",
                     "phases=[{name: out, do: goto, position: [60, 80, 30], speed: 8, "
                     "acceleration: 1.5, climb: 2, vertical_acceleration: 0.5},"
                     " {name: down, do: goto, position: [60, 80, 12], descent: 1.2}]",
                     "duration=none", NULL);
  const LiftSetpoint *setpoint = &trial->state->pilot.setpoint;
  double most[5] = {0};
  while (trial->state->tick < trial->state->end_tick && lift_trial_flies_until(trial, 60)) {
    bool out = trial->state->plan.phase == 0;
    const double now[] = {hypot(setpoint->velocity.x, setpoint->velocity.y),
                          out * hypot(setpoint->acceleration.x, setpoint->acceleration.y),
                          setpoint->velocity.z, out * fabs(setpoint->acceleration.z),
                          -setpoint->velocity.z};
    for (int i = 0; i < 5; i++)
      most[i] = fmax(most[i], now[i]);
  }
  static const double limits[] = {8, 1.5, 2, 0.5, 1.2};
  for (int i = 0; i < 5; i++)
    lift_assert_near(most[i], limits[i], 0.01);
}

static void test_descends_steadily_and_slowly_in_the_last_metres(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("camera-quad", "initial.position=[0, 0, 40]",
                                              "events=[{at: 0, land: on}]", NULL);
  while (lift_trial_flies_until(trial, 20)) {
    double height = lift_trial_read(trial, "height");
    if (height < 35 && height > 8.5)
      lift_assert_near(lift_trial_read(trial, "velocity.z"), -3.5, 0.05);
    if (height < 3)
      g_assert_cmpfloat(lift_trial_read(trial, "velocity.z"), >=, -1.5);
  }
  lift_assert_near(lift_trial_find(trial, "touchdown")->value, 0.45, 0.1);
}

/* Idling almost at hover speed, it cannot sink as fast as it is asked to. */
static void test_the_setpoint_waits_for_a_vehicle_that_cannot_follow_it_down(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("camera-quad", "initial.position=[0, 0, 12]", "vehicle.rotor.min_speed=4720",
                     "events=[{at: 0, goto: [0, 0, 1]}]", NULL);
  double longest[2] = {0};
  double before = 12;
  while (lift_trial_flies_until(trial, 20)) {
    double setpoint = lift_trial_read(trial, "setpoint.z");
    double height = lift_trial_read(trial, "height");
    longest[height < 3] = fmax(longest[height < 3], height - setpoint);
    g_assert_cmpfloat(fabs(setpoint - before), <=, 0.0351);
    before = setpoint;
  }
  lift_assert_near(longest[0], 1, 0.005);
  lift_assert_near(longest[1], 0.2, 0.005);
}

static void test_filming_does_not_let_the_wind_carry_it_off(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "hover", "world.wind=[12, 0, 0]", "vehicle.controller.integral=off",
      "phases=[{name: stay, do: goto, focus_point: [-50, 0, 0], until: never}]", NULL);
  while (lift_trial_flies_until(trial, 30))
    g_assert_cmpfloat(lift_trial_read(trial, "position.x"), <, 2.5);
}

static void test_filming_is_gentler(void) {
  const char *const *focuses =
      LIFT_WORDS("phases.1.focus=ahead", "phases.1.focus_point=[500, 0, 0]");
  for (int filming = 0; filming < 2; filming++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(
        "hover", "phases=[{name: out, do: goto, position: [50, 0, 2]}]", focuses[filming], NULL);
    double hardest = 0;
    while (lift_trial_flies_until(trial, 15))
      hardest = fmax(hardest, fabs(lift_trial_read(trial, "acceleration.x")));
    lift_assert_near(hardest, filming ? 2 : 4, 0.5);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/follower/without-feed-forward-it-trails-by-speed-over-gain",
                  test_without_feed_forward_it_trails_by_speed_over_gain);
  g_test_add_func("/follower/a-phase-limits-each-direction-apart",
                  test_a_phase_limits_each_direction_apart);
  g_test_add_func("/follower/descends-steadily-and-slowly-in-the-last-metres",
                  test_descends_steadily_and_slowly_in_the_last_metres);
  g_test_add_func("/follower/the-setpoint-waits-for-a-vehicle-that-cannot-follow-it-down",
                  test_the_setpoint_waits_for_a_vehicle_that_cannot_follow_it_down);
  g_test_add_func("/follower/filming-does-not-let-the-wind-carry-it-off",
                  test_filming_does_not_let_the_wind_carry_it_off);
  g_test_add_func("/follower/filming-is-gentler", test_filming_is_gentler);
  return g_test_run();
}
