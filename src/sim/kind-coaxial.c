/* A coaxial helicopter such as Ingenuity: it holds its rotors' speed, and steers by blade pitch. */
#include "sim/advice.h"
#include "sim/check.h"
#include "sim/kind.h"

/* On the ground, the autopilot waits until the rotors have this part of their speed. */
static const double spun_up = 0.97;

static void check(const LiftAirframe *airframe, LiftProblems *problems) {
  lift_check_radius(airframe, problems);
  if (airframe->coaxial.min_collective >= airframe->coaxial.max_collective)
    lift_problems_error(problems, NULL, "vehicle.coaxial.min_collective",
                        _("it is not below “max_collective”. Lower it."));
}

/* A hover in the still air of ground level, at one speed of the rotors. */
typedef struct {
  const LiftAirframe *airframe;
  LiftSwashplate plate;
  double speed, weight;
} Trim;

static double find_electric_power(const Trim *trim, const LiftBladePitch *pitch) {
  const LiftBatteryParams *battery = &trim->airframe->battery;
  double shaft = lift_coaxial_find_disc(&trim->plate.model, trim->plate.density, (LiftVec3){0},
                                        (const double[]){trim->speed, trim->speed}, pitch)
                     .power;
  return lift_battery_exists(battery) ? lift_battery_demand(battery, shaft) : shaft;
}

static bool can_feed(const Trim *trim, const LiftBladePitch *pitch) {
  const LiftBatteryParams *battery = &trim->airframe->battery;
  double share = trim->speed / lift_airframe_get_max_speed(trim->airframe);
  return lift_battery_exists(battery) ? lift_hover_can_feed(battery, battery->charge,
                                                            find_electric_power(trim, pitch), share)
                                      : share <= 1;
}

/* Slows the rotors, if need be, to what the pack can hold at this pitch. */
static void govern(Trim *trim, const LiftBladePitch *pitch) {
  double low = 0;
  double high = trim->speed;
  for (int i = 0; i < 60 && !(i == 0 && can_feed(trim, pitch)); i++) {
    trim->speed = (low + high) / 2;
    *(can_feed(trim, pitch) ? &low : &high) = trim->speed;
  }
}

static LiftHover find_hover(const LiftSystem *system) {
  const LiftAirframe *airframe = &system->vehicle.airframe;
  const LiftBatteryParams *battery = &airframe->battery;
  LiftHover hover = lift_hover_none();
  hover.mass = lift_coaxial_get_craft(airframe).mass.mass;
  Trim trim = {airframe,
               {lift_coaxial_get_model(airframe), lift_world_sample(&system->world, 0).density},
               airframe->coaxial.speed,
               hover.mass * system->world.gravity};
  LiftBladePitch pitch =
      lift_swashplate_mix(&trim.plate, (LiftWrench){.thrust = trim.weight}, trim.speed);
  bool lifts = lift_swashplate_get_most_thrust(&trim.plate, trim.speed) >= trim.weight;
  hover.speed = trim.speed;
  hover.collective = lifts ? pitch.angles[LIFT_BLADE_UPPER] : (double)NAN;
  hover.power = lifts ? find_electric_power(&trim, &pitch) : (double)NAN;
  if (lifts && can_feed(&trim, &pitch)) {
    const LiftCoaxialParams *blades = &airframe->coaxial;
    hover.throttle = (hover.collective - blades->min_collective) /
                     (blades->max_collective - blades->min_collective);
    lift_hover_add_pack(&hover, battery, trim.speed / lift_airframe_get_max_speed(airframe));
  }

  double most = airframe->coaxial.max_collective;
  LiftBladePitch full = {{most, most, 0, 0}};
  govern(&trim, &full);
  hover.top_speed = trim.speed;
  hover.top_thrust = lift_swashplate_get_most_thrust(&trim.plate, trim.speed);
  hover.thrust_to_weight = hover.top_thrust / trim.weight;
  if (lift_battery_exists(battery))
    hover.top_current =
        lift_battery_draw(battery, battery->charge, find_electric_power(&trim, &full)).current;
  return hover;
}

static void advise(const LiftState *state, const LiftHover *hover, LiftProblems *problems) {
  g_autofree char *share = lift_unit_format_round(LIFT_PERCENT, hover->thrust_to_weight);
  g_autofree char *power = lift_unit_format_round(LIFT_WATT, hover->power);
  if (!lift_given(hover->collective))
    lift_problems_warning(
        problems, NULL, "vehicle",
        _("it cannot hover: full collective lifts %s of its weight. Make it lighter, "
          "or raise “coaxial.speed”."),
        share);
  else if (hover->speed > state->craft.max_speed)
    lift_problems_warning(problems, NULL, "vehicle.coaxial.speed",
                          _("it is above the rotors' top speed, so they run slower. Lower it."));
  else if (!lift_given(hover->throttle))
    lift_problems_warning(
        problems, NULL, "vehicle.coaxial.speed",
        _("a hover at this speed takes %s, which the battery cannot give, so the rotors "
          "run slower. In dense air, lower it."),
        power);
  lift_advise_on_inertia(state, problems);
}

static void refresh(LiftState *state) {
  LiftCoaxialDrive *drive = &state->drive.coaxial;
  const LiftVehicle *vehicle = &state->system.vehicle;
  const LiftBelief *belief = &state->pilot.belief;
  LiftAirframe believed = lift_belief_get_airframe(belief, &vehicle->controller.nominal);
  drive->model = lift_coaxial_get_model(&vehicle->airframe);
  drive->swashplate = (LiftSwashplate){lift_coaxial_get_model(&believed), belief->density};

  const LiftCoaxialParams *blades = &believed.coaxial;
  LiftPlant plant = {lift_coaxial_get_craft(&believed).mass,
                     belief->gravity,
                     blades->servo_damping / (G_PI * blades->servo_frequency),
                     {0, 0, 0}};
  LiftWrench utmost = {plant.mass.mass * plant.gravity, {1e9, 1e9, 1e9}};
  LiftBladePitch pitch = lift_swashplate_mix(&drive->swashplate, utmost, blades->speed);
  LiftVec3 moment = lift_swashplate_unmix(&drive->swashplate, &pitch, blades->speed).moment;
  const LiftMat3 *inertia = &plant.mass.inertia;
  plant.agility =
      lift_vec3(moment.x / inertia->x.x, moment.y / inertia->y.y, moment.z / inertia->z.z);
  lift_tuning_init(&state->pilot.tuning, &vehicle->controller, &plant, state->step);
}

static double find_hover_speed(const LiftState *state) {
  return state->system.vehicle.airframe.coaxial.speed;
}

static double get_speed(const LiftState *state) {
  return (state->rotors.speeds[0] + state->rotors.speeds[1]) / 2;
}

static LiftWrench mix(LiftWrench wanted, void *data) {
  LiftState *state = data;
  const LiftSwashplate *plate = &state->drive.coaxial.swashplate;
  state->blades.asked = lift_swashplate_mix(plate, wanted, get_speed(state));
  return lift_swashplate_unmix(plate, &state->blades.asked, get_speed(state));
}

static void start(LiftState *state) {
  mix((LiftWrench){.thrust =
                       state->started_high ? state->craft.mass.mass * state->around.gravity : 0},
      state);
  state->blades.pitch = state->blades.asked;
}

static LiftWrench get_wrench(const LiftState *state) {
  return lift_swashplate_unmix(&state->drive.coaxial.swashplate, &state->blades.pitch,
                               get_speed(state));
}

static void control(LiftState *state, LiftSituation *situation) {
  LiftCoaxialDrive *drive = &state->drive.coaxial;
  LiftRotors *rotors = &state->rotors;
  bool engaged = lift_autopilot_is_engaged(&state->pilot);
  bool running = state->pilot.mode != LIFT_MODE_STOPPED;
  if (engaged)
    rotors->asked[0] = rotors->asked[1] = find_hover_speed(state);
  bool spins_up = engaged && situation->on_ground && state->pilot.mode != LIFT_MODE_LANDING &&
                  get_speed(state) <= spun_up * fmin(rotors->asked[0], state->supply.top_speed);
  if (spins_up || (drive->was_running && !running))
    mix((LiftWrench){0}, state);
  drive->was_running = running;
  if (!engaged || spins_up)
    return;
  situation->most_thrust = lift_swashplate_get_most_thrust(&drive->swashplate, get_speed(state));
  lift_autopilot_step(&state->pilot, situation, mix, state);
}

/* The blades' pitch in the middle of a step, and the rest of the flight. */
typedef struct {
  const LiftState *state;
  LiftBladePitch pitch;
} Stride;

static LiftLoads load(const LiftBody *body, const void *data) {
  const Stride *stride = data;
  const LiftState *state = stride->state;
  return lift_coaxial_loads(&state->drive.coaxial.model, &state->around, body, state->rotors.speeds,
                            &stride->pitch, NULL);
}

static void move(LiftState *state) {
  LiftCoaxialDrive *drive = &state->drive.coaxial;
  LiftBlades *blades = &state->blades;
  Stride stride = {state, blades->pitch};
  blades->asked = lift_coaxial_limit_pitch(&drive->model.params, blades->asked);
  lift_coaxial_move_servos(&drive->model.params, &blades->asked, &blades->pitch,
                           &drive->servo_rates, state->step);
  for (int i = 0; i < LIFT_BLADE_AXES; i++)
    stride.pitch.angles[i] = (stride.pitch.angles[i] + blades->pitch.angles[i]) / 2;
  lift_kind_spin_rotors(state);
  lift_body_step(&state->body, &state->craft.mass, state->around.gravity, load, &stride,
                 state->step);
}

static double find_power(const LiftState *state, const double *speeds) {
  LiftDisc disc;
  lift_coaxial_loads(&state->drive.coaxial.model, &state->around, &state->body, speeds,
                     &state->blades.pitch, &disc);
  return disc.power;
}

static LiftLoads find_loads(const LiftState *state, double *thrusts) {
  LiftDisc disc;
  LiftLoads loads = lift_coaxial_loads(&state->drive.coaxial.model, &state->around, &state->body,
                                       state->rotors.speeds, &state->blades.pitch, &disc);
  thrusts[0] = disc.thrusts[0];
  thrusts[1] = disc.thrusts[1];
  return loads;
}

const LiftKind lift_coaxial_kind = {
    .abilities = LIFT_CAN_STAND | LIFT_CAN_HOVER | LIFT_CAN_PITCH_BLADES,
    .keys =
        LIFT_WORDS("mass", "inertia", "leg_length", "crash_speed", "rotor.radius",
                   "rotor.time_constant", "rotor.max_speed", "rotor.kv", "rotor.ground_effect",
                   "rotor.reference_density", "coaxial", "drag", "battery", "controller", "gimbal"),
    .figures = LIFT_WORDS("hover_speed", "hover_collective", "thrust_to_weight", "hover_power",
                          "hover_current", "endurance"),
    .charts = {{N_("Position"), "position", 2, 1, NULL},
               {N_("Euler angles"), "attitude", 1, 10, NULL},
               {N_("Collective pitch"), "collective", 2, 2, NULL},
               {N_("Power"), "battery.power", 0, 20, N_("No battery: the supply is ideal")}},
    .stick_mode = LIFT_STICK_POSITION,
    .check = check,
    .get_craft = lift_coaxial_get_craft,
    .find_hover = find_hover,
    .advise = advise,
    .refresh = refresh,
    .find_hover_speed = find_hover_speed,
    .start = start,
    .get_wrench = get_wrench,
    .control = control,
    .move = move,
    .find_power = find_power,
    .find_loads = find_loads,
};
