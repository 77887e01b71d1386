/* A flight by hand, saved as a scenario, flies again to the same bits. */
#include "edit/draft.h"
#include "edit/take-file.h"
#include "sim/course.h"
#include "sim/kind.h"
#include "support/asserts.h"
#include "support/folder.h"
#include "support/orders.h"

#include <glib/gstdio.h>

typedef struct {
  LiftDraft *draft;
  LiftScenario *start;
  LiftCourse course;
  LiftFlight flight;
} Pilot;

static LiftScenario *load(const char *source) {
  g_autoptr(GError) error = NULL;
  LiftScenario *scenario = lift_scenario_load(source, NULL, &error);
  g_assert_no_error(error);
  return scenario;
}

static Pilot *pilot_new(const char *source) {
  g_autoptr(LiftScenario) scenario = load(source);
  Pilot *pilot = g_new0(Pilot, 1);
  pilot->draft = lift_draft_new(scenario, NULL);
  pilot->start = lift_scenario_ref(lift_draft_get_scenario(pilot->draft));
  lift_course_init(&pilot->course, pilot->start);
  lift_flight_init(&pilot->flight, pilot->start, NULL, NULL);
  pilot->flight.deeds = lift_deeds_new();
  return pilot;
}

static void pilot_free(Pilot *pilot) {
  g_ptr_array_unref(pilot->flight.deeds);
  lift_course_clear(&pilot->course);
  lift_scenario_unref(pilot->start);
  lift_draft_free(pilot->draft);
  g_free(pilot);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pilot, pilot_free)

static void edit(Pilot *pilot, const char *path, const char *text, LiftEditKind kind) {
  g_autoptr(GError) error = NULL;
  lift_draft_edit(pilot->draft, &(LiftEdit){path, text, kind}, 1, false, &error);
  g_assert_no_error(error);
  lift_course_revise(&pilot->course, &pilot->flight, lift_draft_get_scenario(pilot->draft));
}

static void fly_about(Pilot *pilot, GRand *random) {
  LiftState *state = &pilot->flight.state;
  for (int i = 0; i < 30; i++) {
    int steps =
        g_rand_boolean(random) ? g_rand_int_range(random, 0, 2) : g_rand_int_range(random, 0, 400);
    g_assert_true(lift_flight_advance(&pilot->flight, state->tick + steps));
    LiftCommand command = lift_random_command(random, state);
    lift_flight_command(&pilot->flight, &command, 1);
    if (g_rand_int_range(random, 0, 8) == 0) {
      g_autofree char *gravity = g_strdup_printf("%.4f", state->around.gravity - 0.01);
      edit(pilot, "world.gravity", gravity, LIFT_EDIT_SET);
    }
  }
  g_assert_true(lift_flight_advance(&pilot->flight, state->tick + 200));
}

static double save(Pilot *pilot, const char *path, GError **error) {
  g_autoptr(LiftTake) take = lift_take_new(pilot->start, pilot->course.scenario,
                                           pilot->flight.deeds, &pilot->flight.state);
  double miss = NAN;
  lift_take_save(take, path, &miss, error);
  return miss;
}

static void assert_flies_again(Pilot *pilot, const char *path) {
  g_autoptr(GError) error = NULL;
  double miss = save(pilot, path, &error);
  g_assert_no_error(error);
  g_autoptr(Pilot) again = pilot_new(path);
  const LiftState *state = &again->flight.state;
  g_assert_cmpint(state->end_tick, ==, pilot->flight.state.tick);
  lift_flight_advance(&again->flight, state->end_tick);
  g_assert_cmpmem(&state->body, sizeof state->body, &pilot->flight.state.body, sizeof state->body);
  g_assert_cmpfloat(miss, ==, 0);
  g_assert_cmpstr(again->start->warnings[0], ==, NULL);
}

static void test_any_flight_flies_again(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  for (const char *const *source =
           LIFT_WORDS("tour", "rotor-sliders", "stick-flying", "mars-lift", "mars-first-flight",
                      "crazyflie", "airplane", "survey");
       *source; source++)
    for (int i = 0; i < 3; i++) {
      g_test_message("%s, flight %d", *source, i);
      g_autoptr(Pilot) pilot = pilot_new(*source);
      fly_about(pilot, random);
      assert_flies_again(pilot, "take.lift.yaml");
    }
}

static void test_a_take_can_be_taken_over(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  g_autoptr(Pilot) first = pilot_new("tour");
  fly_about(first, random);
  assert_flies_again(first, "first.lift.yaml");

  g_autoptr(Pilot) second = pilot_new("first.lift.yaml");
  LiftCommand order = {.kind = LIFT_COMMAND_GO_TO, .vector = {7, 8, 9}};
  lift_flight_advance(&second->flight, first->flight.state.tick / 2);
  lift_flight_command(&second->flight, &order, 1);
  lift_flight_advance(&second->flight, first->flight.state.tick);
  g_assert_cmpfloat(second->flight.state.pilot.target.position.z, ==, 9);
  assert_flies_again(second, "second.lift.yaml");
}

static void test_edits_and_links_come_along(void) {
  g_assert_no_errno(g_mkdir("takes", 0700));
  lift_folder_write("heavy.lift.yaml", "vehicle: {base: camera-quad, mass: 1.7}\n");
  lift_folder_write("lesson.lift.yaml", "# Monday\nvehicle: heavy.lift.yaml\n"
                                        "initial: {position: [0, 0, 3]}\n"
                                        "events:\n  - {at: 60, land: on}\n");
  g_autoptr(Pilot) pilot = pilot_new("lesson.lift.yaml");
  g_autoptr(GError) error = NULL;
  save(pilot, "takes/a.lift.yaml", &error);
  lift_assert_contains(error->message, "Nothing has been flown");
  g_clear_error(&error);

  lift_flight_advance(&pilot->flight, 500);
  edit(pilot, "vehicle.mass", "1900 g", LIFT_EDIT_SET);
  edit(pilot, "vehicle.layout", "plus", LIFT_EDIT_SET);
  edit(pilot, "events.1", "{at: 1, goto: [2, 0, 4]}", LIFT_EDIT_INSERT);
  lift_flight_advance(&pilot->flight, 3000);
  assert_flies_again(pilot, "takes/a.lift.yaml");
  g_autofree char *text = lift_folder_read("takes/a.lift.yaml");
  lift_assert_contains(text, "# Monday");
  lift_assert_contains(text, "../heavy.lift.yaml");
  lift_assert_contains(text, "{at: 0.5, set: {vehicle.mass: 1.9");

  save(pilot, "lesson.lift.yaml", &error);
  g_assert_nonnull(error);
}

static void test_a_take_of_format_1_opens(void) {
  g_autoptr(Pilot) pilot =
      pilot_new(g_test_get_filename(G_TEST_DIST, "sim/formats/1-take.lift.yaml", NULL));
  const LiftState *state = &pilot->flight.state;
  lift_flight_advance(&pilot->flight, 3999);
  g_assert_true(state->by_hand);
  lift_assert_near(state->pilot.target.position.z, 5, 0.1);
  lift_flight_advance(&pilot->flight, state->end_tick);
  lift_assert_near(state->body.position.y, 2, 0.05);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/takes/any-flight-flies-again", test_any_flight_flies_again);
  lift_folder_add_test("/takes/a-take-can-be-taken-over", test_a_take_can_be_taken_over);
  lift_folder_add_test("/takes/edits-and-links-come-along", test_edits_and_links_come_along);
  lift_folder_add_test("/takes/a-take-of-format-1-opens", test_a_take_of_format_1_opens);
  return g_test_run();
}
