/* The vehicle on slopes and in water. */
#include "sim/figures.h"
#include "support/trial.h"

#define SEED 29
#define MOTORS_OFF "initial.rotor_speeds=0", "events=[{at: 0, stop: true}]"
#define ROUGH                                                                                    \
  "world.terrain={generator: mountains, spacing: 0.5, relief: 6, wavelength: 12, columns: 200, " \
  "rows: 200}"

static double clearance(const LiftTrial *trial) {
  return lift_contact_clearance(&trial->state->craft.shape, &trial->state->body,
                                trial->flight.terrain);
}

/* A plane through the origin that rises to the north, 173 m across. */
static LiftTrial *stand_on_slope(double grade) {
  double rise = grade * 100 * LIFT_TERRAIN_ROW_PITCH;
  g_autofree char *text = g_strdup_printf(
      "{vehicle: lecture-quad, world: {terrain: {landscape: [[%.6f, %.6f, %.6f], [0, 0, 0], "
      "[%.6f, %.6f, %.6f]]}}}",
      rise, rise, rise, -rise, -rise, -rise);
  return lift_trial_new(text, NULL);
}

static void test_rests_on_a_gentle_slope(void) {
  g_autoptr(LiftTrial) trial = stand_on_slope(0.4);
  LiftBody start = trial->state->body;
  lift_trial_fly(trial, 30);
  lift_assert_vec3_near(trial->state->body.position, start.position, 1e-5);
  lift_assert_near(lift_trial_read(trial, "attitude.roll"), atan(0.4) * 180 / G_PI, 0.01);
  lift_assert_near(lift_trial_read(trial, "accelerometer.y"), 9.81 * sin(atan(0.4)), 1e-3);
  g_assert_cmpuint(trial->events->len, ==, 0);
}

static void test_slides_down_a_steep_slope(void) {
  g_autoptr(LiftTrial) trial = stand_on_slope(0.75);
  lift_trial_fly(trial, 2);
  double speed = 9.81 * (0.6 - 0.6 * 0.8) * 2;
  lift_assert_vec3_near(trial->state->body.velocity, lift_vec3(0, -0.8 * speed, -0.6 * speed),
                        0.01);
}

static void test_tumbles_and_never_sinks_into_rough_ground(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 12; i++) {
    g_autoptr(LiftTrial) trial =
        lift_trial_new("camera-quad", ROUGH, "initial.position=[0, 0, 9]", MOTORS_OFF, NULL);
    LiftBody *body = &trial->state->body;
    body->velocity = lift_random_vec3(random, 12);
    body->rate = lift_random_vec3(random, 10);
    body->attitude = lift_random_attitude(random);
    double energy = 9.81 * 9 + 0.5 * 3 * 12 * 12 + 0.5 * 0.024 * 3 * 10 * 10;
    while (lift_trial_flies_until(trial, 6)) {
      g_assert_cmpfloat(clearance(trial), >, -1e-9);
      g_assert_cmpfloat(
          9.81 * body->position.z + 0.5 * lift_vec3_dot(body->velocity, body->velocity), <, energy);
    }
    g_assert_cmpint(lift_trial_count(trial, "crash"), ==, 1);
    g_assert_cmpfloat(clearance(trial), <, 0.5);
  }
}

static void test_height_and_ground_effect_count_from_the_surface(void) {
  g_autoptr(LiftTrial) flat = lift_trial_new("camera-quad", "world.atmosphere=uniform",
                                             "initial.position=[0, 0, 0.12]", NULL);
  const char *const *raised = LIFT_WORDS("world.terrain.offset=[0, 0, 50]", "world.sea_level=50");
  for (; *raised; raised++) {
    g_autoptr(LiftTrial) trial = lift_trial_new("camera-quad", "world.atmosphere=uniform", *raised,
                                                "initial.position=[0, 0, 50.12]", NULL);
    lift_assert_near(lift_trial_read(trial, "height"), 0.12, 1e-9);
    lift_assert_near(lift_trial_read(trial, "thrust"), 1.5 * 9.81 / (1 - 1.0 / 16), 1e-6);
    lift_assert_near(lift_trial_read(trial, "acceleration.z"),
                     lift_trial_read(flat, "acceleration.z"), 1e-9);
  }
}

static void test_lands_on_a_hill_when_sent_there(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "camera-quad", "world.terrain={spacing: 2, hills: [{x: 20, height: 5, radius: 15}]}",
      "initial.position=[0, 0, 8]", "events=[{at: 0, goto: [18, 0, 1]}]", NULL);
  lift_assert_contains(trial->scenario->warnings[0], "lands there");
  lift_trial_fly(trial, 15);
  g_assert_cmpfloat(lift_trial_find(trial, "touchdown")->value, <, 0.6);
  g_assert_cmpint(trial->state->pilot.mode, ==, LIFT_MODE_STOPPED);
  lift_assert_near(lift_trial_read(trial, "position.x"), 18, 0.1);
  g_assert_cmpfloat(lift_trial_read(trial, "position.z"), >, 4);
}

static void test_a_start_underground_says_where_the_ground_is(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("camera-quad", "world.terrain.offset=[0, 0, 2500]", NULL);
  lift_assert_contains(trial->scenario->warnings[0], "2500 m");
  g_autoptr(LiftTrial) above = lift_trial_new("hover", "world.terrain.generator=hills",
                                              "initial.position=[300, 400, 7]", NULL);
  lift_assert_near(lift_trial_read(above, "height"), 7, 1e-9);
  lift_assert_near(clearance(trial), 0, 1e-9);
}

static void test_figures_hold_in_the_air_of_the_ground(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", "world.terrain.offset=[0, 0, 2500]", NULL);
  LiftSystem site = lift_scenario_get_site(trial->scenario);
  lift_assert_near(lift_figures_find_hover(&site).speed, trial->state->rotors.speeds[0], 0.1);
  g_assert_cmpfloat(trial->state->rotors.speeds[0], >, 560);
}

static void test_every_vehicle_floats_at_any_step(void) {
  const char *const *vehicles = LIFT_WORDS("camera-quad", "crazyflie", "lecture-quad", "firefly");
  for (int i = 0; vehicles[i / 2]; i++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(
        vehicles[i / 2], i % 2 ? "step=0.02" : "step=0.001", "world.sea_level=20",
        "initial={position: [0, 0, 30], velocity: [4, 0, 0], attitude: [25, -20, 0]}", MOTORS_OFF,
        NULL);
    const LiftShape *shape = &trial->state->craft.shape;
    lift_trial_fly(trial, 20);
    /* Half of the height from its feet to its top is under water. */
    lift_assert_near(lift_trial_read(trial, "height"), (-shape->feet[0].z - shape->body.z) / 2,
                     9.81 * trial->state->step * trial->state->step);
    /* It lies level, though such a plunge may have turned it over. */
    lift_assert_near(remainder(lift_trial_read(trial, "attitude.roll"), 180), 0, 0.1);
    lift_assert_near(fabs(lift_trial_read(trial, "accelerometer.z")), 9.81, 0.01);
    lift_assert_near(lift_trial_read(trial, "velocity.z"), 0, 1e-4);
    lift_assert_vec3_near(trial->state->body.rate, lift_vec3(0, 0, 0), 1e-3);
    g_assert_cmpint(lift_trial_count(trial, "crash"), ==, 1);
    g_assert_null(lift_trial_find(trial, "takeoff"));
  }
}

static void test_starts_afloat_takes_off_and_splashes_down(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("{vehicle: camera-quad, world: {sea_level: 5}, events: [{at: 2, goto: [3, 0, "
                     "7]}, {at: 8, land: on}]}",
                     NULL);
  double start = lift_trial_read(trial, "position.z");
  lift_trial_fly(trial, 2);
  lift_assert_near(lift_trial_read(trial, "position.z"), start, 1e-3);
  lift_trial_fly(trial, 7);
  lift_trial_assert_holds(trial, lift_vec3(3, 0, 7), 0, 8);
  lift_trial_fly(trial, 16);
  g_assert_cmpint(lift_trial_count(trial, "takeoff"), ==, 1);
  g_assert_cmpint(lift_trial_count(trial, "splashdown"), ==, 1);
  g_assert_cmpfloat(lift_trial_read(trial, "rotor.1.command"), ==, 0);
  lift_assert_near(lift_trial_read(trial, "position.z"), start, 1e-3);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/scenery/rests-on-a-gentle-slope", test_rests_on_a_gentle_slope);
  g_test_add_func("/scenery/slides-down-a-steep-slope", test_slides_down_a_steep_slope);
  g_test_add_func("/scenery/tumbles-and-never-sinks-into-rough-ground",
                  test_tumbles_and_never_sinks_into_rough_ground);
  g_test_add_func("/scenery/height-and-ground-effect-count-from-the-surface",
                  test_height_and_ground_effect_count_from_the_surface);
  g_test_add_func("/scenery/lands-on-a-hill-when-sent-there", test_lands_on_a_hill_when_sent_there);
  g_test_add_func("/scenery/a-start-underground-says-where-the-ground-is",
                  test_a_start_underground_says_where_the_ground_is);
  g_test_add_func("/scenery/figures-hold-in-the-air-of-the-ground",
                  test_figures_hold_in_the_air_of_the_ground);
  g_test_add_func("/scenery/every-vehicle-floats-at-any-step",
                  test_every_vehicle_floats_at_any_step);
  g_test_add_func("/scenery/starts-afloat-takes-off-and-splashes-down",
                  test_starts_afloat_takes_off_and_splashes_down);
  return g_test_run();
}
