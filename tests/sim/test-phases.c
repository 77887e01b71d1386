#include "sim/course.h"
#include "support/process.h"
#include "support/trial.h"

#define MISSION                                                                                    \
  "{vehicle: camera-quad, phases: [{name: up, do: goto, height: 5, caption: Up}, {name: out, do: " \
  "goto, position: [20, 0, 5], camera: top},"                                                      \
  " {name: wait, do: goto, duration: 2}, {name: home, do: land, position: [0, 10, 0]}]}"
#define RULES                                                                                      \
  "phases=[{name: circle, do: orbit, position: [0, 10, 2]}, {name: back, when: battery.charge <= " \
  "50, do: goto, position: [0, 0, 3], until: never},"                                              \
  " {name: down, when: battery.charge <= 47, do: land}]"

static double start_of(const LiftTrial *trial, const char *phase) {
  g_assert_cmpint(lift_trial_count(trial, phase), ==, 1);
  return lift_trial_find(trial, phase)->time;
}

static void test_a_mission_takes_off_flies_lands_and_ends(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(MISSION, NULL);
  g_assert_null(trial->scenario->warnings[0]);
  g_assert_cmpstr(lift_flight_get_caption(trial->scenario, trial->state), ==, "Up");
  double end = lift_trial_finish(trial, 60);
  g_assert_cmpfloat(start_of(trial, "up"), ==, 0);
  g_assert_cmpfloat(start_of(trial, "wait"), >, start_of(trial, "out") + 20.0 / 6);
  lift_assert_near(start_of(trial, "home") - start_of(trial, "wait"), 2, 1e-9);
  lift_assert_near(end, start_of(trial, "touchdown"), 0.03);
  lift_assert_vec3_near(trial->state->body.position, lift_vec3(0, 10, 0.1), 0.05);
  g_assert_cmpint(trial->state->camera, ==, LIFT_CAMERA_TOP);
  g_assert_cmpstr(lift_flight_get_caption(trial->scenario, trial->state), ==, "");
}

static void test_a_duration_outlasts_the_phases_but_not_a_shutdown(void) {
  g_autoptr(LiftTrial) longer = lift_trial_new(MISSION, "duration=50", NULL);
  g_autoptr(LiftTrial) shorter = lift_trial_new(MISSION, "duration=3", NULL);
  g_autoptr(LiftTrial) shut =
      lift_trial_new("{vehicle: camera-quad, duration: 50, phases: [{name: rest, do: drift, until: "
                     "time >= 1}, {name: off, do: shutdown, duration: 2}]}",
                     NULL);
  g_autoptr(LiftTrial) told = lift_trial_new(MISSION, "events=[{at: 40, caption: Done}]", NULL);
  lift_assert_near(lift_trial_finish(longer, 60), 50, 1e-9);
  lift_assert_near(lift_trial_finish(shorter, 60), 3, 1e-9);
  lift_assert_near(lift_trial_finish(shut, 60), 3, 1e-9);
  lift_assert_near(lift_trial_finish(told, 60), 43, 1e-9);
}

static void test_rules_break_in_by_charge_and_silence_the_events(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("camera-quad", "vehicle.battery.charge=52", RULES,
                                              "events=[{at: 20, goto: [50, 0, 9]}]", NULL);
  while (trial->state->plan.phase == 0)
    g_assert_true(lift_trial_flies_until(trial, 19));
  lift_assert_near(lift_trial_read(trial, "battery.charge"), 50, 0.005);
  lift_trial_finish(trial, 60);
  g_assert_cmpfloat(start_of(trial, "down"), >, 20);
  lift_assert_vec3_near(trial->state->body.position, lift_vec3(0, 0, 0.1), 0.05);
}

static void test_the_gravest_rule_wins_and_none_goes_back(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("camera-quad", "vehicle.battery.charge=40", RULES, NULL);
  lift_trial_finish(trial, 20);
  g_assert_cmpfloat(start_of(trial, "down"), <=, 0.01);
  g_assert_null(lift_trial_find(trial, "back"));
}

static void test_a_rule_guards_a_flight_of_events(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("tour", "phases=[{name: fence, when: position.y > 6, do: land}]", NULL);
  lift_trial_fly(trial, 5);
  g_assert_cmpfloat(lift_trial_read(trial, "phase"), ==, -1);
  g_assert_cmpfloat(lift_trial_finish(trial, 30), >, start_of(trial, "fence"));
  g_assert_cmpint(lift_trial_count(trial, "touchdown"), ==, 1);
}

static void test_an_event_overrules_a_phase_until_the_next(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("camera-quad",
                     "phases=[{name: a, do: orbit, duration: 12}, {name: b, do: goto, position: "
                     "[0, 0, 4], focus_point: [9, 0, 0], until: never}]",
                     "events=[{at: 3, goto: [5, 5, 3], yaw: 0}]", NULL);
  lift_trial_fly(trial, 11);
  lift_trial_assert_holds(trial, lift_vec3(5, 5, 3), 0, 12);
  lift_trial_fly(trial, 22);
  lift_trial_assert_holds(trial, lift_vec3(0, 0, 4), 0, 23);
}

static void test_flying_by_hand_suspends_the_phases(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(MISSION, NULL);
  lift_trial_fly(trial, 1);
  lift_trial_command(trial, (LiftCommand){.kind = LIFT_COMMAND_GO_TO, .vector = {-5, 0, 2}});
  lift_trial_fly(trial, 10);
  lift_trial_assert_holds(trial, lift_vec3(-5, 0, 2), 0, 30);
  g_assert_null(lift_trial_find(trial, "out"));
  lift_trial_command(trial, (LiftCommand){.kind = LIFT_COMMAND_RESUME});
  lift_trial_finish(trial, 90);
  lift_assert_vec3_near(trial->state->body.position, lift_vec3(0, 10, 0.1), 0.05);
}

static void test_a_crash_ends_the_phases(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(MISSION, "events=[{at: 4, fail_rotor: 1}]", NULL);
  double end = lift_trial_finish(trial, 20);
  lift_assert_near(end, start_of(trial, "crash") + 3, 0.011);
  g_assert_null(lift_trial_find(trial, "wait"));
}

static void test_a_formation_stands_off_to_see_all(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("camera-quad",
                     "actors=[{name: a, shape: box, position: [30, 10, 0]}, {name: b, shape: box, "
                     "position: [30, -10, 0]}]",
                     "phases=[{name: both, do: formation, target: 'a, b', turn_rate: -3}]", NULL);
  lift_trial_fly(trial, 20);
  LiftVec3 arm = lift_vec3_sub(trial->state->body.position, lift_vec3(30, 0, 0));
  lift_assert_near(hypot(arm.x, arm.y), 10.5 * 16 / 9 / (0.7 * tan(35 * G_PI / 180)), 0.1);
  lift_assert_near(lift_trial_read(trial, "rate.r"), -3, 0.1);
}

static bool revise(LiftCourse *course, LiftTrial *trial, const char *override) {
  g_autoptr(LiftScenario) edited =
      lift_scenario_new(&trial->scenario->document.source, NULL, LIFT_WORDS(override), true, NULL);
  lift_course_revise(course, &trial->flight, edited);
  return course->needs_restart;
}

static void test_edits_act_in_flight_unless_they_rename(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "{vehicle: camera-quad, actors: [{name: car, shape: car, position: [9, 0, 0]}], phases: "
      "[{name: watch, do: follow, target: car, distance: 4, height: 2}]}",
      NULL);
  LiftCourse course;
  lift_course_init(&course, trial->scenario);
  lift_trial_fly(trial, 10);
  lift_trial_assert_holds(trial, lift_vec3(5, 0, 2.75), 0, 11);
  g_assert_false(revise(&course, trial, "phases.watch.height=6"));
  lift_trial_fly(trial, 20);
  lift_trial_assert_holds(trial, lift_vec3(5, 0, 6.75), 0, 21);
  g_assert_false(revise(&course, trial, "actors.1.position=[19, 0, 0]"));
  g_assert_true(revise(&course, trial, "phases.1.name=other"));
  lift_trial_fly(trial, 30);
  lift_trial_assert_holds(trial, lift_vec3(15, 0, 2.75), 0, 31);
  lift_course_clear(&course);
}

static void test_an_edit_keeps_the_place_and_moves_the_end(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("{vehicle: camera-quad, phases: [{name: up, do: goto, height: 10, duration: "
                     "9}], events: [{at: 20, camera: top}]}",
                     NULL);
  LiftCourse course;
  lift_course_init(&course, trial->scenario);
  lift_trial_fly(trial, 10);
  g_assert_cmpint(trial->state->end_tick, ==, 23000);
  g_assert_false(revise(&course, trial, "phases.1={caption: New, duration: 40}"));
  g_assert_cmpstr(lift_flight_get_caption(course.scenario, trial->state), ==, "New");
  lift_trial_assert_holds(trial, lift_vec3(0, 0, 10.1), 0, 15);
  lift_assert_near(lift_trial_finish(trial, 60), 40, 1e-9);
  lift_course_clear(&course);
}

static void test_a_timed_phase_waits_for_the_user(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "phases=[{name: a, do: orbit, duration: 20}]", NULL);
  lift_trial_fly(trial, 2);
  lift_trial_command(trial, (LiftCommand){.kind = LIFT_COMMAND_GO_TO, .vector = {30, 0, 9}});
  lift_trial_fly(trial, 30);
  lift_trial_command(trial, (LiftCommand){.kind = LIFT_COMMAND_RESUME});
  lift_assert_near(lift_trial_finish(trial, 60), 48, 0.011);
  lift_assert_near(lift_vec3_distance(trial->state->body.position, lift_vec3(0, 0, 2)), 10, 0.2);
}

static void test_no_event_stalls_a_mission(void) {
  const char *const *events = LIFT_WORDS(
      "events=[{at: 5, yaw: 90}]", "events=[{at: 5, goto: [5, 5, 5]}]",
      "events=[{at: 5, land: on}]", "events=[{at: 14, land: on}]", "events=[{at: 5, flip: back}]");
  for (int i = 0; events[i]; i++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(MISSION, events[i], NULL);
    while (i == 0 && trial->state->plan.phase < 2)
      g_assert_true(lift_trial_flies_until(trial, 20));
    if (i == 0) {
      lift_assert_vec3_near(trial->state->body.position, lift_vec3(20, 0, 5), 1.1);
      lift_assert_near(lift_trial_read(trial, "attitude.yaw"), 90, 3);
    }
    lift_trial_finish(trial, 60);
    g_assert_cmpint(trial->state->plan.phase, ==, 3);
    g_assert_null(lift_trial_find(trial, "crash"));
  }
}

static void test_a_flip_does_not_end_a_drift(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("{vehicle: camera-quad, initial: {position: [50, 50, 0]}, phases: [{name: a, "
                     "do: drift}], events: [{at: 1, flip: back}]}",
                     NULL);
  lift_trial_fly(trial, 10);
  g_assert_true(lift_state_is_parked(trial->state));
  g_assert_cmpfloat(lift_trial_read(trial, "position.y"), >, 45);
}

static void test_rules_leave_a_parked_vehicle_alone_and_the_flight_ends(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "events=[{at: 1, land: on}]",
                     "phases=[{name: up, when: time > 6, do: goto, height: 5}]", NULL);
  double end = lift_trial_finish(trial, 20);
  lift_assert_near(end, start_of(trial, "touchdown") + 3, 0.02);
  g_assert_cmpfloat(end, >, 6);
  g_assert_null(lift_trial_find(trial, "up"));

  g_autoptr(LiftTrial) idle = lift_trial_new(
      "{vehicle: x500, phases: [{name: a, when: battery.charge < 9, do: land}]}", NULL);
  lift_assert_near(lift_trial_finish(idle, 20), 3, 1e-9);
}

static void test_a_copy_of_the_state_flies_on_the_same(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("island", "world.wind=[3, 1, 0]", "world.turbulence=on", NULL);
  lift_trial_fly(trial, 10.003);
  g_autofree LiftFlight *copy = g_memdup2(&trial->flight, sizeof trial->flight);
  lift_trial_fly(trial, 150);
  g_assert_true(lift_flight_advance(copy, trial->state->tick));
  g_assert_cmpmem(&copy->state.body, sizeof(LiftBody), &trial->state->body, sizeof(LiftBody));
  g_autofree double *row = g_new(double, trial->signals->count);
  lift_signals_sample(trial->signals, &copy->state, row);
  for (int i = 0; i < trial->signals->count; i++)
    g_assert_cmpfloat(row[i], ==, lift_trial_read(trial, trial->signals->list[i].name));
}

static void test_the_day_passes_and_can_be_set(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "hover", "world={time_of_day: 17, time_lapse: 3600}",
      "events=[{at: 8, set: {world.time_lapse: 0}}, {at: 9, set: {world.time_of_day: 12}}]", NULL);
  lift_trial_fly(trial, 1);
  lift_assert_near(lift_trial_read(trial, "sun.elevation"), 0, 1e-6);
  lift_trial_fly(trial, 8.5);
  lift_assert_near(lift_trial_read(trial, "time_of_day"), 1, 1e-6);
  lift_trial_fly(trial, 10);
  lift_assert_near(lift_trial_read(trial, "sun.elevation"), 90 - 39, 1e-6);
}

static void test_odd_limits_never_break_the_flight(void) {
  const char *const *odd =
      LIFT_WORDS("world.gravity=0", "phases.1.acceleration=1e-300", "phases.1.speed=1e-300",
                 "phases.1.climb=1e-300", "phases.1.distance=100000", "phases.1.distance=0",
                 "phases.1.height=-10000", "phases.1.floor=0", "vehicle.controller.rate=1",
                 "world.sea_level=100000");
  for (; *odd; odd++)
    for (const char *const *way =
             LIFT_WORDS("do=orbit", "do=low-flight", "do=land", "do=formation");
         *way; way++) {
      g_autofree char *behaviour = g_strconcat("phases.1.", *way, NULL);
      g_autoptr(LiftTrial) trial = lift_trial_new(
          "{vehicle: camera-quad, world: {terrain: {generator: hills}}, initial: "
          "{position: [0, 0, 5], above_surface: on}, actors: [{name: car, shape: car, path: "
          "[{at: 0, position: [0, 0, 0]}, {at: 1, position: [900000, 0, 0]}]}], "
          "phases: [{name: a, target: car}]}",
          behaviour, *odd, NULL);
      while (lift_trial_flies_until(trial, 2)) {
        lift_signals_sample(trial->signals, trial->state, trial->row);
        for (int i = 0; i < trial->signals->count; i++)
          g_assert_true(isfinite(trial->row[i]));
      }
    }
}

static void test_faults_name_their_place_and_remedy(void) {
  static const char *const cases[][2] = {
      {"phases=[{name: a}]", "phases.1: “do” is missing"},
      {"phases=[{name: a, do: orbit, radius: 5}]", "Did you mean “distance”?"},
      {"phases=[{name: a, do: formation, target: [a, b]}]", "one text in quotes"},
      {"phases=[{name: a, do: follow}]", "needs a “target”"},
      {"phases=[{name: a, do: orbit, target: car}]",
       "phases.1.target: there is no actor “car”. Add it"},
      {"phases=[{name: a, do: goto}, {name: a, do: land}]", "phases.2.name: an earlier phase"},
      {"phases=[{name: a, do: goto, until: hight < 1}]",
       "phases.1.until: this flight has no signal"},
      {"phases=[{name: a, do: land, when: arrival}]", "until: arrival"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    lift_trial_assert_refused("hover", cases[i][0], cases[i][1]);
  lift_trial_assert_refused("vehicle: {base: camera-quad, battery: none}\nphases:\n- name: a\n  "
                            "do: land\n  when: battery.charge < 9\n",
                            NULL, "f:5:9");
}

static void test_what_cannot_work_gets_a_warning(void) {
  static const char *const cases[][2] = {
      {"phases=[{name: a, do: orbit}, {name: b, do: land}]", "never ends"},
      {"phases=[{name: a, do: shutdown}, {name: b, do: land}]", "ends with the shutdown"},
      {"phases=[{name: a, when: time > 9, do: land}, {name: b, do: goto}]",
       "move the rule to the end"},
      {"phases=[{name: a, do: goto}, {name: b, when: time > 9, do: goto}, {name: c, do: orbit}]",
       "move the rule to the end"},
      {"phases=[{name: a, when: battery.charge < 10, do: land}, {name: b, when: battery.charge <= "
       "20, do: goto}]",
       "graver rule last"},
      {"phases=[{name: a, do: land, duration: 30}]", "in the air"},
      {"phases=[{name: a, do: goto, turn_rate: 5}]", "has no effect"},
      {"phases=[{name: a, do: orbit, distance: 30, turn_rate: 40}]", "too fast"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftTrial) trial = lift_trial_new("hover", cases[i][0], NULL);
    lift_assert_contains(trial->scenario->warnings[0], cases[i][1]);
  }
}

static void test_run_waits_for_an_end_only_if_there_is_one(void) {
  g_autoptr(LiftOutcome) ends =
      lift_outcome_expect(lift_run("run camera-quad --summary --rate 0.01 --set 'phases=[{name: a, "
                                   "do: orbit, duration: 70}]'"),
                          0);
  g_autoptr(LiftOutcome) endless =
      lift_outcome_expect(lift_run("run camera-quad --summary --set 'phases=[{name: a, do: orbit, "
                                   "duration: 70}, {name: b, do: orbit}]'"),
                          0);
  g_assert_cmpfloat(lift_outcome_get_number(ends, "duration"), ==, 70);
  g_assert_cmpstr(ends->err, ==, "");
  g_assert_cmpstr(json_node_get_string(lift_outcome_get_node(ends, "events/0/source")), ==,
                  "phase");
  g_assert_cmpfloat(lift_outcome_get_number(endless, "duration"), ==, 60);
  lift_assert_contains(endless->err, "before the last phase");
}

static void test_a_name_stays_text_in_csv(void) {
  g_autoptr(LiftOutcome) run = lift_outcome_expect(
      lift_run("run hover --signals phase --duration 0.02 --set 'phases=[{name: \"=1+1\", do: "
               "goto, duration: 0.01}, {name: \"a, \\\"b\\\"\", do: goto, duration: 0.01}, {name: "
               "é, do: goto}]'"),
      0);
  g_assert_cmpstr(run->out, ==, "time [s],phase\n0,\"'=1+1\"\n0.01,\"a, \"\"b\"\"\"\n0.02,é\n");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/phases/a-mission-takes-off-flies-lands-and-ends",
                  test_a_mission_takes_off_flies_lands_and_ends);
  g_test_add_func("/phases/a-duration-outlasts-the-phases-but-not-a-shutdown",
                  test_a_duration_outlasts_the_phases_but_not_a_shutdown);
  g_test_add_func("/phases/rules-break-in-by-charge-and-silence-the-events",
                  test_rules_break_in_by_charge_and_silence_the_events);
  g_test_add_func("/phases/the-gravest-rule-wins-and-none-goes-back",
                  test_the_gravest_rule_wins_and_none_goes_back);
  g_test_add_func("/phases/a-rule-guards-a-flight-of-events",
                  test_a_rule_guards_a_flight_of_events);
  g_test_add_func("/phases/an-event-overrules-a-phase-until-the-next",
                  test_an_event_overrules_a_phase_until_the_next);
  g_test_add_func("/phases/flying-by-hand-suspends-the-phases",
                  test_flying_by_hand_suspends_the_phases);
  g_test_add_func("/phases/a-crash-ends-the-phases", test_a_crash_ends_the_phases);
  g_test_add_func("/phases/a-formation-stands-off-to-see-all",
                  test_a_formation_stands_off_to_see_all);
  g_test_add_func("/phases/edits-act-in-flight-unless-they-rename",
                  test_edits_act_in_flight_unless_they_rename);
  g_test_add_func("/phases/an-edit-keeps-the-place-and-moves-the-end",
                  test_an_edit_keeps_the_place_and_moves_the_end);
  g_test_add_func("/phases/a-timed-phase-waits-for-the-user",
                  test_a_timed_phase_waits_for_the_user);
  g_test_add_func("/phases/no-event-stalls-a-mission", test_no_event_stalls_a_mission);
  g_test_add_func("/phases/a-flip-does-not-end-a-drift", test_a_flip_does_not_end_a_drift);
  g_test_add_func("/phases/rules-leave-a-parked-vehicle-alone-and-the-flight-ends",
                  test_rules_leave_a_parked_vehicle_alone_and_the_flight_ends);
  g_test_add_func("/phases/a-copy-of-the-state-flies-on-the-same",
                  test_a_copy_of_the_state_flies_on_the_same);
  g_test_add_func("/phases/the-day-passes-and-can-be-set", test_the_day_passes_and_can_be_set);
  g_test_add_func("/phases/odd-limits-never-break-the-flight",
                  test_odd_limits_never_break_the_flight);
  g_test_add_func("/phases/faults-name-their-place-and-remedy",
                  test_faults_name_their_place_and_remedy);
  g_test_add_func("/phases/what-cannot-work-gets-a-warning", test_what_cannot_work_gets_a_warning);
  g_test_add_func("/phases/run-waits-for-an-end-only-if-there-is-one",
                  test_run_waits_for_an_end_only_if_there_is_one);
  g_test_add_func("/phases/a-name-stays-text-in-csv", test_a_name_stays_text_in_csv);
  return g_test_run();
}
