#include "control/planner.h"
#include "support/trial.h"

#define SEED 43

static const LiftLimits limits = {17, 3, 4, 3.5, 2.9};
static const LiftCast nobody = {0};

/* Level up to x = `foot`, and then a ramp of this grade. */
static LiftTerrain *make_ramp(double foot, double grade) {
  LiftTerrain *terrain = lift_terrain_new(400, 5, 1, lift_vec3(0, 0, 0));
  for (int i = 0; i < 400 * 5; i++)
    terrain->heights[i] = (float)(grade * fmax(i % 400 - foot, 0));
  lift_terrain_finish(terrain);
  return terrain;
}

static double find_speed(double foot, double grade) {
  g_autoptr(LiftTerrain) terrain = make_ramp(foot, grade);
  return lift_planner_find_speed(&(LiftScenery){terrain, NAN, &nobody},
                                 &(LiftTrack){{0, 0, 4}, {1, 0, 0}, 1000}, &limits);
}

static void test_speed_is_that_from_which_it_can_brake_for_each_slope(void) {
  lift_assert_near(find_speed(0, 0.5), 4 / 0.5, 1e-5);
  lift_assert_near(find_speed(30, 0.5), sqrt(8 * 8 + 2 * 3 * 30), 1e-5);
  g_assert_cmpfloat(find_speed(40, 0.5), ==, 17);
  g_assert_cmpfloat(find_speed(0, 0.2), ==, 17);
  g_assert_cmpfloat(find_speed(0, -2), ==, 17);
}

static void test_height_follows_the_ground_ahead_with_a_margin_for_water_and_actors(void) {
  g_autoptr(LiftTerrain) terrain = make_ramp(0, 0.1);
  LiftTrack uphill = {{100, 0, 0}, {1, 0, 0}, 1000};
  LiftTrack downhill = {{100, 0, 0}, {-1, 0, 0}, 1000};
  LiftScenery scenery = {terrain, NAN, &nobody};
  lift_assert_near(lift_planner_find_ground(&scenery, &uphill, 3), 14.5, 1e-5);
  lift_assert_near(lift_planner_find_ground(&scenery, &downhill, 3), 10, 1e-5);
  scenery.sea_level = 9;
  lift_assert_near(lift_planner_find_ground(&scenery, &downhill, 3), 12, 1e-5);

  LiftCast cast = {1,
                   {{.shape = LIFT_ACTOR_JETTY,
                     .size = {36, 4, 6},
                     .position = {60, 21, 8},
                     .attitude = {1, 0, 0, 0}}}};
  scenery.cast = &cast;
  lift_assert_near(lift_planner_find_ground(&scenery, &downhill, 3), 14, 1e-5);
  cast.items[0].position.y = 23;
  lift_assert_near(lift_planner_find_ground(&scenery, &downhill, 3), 12, 1e-5);
}

/* Returns the least height on the way to the flight's end. */
static double fly_clear(LiftTrial *trial, double latest) {
  double least = HUGE_VAL;
  while (trial->state->tick < trial->state->end_tick) {
    g_assert_true(lift_trial_flies_until(trial, latest));
    least = fmin(least, lift_trial_read(trial, "height"));
  }
  for (const char *const *name = LIFT_WORDS("crash", "touchdown", "splashdown"); *name; name++)
    g_assert_null(lift_trial_find(trial, *name));
  return least;
}

static void test_no_low_flight_strikes_fifty_random_terrains_in_wind(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  double least = HUGE_VAL;
  for (int seed = 0; seed < 50; seed++) {
    double wavelength = g_rand_double_range(random, 60, 400);
    double relief = wavelength * g_rand_double_range(random, 0.05, 0.5);
    double wind = g_rand_double_range(random, 2, 9);
    double from = g_rand_double_range(random, -G_PI, G_PI);
    double bearing = g_rand_double_range(random, -G_PI, G_PI);
    g_autofree char *text =
        g_strdup_printf("{seed: %d, vehicle: {base: camera-quad, battery: {capacity: 6}}, world: "
                        "{wind: [%.2f, %.2f, 0], turbulence: on, sea_level: %.1f, "
                        "terrain: {generator: %s, relief: %.0f, wavelength: %.0f, spacing: 4, "
                        "columns: 301, rows: 341}}, phases: "
                        "[{name: up, do: goto, height: 4}, {name: low, do: low-flight, position: "
                        "[%.0f, %.0f, 0]}]}",
                        seed, wind * cos(from), wind * sin(from), 0.15 * relief,
                        LIFT_WORDS("hills", "dunes", "mountains")[seed % 3], relief, wavelength,
                        550 * cos(bearing), 550 * sin(bearing));
    g_autoptr(LiftTrial) trial = lift_trial_new(text, NULL);
    while (trial->state->plan.phase == 0)
      g_assert_true(lift_trial_flies_until(trial, 20));
    g_array_set_size(trial->events, 0);
    least = fmin(least, fly_clear(trial, 400));
    g_assert_cmpfloat(lift_vec3_length(lift_vec3_horizontal(trial->state->body.position)), >, 547);
  }
  g_test_message("the least height is %.2f m", least);
  g_assert_cmpfloat(least, >, 1.5);
}

static void test_the_floor_holds_over_a_cliff_in_any_phase(void) {
  const char *const *phases =
      LIFT_WORDS("phases=[{name: a, do: goto, position: [150, 0, 2], speed: 15}]",
                 ("phases=[{name: a, do: orbit, position: [0, 0, 0], distance: 70, height: -5, "
                  "turn_rate: 9, duration: 90}]"),
                 "phases=[{name: a, do: follow, target: car, height: 1, duration: 40}]",
                 "phases=[{name: a, do: formation, target: car, height: 1, duration: 40}]",
                 "phases=[{name: a, do: low-flight, position: [150, 0, 0]}]");
  for (; *phases; phases++) {
    g_autoptr(LiftTrial) trial =
        lift_trial_new("camera-quad",
                       "world.terrain={spacing: 2, columns: 200, rows: 200, hills: [{x: 70, "
                       "height: 30, radius: 25, flatness: 0.85}]}",
                       *phases,
                       "actors=[{name: car, shape: car, path: [{at: 0, position: [0, 20, 0]}, {at: "
                       "30, position: [150, 0, 0]}]}]",
                       NULL);
    g_assert_cmpfloat(fly_clear(trial, 120), >, 1);
  }
}

static void test_a_landing_keeps_its_floor_while_it_overshoots(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "hover",
      "world.terrain={spacing: 2, columns: 300, rows: 100, hills: [{x: 150, height: 12, radius: "
      "40}]}",
      "phases=[{name: a, do: low-flight, position: [280, 0, 0]}, {name: b, when: position.x > 60, "
      "do: land, position: [62, 0, 0], acceleration: 1, tolerance: 50}]",
      NULL);
  lift_trial_finish(trial, 90);
  g_assert_null(lift_trial_find(trial, "crash"));
  lift_assert_near(lift_trial_read(trial, "position.x"), 62, 0.1);
}

static void test_the_floor_is_above_the_sea_not_its_bed(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "camera-quad", "world={sea_level: 0, terrain: {offset: [0, 0, -10]}}",
      "phases=[{name: a, do: goto, position: [30, 0, -8], floor: 1, until: never}]", NULL);
  lift_trial_fly(trial, 15);
  lift_trial_assert_holds(trial, lift_vec3(30, 0, 1), 0, 16);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/planner/speed-is-that-from-which-it-can-brake-for-each-slope",
                  test_speed_is_that_from_which_it_can_brake_for_each_slope);
  g_test_add_func("/planner/height-follows-the-ground-ahead-with-a-margin-for-water-and-actors",
                  test_height_follows_the_ground_ahead_with_a_margin_for_water_and_actors);
  g_test_add_func("/planner/no-low-flight-strikes-fifty-random-terrains-in-wind",
                  test_no_low_flight_strikes_fifty_random_terrains_in_wind);
  g_test_add_func("/planner/the-floor-holds-over-a-cliff-in-any-phase",
                  test_the_floor_holds_over_a_cliff_in_any_phase);
  g_test_add_func("/planner/a-landing-keeps-its-floor-while-it-overshoots",
                  test_a_landing_keeps_its_floor_while_it_overshoots);
  g_test_add_func("/planner/the-floor-is-above-the-sea-not-its-bed",
                  test_the_floor_is_above_the_sea_not_its_bed);
  return g_test_run();
}
