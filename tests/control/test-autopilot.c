#include "support/trial.h"

static void for_each_vehicle(void (*check)(const char *vehicle)) {
  g_auto(GStrv) vehicles = lift_trial_list_vehicles(LIFT_CAN_MIX_ROTORS);
  g_assert_cmpuint(g_strv_length(vehicles), >=, 6);
  for (char **vehicle = vehicles; *vehicle; vehicle++) {
    g_test_message("%s", *vehicle);
    check(*vehicle);
  }
}

static void check_steps(const char *vehicle) {
  static const LiftVec3 targets[] = {{5, 0, 10}, {0, 0, 15}, {0, 0, 5}, {-3, 4, 10}};
  for (int i = 0; i < 16; i++) {
    LiftVec3 target = targets[i % 4];
    g_autofree char *events =
        g_strdup_printf("events=[{at: 0, goto: [%g, %g, %g], yaw: 90, follower: %s}]", target.x,
                        target.y, target.z, i & 4 ? "off" : "on");
    g_autoptr(LiftTrial) trial =
        lift_trial_new(vehicle, "initial.position=[0, 0, 10]", events, NULL);
    lift_trial_fly(trial, 1);
    if (i & 8) {
      LiftSystem heavier = trial->state->system;
      heavier.vehicle.airframe.mass *= 1.2;
      lift_trial_command(
          trial,
          lift_command_set(lift_section_find_path(&lift_system_section, "vehicle.mass"), &heavier));
      lift_assert_near(trial->state->craft.mass.mass / trial->state->pilot.tuning.mass.mass, 1.2,
                       1e-12);
    }
    lift_trial_fly(trial, 8);
    lift_trial_assert_holds(trial, target, 90, 11);
  }
}

static void test_every_vehicle_settles_after_a_step_and_a_turn(void) {
  for_each_vehicle(check_steps);
}

static void check_flips(const char *vehicle) {
  static const struct {
    const char *event, *rate;
    double turn;
  } flips[] = {{"events.1.flip=back", "rate.q", -360},
               {"events.1.flip=forward", "rate.q", 360},
               {"events.1.flip=left", "rate.p", -360},
               {"events.1.flip=right", "rate.p", 360}};
  g_autofree char *choice = g_strconcat("vehicle=", vehicle, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(flips); i++) {
    g_autoptr(LiftTrial) trial = lift_trial_new("backflip", choice, flips[i].event, NULL);
    double turned = 0;
    double least_upright = 1;
    while (lift_trial_flies_until(trial, 9)) {
      turned += 0.01 * lift_trial_read(trial, flips[i].rate);
      least_upright = fmin(least_upright, lift_quat_to_matrix(trial->state->body.attitude).z.z);
      g_assert_cmpfloat(trial->state->body.position.z, >, 4.5);
    }
    lift_assert_near(turned, flips[i].turn, 2);
    g_assert_cmpfloat(least_upright, <, -0.99);
    lift_trial_assert_holds(trial, lift_vec3(0, 0, 5), 0, 10);
  }
}

static void test_every_vehicle_flips_right_round(void) {
  for_each_vehicle(check_flips);
}

static void check_tour(const char *vehicle) {
  g_autofree char *choice = g_strconcat("vehicle=", vehicle, NULL);
  g_autoptr(LiftTrial) trial = lift_trial_new("tour", choice, NULL);
  lift_trial_fly(trial, 55);
  g_assert_cmpint(lift_trial_count(trial, "takeoff"), ==, 1);
  g_assert_cmpint(lift_trial_count(trial, "touchdown"), ==, 1);
  g_assert_cmpint(lift_trial_count(trial, "crash"), ==, 0);
  g_assert_cmpfloat(lift_trial_find(trial, "touchdown")->value, <, 0.7);
  lift_assert_vec3_near(lift_vec3_horizontal(trial->state->body.position), lift_vec3(0, 0, 0), 0.1);
  g_assert_cmpfloat(lift_trial_read(trial, "thrust"), <, 1e-9);
}

static void test_every_vehicle_flies_the_tour_and_lands(void) {
  for_each_vehicle(check_tour);
}

static double measure_turn(const char *start, const char *events, double end_yaw) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", start, events, NULL);
  double turned = 0;
  while (lift_trial_flies_until(trial, 6))
    turned += 0.01 * fabs(lift_trial_read(trial, "rate.r"));
  lift_trial_assert_holds(trial, lift_vec3(0, 0, 2), end_yaw, 7);
  return turned;
}

static void test_heading_takes_the_short_way(void) {
  const char *start = "initial.attitude=[0, 0, -170]";
  lift_assert_near(measure_turn(start, "events=[{at: 0, yaw: 170}]", 170), 20, 2);
  lift_assert_near(measure_turn(start, "events=[{at: 0, yaw: 170, follower: off}]", 170), 20, 2);
}

static void test_half_a_turn_does_not_stall(void) {
  const char *start = "initial.attitude=[0, 0, 0]";
  lift_assert_near(measure_turn(start, "events=[{at: 0, yaw: 180}]", 180), 180, 5);
  lift_assert_near(measure_turn(start, "events=[{at: 0, yaw: 180, follower: off}]", 180), 180, 5);
  lift_assert_near(measure_turn(start, "events=[{at: 0, attitude: [0, 0, 180]}]", 180), 180, 15);
}

static void test_rights_itself_from_exactly_upside_down(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "initial={position: [0, 0, 20], quaternion: [0, 1, 0, 0]}", NULL);
  lift_trial_fly(trial, 10);
  lift_trial_assert_holds(trial, lift_vec3(0, 0, 20), 0, 11);
}

static void test_a_demand_for_free_fall(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", NULL);
  const LiftState *state = trial->state;
  LiftSensed sensed = {&state->body, lift_quat_to_matrix(state->body.attitude), .most_thrust = 40};
  LiftDemands falling = {.acceleration = {0, 0, -9.81}};
  LiftVec3 vector = lift_cascade_thrust_vector(&state->pilot.tuning, &sensed, &falling);
  lift_assert_vec3_near(lift_cascade_lean(&sensed, vector, 0).z, lift_vec3(0, 0, 1), 1e-12);
}

static void test_a_large_step_down(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "initial.position=[0, 0, 300]", "vehicle.controller.max_descent=100",
                     "events=[{at: 0, goto: [3, 0, 20], follower: off}]", NULL);
  double least_thrust = HUGE_VAL;
  while (lift_trial_flies_until(trial, 40))
    least_thrust = fmin(least_thrust, lift_trial_read(trial, "thrust"));
  g_assert_cmpfloat(least_thrust, <, 0.15 * 1.5 * 9.81);
  g_assert_null(lift_trial_find(trial, "crash"));
  lift_trial_assert_holds(trial, lift_vec3(3, 0, 20), 0, 41);
}

static void test_integral_action_removes_the_offset_in_wind(void) {
  g_autoptr(LiftTrial) with = lift_trial_new("hover", "world.wind=[8, 0, 0]", NULL);
  g_autoptr(LiftTrial) without =
      lift_trial_new("hover", "world.wind=[8, 0, 0]", "vehicle.controller.integral=off", NULL);
  lift_trial_fly(with, 20);
  lift_trial_fly(without, 20);
  lift_assert_near(lift_trial_read(with, "position.x"), 0, 1e-4);
  g_assert_cmpfloat(lift_trial_read(with, "attitude.pitch"), <, -5);
  g_assert_cmpfloat(lift_trial_read(without, "position.x"), >, 0.3);
}

static void test_a_change_is_a_surprise_until_a_retune(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("lecture-quad", "vehicle.controller.integral=off", "world.atmosphere=uniform",
                     "events=[{at: 1, set: {vehicle.mass: 1.2}}, {at: 10, retune: true}]", NULL);
  const LiftControllerParams *gains = &trial->state->pilot.tuning.params;
  lift_trial_fly(trial, 10);
  lift_assert_near(lift_trial_read(trial, "position.z"),
                   2 - 0.2 * 9.81 / (gains->height_gain * gains->climb_gain), 1e-6);
  lift_trial_fly(trial, 20);
  lift_assert_near(lift_trial_read(trial, "position.z"), 2, 1e-6);
}

static void test_follower_keeps_its_limits(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "hover", "vehicle.controller={max_speed: 4, max_acceleration: 2, max_climb: 1}",
      "events=[{at: 0, goto: [30, 40, 12]}]", NULL);
  const LiftSetpoint *setpoint = &trial->state->pilot.setpoint;
  double fastest = 0;
  while (lift_trial_flies_until(trial, 20)) {
    fastest = fmax(fastest, hypot(setpoint->velocity.x, setpoint->velocity.y));
    g_assert_cmpfloat(hypot(setpoint->acceleration.x, setpoint->acceleration.y), <=, 2 + 1e-9);
    g_assert_cmpfloat(setpoint->velocity.z, <=, 1 + 1e-3);
    g_assert_cmpfloat(setpoint->position.x, <=, 30 + 1e-3);
    lift_assert_vec3_near(trial->state->body.position, setpoint->position, 0.35);
  }
  lift_assert_near(fastest, 4, 0.01);
  lift_trial_assert_holds(trial, lift_vec3(30, 40, 12), 0, 21);
}

static void test_holds_an_attitude_and_the_height(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "events=[{at: 0, attitude: [10, -20, 45]}]", NULL);
  lift_trial_fly(trial, 12);
  lift_assert_near(lift_trial_read(trial, "attitude.roll"), 10, 0.05);
  lift_assert_near(lift_trial_read(trial, "attitude.pitch"), -20, 0.05);
  lift_assert_near(lift_trial_read(trial, "attitude.yaw"), 45, 0.05);
  lift_assert_near(lift_trial_read(trial, "position.z"), 2, 0.02);
}

static void test_heavy_rotors_on_fast_motors(void) {
  for (const char *const *rotor = LIFT_WORDS("vehicle.rotor={inertia: 6e-5, time_constant: 0}",
                                             "vehicle.rotor={inertia: 2e-4, time_constant: 0.002}");
       *rotor; rotor++) {
    g_autoptr(LiftTrial) trial =
        lift_trial_new("lecture-quad", *rotor, "events=[{at: 0, goto: [5, 0, 5], yaw: 90}]", NULL);
    lift_trial_fly(trial, 8);
    lift_trial_assert_holds(trial, lift_vec3(5, 0, 5), 90, 9);
    lift_assert_near(lift_trial_read(trial, "rotor.1.speed"), 4730, 5);
  }
}

static void test_a_raw_turn_shows_as_a_step(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "events=[{at: 0, yaw: 120, follower: off}]", NULL);
  lift_trial_fly(trial, 0.01);
  lift_assert_near(lift_trial_read(trial, "setpoint.yaw"), 120, 1e-9);
}

static void test_a_target_on_the_ground_is_a_landing(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", "events=[{at: 0, goto: [5, 0, 0]}]", NULL);
  lift_trial_fly(trial, 7);
  g_assert_cmpint(lift_trial_count(trial, "touchdown"), ==, 1);
  g_assert_cmpint(trial->state->pilot.mode, ==, LIFT_MODE_STOPPED);
  lift_assert_near(lift_trial_read(trial, "position.x"), 5, 0.1);
}

static void test_a_turn_keeps_the_held_tilt(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "events=[{at: 0, attitude: [10, 0, 0]}, {at: 1, yaw: 60}]", NULL);
  lift_trial_fly(trial, 12);
  lift_assert_near(lift_trial_read(trial, "attitude.roll"), 10, 0.05);
  lift_assert_near(lift_trial_read(trial, "attitude.yaw"), 60, 0.05);
}

static void test_hops_to_a_landing_elsewhere(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("{vehicle: x500, events: [{at: 0, goto: [20, 0, 3], land: true}]}", NULL);
  double highest = 0;
  while (lift_trial_flies_until(trial, 15))
    highest = fmax(highest, trial->state->body.position.z);
  lift_assert_near(highest, 3, 0.05);
  g_assert_cmpint(lift_trial_count(trial, "touchdown"), ==, 1);
  g_assert_cmpint(trial->state->pilot.mode, ==, LIFT_MODE_STOPPED);
  lift_assert_near(lift_trial_read(trial, "position.x"), 20, 0.05);
}

static void test_runs_at_its_own_rate(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", "vehicle.controller.rate=100",
                                              "events=[{at: 0, goto: [1, 0, 2]}]", NULL);
  int changes = 0;
  for (int i = 0; i < 500; i++) {
    double before = trial->state->rotors.commands[0];
    lift_flight_step(&trial->flight);
    changes += trial->state->rotors.commands[0] != before;
  }
  g_assert_cmpint(changes, ==, 50);
  lift_trial_fly(trial, 6);
  lift_trial_assert_holds(trial, lift_vec3(1, 0, 2), 0, 7);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/autopilot/every-vehicle-settles-after-a-step-and-a-turn",
                  test_every_vehicle_settles_after_a_step_and_a_turn);
  g_test_add_func("/autopilot/every-vehicle-flips-right-round",
                  test_every_vehicle_flips_right_round);
  g_test_add_func("/autopilot/every-vehicle-flies-the-tour-and-lands",
                  test_every_vehicle_flies_the_tour_and_lands);
  g_test_add_func("/autopilot/heading-takes-the-short-way", test_heading_takes_the_short_way);
  g_test_add_func("/autopilot/half-a-turn-does-not-stall", test_half_a_turn_does_not_stall);
  g_test_add_func("/autopilot/rights-itself-from-exactly-upside-down",
                  test_rights_itself_from_exactly_upside_down);
  g_test_add_func("/autopilot/a-demand-for-free-fall", test_a_demand_for_free_fall);
  g_test_add_func("/autopilot/a-large-step-down", test_a_large_step_down);
  g_test_add_func("/autopilot/integral-action-removes-the-offset-in-wind",
                  test_integral_action_removes_the_offset_in_wind);
  g_test_add_func("/autopilot/a-change-is-a-surprise-until-a-retune",
                  test_a_change_is_a_surprise_until_a_retune);
  g_test_add_func("/autopilot/follower-keeps-its-limits", test_follower_keeps_its_limits);
  g_test_add_func("/autopilot/holds-an-attitude-and-the-height",
                  test_holds_an_attitude_and_the_height);
  g_test_add_func("/autopilot/heavy-rotors-on-fast-motors", test_heavy_rotors_on_fast_motors);
  g_test_add_func("/autopilot/a-raw-turn-shows-as-a-step", test_a_raw_turn_shows_as_a_step);
  g_test_add_func("/autopilot/a-target-on-the-ground-is-a-landing",
                  test_a_target_on_the_ground_is_a_landing);
  g_test_add_func("/autopilot/a-turn-keeps-the-held-tilt", test_a_turn_keeps_the_held_tilt);
  g_test_add_func("/autopilot/hops-to-a-landing-elsewhere", test_hops_to_a_landing_elsewhere);
  g_test_add_func("/autopilot/runs-at-its-own-rate", test_runs_at_its_own_rate);
  return g_test_run();
}
