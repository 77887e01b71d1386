#include "physics/route.h"
#include "support/trial.h"

#define SEED 31
#define CAR                                                                                      \
  "actors=[{name: car, shape: car, path: [{at: 0, position: [0, 0, 0]}, {at: 10, position: [0, " \
  "50, 0]}]}]"

static LiftWaypoints make_path(GRand *random, bool loop) {
  LiftWaypoints path = {.count = g_rand_int_range(random, 3, 9)};
  for (int i = 0; i < path.count; i++) {
    bool waits = i > 0 && g_rand_int_range(random, 0, 4) == 0;
    path.items[i] =
        (LiftWaypoint){(i > 0 ? path.items[i - 1].at : 0) + g_rand_double_range(random, 1, 20),
                       waits ? path.items[i - 1].position : lift_random_vec3(random, 50)};
  }
  if (loop)
    path.items[path.count - 1].position = path.items[0].position;
  return path;
}

static LiftVec3 find_velocity(const LiftWaypoints *path, bool loop, double from, double to) {
  return lift_vec3_scale(lift_vec3_sub(lift_route_find(path, loop, to).position,
                                       lift_route_find(path, loop, from).position),
                         1 / (to - from));
}

static void test_routes_meet_their_places_without_a_jerk(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int round = 0; round < 300; round++) {
    bool loop = round % 2;
    LiftWaypoints path = make_path(random, loop);
    for (int i = 0; i < path.count; i++) {
      double at = path.items[i].at;
      lift_assert_vec3_near(lift_route_find(&path, loop, at).position, path.items[i].position,
                            1e-9);
      if (i > 0 && (loop || i + 1 < path.count))
        lift_assert_vec3_near(find_velocity(&path, loop, at - 1e-6, at),
                              find_velocity(&path, loop, at, at + 1e-6), 0.01);
      if (i > 0 && lift_vec3_distance(path.items[i].position, path.items[i - 1].position) == 0)
        lift_assert_vec3_near(lift_route_find(&path, loop, at - 0.5).position,
                              path.items[i].position, 0);
    }
    double lap = path.items[path.count - 1].at - path.items[0].at;
    double time = path.items[0].at + g_rand_double(random) * lap;
    lift_assert_vec3_near(lift_route_find(&path, loop, time + 3 * lap).position,
                          loop ? lift_route_find(&path, loop, time).position
                               : path.items[path.count - 1].position,
                          1e-9);
  }
}

static void test_two_places_give_a_steady_speed_and_heading(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", "initial.position=[9, 0, 2]", CAR, NULL);
  while (lift_trial_flies_until(trial, 12)) {
    lift_assert_near(lift_trial_read(trial, "actor.car.y"),
                     5 * fmin(lift_trial_read(trial, "time"), 10), 1e-9);
    lift_assert_near(lift_quat_to_euler(trial->state->cast.items[0].attitude).z, G_PI / 2, 1e-9);
  }
  lift_assert_near(lift_trial_read_in(trial, "actor.car.x", LIFT_FRAME_NED), 50, 1e-9);
  lift_assert_near(lift_trial_read_in(trial, "actor.car.z", LIFT_FRAME_NED), -0.75, 1e-9);
}

static void test_each_rests_on_what_suits_it(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "world={sea_level: 1, terrain: {offset: [0, 0, -4]}}",
                     "actors=[{name: car, shape: car, position: [20, 0, 0]}, {name: boat, shape: "
                     "boat, position: [40, 0, 0]}, {name: wing, shape: canopy, position: [60, 0, "
                     "20]}, {name: wreck, shape: boat, rests_on: ground, position: [80, 0, 0]}]",
                     "events=[{at: 1, set: {world.sea_level: 0}}]", NULL);
  lift_assert_near(lift_trial_read(trial, "actor.car.z"), -4 + 0.75, 1e-6);
  lift_assert_near(lift_trial_read(trial, "actor.boat.z"), 1 + 2.2 / 4, 1e-6);
  lift_assert_near(lift_trial_read(trial, "actor.wing.z"), 20 + 4, 1e-6);
  lift_assert_near(lift_trial_read(trial, "actor.wreck.z"), -4 + 1.1, 1e-6);
  lift_trial_fly(trial, 1.1);
  lift_assert_near(lift_trial_read(trial, "actor.boat.z"), 2.2 / 4, 1e-6);
}

static void test_a_car_leans_with_the_ground(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "initial.position=[9, 0, 2]", CAR,
                     "world.terrain.landscape=[[20, 20, 20], [0, 0, 0], [-20, -20, -20]]", NULL);
  LiftVec3 up = lift_quat_to_matrix(trial->state->cast.items[0].attitude).z;
  lift_assert_vec3_near(up, lift_terrain_get_facet(trial->flight.terrain, 0, 0).normal, 1e-6);
}

static double find_gap(const LiftTrial *trial) {
  return lift_actor_find_gap(&trial->state->cast.items[0], trial->state->body.position).distance -
         trial->state->craft.shape.reach;
}

static void test_flying_into_a_wall_is_a_crash(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new(
      "camera-quad", "actors=[{name: wall, shape: box, size: [0.1, 20, 10], position: [20, 0, 0]}]",
      "events=[{at: 0, goto: [40, 0, 2]}]", NULL);
  while (lift_trial_flies_until(trial, 10))
    g_assert_cmpfloat(find_gap(trial), >, -1e-3);
  g_assert_cmpfloat(lift_trial_read(trial, "position.x"), <, 20);
  lift_assert_near(lift_trial_find(trial, "collision")->value, 6, 0.3);
  g_assert_cmpstr(lift_trial_find(trial, "collision")->detail, ==, "wall");
  g_assert_cmpint(lift_trial_count(trial, "crash"), ==, 1);
  g_assert_cmpint(trial->state->pilot.mode, ==, LIFT_MODE_STOPPED);
}

static void test_a_moving_actor_hits_and_pushes(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("camera-quad", CAR, "initial.position=[0, 20, 0]", NULL);
  while (lift_trial_flies_until(trial, 5))
    g_assert_cmpfloat(find_gap(trial), >, -0.01);
  lift_assert_near(lift_trial_find(trial, "collision")->time,
                   (20 - 2.1 - trial->state->craft.shape.reach) / 5, 0.002);
  lift_assert_near(lift_trial_find(trial, "crash")->value, 5, 1e-6);
  g_assert_cmpfloat(lift_trial_read(trial, "position.y"), >, 27);
}

static void test_a_gentle_touch_is_one_collision_and_no_crash(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("camera-quad", "actors=[{name: ball, shape: ball, position: [1.4, 0, 1.2]}]",
                     "events=[{at: 0, goto: [0.3, 0, 2]}, {at: 4, goto: [-1, 0, 2]}]", NULL);
  lift_trial_fly(trial, 10);
  lift_trial_assert_holds(trial, lift_vec3(-1, 0, 2), 0, 11);
  g_assert_cmpint(lift_trial_count(trial, "collision"), ==, 1);
  g_assert_null(lift_trial_find(trial, "crash"));
}

static void test_lands_on_a_deck_and_rides_along(void) {
  const char *const *targets = LIFT_WORDS("phases.1.target=jetty", "phases.1.target=boat");
  for (int moves = 0; moves < 2; moves++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(
        "{vehicle: camera-quad, world: {sea_level: 9, wind: [2, 0, 0]}, actors: [{name: jetty, "
        "shape: jetty, position: [0, 30, 0]}, {name: boat, shape: boat, path: "
        "[{at: 0, position: [20, 0, 0]}, {at: 100, position: [320, 0, 0]}]}], phases: [{name: "
        "down, do: land}, {name: ride, do: drift, duration: 10}]}",
        targets[moves], NULL);
    lift_trial_finish(trial, 60);
    const LiftActor *actor = &trial->state->cast.items[moves];
    lift_assert_vec3_near(lift_vec3_sub(trial->state->body.position, actor->position),
                          lift_vec3(0, 0, actor->size.z / 2 + 0.099), 0.1);
    lift_assert_vec3_near(trial->state->body.velocity, actor->velocity, 1e-3);
    g_assert_cmpfloat(lift_trial_find(trial, "touchdown")->value, <, 0.6);
    g_assert_cmpuint(trial->events->len, ==, 4); /* and the take-off, and two phases */
  }
}

static void test_a_start_inside_one_gets_a_warning(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("{vehicle: camera-quad, actors: [{name: car, shape: car}]}", NULL);
  lift_assert_contains(trial->scenario->warnings[0], "starts inside");
}

static void test_faults_name_their_place_and_remedy(void) {
  static const char *const cases[][2] = {
      {"actors=[{shape: car}]", "actors.1: “name” is missing"},
      {"actors=[{name: a, shape: cart}]", "Did you mean “car”?"},
      {"actors=[{name: red car, shape: car}]", "Use only letters"},
      {"actors=[{name: Ahead, shape: car}]", "Choose another"},
      {"actors=[{name: a, shape: car}, {name: a, shape: ball}]", "actors.2.name: an earlier actor"},
      {"actors=[{name: a, shape: canopy, towed_by: a}]", "one other actor"},
      {"actors=[{name: boat, shape: boat}, {name: a, shape: canopy, towed_by: bot}]",
       "Did you mean “boat”?"},
      {"actors=[{name: a, shape: car, path: [{at: 2, position: [0, 0, 0]}, {at: 2, position: [1, "
       "0, 0]}]}]",
       "actors.1.path.2.at: this time is not after"},
      {"actors=[{name: a, shape: car, loop: on, path: [{at: 0, position: [0, 0, 0]}, {at: 2, "
       "position: [1, 0, 0]}]}]",
       "Repeat its first place"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    lift_trial_assert_refused("hover", cases[i][0], cases[i][1]);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/actors/routes-meet-their-places-without-a-jerk",
                  test_routes_meet_their_places_without_a_jerk);
  g_test_add_func("/actors/two-places-give-a-steady-speed-and-heading",
                  test_two_places_give_a_steady_speed_and_heading);
  g_test_add_func("/actors/each-rests-on-what-suits-it", test_each_rests_on_what_suits_it);
  g_test_add_func("/actors/a-car-leans-with-the-ground", test_a_car_leans_with_the_ground);
  g_test_add_func("/actors/flying-into-a-wall-is-a-crash", test_flying_into_a_wall_is_a_crash);
  g_test_add_func("/actors/a-moving-actor-hits-and-pushes", test_a_moving_actor_hits_and_pushes);
  g_test_add_func("/actors/a-gentle-touch-is-one-collision-and-no-crash",
                  test_a_gentle_touch_is_one_collision_and_no_crash);
  g_test_add_func("/actors/lands-on-a-deck-and-rides-along", test_lands_on_a_deck_and_rides_along);
  g_test_add_func("/actors/a-start-inside-one-gets-a-warning",
                  test_a_start_inside_one_gets_a_warning);
  g_test_add_func("/actors/faults-name-their-place-and-remedy",
                  test_faults_name_their_place_and_remedy);
  return g_test_run();
}
