/* Mars, and the two models of its helicopter. */
#include "sim/figures.h"
#include "support/trial.h"

#define SEED 53
#define DEGREE (G_PI / 180)
#define FLAT_OUT "events=[{at: 0, rotor_speeds: 2400}]"

static void test_the_air_follows_height_and_temperature(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("mars", NULL);
  LiftWorld world = trial->state->system.world;
  lift_assert_near(lift_world_sample(&world, 0).density, 0.01503, 5e-6);
  for (int i = 0; i < 5; i++) {
    double height = -4000 + 2500 * i;
    double celsius = -31 - 0.000998 * height;
    double density = 0.699 * exp(-0.00009 * height) / (0.1921 * (celsius + 273.1));
    LiftSurroundings below = lift_world_sample(&world, height - 0.25);
    lift_assert_near(lift_world_sample(&world, height).density, density, 1e-12);
    lift_assert_near(lift_surroundings_density(&below, height), density, 1e-11);
  }
  g_assert_cmpint(trial->state->cast.items[0].shape, ==, LIFT_ACTOR_ROVER);

  g_autoptr(LiftTrial) high = lift_trial_new("mars", "initial.position=[0, 0, 7001]", NULL);
  lift_trial_fly(high, 0.01);
  g_assert_cmpfloat(lift_trial_find(high, "too-high")->value, ==, 7000);
}

static void test_the_lesson_climbs_flat_out(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("mars-lift", FLAT_OUT, NULL);
  double start = lift_trial_read(trial, "position.z");
  lift_trial_fly(trial, 10);
  lift_assert_near(lift_trial_read(trial, "thrust"), 8.016, 5e-4);
  lift_assert_near(lift_trial_read(trial, "weight"), 6.680, 5e-4);
  lift_assert_near(lift_trial_read(trial, "net_force"), 1.336, 5e-4);
  lift_assert_near(lift_trial_read(trial, "acceleration.z"), 0.742, 5e-4);
  lift_assert_near(lift_trial_read(trial, "position.z") - start, 0.5 * 0.2 * 3.711 * 100, 2e-3);
}

static void test_the_lesson_hovers_at_2191_rpm_and_stays_down_below(void) {
  g_autoptr(LiftTrial) below =
      lift_trial_new("mars-lift", "events=[{at: 0, rotor_speeds: 2190}]", NULL);
  g_autoptr(LiftTrial) above =
      lift_trial_new("mars-lift", "events=[{at: 0, rotor_speeds: 2192}]", NULL);
  LiftVec3 start = below->state->body.position;
  lift_trial_fly(below, 30);
  lift_trial_fly(above, 30);
  lift_assert_vec3_near(below->state->body.position, start, 1e-6);
  lift_assert_near(lift_trial_read(below, "acceleration.z"), 0, 1e-6);
  lift_assert_near(lift_trial_read(below, "ground_force"), 6.680 - 8.016 * pow(2190 / 2400.0, 2),
                   1e-3);
  g_assert_cmpfloat(lift_trial_read(above, "ground_force"), ==, 0);
  g_assert_null(lift_trial_find(below, "takeoff"));
  g_assert_cmpfloat(lift_trial_read(above, "height"), >, 1);
  lift_assert_near(lift_figures_find_hover(&above->state->system).speed * 30 / G_PI, 2191, 0.2);
}

static void test_a_blade_angle_moves_it_towards_the_direction(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 20; i++) {
    double angle = g_rand_int_range(random, 1, 30);
    double direction = g_rand_int_range(random, -360, 360);
    g_autofree char *events =
        g_strdup_printf("events=[{at: 0, rotor_speeds: 2400, blade_angle: %.0f, direction: %.0f}]",
                        angle, direction);
    g_autoptr(LiftTrial) trial = lift_trial_new(
        "mars-lift", events, "initial={position: [0, 0, 50], attitude: [9, 0, 70]}", NULL);
    lift_trial_fly(trial, 2);
    double lift = 1.2 * 3.711;
    LiftVec3 gained = {lift * sin(angle * DEGREE) * cos(direction * DEGREE),
                       lift * sin(angle * DEGREE) * sin(direction * DEGREE),
                       lift * cos(angle * DEGREE) - 3.711};
    lift_assert_vec3_near(trial->state->body.velocity, lift_vec3_scale(gained, 2), 1e-4);
    lift_assert_vec3_near(lift_quat_to_euler(trial->state->body.attitude),
                          lift_vec3(0, 0, 70 * DEGREE), 1e-12);
    lift_assert_near(
        remainder(lift_trial_read_in(trial, "direction", LIFT_FRAME_NED) - (90 - direction), 360),
        0, 1e-9);
  }
}

static void test_a_warm_day_gives_less_lift(void) {
  g_autoptr(LiftTrial) warm = lift_trial_new("mars-lift", FLAT_OUT, "world.temperature=0 °C", NULL);
  lift_trial_fly(warm, 1);
  lift_assert_near(lift_trial_read(warm, "thrust"), 8.016 * 242.1 / 273.1, 5e-4);
  lift_assert_near(lift_trial_read(warm, "thrust") / lift_trial_read(warm, "air.density"),
                   8.016 / 0.01503, 0.05);
}

static void test_the_first_flight_has_the_published_profile(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("mars-first-flight", NULL);
  double fastest[2] = {0};
  double hovering = 0;
  double power = 0;
  double collective = 0;
  while (lift_trial_flies_until(trial, 50)) {
    double climb = lift_trial_read(trial, "velocity.z");
    fastest[climb < 0] = fmax(fastest[climb < 0], fabs(climb));
    g_assert_cmpfloat(lift_trial_read(trial, "height"), <, 3.02);
    g_assert_cmpfloat(lift_trial_read(trial, "rate.r"), <, 1);
    if (lift_trial_read(trial, "height") < 2.95)
      continue;
    hovering += 0.01;
    power += 0.01 * lift_trial_read(trial, "battery.power");
    collective += 0.005 * (lift_trial_read(trial, "collective.upper") +
                           lift_trial_read(trial, "collective.lower"));
    lift_assert_near(lift_trial_read(trial, "rotor.2.speed"), 2537, 1);
  }
  double aloft =
      lift_trial_find(trial, "touchdown")->time - lift_trial_find(trial, "takeoff")->time;
  g_test_message("%.1f s in the air, %.1f s hovering on %.1f W at %.2f°", aloft, hovering,
                 power / hovering, collective / hovering);
  lift_assert_near(aloft, 39.1, 0.1);
  lift_assert_near(hovering, 30, 3.5);
  lift_assert_near(fastest[0], 1, 0.02);
  lift_assert_near(fastest[1], 1, 0.02);
  lift_assert_near(lift_trial_find(trial, "touchdown")->value, 1, 0.1);
  lift_assert_near(lift_trial_read(trial, "attitude.yaw"), -96, 0.1);
  lift_assert_near(power / hovering, 210, 21);
  lift_assert_near(collective / hovering, 8.7, 1);
  g_assert_null(lift_trial_find(trial, "crash"));
}

/* The published formulas, in their own coefficients. */
static void test_the_rotors_follow_momentum_theory(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("ingenuity", NULL);
  const LiftCoaxial *model = &trial->state->drive.coaxial.model;
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 1000; i++) {
    double speed = g_rand_double_range(random, 100, 300);
    double pitch = g_rand_double_range(random, -4.5, 17.5) * DEGREE;
    LiftVec3 air = i % 2 ? lift_random_vec3(random, 25) : (LiftVec3){0};
    LiftDisc disc = lift_coaxial_find_disc(model, 0.0165, air, (double[]){speed, speed},
                                           &(LiftBladePitch){{pitch, pitch, 0, 0}});
    double tip = speed * 0.605;
    double unit = 0.0165 * G_PI * 0.605 * 0.605 * tip * tip;
    double thrust = (disc.thrusts[0] + disc.thrusts[1]) / unit;
    double inflow = 2 * ((pitch + 3.9 * DEGREE) / 3 - thrust / (0.148 * 5.5 / 2));
    lift_assert_near(thrust, 2 * (inflow - air.z / tip) * hypot(hypot(air.x, air.y) / tip, inflow),
                     1e-9);
    lift_assert_near(disc.moment.z, 0, 1e-12);
    if (i % 2 == 0)
      lift_assert_near(disc.power / (unit * tip), 1.11 * pow(fabs(thrust), 1.5) / G_SQRT2 + 8.75e-4,
                       1e-9);
  }
  double speed = 2600 * G_PI / 30;
  LiftDisc one = lift_coaxial_find_disc(model, 0.0175, (LiftVec3){0}, (double[]){speed, 0},
                                        &(LiftBladePitch){{0, 0, 5 * DEGREE, 0}});
  lift_assert_near(one.moment.x, 0.55, 0.001);
  lift_assert_near(one.moment.z, -one.power / speed, 1e-12);
}

static void test_a_servo_answers_as_a_damped_spring(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("ingenuity", "events=[{at: 0, cyclic: [4, 20]}]", "step=0.0001", NULL);
  double frequency = 2 * G_PI * 12;
  double damped = frequency * sqrt(1 - 0.85 * 0.85);
  while (lift_trial_flies_until(trial, 0.2)) {
    double time = lift_trial_read(trial, "time");
    double left = exp(-0.85 * frequency * time) *
                  (cos(damped * time) + 0.85 * frequency / damped * sin(damped * time));
    lift_assert_near(lift_trial_read(trial, "cyclic.roll"), 4 * (1 - left), 1e-4);
    g_assert_cmpfloat(lift_trial_read(trial, "cyclic.pitch"), <=, 10);
  }
  lift_assert_contains(trial->scenario->warnings[0], "beyond the blades' limit");
  g_assert_cmpfloat(lift_trial_read_in(trial, "cyclic.pitch", LIFT_FRAME_NED), <, 0);
  g_assert_cmpfloat(lift_trial_read(trial, "rate.p"), >, 0);
  g_assert_cmpfloat(lift_trial_read(trial, "rate.q"), >, 0);
}

static void test_the_swashplate_inverts_the_rotors_and_gives_up_yaw_first(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("ingenuity", NULL);
  const LiftSwashplate *plate = &trial->state->drive.coaxial.swashplate;
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 500; i++) {
    LiftWrench wanted = {
        g_rand_double_range(random, 4, 9),
        lift_vec3_multiply(lift_random_vec3(random, 1), lift_vec3(1, 1, i % 2 ? 50 : 0.03))};
    LiftBladePitch pitch = lift_swashplate_mix(plate, wanted, 265);
    LiftWrench given = lift_swashplate_unmix(plate, &pitch, 265);
    lift_assert_near(given.thrust, wanted.thrust, 1e-6);
    lift_assert_vec3_near(lift_vec3_horizontal(given.moment), lift_vec3_horizontal(wanted.moment),
                          1e-6);
    g_assert_cmpfloat(given.moment.z * wanted.moment.z, >, 0);
    if (i % 2 == 0)
      lift_assert_near(given.moment.z, wanted.moment.z, 1e-6);
  }
}

/* With gains per unit inertia, a loop is (rate gain s + gain) / s² behind the servo. */
static void test_the_loops_cross_over_where_the_real_ones_do(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("ingenuity", NULL);
  const LiftControllerParams *gains = &trial->state->pilot.tuning.params;
  const double loops[][3] = {
      {1.2, gains->climb_gain, gains->climb_gain * gains->height_gain},
      {1.9, gains->yaw_rate_gain, gains->yaw_gain},
      {2.6, gains->rate_gain, gains->attitude_gain},
      {0.3, gains->velocity_gain, gains->velocity_gain * gains->position_gain}};
  for (size_t i = 0; i < G_N_ELEMENTS(loops); i++) {
    double frequency = 2 * G_PI * loops[i][0];
    double part = loops[i][0] / 12;
    double servo = 1 / hypot(1 - part * part, 2 * 0.85 * part);
    lift_assert_near(servo * hypot(loops[i][1] * frequency, loops[i][2]) / (frequency * frequency),
                     1, 0.03);
  }
}

static void test_both_fly_by_the_autopilot_from_the_ground(void) {
  const char *const *names = LIFT_WORDS("vehicle=ingenuity", "vehicle=ingenuity-basic");
  for (int i = 0; names[i / 2]; i++) {
    g_autoptr(LiftTrial) trial =
        lift_trial_new("{vehicle: x500, world: mars, events: [{at: 0, goto: [4, -3, 5], yaw: 120}, "
                       "{at: 20, land: on}]}",
                       names[i / 2], i % 2 ? "step=0.01" : "world.wind=[0, 6, 0]", NULL);
    lift_trial_fly(trial, 18);
    lift_trial_assert_holds(trial, lift_vec3(4, -3, 5), 120, 20);
    lift_trial_fly(trial, 35);
    g_assert_true(lift_state_is_parked(trial->state));
    g_assert_null(lift_trial_find(trial, "crash"));
  }
}

static void test_any_vehicle_flies_in_any_world_or_says_why_not(void) {
  g_auto(GStrv) vehicles = lift_builtin_list(LIFT_TOPIC_VEHICLE);
  for (char **vehicle = vehicles; *vehicle; vehicle++)
    for (const char *const *world = LIFT_WORDS("world=earth", "world=mars", "world.density=0");
         *world; world++) {
      g_autoptr(LiftTrial) trial = lift_trial_new(*vehicle, *world, NULL);
      lift_trial_fly(trial, 5);
      if (lift_trial_read(trial, "height") < 1.5)
        lift_assert_contains(trial->scenario->warnings[0], "cannot hover");
    }
  g_autoptr(LiftTrial) quad = lift_trial_new("camera-quad", "world=mars", NULL);
  lift_assert_contains(quad->scenario->warnings[0], "The air has only 1.23 % of the density");
  lift_assert_near(lift_figures_find_hover(&quad->state->system).speed,
                   500 * sqrt(3.711 / 9.81 * 1.225 / 0.01503), 0.1);
}

static void test_in_earths_air_the_figures_are_those_of_the_flight(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("ingenuity", "world=earth", NULL);
  LiftHover hover = lift_figures_find_hover(&trial->state->system);
  lift_assert_contains(trial->scenario->warnings[0], "reach only");
  lift_trial_fly(trial, 6);
  lift_assert_near(trial->state->rotors.speeds[0] / hover.speed, 1, 0.05);
  lift_assert_near(lift_trial_read(trial, "battery.power") / hover.power, 1, 0.15);
}

static void test_in_earths_air_it_takes_off_at_the_speed_that_it_can_reach(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("mars-first-flight", "world=earth", "world.density=auto", NULL);
  lift_trial_fly(trial, 12);
  lift_trial_assert_holds(trial, lift_vec3(0, 0, 3), 0, 14);
  lift_trial_finish(trial, 51);
  g_assert_true(lift_state_is_parked(trial->state) && !lift_trial_find(trial, "crash"));
}

static void test_the_endurance_is_that_of_a_hover_in_any_air(void) {
  for (const char *const *world = LIFT_WORDS("world=earth", "world=mars"); *world; world++) {
    g_autoptr(LiftTrial) trial =
        lift_trial_new("ingenuity", *world, "step=0.005", "vehicle.battery.capacity=0.5", NULL);
    LiftHover hover = lift_figures_find_hover(&trial->state->system);
    g_assert_cmpfloat(hover.top_speed, >=, hover.speed);
    while (!lift_trial_find(trial, "battery-reserve"))
      g_assert_true(lift_trial_flies_until(trial, 200));
    lift_assert_near(lift_trial_read(trial, "height"), 2, 0.05);
    lift_assert_near(hover.endurance / lift_trial_read(trial, "time"), 1, 0.02);
  }
}

static void test_it_falls_with_a_failed_rotor_or_an_empty_pack(void) {
  const char *const *faults =
      LIFT_WORDS("events=[{at: 1, fail_rotor: 1}]", "events=[{at: 1, fail_rotor: 2}]",
                 "vehicle.battery.charge=0.05");
  for (; *faults; faults++) {
    g_autoptr(LiftTrial) trial =
        lift_trial_new("ingenuity", "initial.position=[0, 0, 50]", *faults, NULL);
    while (lift_trial_flies_until(trial, 20))
      g_assert_cmpfloat(fabs(trial->state->body.rate.z), <, 2537 * G_PI / 30);
    g_assert_nonnull(lift_trial_find(trial, "crash"));
  }
}

static void test_letting_go_levels_the_blades(void) {
  for (const char *const *name = LIFT_WORDS("ingenuity", "ingenuity-basic"); *name; name++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(
        *name, "events=[{at: 0, goto: [30, 0, 2], yaw: 90}, {at: 0.05, rotor_speeds: hover}]",
        NULL);
    lift_trial_fly(trial, 0.049);
    const LiftBlades *blades = &trial->state->blades;
    g_assert_cmpfloat(blades->angle + fabs(blades->asked.angles[LIFT_BLADE_PITCH]), >, 0.01);
    lift_trial_fly(trial, 0.05);
    g_assert_cmpfloat(blades->angle + fabs(blades->asked.angles[LIFT_BLADE_PITCH]), ==, 0);
    g_assert_cmpfloat(blades->asked.angles[LIFT_BLADE_UPPER], ==,
                      blades->asked.angles[LIFT_BLADE_LOWER]);
  }
  g_autoptr(LiftTrial) lesson = lift_trial_new("mars-lift", FLAT_OUT, NULL);
  lift_trial_command(lesson, (LiftCommand){.kind = LIFT_COMMAND_BLADE_ANGLE, .number = 0.5});
  lift_trial_command(lesson, (LiftCommand){.kind = LIFT_COMMAND_RESUME});
  g_assert_cmpfloat(lift_trial_read(lesson, "blade_angle"), ==, 0);
}

static void test_blades_are_flat_until_it_has_spun_up_and_when_it_stops(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("ingenuity", "initial.position=ground",
                     "events=[{at: 0, goto: [5, 0, 0]}, {at: 20, stop: on, collective: 12}, {at: "
                     "21, rotor_speeds: 100}, {at: 22, stop: on}]",
                     NULL);
  while (lift_trial_read(trial, "rotor.1.speed") < 2450 && lift_trial_flies_until(trial, 5))
    lift_assert_near(lift_trial_read(trial, "collective.upper"), -3.9, 1e-9);
  lift_trial_fly(trial, 21);
  lift_assert_near(lift_trial_read(trial, "position.x"), 5, 0.2);
  lift_assert_near(lift_trial_read(trial, "collective.upper"), 12, 1e-9);
  lift_trial_fly(trial, 23);
  lift_assert_near(lift_trial_read(trial, "collective.upper"), -3.9, 1e-9);
}

static void test_a_kind_refuses_what_it_cannot_do(void) {
  lift_trial_assert_refused("ingenuity", "events=[{at: 1, flip: back}]",
                            "the kind “coaxial” does not take “flip”");
  lift_trial_assert_refused("hover", "events=[{at: 1, blade_angle: 5}]",
                            "does not take “blade_angle”");
  lift_trial_assert_refused("airplane", "events=[{at: 1, goto: [0, 0, 9]}]",
                            "does not take “goto”");
  lift_trial_assert_refused("airplane", "events=[{at: 1, stick: {}}]", "moves no axis");
  lift_trial_assert_refused("{vehicle: {kind: airplan}}", NULL, "f:1:18: vehicle.kind");
  lift_trial_assert_refused("airplane", "phases=[{name: a, do: orbit}]", "no autopilot");
  lift_trial_assert_refused("ingenuity", "vehicle.rotor.radius=none", "Add “radius”");
  lift_trial_assert_refused("ingenuity", "vehicle.coaxial.min_collective=20", "Lower it");
  lift_trial_assert_refused("ingenuity", "events=[{at: 1, set: {vehicle.kind: airplane}}]",
                            "cannot change in flight");
  lift_trial_assert_refused("ingenuity", "events=[{at: 1, collective: 9, goto: [0, 0, 9]}]",
                            "contradict");
}

#define REAL "vehicle: ingenuity\nworld: mars\n"
#define BASIC "vehicle: ingenuity-basic\nworld: mars\n"

static void test_what_comes_to_nothing_gets_a_warning_at_its_place(void) {
  static const char *const cases[][2] = {
      {"vehicle: x500\nworld: {base: earth, density: 0.0165}",
       ":2:31: world.density: this is like the air of “mars”"},
      {"vehicle: ingenuity\nworld: {base: mars, density: 1.2}", "like the air of “earth”"},
      {"vehicle: ingenuity-basic\nworld: earth", ":2:8: world: the vehicle is made for “mars”"},
      {"vehicle: ingenuity\nduration: 1", "Choose “world: mars”"},
      {BASIC "events: [{at: 0, rotor_speeds: 2401}]",
       ":3:32: events.1: this is above the rotors' top speed of 2400 rpm"},
      {BASIC "events: [{at: 0, blade_angle: 5}]", ":3:10: events.1: the motors are off"},
      {REAL "events: [{at: 0, collective: 9}]", "events.1: the motors are off"},
      {REAL "events: [{at: 0, rotor_speeds: 0}, {at: 1, cyclic: [1, 0]}]",
       "events.2: the motors are off"},
      {REAL "initial: {position: [0, 0, 9]}\nevents: [{at: 2, collective: 9}, {at: 1, stop: on}]",
       "events.1: the motors are off"},
      {BASIC "initial: {attitude: [0, 9, 0]}",
       ":3:21: initial.attitude: a vehicle of this kind stays level"},
      {BASIC "initial: {quaternion: [0, 1, 0, 0]}", "initial.quaternion: a vehicle of this kind"},
      {BASIC "initial: {rates: [0, 0, 9]}", ":3:18: initial.rates: it has no effect"},
      {"vehicle:\n  base: ingenuity-basic\n  drag: {rate_damping: 1}",
       ":3:24: vehicle.drag.rate_damping: it has no effect"},
      {"vehicle:\n  base: x500\n  kind: coaxial-basic",
       ":3:9: vehicle.kind: these keys of its base have no effect on this kind: vehicle.inertia"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(cases[i][0], NULL);
    g_autofree char *warnings = g_strjoinv("\n", trial->scenario->warnings);
    if (!strstr(warnings, cases[i][1]))
      g_test_fail_printf("no “%s” in “%s”", cases[i][1], warnings);
  }
}

static void test_what_works_gets_no_warning(void) {
  for (const char *const *text = LIFT_WORDS(
           "vehicle: x500\nworld: {density: 0.9}", "vehicle: airplane\nworld: mars",
           BASIC "initial: {attitude: [0, 0, 70]}",
           BASIC "events: [{at: 0, rotor_speeds: 2400, blade_angle: 5}]",
           BASIC "events: [{at: 0, set: {vehicle.rotor.max_speed: 3000}, rotor_speeds: 2500}]",
           REAL "events: [{at: 0, collective: 9}, {at: 1, rotor_speeds: hover}]",
           REAL "events: [{at: 0, goto: [0, 0, 3]}, {at: 9, collective: 9}]",
           REAL "initial: {position: [0, 0, 9]}\nevents: [{at: 1, collective: 9}]");
       *text; text++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(*text, NULL);
    g_assert_cmpstr(trial->scenario->warnings[0], ==, NULL);
  }
}

static void test_keys_that_a_kind_does_not_use_have_no_effect(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("camera-quad", "vehicle.kind=coaxial-basic", "vehicle.battery.charge=0",
                     "vehicle.rotor.min_speed=8000", NULL);
  lift_trial_assert_holds(trial, lift_vec3(0, 0, 2), 0, 2);
  g_assert_cmpint(lift_signals_find(trial->signals, "battery.voltage"), ==, -1);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/mars/the-air-follows-height-and-temperature",
                  test_the_air_follows_height_and_temperature);
  g_test_add_func("/mars/the-lesson-climbs-flat-out", test_the_lesson_climbs_flat_out);
  g_test_add_func("/mars/the-lesson-hovers-at-2191-rpm-and-stays-down-below",
                  test_the_lesson_hovers_at_2191_rpm_and_stays_down_below);
  g_test_add_func("/mars/a-blade-angle-moves-it-towards-the-direction",
                  test_a_blade_angle_moves_it_towards_the_direction);
  g_test_add_func("/mars/a-warm-day-gives-less-lift", test_a_warm_day_gives_less_lift);
  g_test_add_func("/mars/the-first-flight-has-the-published-profile",
                  test_the_first_flight_has_the_published_profile);
  g_test_add_func("/mars/the-rotors-follow-momentum-theory",
                  test_the_rotors_follow_momentum_theory);
  g_test_add_func("/mars/a-servo-answers-as-a-damped-spring",
                  test_a_servo_answers_as_a_damped_spring);
  g_test_add_func("/mars/the-swashplate-inverts-the-rotors-and-gives-up-yaw-first",
                  test_the_swashplate_inverts_the_rotors_and_gives_up_yaw_first);
  g_test_add_func("/mars/the-loops-cross-over-where-the-real-ones-do",
                  test_the_loops_cross_over_where_the_real_ones_do);
  g_test_add_func("/mars/both-fly-by-the-autopilot-from-the-ground",
                  test_both_fly_by_the_autopilot_from_the_ground);
  g_test_add_func("/mars/any-vehicle-flies-in-any-world-or-says-why-not",
                  test_any_vehicle_flies_in_any_world_or_says_why_not);
  g_test_add_func("/mars/in-earths-air-the-figures-are-those-of-the-flight",
                  test_in_earths_air_the_figures_are_those_of_the_flight);
  g_test_add_func("/mars/in-earths-air-it-takes-off-at-the-speed-that-it-can-reach",
                  test_in_earths_air_it_takes_off_at_the_speed_that_it_can_reach);
  g_test_add_func("/mars/the-endurance-is-that-of-a-hover-in-any-air",
                  test_the_endurance_is_that_of_a_hover_in_any_air);
  g_test_add_func("/mars/it-falls-with-a-failed-rotor-or-an-empty-pack",
                  test_it_falls_with_a_failed_rotor_or_an_empty_pack);
  g_test_add_func("/mars/letting-go-levels-the-blades", test_letting_go_levels_the_blades);
  g_test_add_func("/mars/blades-are-flat-until-it-has-spun-up-and-when-it-stops",
                  test_blades_are_flat_until_it_has_spun_up_and_when_it_stops);
  g_test_add_func("/mars/a-kind-refuses-what-it-cannot-do", test_a_kind_refuses_what_it_cannot_do);
  g_test_add_func("/mars/what-comes-to-nothing-gets-a-warning-at-its-place",
                  test_what_comes_to_nothing_gets_a_warning_at_its_place);
  g_test_add_func("/mars/what-works-gets-no-warning", test_what_works_gets_no_warning);
  g_test_add_func("/mars/keys-that-a-kind-does-not-use-have-no-effect",
                  test_keys_that_a_kind_does_not_use_have_no_effect);
  return g_test_run();
}
