/* Every kind of vehicle, flown by the stick. */
#include "support/trial.h"

#define SEED 59
#define HIGH "initial.position=[0, 0, 60]"

static void move(LiftTrial *trial, double roll, double pitch, double yaw, double throttle) {
  lift_trial_command(
      trial, (LiftCommand){.kind = LIFT_COMMAND_STICK, .axes = {roll, pitch, yaw, throttle}});
}

static double find_angle(LiftQuat a, LiftQuat b) {
  LiftQuat turn = lift_quat_multiply(lift_quat_conjugate(a), b);
  return 2 * atan2(lift_vec3_length(lift_vec3(turn.x, turn.y, turn.z)), fabs(turn.w)) * 180 / G_PI;
}

/* At its speed, and never turning faster than a rate. Returns the greatest height. */
static double fly_smoothly(LiftTrial *trial, double until, double rate) {
  double highest = 0;
  LiftQuat before = trial->state->body.attitude;
  while (lift_trial_flies_until(trial, until)) {
    lift_assert_near(lift_trial_read(trial, "speed"), 40, 1e-9);
    g_assert_cmpfloat(find_angle(before, trial->state->body.attitude), <=, rate * 0.01 + 1e-9);
    before = trial->state->body.attitude;
    highest = fmax(highest, lift_trial_read(trial, "position.z"));
  }
  return highest;
}

static void test_the_airplane_loops(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("airplane", "events=[{at: 0, stick: {pitch: 100}}]", NULL);
  double radius = 40 / (G_PI / 4);
  fly_smoothly(trial, 2, 45);
  lift_assert_near(lift_trial_read(trial, "attitude.pitch"), -90, 1e-4);
  lift_assert_near(lift_trial_read(trial, "acceleration.x"), -40 * 40 / radius, 1e-6);
  lift_assert_near(fly_smoothly(trial, 8, 45), 100 + 2 * radius, 1e-6);
  lift_assert_vec3_near(trial->state->body.position, lift_vec3(0, 0, 100), 1e-6);
  lift_assert_near(find_angle(trial->state->body.attitude, (LiftQuat){1, 0, 0, 0}), 0, 1e-6);
}

static void test_the_airplane_rolls_to_the_right(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("airplane", "events=[{at: 0, stick: {roll: 100}}]", NULL);
  fly_smoothly(trial, 0.5, 90);
  lift_assert_near(lift_trial_read(trial, "attitude.roll"), 45, 1e-9);
  fly_smoothly(trial, 4, 90);
  lift_assert_vec3_near(trial->state->body.position, lift_vec3(160, 0, 100), 1e-6);
  lift_assert_near(find_angle(trial->state->body.attitude, (LiftQuat){1, 0, 0, 0}), 0, 1e-6);
}

static void test_the_airplane_flies_the_same_at_any_step(void) {
  const char *events = "events=[{at: 0, stick: {roll: 70, pitch: 40, yaw: -90, throttle: 100}}]";
  g_autoptr(LiftTrial) fine = lift_trial_new("airplane", events, NULL);
  g_autoptr(LiftTrial) coarse = lift_trial_new("airplane", events, "step=0.02", NULL);
  lift_trial_fly(fine, 4);
  lift_trial_fly(coarse, 4);
  lift_assert_vec3_near(fine->state->body.position, coarse->state->body.position, 1e-8);
  lift_assert_near(lift_trial_read(fine, "speed"), 60, 1e-9);
}

static void test_a_bank_turns_it_and_the_stick_can_set_angles(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("airplane", "vehicle.airplane.bank_turns=on",
                     "events=[{at: 0, mode: angle, stick: {roll: 50}}]", NULL);
  fly_smoothly(trial, 6, 92);
  double heading = lift_trial_read(trial, "attitude.yaw");
  lift_trial_fly(trial, 7);
  lift_assert_near(lift_trial_read(trial, "attitude.roll"), 30, 1e-3);
  lift_assert_near(lift_trial_read(trial, "attitude.yaw") - heading,
                   -9.81 * tan(G_PI / 6) / 40 * 180 / G_PI, 1e-3);
  lift_assert_near(lift_trial_read(trial, "position.z"), 100, 0.01);
  lift_assert_near(lift_trial_read(trial, "accelerometer.y"), 0, 1e-3);
  move(trial, 0, 0.5, 0, 0);
  lift_trial_fly(trial, 12);
  lift_assert_near(lift_trial_read(trial, "attitude.pitch"), -30, 0.01);

  g_autoptr(LiftTrial) rolling =
      lift_trial_new("stick-flying", "events=[{at: 0, stick: {roll: 100, pitch: 30}}]", NULL);
  fly_smoothly(rolling, 8, 90 + 14 + 81);
}

static void test_touching_anything_ends_the_airplanes_flight(void) {
  const char *const *things =
      LIFT_WORDS("title=ground", "world.sea_level=50",
                 "world.terrain={hills: [{x: 900, height: 300, radius: 500}]}",
                 "actors=[{name: wall, shape: box, size: [5, 50, 200], position: [300, 0, 0]}]");
  for (; *things; things++) {
    g_autoptr(LiftTrial) trial =
        lift_trial_new("airplane", "initial.attitude=[0, 10, 0]", "duration=60", *things, NULL);
    double end = lift_trial_finish(trial, 15);
    g_assert_cmpfloat(lift_trial_find(trial, "crash")->time, ==, end);
    lift_assert_near(lift_trial_find(trial, "crash")->value, 40, 1e-9);
    LiftVec3 place = trial->state->body.position;
    move(trial, 0, 1, 0, 1);
    lift_trial_fly(trial, end + 1);
    lift_assert_vec3_near(trial->state->body.position, place, 0);
    g_assert_cmpint(lift_trial_count(trial, "crash"), ==, 1);
  }
}

static void for_each_rotorcraft(void (*check)(const char *vehicle)) {
  g_auto(GStrv) vehicles = lift_trial_list_vehicles(LIFT_CAN_HOVER);
  g_assert_cmpuint(g_strv_length(vehicles), >=, 8);
  for (char **vehicle = vehicles; *vehicle; vehicle++) {
    g_test_message("%s", *vehicle);
    check(*vehicle);
  }
}

static void check_position_mode(const char *vehicle) {
  g_autoptr(LiftTrial) trial = lift_trial_new(vehicle, HIGH, "initial.attitude=[0, 0, 90]", NULL);
  const LiftControllerParams *limits = &trial->state->system.vehicle.controller;
  move(trial, 0.3, -0.4, 0, 0.5);
  lift_trial_fly(trial, 10);
  lift_assert_vec3_near(
      trial->state->body.velocity,
      lift_vec3(0.3 * limits->max_speed, 0.4 * limits->max_speed, 0.5 * limits->max_climb), 0.03);
  move(trial, 0, 0, 0.5, 0);
  lift_trial_fly(trial, 16);
  lift_assert_near(lift_trial_read(trial, "rate.r"),
                   -0.5 * trial->state->pilot.stick.params.yaw_rate * 180 / G_PI, 0.5);
  move(trial, 0, 0, 0, 0);
  lift_trial_fly(trial, 20);
  lift_trial_assert_holds(trial, trial->state->body.position,
                          lift_trial_read(trial, "attitude.yaw"), 25);
}

static void test_position_mode_sets_a_velocity_and_holds_the_place(void) {
  for_each_rotorcraft(check_position_mode);
}

/* Of the rotors, which the lesson's helicopter leans without its body. */
static LiftVec3 find_lean(LiftTrial *trial) {
  double thrusts[LIFT_MAX_ROTORS];
  LiftVec3 force = lift_state_get_kind(trial->state)->find_loads(trial->state, thrusts).force;
  bool tilts = lift_state_can(trial->state, LIFT_CAN_TILT_LIFT);
  return lift_quat_rotate(trial->state->body.attitude,
                          tilts ? lift_vec3_unit(force) : lift_vec3(0, 0, 1));
}

static void check_angle_mode(const char *vehicle) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      vehicle, HIGH,
      "events=[{at: 0, mode: angle, stick: {roll: 40, pitch: 20}}, {at: 4, stick: {roll: 0}}]",
      NULL);
  double most = trial->state->pilot.stick.params.max_angle;
  for (int rolled = 1; rolled >= 0; rolled--) {
    lift_trial_fly(trial, 8 - 4 * rolled - 0.01);
    LiftQuat wanted = lift_quat_from_euler(lift_vec3(0.4 * most * rolled, -0.2 * most, 0));
    lift_assert_vec3_near(find_lean(trial), lift_quat_to_matrix(wanted).z, 0.005);
    lift_assert_near(lift_trial_read(trial, "position.z"), 60, 0.1);
  }
  g_assert_cmpfloat(lift_trial_read(trial, "position.x"), <, -1);
  g_assert_cmpfloat(lift_trial_read(trial, "position.y"), <, -1);
}

static void test_angle_mode_leans_and_holds_the_height(void) {
  for_each_rotorcraft(check_angle_mode);
}

static void check_rate_mode(const char *vehicle) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      vehicle, HIGH, "events=[{at: 0, mode: rate, stick: {roll: 20}}, {at: 1, stick: {roll: 0}}]",
      NULL);
  lift_trial_fly(trial, 2);
  double turned = 0.2 * trial->state->pilot.stick.params.roll_rate;
  lift_assert_vec3_near(find_lean(trial), lift_vec3(0, -sin(turned), cos(turned)), 0.02);
  g_assert_cmpfloat(lift_trial_read(trial, "position.z"), <, 60);
  lift_trial_command(trial,
                     (LiftCommand){.kind = LIFT_COMMAND_STICK_MODE, .index = LIFT_STICK_POSITION});
  lift_trial_fly(trial, 14);
  lift_trial_assert_holds(trial, trial->state->body.position,
                          lift_trial_read(trial, "attitude.yaw"), 15);
}

static void test_rate_mode_turns_and_stays_so(void) {
  for_each_rotorcraft(check_rate_mode);
}

static void check_ground(const char *vehicle) {
  g_autoptr(LiftTrial) trial = lift_trial_new(vehicle, "initial.position=ground", NULL);
  move(trial, 1, 1, 1, 0.05);
  lift_trial_fly(trial, 1);
  g_assert_true(lift_state_is_parked(trial->state));
  lift_trial_command(trial,
                     (LiftCommand){.kind = LIFT_COMMAND_ROTOR_SPEED, .index = LIFT_ALL_ROTORS});
  move(trial, 0, 0, 0, 0);
  g_assert_false(lift_autopilot_is_engaged(&trial->state->pilot));
  move(trial, 0, 0, 0, 0.6);
  lift_trial_fly(trial, 9);
  g_assert_cmpfloat(lift_trial_read(trial, "height"), >, 2);
  move(trial, 0, 0, 0, -1);
  lift_trial_fly(trial, 30);
  g_assert_true(lift_state_is_parked(trial->state));
  g_assert_null(lift_trial_find(trial, "crash"));
}

static void test_the_throttle_takes_off_and_lands(void) {
  for_each_rotorcraft(check_ground);
}

static void test_another_order_centres_the_stick_and_resume_restores_the_scripts(void) {
  g_autoptr(LiftTrial) quad = lift_trial_new(
      "hover", "events=[{at: 0, stick: {roll: 50}}, {at: 1, goto: [0, 0, 2]}]", NULL);
  g_assert_cmpfloat(lift_trial_read(quad, "stick.roll"), ==, 50);
  lift_trial_fly(quad, 8);
  g_assert_cmpfloat(lift_trial_read(quad, "stick.roll"), ==, 0);
  lift_trial_assert_holds(quad, lift_vec3(0, 0, 2), 0, 9);

  g_autoptr(LiftTrial) plane =
      lift_trial_new("airplane", "events=[{at: 1, stick: {roll: 10}}]", NULL);
  lift_trial_command(plane, (LiftCommand){.kind = LIFT_COMMAND_STOP});
  g_assert_false(plane->state->by_hand);
  move(plane, -1, 0.2, NAN, NAN);
  lift_trial_fly(plane, 2);
  g_assert_cmpfloat(lift_trial_read(plane, "stick.roll"), ==, -100);
  lift_trial_command(plane, (LiftCommand){.kind = LIFT_COMMAND_RESUME});
  lift_assert_near(lift_trial_read(plane, "stick.roll"), 10, 1e-9);
  g_assert_cmpfloat(lift_trial_read(plane, "stick.pitch"), ==, 0);
}

static void test_a_scripts_mode_waits_for_resume(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "hover", HIGH, "events=[{at: 1, stick: {roll: 5}}, {at: 2, mode: angle}]", NULL);
  const LiftStick *stick = &trial->state->pilot.stick;
  for (int round = 0; round < 2; round++) {
    lift_trial_command(trial,
                       (LiftCommand){.kind = LIFT_COMMAND_STICK_MODE, .index = LIFT_STICK_RATE});
    move(trial, 0, 0, 0, 0);
    lift_trial_fly(trial, 1.5 + round);
    g_assert_cmpint(stick->mode, ==, LIFT_STICK_RATE);
    lift_trial_command(trial, (LiftCommand){.kind = LIFT_COMMAND_RESUME});
    g_assert_cmpint(stick->mode, ==, round ? LIFT_STICK_ANGLE : LIFT_STICK_POSITION);
  }
}

static void test_an_airplane_that_outruns_its_step_gets_a_warning(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("airplane", "step=0.02", "vehicle.airplane={speed: 100, span: 1}", NULL);
  lift_assert_contains(trial->scenario->warnings[0], "pass through things");
}

static void test_no_stick_work_breaks_any_vehicle(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_auto(GStrv) vehicles = lift_builtin_list(LIFT_TOPIC_VEHICLE);
  for (char **vehicle = vehicles; *vehicle; vehicle++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(*vehicle, "initial.position=[0, 0, 20]", NULL);
    for (int i = 1; i <= 60; i++) {
      LiftVec3 axes = lift_random_vec3(random, 1.3);
      lift_trial_command(trial, (LiftCommand){.kind = LIFT_COMMAND_STICK_MODE,
                                              .index = g_rand_int_range(random, 0, 3)});
      move(trial, axes.x, axes.y, axes.z, g_rand_double_range(random, -1, 1));
      lift_trial_fly(trial, 0.4 * i);
      lift_signals_sample(trial->signals, trial->state, trial->row);
      for (int column = 0; column < trial->signals->count; column++)
        g_assert_true(isfinite(trial->row[column]));
    }
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/stick/the-airplane-loops", test_the_airplane_loops);
  g_test_add_func("/stick/the-airplane-rolls-to-the-right", test_the_airplane_rolls_to_the_right);
  g_test_add_func("/stick/the-airplane-flies-the-same-at-any-step",
                  test_the_airplane_flies_the_same_at_any_step);
  g_test_add_func("/stick/a-bank-turns-it-and-the-stick-can-set-angles",
                  test_a_bank_turns_it_and_the_stick_can_set_angles);
  g_test_add_func("/stick/touching-anything-ends-the-airplanes-flight",
                  test_touching_anything_ends_the_airplanes_flight);
  g_test_add_func("/stick/position-mode-sets-a-velocity-and-holds-the-place",
                  test_position_mode_sets_a_velocity_and_holds_the_place);
  g_test_add_func("/stick/angle-mode-leans-and-holds-the-height",
                  test_angle_mode_leans_and_holds_the_height);
  g_test_add_func("/stick/rate-mode-turns-and-stays-so", test_rate_mode_turns_and_stays_so);
  g_test_add_func("/stick/the-throttle-takes-off-and-lands", test_the_throttle_takes_off_and_lands);
  g_test_add_func("/stick/another-order-centres-the-stick-and-resume-restores-the-scripts",
                  test_another_order_centres_the_stick_and_resume_restores_the_scripts);
  g_test_add_func("/stick/a-scripts-mode-waits-for-resume", test_a_scripts_mode_waits_for_resume);
  g_test_add_func("/stick/an-airplane-that-outruns-its-step-gets-a-warning",
                  test_an_airplane_that_outruns_its_step_gets_a_warning);
  g_test_add_func("/stick/no-stick-work-breaks-any-vehicle", test_no_stick_work_breaks_any_vehicle);
  return g_test_run();
}
