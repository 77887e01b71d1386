#include "physics/multirotor-motion.h"
#include "support/trial.h"

#define SEED 21

/* An odd number of rotors, at odd places, on a body with products of inertia. */
#define LOPSIDED                                                                       \
  "vehicle:\n"                                                                         \
  "  mass: 1.3\n"                                                                      \
  "  inertia: [0.02, 0.03, 0.04, 0.002, -0.003, 0.001]\n"                              \
  "  rotors:\n"                                                                        \
  "    - {position: [0.2, 0.1, 0.03], spin: cw}\n"                                     \
  "    - {position: [0.1, -0.2, -0.02], spin: ccw}\n"                                  \
  "    - {position: [-0.25, 0.02, 0.05], spin: cw}\n"                                  \
  "  rotor: {thrust_coefficient: 1e-5, torque_coefficient: 2e-7, max_speed: 20000,\n"  \
  "          time_constant: 0.05, inertia: 1e-4}\n"                                    \
  "initial: {position: [0, 0, 1000], velocity: [3, -2, 10], rates: [100, 300, -50],\n" \
  "          attitude: [10, 20, 30], rotor_speeds: [5000, 4000, 3000]}\n"

#define WITH_DRAG                                                                              \
  "vehicle.rotor.drag=[1e-4, 2e-4]", "vehicle.drag={frame: [0.01, 0.02, 0.04], rate_damping: " \
                                     "0.003}"

static double energy(const LiftState *state) {
  const LiftBody *body = &state->body;
  const LiftMass *mass = &state->craft.mass;
  return mass->mass *
             (lift_vec3_dot(body->velocity, body->velocity) / 2 + 9.81 * body->position.z) +
         lift_vec3_dot(body->rate, lift_mat3_apply(&mass->inertia, body->rate)) / 2;
}

static LiftVec3 angular_momentum(const LiftState *state) {
  LiftVec3 momentum = lift_mat3_apply(&state->craft.mass.inertia, state->body.rate);
  const double *speeds = state->rotors.speeds;
  momentum.z += 1e-4 * (-speeds[0] + speeds[1] - speeds[2]);
  return lift_quat_rotate(state->body.attitude, momentum);
}

static void test_free_flight_conserves_energy_and_momentum(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new(LOPSIDED, "initial.rotor_speeds=0", "events=[{at: 0, stop: true}]", NULL);
  double first_energy = energy(trial->state);
  LiftVec3 first_momentum = angular_momentum(trial->state);
  while (lift_trial_flies_until(trial, 10)) {
    lift_assert_near(energy(trial->state), first_energy, 1e-8);
    lift_assert_vec3_near(angular_momentum(trial->state), first_momentum, 1e-10);
  }
  lift_assert_vec3_near(trial->state->body.position, lift_vec3(30, -20, 1100 - 490.5), 1e-9);
}

static void test_rotors_trade_momentum_with_the_body(void) {
  for (const char *const *lag =
           LIFT_WORDS("vehicle.rotor.time_constant=0.05", "vehicle.rotor.time_constant=0");
       *lag; lag++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(
        LOPSIDED, "world.density=0", *lag,
        "events=[{at: 0, rotor_speeds: [9000, 0, 7000]}, {at: 2, rotor_speeds: [0, 9000, 0]}]",
        NULL);
    LiftVec3 first = angular_momentum(trial->state);
    while (lift_trial_flies_until(trial, 5))
      lift_assert_vec3_near(angular_momentum(trial->state), first, 1e-9);
  }
}

static LiftVec3 fly_with_step(const char *step) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new(LOPSIDED, WITH_DRAG, step, "world={wind: [5, -3, 1], atmosphere: uniform}",
                     "events=[{at: 0, rotor_speeds: [5500, 6000, 7000]}]", NULL);
  lift_trial_fly(trial, 2);
  return trial->state->body.position;
}

static void test_converges_at_fourth_order(void) {
  LiftVec3 exact = fly_with_step("step=0.0001");
  double coarse = lift_vec3_distance(fly_with_step("step=0.008"), exact);
  double medium = lift_vec3_distance(fly_with_step("step=0.004"), exact);
  double fine = lift_vec3_distance(fly_with_step("step=0.002"), exact);
  g_test_message("orders %.3f and %.3f", log2(coarse / medium), log2(medium / fine));
  lift_assert_near(log2(coarse / medium), 4, 0.2);
  lift_assert_near(log2(medium / fine), 4, 0.2);
}

static void test_body_rates_are_not_euler_rates(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("lecture-quad", "step=0.00001", "events=[{at: 0, stop: true}]",
                     "initial={attitude: [0, 60, 0], rates: [0, 0, 1 rad/s]}", NULL);
  lift_trial_fly(trial, 1e-4);
  lift_assert_near(lift_trial_read(trial, "attitude.yaw") * G_PI / 180 / 1e-4, 2, 1e-4);
  lift_assert_near(lift_trial_read(trial, "attitude.roll") * G_PI / 180 / 1e-4, 1.732, 1e-4);
}

static LiftLoads loads_at(LiftTrial *trial, const double *speeds) {
  const LiftState *state = trial->state;
  return lift_multirotor_loads(&state->drive.multirotor.model, &state->around, &state->body, speeds,
                               NULL);
}

static void test_x_frame_lever_arms(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("camera-quad", "world.atmosphere=uniform",
                                              "vehicle.rotor.ground_effect=off", NULL);
  double speeds[] = {sqrt(500 * 500 + 1 / 1.4715e-5), 500, 500, 500};
  LiftLoads loads = loads_at(trial, speeds);
  lift_assert_near(loads.force.z, 1.5 * 9.81 + 1, 1e-12);
  lift_assert_near(loads.moment.x, 0.1556, 5e-5);  /* right side down */
  lift_assert_near(loads.moment.y, -0.1556, 5e-5); /* nose up */
  lift_assert_near(loads.moment.z, 2.8e-7 / 1.4715e-5, 1e-12);
}

static void test_plus_frame_by_hand(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("rotor-sliders", NULL);
  LiftLoads loads = loads_at(trial, (double[]){100, 200, 300, 500});
  lift_assert_vec3_near(loads.force, lift_vec3(0, 0, 1e-5 * 39e4), 1e-14);
  lift_assert_vec3_near(loads.moment, lift_vec3(0.25e-5 * 21e4, 0.25e-5 * 8e4, 2e-7 * -19e4),
                        1e-14);
}

static void test_layouts(void) {
  static const char *const layouts[] = {"vehicle.layout=x", "vehicle.layout=hexa",
                                        "vehicle.layout=octo"};
  for (int i = 0; i < 3; i++) {
    g_autoptr(LiftTrial) trial = lift_trial_new("lecture-quad", layouts[i], NULL);
    const LiftShape *shape = &trial->state->craft.shape;
    g_assert_cmpint(shape->rotor_count, ==, 4 + 2 * i);
    for (int rotor = 0; rotor < shape->rotor_count; rotor++) {
      double bearing = G_PI * (1 - 2 * rotor) / shape->rotor_count;
      lift_assert_vec3_near(shape->hubs[rotor],
                            lift_vec3(0.25 * cos(bearing), 0.25 * sin(bearing), 0), 1e-15);
      g_assert_cmpfloat(shape->spins[rotor], ==, rotor % 2 ? -1 : 1);
    }
  }
}

static void test_drag_opposes_the_motion(void) {
  g_autoptr(LiftTrial) north = lift_trial_new("camera-quad", "initial.velocity=[0, 5, 0]", NULL);
  g_assert_cmpfloat(lift_trial_read(north, "acceleration.y"), <, -0.5);
  lift_assert_near(lift_trial_read(north, "acceleration.x"), 0, 1e-14);

  g_autoptr(LiftTrial) trial = lift_trial_new(LOPSIDED, WITH_DRAG, NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  LiftBody *body = &trial->state->body;
  for (int i = 0; i < 2000; i++) {
    body->attitude = lift_random_attitude(random);
    body->velocity = body->rate = (LiftVec3){0};
    LiftLoads still = loads_at(trial, trial->state->rotors.speeds);
    body->velocity = lift_random_vec3(random, 20);
    body->rate = lift_random_vec3(random, 10);
    LiftLoads moving = loads_at(trial, trial->state->rotors.speeds);
    LiftVec3 drag = lift_quat_rotate(body->attitude, lift_vec3_sub(moving.force, still.force));
    g_assert_cmpfloat(lift_vec3_dot(drag, body->velocity) +
                          lift_vec3_dot(lift_vec3_sub(moving.moment, still.moment), body->rate),
                      <, 0);
  }
}

static void test_terminal_velocity(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("lecture-quad", "vehicle.drag.frame=[0, 0, 0.1]", "world.density=0.6125",
                     "initial.position=[0, 0, 1000]", "events=[{at: 0, stop: true}]", NULL);
  double terminal = sqrt(9.81 / 0.05);
  while (lift_trial_flies_until(trial, 5))
    lift_assert_near(lift_trial_read(trial, "velocity.z"),
                     -terminal * tanh(9.81 * lift_trial_read(trial, "time") / terminal), 1e-9);
}

static void test_motor_lag(void) {
  static const double lags[] = {0.05, 0.0001, 0};
  for (size_t i = 0; i < G_N_ELEMENTS(lags); i++) {
    g_autofree char *lag = g_strdup_printf("vehicle.rotor.time_constant=%g", lags[i]);
    g_autoptr(LiftTrial) trial = lift_trial_new("lecture-quad", lag, "initial.rotor_speeds=4000",
                                                "events=[{at: 0, rotor_speeds: 6000}]", NULL);
    lift_trial_fly(trial, 0.05);
    lift_assert_near(lift_trial_read(trial, "rotor.3.speed"), 6000 - 2000 * exp(-0.05 / lags[i]),
                     1e-8);
  }
}

static void test_speed_limits(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("lecture-quad", "vehicle.battery=none", "vehicle.rotor.min_speed=1000",
                     "events=[{at: 0, rotor_speeds: [0, 20000, 0, 20000]}]", NULL);
  lift_trial_fly(trial, 0.01);
  lift_assert_near(lift_trial_read(trial, "rotor.1.speed"), 1000, 1e-9);
  lift_assert_near(lift_trial_read(trial, "rotor.2.speed"), 9000, 1e-9);
}

static void test_ground_effect(void) {
  static const double cases[][2] = {{0.12, 16.0 / 15}, {0.06, 4.0 / 3}, {0.02, 4.0 / 3}};
  g_autoptr(LiftTrial) trial = lift_trial_new("camera-quad", "world.atmosphere=uniform", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    trial->state->body.position.z = cases[i][0];
    lift_assert_near(lift_trial_read(trial, "thrust"), 1.5 * 9.81 * cases[i][1], 1e-11);
    lift_assert_near(lift_trial_read(trial, "accelerometer.z"), 9.81 * cases[i][1], 1e-11);
  }
}

static void test_standard_atmosphere(void) {
  static const double table[][2] = {
      {0, 1.2250}, {1000, 1.1116}, {5000, 0.7361}, {11000, 0.3639}, {20000, 0.0880}};
  g_autoptr(LiftTrial) trial = lift_trial_new("earth", NULL);
  LiftWorld world = trial->state->system.world;
  for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
    LiftSurroundings below = lift_world_sample(&world, table[i][0] - 0.25);
    double density = lift_world_sample(&world, table[i][0]).density;
    lift_assert_near(density, table[i][1], 5e-5);
    lift_assert_near(lift_surroundings_density(&below, table[i][0]) / density, 1, 1e-9);
  }
  world.temperature = 308.15;
  world.atmosphere = LIFT_ATMOSPHERE_UNIFORM;
  lift_assert_near(lift_world_sample(&world, 3000).density, 1.1455, 5e-5);
}

static char *write_random_rotors(GRand *random, int count) {
  GString *text = g_string_new("vehicle.rotors=[");
  for (int i = 0; i < count; i++)
    g_string_append_printf(text, "{position: [%d cm, %d cm, %d cm], spin: %s},",
                           g_rand_int_range(random, -40, 40), g_rand_int_range(random, -40, 40),
                           g_rand_int_range(random, -9, 9), i % 2 ? "cw" : "ccw");
  return g_string_free(g_string_append(text, "]"), FALSE);
}

/* No two are alike, so that a mix-up of lanes would show. Variants differ in having a lag, and
 * ground effect. */
static LiftTrial *make_random_trial(GRand *random, int rotors, int variant) {
  g_autofree char *list = write_random_rotors(random, rotors);
  LiftTrial *trial =
      lift_trial_new(LOPSIDED, WITH_DRAG, list, "initial.rotor_speeds=3000", "world.wind=[3, 1, 2]",
                     "vehicle.rotor.radius=0.1", "initial.position=[0, 0, 0.6]", NULL);
  LiftState *state = trial->state;
  LiftMultirotorDrive *drive = &state->drive.multirotor;
  LiftMultirotor *model = &drive->model;
  model->time_constant *= variant & 1;
  model->ground_effect_radius *= variant >> 1 & 1;
  double *values[] = {
      &model->mass.mass,          &model->mass.inertia.x.y,     &model->mass.inverse_inertia.y.z,
      &model->thrust_coefficient, &model->torque_coefficient,   &model->hub_drag_in_plane,
      &model->hub_drag_axial,     &model->frame_drag.y,         &model->rate_damping,
      &model->rotor_inertia,      &model->ground_effect_radius, &model->time_constant};
  for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
    *values[i] *= g_rand_double_range(random, 0.9, 1.1);
  state->around = (LiftSurroundings){g_rand_double_range(random, 3, 10),
                                     lift_random_vec3(random, 5),
                                     g_rand_double_range(random, 0, 0.7),
                                     g_rand_double(random),
                                     1 + g_rand_double(random),
                                     g_rand_double(random) / 100,
                                     HUGE_VAL};
  drive->lag = lift_multirotor_get_lag(model, g_rand_double_range(random, 0.001, 0.002));
  state->body.attitude = lift_random_attitude(random);
  for (int i = 0; i < rotors; i++)
    state->rotors.commands[i] = g_rand_double_range(random, 0, 900);
  return trial;
}

typedef struct {
  LiftBody body, slope;
  LiftLoads loads;
  double speeds[LIFT_MAX_ROTORS], thrusts[LIFT_MAX_ROTORS];
} End;

static void fly_all(LiftTrial *const *trials, const LiftMultirotorMotion *motion, int pack,
                    End *ends) {
  LiftMultirotorFlight flights[LIFT_ABREAST];
  for (int i = 0; i < LIFT_ABREAST; i++) {
    const LiftState *state = trials[i]->state;
    const LiftMultirotorDrive *drive = &state->drive.multirotor;
    End *end = &ends[i];
    *end = (End){.body = state->body};
    flights[i] =
        (LiftMultirotorFlight){&drive->model,          &state->around, &end->body, end->speeds,
                               state->rotors.commands, &drive->lag,    &end->body, end->speeds};
  }
  for (int step = 0; step < 50; step++)
    for (int i = 0; i < LIFT_ABREAST; i += pack)
      motion->step(&flights[i]);
  const LiftMultirotorMotion *reporter = pack == 1 ? motion : &lift_motion_of_1;
  for (int i = 0; i < LIFT_ABREAST; i++) {
    ends[i].slope = reporter->derive(&flights[i]);
    ends[i].loads = reporter->find_loads(&flights[i], ends[i].thrusts);
  }
}

static void test_every_processor_and_pack_gives_the_same_bits(void) {
  const LiftMultirotorMotion *others[] = {lift_multirotor_get_motion(1), &lift_motion_of_4,
                                          lift_multirotor_get_motion(LIFT_ABREAST)};
  const int counts[] = {4, 4, 4, 4, 1, 2, 3, 5, 6, 7, 8, 13, LIFT_MAX_ROTORS};
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int variant = 0; variant < (int)G_N_ELEMENTS(counts); variant++) {
    LiftTrial *trials[LIFT_ABREAST];
    End expected[LIFT_ABREAST];
    End ends[LIFT_ABREAST];
    for (int i = 0; i < LIFT_ABREAST; i++)
      trials[i] = make_random_trial(random, counts[variant], variant);
    fly_all(trials, &lift_motion_of_1, 1, expected);
    for (size_t other = 0; other < G_N_ELEMENTS(others); other++) {
      fly_all(trials, others[other], other == 0 ? 1 : LIFT_ABREAST, ends);
      g_assert_cmpmem(ends, sizeof ends, expected, sizeof expected);
    }
    for (int i = 0; i < LIFT_ABREAST; i++) {
      g_assert_cmpfloat(expected[i].thrusts[counts[variant] - 1], >, 0);
      lift_trial_free(trials[i]);
    }
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/multirotor/free-flight-conserves-energy-and-momentum",
                  test_free_flight_conserves_energy_and_momentum);
  g_test_add_func("/multirotor/rotors-trade-momentum-with-the-body",
                  test_rotors_trade_momentum_with_the_body);
  g_test_add_func("/multirotor/converges-at-fourth-order", test_converges_at_fourth_order);
  g_test_add_func("/multirotor/body-rates-are-not-euler-rates",
                  test_body_rates_are_not_euler_rates);
  g_test_add_func("/multirotor/x-frame-lever-arms", test_x_frame_lever_arms);
  g_test_add_func("/multirotor/plus-frame-by-hand", test_plus_frame_by_hand);
  g_test_add_func("/multirotor/layouts", test_layouts);
  g_test_add_func("/multirotor/drag-opposes-the-motion", test_drag_opposes_the_motion);
  g_test_add_func("/multirotor/terminal-velocity", test_terminal_velocity);
  g_test_add_func("/multirotor/motor-lag", test_motor_lag);
  g_test_add_func("/multirotor/speed-limits", test_speed_limits);
  g_test_add_func("/multirotor/ground-effect", test_ground_effect);
  g_test_add_func("/multirotor/standard-atmosphere", test_standard_atmosphere);
  g_test_add_func("/multirotor/every-processor-and-pack-gives-the-same-bits",
                  test_every_processor_and_pack_gives_the_same_bits);
  return g_test_run();
}
