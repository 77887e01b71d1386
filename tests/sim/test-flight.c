#include "sim/course.h"
#include "support/trial.h"

#define SEED 42

static void test_events_act_at_their_step_in_order_of_time(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("rotor-sliders", "step=0.01",
                     "events=[{at: 0.0701, rotor_speeds: 3000}, {at: 0.07, rotor_speeds: 1000},"
                     " {at: 0.07, rotor_speeds: 2000}]",
                     NULL);
  static const double speeds[] = {4729.0716, 2000, 3000};
  for (int i = 0; i < 3; i++) {
    lift_trial_fly(trial, 0.07 + 0.01 * i);
    g_assert_cmpint(trial->state->tick, ==, 7 + i);
    lift_assert_near(lift_trial_read(trial, "rotor.1.speed"), speeds[i], 1e-3);
  }
}

static void test_stop_cuts_the_motors_until_the_next_order(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "initial.position=[0, 0, 30]", "vehicle.rotor.min_speed=1000",
                     "events=[{at: 1, stop: true}, {at: 2, goto: [0, 0, 30]}]", NULL);
  lift_trial_fly(trial, 1.9);
  g_assert_cmpfloat(lift_trial_read(trial, "rotor.1.speed"), <, 0.01);
  lift_trial_fly(trial, 16);
  lift_trial_assert_holds(trial, lift_vec3(0, 0, 30), 0, 17);
}

static void test_motor_failure(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("motor-failure", NULL);
  lift_trial_assert_holds(trial, lift_vec3(0, 0, 12), 0, 3);
  lift_trial_fly(trial, 3.15);
  /* The front left corner drops. */
  g_assert_cmpfloat(lift_trial_read(trial, "attitude.roll"), <, -1);
  g_assert_cmpfloat(lift_trial_read(trial, "attitude.pitch"), >, 1);
  lift_trial_fly(trial, 10);
  g_assert_cmpint(lift_trial_count(trial, "crash"), ==, 1);
  lift_trial_command(trial,
                     (LiftCommand){LIFT_COMMAND_ROTOR_SPEED, LIFT_ALL_ROTORS, .number = 100});
  g_assert_cmpfloat(lift_trial_read(trial, "rotor.1.command"), ==, 0);
  g_assert_cmpfloat(lift_trial_read(trial, "rotor.2.command"), >, 0);
}

static void test_rotor_sliders_starts_in_balance(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("rotor-sliders", NULL);
  LiftVec3 start = trial->state->body.position;
  lift_trial_fly(trial, 60);
  g_assert_false(lift_autopilot_is_engaged(&trial->state->pilot));
  lift_assert_vec3_near(trial->state->body.position, start, 1e-9);
}

static void test_taking_the_controls_suspends_only_orders(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover",
                     "events=[{at: 1, goto: [5, 0, 2], caption: Away, camera: top},"
                     " {at: 2, yaw: 90, set: {world.gravity: 9}}, {at: 3, flip: back}]",
                     NULL);
  lift_trial_command(trial, (LiftCommand){LIFT_COMMAND_GO_TO, .vector = {0, 1, 3}});
  lift_trial_fly(trial, 6);
  lift_trial_assert_holds(trial, lift_vec3(0, 1, 3), 0, 7);
  g_assert_cmpfloat(trial->state->around.gravity, ==, 9);
  g_assert_cmpint(trial->state->camera, ==, LIFT_CAMERA_TOP);
  g_assert_cmpstr(lift_flight_get_caption(trial->scenario, trial->state), ==, "Away");

  lift_trial_command(trial, (LiftCommand){.kind = LIFT_COMMAND_RESUME});
  g_assert_cmpint(trial->state->pilot.flip.stage, ==, LIFT_FLIP_IDLE);
  lift_trial_fly(trial, 14);
  lift_trial_assert_holds(trial, lift_vec3(5, 0, 2), 90, 15);
}

static void test_a_copy_of_the_state_flies_the_same(void) {
  g_autoptr(LiftTrial) first = lift_trial_new("tour", NULL);
  g_autoptr(LiftTrial) second = lift_trial_new("tour", NULL);
  lift_trial_fly(first, 24.3);
  *second->state = *first->state;
  lift_trial_fly(first, 50);
  lift_trial_fly(second, 50);
  g_assert_cmpmem(&first->state->body, sizeof(LiftBody), &second->state->body, sizeof(LiftBody));
  g_assert_cmpfloat(first->state->supply.charge, ==, second->state->supply.charge);
}

static void assert_all_finite(LiftTrial *trial) {
  lift_signals_sample(trial->signals, trial->state, trial->row);
  for (int i = 0; i < trial->signals->count; i++)
    if (!isfinite(trial->row[i]))
      g_error("%s is not finite at tick %d", trial->signals->list[i].name, (int)trial->state->tick);
}

static void test_an_invalid_state_is_never_seen(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "vehicle.drag.rate_damping=500",
                     "initial={position: [0, 0, 99], rates: [9, 0, 0]}", NULL);
  LiftVec3 last = {0};
  do {
    last = trial->state->body.position;
    assert_all_finite(trial);
    g_assert_cmpint(trial->state->tick, <, 1000);
  } while (lift_flight_step(&trial->flight));
  assert_all_finite(trial);
  lift_assert_vec3_near(trial->state->body.position, last, 0);
  g_assert_cmpint(
      lift_signals_find(trial->signals, lift_trial_find(trial, "invalid-state")->detail), >, 0);
}

static void test_extreme_settings_give_finite_signals(void) {
  static const char *const extremes[] = {
      "world.gravity=0",
      "world.gravity=300",
      "world.density=0",
      "world.density=100",
      "world.wind=[200, 0, 200]",
      "step=0.02",
      "vehicle.mass=1e-6",
      "vehicle.mass=1e5",
      "vehicle.inertia=[1e-9, 1e-9, 1e-9]",
      "vehicle.battery.charge=0",
      "vehicle.battery.resistance=1000",
      "vehicle.rotor.torque_coefficient=0",
      "vehicle.rotor.thrust_coefficient=1000",
      "vehicle.rotors=[{position: [0, 0, 0], spin: cw}]",
      "vehicle.controller={rate_gain: 0, position_gain: 0, height_gain: 0}",
      "vehicle.controller={attitude_gain: 1e6, integral_gain: 1e6, rate: 1}",
      "initial.position=[0, 0, 1e6]",
  };
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  int count = G_N_ELEMENTS(extremes);
  for (int i = 0; i < 8 * count; i++) {
    const char *other = extremes[i < count ? i : g_rand_int_range(random, 0, count)];
    g_test_message("%s, %s", extremes[i % count], other);
    g_autoptr(LiftTrial) trial = lift_trial_new(
        "hover", extremes[i % count], other,
        "events=[{at: 0.1, goto: [5, 5, 5], yaw: 90}, {at: 0.3, flip: left}, {at: 1, land: yes}]",
        NULL);
    do
      assert_all_finite(trial);
    while (trial->state->tick < 1500 && lift_flight_step(&trial->flight));
  }
}

static void test_notices_come_once(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "lecture-quad", "step=0.01", "events=[{at: 0, stop: true}]",
      "initial={position: [0, 0, 19990], velocity: [0, 0, 150], rates: [0, 0, 4000]}", NULL);
  lift_trial_fly(trial, 2);
  for (const char *const *name = LIFT_WORDS("coarse-step", "too-high", "too-fast"); *name; name++)
    g_assert_cmpint(lift_trial_count(trial, *name), ==, 1);
  g_autofree char *message = lift_event_dup_message(lift_trial_find(trial, "coarse-step"));
  lift_assert_contains(message, "4000°/s");
}

static LiftVec3 read_ned(LiftTrial *trial, const char *group, const char *const *parts) {
  double values[3];
  for (int i = 0; i < 3; i++) {
    g_autofree char *name = lift_path_join(group, parts[i]);
    values[i] = lift_trial_read_in(trial, name, LIFT_FRAME_NED);
  }
  return lift_vec3(values[0], values[1], values[2]);
}

/* NED signals must describe the same body, and agree with each other. */
static void test_ned_signals(void) {
  const char *const *xyz = LIFT_WORDS("x", "y", "z");
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  LiftBody *body = &trial->state->body;
  for (int i = 0; i < 200; i++) {
    body->attitude = lift_random_attitude(random);
    body->velocity = lift_random_vec3(random, 10);
    body->rate = lift_random_vec3(random, 3);
    LiftVec3 part = read_ned(trial, "quaternion", xyz);
    LiftQuat turn = {lift_trial_read_in(trial, "quaternion.w", LIFT_FRAME_NED), part.x, part.y,
                     part.z};
    LiftVec3 euler = read_ned(trial, "attitude", LIFT_WORDS("roll", "pitch", "yaw"));
    LiftVec3 rate = lift_vec3_scale(read_ned(trial, "rate", LIFT_WORDS("p", "q", "r")), G_PI / 180);

    LiftVec3 spin = lift_quat_rotate(body->attitude, body->rate);
    lift_assert_vec3_near(lift_quat_rotate(turn, rate), lift_vec3(spin.y, spin.x, -spin.z), 1e-12);
    lift_assert_vec3_near(lift_vec3_scale(lift_quat_to_euler(turn), 180 / G_PI), euler, 1e-9);
    LiftVec3 felt = lift_quat_rotate(turn, read_ned(trial, "accelerometer", xyz));
    lift_assert_vec3_near(lift_vec3_add(felt, lift_vec3(0, 0, 9.81)),
                          read_ned(trial, "acceleration", xyz), 1e-12);
  }
}

static void test_a_change_touches_only_its_own_values(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("tour", NULL);
  g_autoptr(LiftTrial) edited = lift_trial_new("tour", "vehicle.rotor.kv=600", NULL);
  LiftCourse course;
  lift_course_init(&course, trial->scenario);
  lift_trial_fly(trial, 13);
  lift_course_revise(&course, &trial->flight, edited->scenario);
  lift_assert_near(trial->state->craft.max_speed * 30 / G_PI, 600 * 16.8, 1e-9);
  g_assert_false(lift_given(trial->state->system.vehicle.airframe.rotor.max_speed));
  g_assert_cmpfloat(lift_trial_read(trial, "wind.x"), ==, 9);
  g_assert_false(trial->state->by_hand);

  g_assert_false(course.needs_restart);
  lift_course_clear(&course);
}

static void test_a_signal_is_the_same_alone(void) {
  for (const char *const *name = LIFT_WORDS("tour", "island", "mars-first-flight", "stick-flying");
       *name; name++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(*name, NULL);
    const LiftSignals *signals = trial->signals;
    g_autofree double *all = g_new(double, signals->count);
    lift_trial_fly(trial, 8);
    lift_signals_sample(signals, trial->state, all);
    for (int i = 0; i < signals->count; i++) {
      g_autofree double *row = g_new0(double, signals->count);
      lift_signals_sample_for(signals, trial->state, &i, 1, LIFT_FRAME_NED, row);
      g_assert_cmpfloat(lift_signal_read(&signals->list[i], row, LIFT_FRAME_NED), ==,
                        lift_signal_read(&signals->list[i], all, LIFT_FRAME_NED));
      g_assert_cmpfloat(row[i], ==, all[i]);
      lift_signals_sample_some(signals, trial->state, &i, 1, row);
      g_assert_cmpfloat(row[0], ==, all[i]);
      g_assert_cmpfloat(lift_signal_source_sample(signals->sources[i], trial->state), ==, all[i]);
    }
  }
}

/* The first row moves as one pack; each of the others has one that cannot be in it. */
static void test_flights_abreast_fly_as_each_alone(void) {
  static const char *const odd_ones[][2] = {
      {"tour", "seed=2"},
      {"tour", "vehicle.rotor.time_constant=0"},
      {"tour", "vehicle.rotor.ground_effect=off"},
      {"firefly", "seed=2"},
      {"mars-first-flight", "seed=2"},
  };
  for (size_t row = 0; row < G_N_ELEMENTS(odd_ones); row++) {
    const char *const others[][2] = {{"x500", "vehicle.controller.law=pid"},
                                     {"tour", "step=0.002"},
                                     {odd_ones[row][0], odd_ones[row][1]},
                                     {"x500", "events=[{at: 0.1, stop: true}]"}};
    LiftTrial *trials[LIFT_ABREAST];
    LiftFlight *flights[LIFT_ABREAST];
    for (int i = 0; i < LIFT_ABREAST; i++) {
      trials[i] = lift_trial_new(others[i][0], others[i][1], "world.wind=[2, 1, 0]", NULL);
      flights[i] = &trials[i]->flight;
    }
    for (int step = 0; step < 1200; step++) {
      bool are_valid[LIFT_ABREAST] = {0};
      lift_flight_step_abreast(flights, are_valid);
      g_assert_null(memchr(are_valid, false, sizeof are_valid));
    }
    for (int i = 0; i < LIFT_ABREAST; i++) {
      g_autoptr(LiftTrial) abreast = trials[i];
      g_autoptr(LiftTrial) alone =
          lift_trial_new(others[i][0], others[i][1], "world.wind=[2, 1, 0]", NULL);
      g_assert_true(lift_flight_advance(&alone->flight, 1200));
      lift_assert_same_state(abreast->state, alone->state);
      g_assert_cmpuint(abreast->events->len, ==, alone->events->len);
    }
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/flight/events-act-at-their-step-in-order-of-time",
                  test_events_act_at_their_step_in_order_of_time);
  g_test_add_func("/flight/stop-cuts-the-motors-until-the-next-order",
                  test_stop_cuts_the_motors_until_the_next_order);
  g_test_add_func("/flight/motor-failure", test_motor_failure);
  g_test_add_func("/flight/rotor-sliders-starts-in-balance", test_rotor_sliders_starts_in_balance);
  g_test_add_func("/flight/taking-the-controls-suspends-only-orders",
                  test_taking_the_controls_suspends_only_orders);
  g_test_add_func("/flight/a-copy-of-the-state-flies-the-same",
                  test_a_copy_of_the_state_flies_the_same);
  g_test_add_func("/flight/abreast-as-each-alone", test_flights_abreast_fly_as_each_alone);
  g_test_add_func("/flight/an-invalid-state-is-never-seen", test_an_invalid_state_is_never_seen);
  g_test_add_func("/flight/extreme-settings-give-finite-signals",
                  test_extreme_settings_give_finite_signals);
  g_test_add_func("/flight/notices-come-once", test_notices_come_once);
  g_test_add_func("/flight/ned-signals", test_ned_signals);
  g_test_add_func("/flight/a-change-touches-only-its-own-values",
                  test_a_change_touches_only_its_own_values);
  g_test_add_func("/flight/a-signal-is-the-same-alone", test_a_signal_is_the_same_alone);
  return g_test_run();
}
