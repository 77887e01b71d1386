#include "sim/dress.h"
#include "support/models.h"
#include "support/trial.h"

#define COAXIAL(more) "{vehicle: {base: ingenuity, model: {file: h.obj, " more "}}}"
#define BIND(signal)                                                     \
  "{vehicle: {base: camera-quad, model: {file: surveyor, bind: [" signal \
  "]}}, initial: {position: [0, 0, 2]}}"

/* A flight, with the dress of one of its roles. */
typedef struct {
  LiftTrial *trial;
  LiftDress dress;
  GString *warnings;
} Fitted;

static Fitted fit(const char *source, const char *override, int index) {
  Fitted fitted = {lift_trial_new(source, override, NULL), .warnings = g_string_new(NULL)};
  const LiftState *state = fitted.trial->state;
  LiftRole roles[LIFT_MAX_ROLES];
  g_assert_cmpint(lift_roles_list(&state->system, &fitted.trial->scenario->setup.actors, roles), >,
                  index);
  g_autoptr(LiftModel) model = load_model(roles[index].fitting->file.text);
  LiftWearer wearer = lift_roles_get_wearer(roles, index, state);
  lift_dress_init(&fitted.dress, model, &roles[index], &wearer, fitted.trial->signals,
                  fitted.warnings);
  return fitted;
}

static void clear_fitted(Fitted *fitted) {
  lift_dress_clear(&fitted->dress);
  lift_trial_free(fitted->trial);
  g_string_free(fitted->warnings, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fitted, clear_fitted)

/* The Euler angles by which a part has turned in its wearer's frame, in degrees. */
static LiftVec3 find_turn(const Fitted *fitted, const char *part) {
  const LiftCostume *costume = fitted->dress.costume;
  double readings[LIFT_MAX_READINGS];
  lift_dress_read(&fitted->dress, fitted->trial->state, readings);
  g_autofree LiftMotion *motions =
      lift_costume_dup_motions(costume, readings, fitted->trial->state->rotors.angles);
  LiftQuat own = motions[lift_mesh_find_part(costume->model->mesh, part)].turn;
  LiftQuat turn = lift_quat_multiply(lift_quat_multiply(costume->seat.turn, own),
                                     lift_quat_conjugate(costume->seat.turn));
  return lift_vec3_scale(lift_quat_to_euler(turn), 180 / G_PI);
}

static void assert_turns_with(const Fitted *fitted, const char *part, int rotor) {
  const LiftState *state = fitted->trial->state;
  double angle = state->rotors.angles[rotor] * 180 / G_PI;
  g_assert_cmpfloat(angle, >, 10);
  lift_assert_vec3_near(find_turn(fitted, part),
                        lift_vec3(0, 0, -state->craft.shape.spins[rotor] * angle), 1e-9);
}

static void test_coaxial_rotors_turn_against_each_other(void) {
  write_helicopter("h.obj");
  for (int i = 0; i < 2; i++) {
    g_auto(Fitted) fitted = fit(
        i ? COAXIAL("bind: [{part: lower, signal: rotor}, {part: upper, signal: rotor}]")
          : COAXIAL("bind: [{part: lower, signal: rotor.2.angle}, {part: upper, signal: rotor.1}]"),
        NULL, 0);
    lift_trial_fly(fitted.trial, 0.004);
    g_assert_cmpstr(fitted.warnings->str, ==, "");
    assert_turns_with(&fitted, "upper", 0);
    assert_turns_with(&fitted, "lower", 1);
    g_assert_cmpfloat(find_turn(&fitted, "upper").z * find_turn(&fitted, "lower").z, <, 0);
    lift_assert_vec3_near(find_turn(&fitted, "body"), lift_vec3(0, 0, 0), 1e-9);

    const LiftCostume *costume = fitted.dress.costume;
    lift_assert_vec3_near(lift_costume_place(costume, lift_vec3(2, 1, 0)),
                          lift_vec3(0, 0, fitted.trial->state->craft.shape.feet[0].z), 1e-6);
    g_assert_cmpfloat(costume->scale, ==, 1);
    g_assert_cmpuint(costume->cut->pieces->len, ==, 3);
    lift_assert_near(g_array_index(costume->discs, LiftSweptDisc, 0).radius, hypot(0.6, 0.05),
                     1e-6);
  }
}

static void test_each_rotor_finds_its_place(void) {
  for (int quarters = 0; quarters < 4; quarters++) {
    g_autofree char *yaw = g_strdup_printf("vehicle.model.yaw=%d", 90 * quarters);
    g_auto(Fitted) fitted = fit("{vehicle: {base: crazyflie, model: surveyor}, events: [{at: 0, "
                                "rotor_speeds: [9000, 10000, 11000, 12000]}]}",
                                yaw, 0);
    lift_trial_fly(fitted.trial, 0.012);
    for (int i = 0; i < 4; i++) {
      g_autofree char *part = g_strdup_printf("rotor_%d", (i + quarters) % 4 + 1);
      const LiftCostume *costume = fitted.dress.costume;
      const LiftMesh *mesh = costume->model->mesh;
      const LiftState *state = fitted.trial->state;
      LiftVec3 hub =
          lift_costume_place(costume, mesh->parts[lift_mesh_find_part(mesh, part)].center);
      lift_assert_vec3_near(lift_vec3_horizontal(hub), state->craft.shape.hubs[i], 0.008);
      lift_assert_near(
          remainder(find_turn(&fitted, part).z +
                        state->craft.shape.spins[i] * state->rotors.angles[i] * 180 / G_PI,
                    360),
          0, 1e-9);
    }
  }
}

static void test_the_survey_folds_its_gear_and_tilts_its_camera(void) {
  g_auto(Fitted) fitted = fit("survey", NULL, 0);
  LiftTrial *trial = fitted.trial;
  g_assert_cmpstr(fitted.warnings->str, ==, "");
  static const double schedule[][2] = {{3, 0}, {4, 0.5}, {5, 1}, {9.6, 1}};
  for (size_t i = 0; i < G_N_ELEMENTS(schedule); i++) {
    lift_trial_fly(trial, schedule[i][0]);
    lift_assert_near(lift_trial_read(trial, "gear"), schedule[i][1], 1e-9);
    lift_assert_near(find_turn(&fitted, "skid_left").x, 62 * schedule[i][1], 1e-6);
    lift_assert_near(find_turn(&fitted, "leg_right").x, -62 * schedule[i][1], 1e-6);
  }
  g_assert_cmpfloat(fabs(lift_trial_read(trial, "gimbal.pitch")), >, 3);
  lift_assert_near(find_turn(&fitted, "camera").y, -lift_trial_read(trial, "gimbal.pitch"), 1e-6);
  lift_trial_fly(trial, 30);
  g_assert_cmpfloat(lift_trial_read(trial, "gear"), ==, 0);
  g_assert_cmpint(lift_trial_count(trial, "touchdown"), ==, 1);
  g_assert_null(lift_trial_find(trial, "crash"));
}

static void test_a_landing_lowers_the_gear_from_where_it_is(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new(BIND(""), "events=[{at: 0, gear: up}, {at: 1, land: on}]", NULL);
  lift_trial_fly(trial, 1.5);
  lift_assert_near(lift_trial_read(trial, "gear"), 0.25, 0.011);
}

static void test_bindings_map_signals(void) {
  static const struct {
    const char *source, *part;
    double roll; /* after a second, with the stick half to the left at the very end */
  } cases[] = {
      {BIND("{part: gear, signal: time, from: 0.5, to: 2.5}"), "leg_left", 62 * 0.25},
      {BIND("{part: gear, signal: time, from: 3, to: 4}"), "leg_left", 0},
      {BIND("{part: gear, signal: height, to: 1}"), "leg_left", 62},
      {BIND("{part: gear, signal: stick.roll}"), "leg_left", -31},
      {BIND("{part: leg_left, signal: stick.roll}"), "skid_left", 31},
      {BIND("{part: gear, signal: none}"), "leg_left", 0},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Fitted) fitted =
        fit(cases[i].source, "events=[{at: 0, gear: up}, {at: 1, stick: {roll: -50}}]", 0);
    lift_trial_fly(fitted.trial, 1);
    lift_assert_near(find_turn(&fitted, cases[i].part).x, cases[i].roll, 1e-6);
  }
}

static void test_scenery_and_the_sample_of_the_format(void) {
  g_autofree char *path =
      g_test_build_filename(G_TEST_DIST, "sim/formats/1-models.lift.yaml", NULL);
  g_auto(Fitted) vehicle = fit(path, NULL, 0);
  g_assert_null(vehicle.trial->scenario->warnings[0]);
  lift_assert_vec3_near(lift_costume_place(vehicle.dress.costume, lift_vec3(100, 0, 0)),
                        lift_vec3(0, 0.11, 0.01), 1e-12);

  g_auto(Fitted) mill = fit(path, "actors.1.size=[5, 5, 0.424]", 1);
  lift_trial_fly(mill.trial, 1.75);
  g_assert_cmpfloat(lift_trial_read(mill.trial, "gear"), ==, 1);
  lift_assert_near(find_turn(&mill, "rotor_1").z, -90, 1e-6);
  lift_assert_near(find_turn(&mill, "leg_left").x, 0, 1e-9);
  lift_assert_near(mill.dress.costume->scale, 0.002, 1e-5);

  g_auto(Fitted) prop = fit(path, NULL, 2);
  const LiftCostume *costume = prop.dress.costume;
  lift_assert_near(costume->scale, 0.004, 1e-12);
  lift_assert_near(lift_costume_place(costume, costume->model->mesh->box.low).z, -0.5, 1e-9);
  g_assert_cmpuint(costume->cut->pieces->len, ==, 1);
}

static void test_what_cannot_be_bound_warns(void) {
  g_auto(Fitted) unknown = fit(BIND("{part: wheel, signal: gaer}"), NULL, 0);
  lift_assert_contains(unknown.trial->scenario->warnings[0],
                       "vehicle.model.bind.1.signal: this flight has no signal “gaer”");
  lift_assert_contains(unknown.warnings->str,
                       "vehicle.model: the model has no group ID or part “wheel”");
  g_auto(Fitted) airplane = fit("airplane", "vehicle.model=surveyor", 0);
  lift_assert_contains(airplane.warnings->str, "no such rotor to turn “rotor_1”");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/dress/coaxial-rotors-turn-against-each-other",
                       test_coaxial_rotors_turn_against_each_other);
  lift_folder_add_test("/dress/each-rotor-finds-its-place", test_each_rotor_finds_its_place);
  lift_folder_add_test("/dress/the-survey-folds-its-gear-and-tilts-its-camera",
                       test_the_survey_folds_its_gear_and_tilts_its_camera);
  lift_folder_add_test("/dress/a-landing-lowers-the-gear-from-where-it-is",
                       test_a_landing_lowers_the_gear_from_where_it_is);
  lift_folder_add_test("/dress/bindings-map-signals", test_bindings_map_signals);
  lift_folder_add_test("/dress/scenery-and-the-sample-of-the-format",
                       test_scenery_and_the_sample_of_the_format);
  lift_folder_add_test("/dress/what-cannot-be-bound-warns", test_what_cannot_be_bound_warns);
  return g_test_run();
}
