#include "sim/course.h"
#include "support/trial.h"

typedef struct {
  LiftTrial *trial;
  LiftCourse course;
} Lesson;

static Lesson start(const char *source, double time) {
  Lesson lesson = {.trial = lift_trial_new(source, NULL)};
  lift_course_init(&lesson.course, lesson.trial->scenario);
  lift_trial_fly(lesson.trial, time);
  return lesson;
}

static void finish(Lesson *lesson) {
  lift_course_clear(&lesson->course);
  lift_trial_free(lesson->trial);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lesson, finish)

/* Returns whether it needs a restart. */
static bool revise(Lesson *lesson, const char *const *overrides) {
  g_autoptr(LiftScenario) edited =
      lift_scenario_new(&lesson->trial->scenario->document.source, NULL, overrides, true, NULL);
  lift_course_revise(&lesson->course, &lesson->trial->flight, edited);
  return lesson->course.needs_restart;
}

static void test_an_edit_flies_like_an_event(void) {
  g_auto(Lesson) lesson = start("hover", 1);
  g_autoptr(LiftTrial) scripted = lift_trial_new(
      "hover", "events=[{at: 1, set: {vehicle.mass: 2, vehicle.battery.cells: 5}}]", NULL);
  g_assert_false(revise(
      &lesson, LIFT_WORDS("vehicle.mass=2", "vehicle.battery.cells=5", "title=New", "duration=7")));
  g_assert_true(lift_state_surprises_controller(lesson.trial->state));
  g_assert_cmpint(lesson.trial->state->end_tick, ==, 7000);
  lift_trial_fly(lesson.trial, 3);
  lift_trial_fly(scripted, 3);
  g_assert_cmpmem(&lesson.trial->state->body, sizeof(LiftBody), &scripted->state->body,
                  sizeof(LiftBody));
}

static void test_what_needs_a_restart_holds_nothing_else_back(void) {
  static const char *const cases[] = {
      "vehicle.layout=hexa",     "vehicle.battery=none", "step=0.002",
      "duration=0.05",           "initial.position.z=5", "vehicle.battery.charge=50",
      "events=[{at: 0, yaw: 9}]"};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Lesson) lesson = start("hover", 0.1);
    g_autoptr(LiftTrial) heavier = lift_trial_new("hover", "vehicle.mass=2", NULL);
    g_assert_true(revise(&lesson, LIFT_WORDS(cases[i], "vehicle.mass=2")));
    g_assert_true(lift_section_equal(&lift_system_section, &lesson.trial->state->system,
                                     &heavier->state->system));
    g_assert_false(revise(&lesson, NULL));
    g_assert_cmpfloat(lesson.trial->state->craft.mass.mass, ==, 1.5);
  }
}

static void test_a_value_waits_for_the_battery_that_it_needs(void) {
  g_auto(Lesson) lesson = start("vehicle: {base: x500, battery: none}", 0.1);
  g_assert_true(revise(
      &lesson, LIFT_WORDS("vehicle.battery={cells: 4, capacity: 5}", "vehicle.rotor.kv=600")));
  g_assert_cmpfloat(lesson.trial->state->craft.max_speed, ==, 1000);
  lift_trial_assert_holds(lesson.trial, lift_vec3(0, 0, 2), 0, 1);
}

static void test_rotors_move_in_flight(void) {
  g_auto(Lesson) lesson = start("hover", 0.1);
  g_assert_false(revise(&lesson, LIFT_WORDS("vehicle.layout=plus")));
  g_assert_cmpfloat(lesson.trial->state->craft.shape.hubs[0].x, ==, 0.22);
  g_assert_false(lift_state_surprises_controller(lesson.trial->state));
  g_assert_false(
      revise(&lesson, LIFT_WORDS("vehicle.layout=plus", "vehicle.rotors.1.position.x=0.24")));
  lift_trial_fly(lesson.trial, 8);
  g_assert_cmpfloat(lift_trial_read(lesson.trial, "rotor.1.speed"), <,
                    lift_trial_read(lesson.trial, "rotor.3.speed") - 100);
}

static void test_coming_events_change_in_flight(void) {
  g_auto(Lesson) lesson = start("tour", 5);
  g_autoptr(LiftTrial) fresh =
      lift_trial_new("tour", "events.3.at=6", "events.4.set.world.wind=[0, 3, 0]", NULL);
  g_assert_false(revise(&lesson, (const char *const *)fresh->scenario->overrides));
  lift_trial_fly(lesson.trial, 13);
  lift_trial_fly(fresh, 13);
  g_assert_cmpmem(&lesson.trial->state->body, sizeof(LiftBody), &fresh->state->body,
                  sizeof(LiftBody));
  g_assert_true(revise(&lesson, NULL));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/course/an-edit-flies-like-an-event", test_an_edit_flies_like_an_event);
  g_test_add_func("/course/what-needs-a-restart-holds-nothing-else-back",
                  test_what_needs_a_restart_holds_nothing_else_back);
  g_test_add_func("/course/a-value-waits-for-the-battery-that-it-needs",
                  test_a_value_waits_for_the_battery_that_it_needs);
  g_test_add_func("/course/rotors-move-in-flight", test_rotors_move_in_flight);
  g_test_add_func("/course/coming-events-change-in-flight", test_coming_events_change_in_flight);
  return g_test_run();
}
