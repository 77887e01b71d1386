/* A coaxial helicopter such as Ingenuity: it holds its rotors' speed, and steers by blade pitch. */
#include "sim/advice.h"
#include "sim/check.h"
#include "sim/kind.h"

/* On the ground, the autopilot waits until the rotors have this part of their speed. */
static const double spun_up = 0.97;

/* More thrust or moment than any blades give. */
static const double utmost = 1e12;

/* Of the pack's charge, in each of which the hover is trimmed anew. */
static const int endurance_slices = 100;

static void check(const LiftAirframe *airframe, LiftProblems *problems) {
  lift_check_radius(airframe, problems);
  if (airframe->coaxial.min_collective >= airframe->coaxial.max_collective)
    lift_problems_error(problems, NULL, "vehicle.coaxial.min_collective",
                        _("it is not below “max_collective”. Lower it."));
}

/* A hover in still air, or the most that it can lift. */
typedef struct {
  const LiftAirframe *airframe;
  LiftSwashplate plate;
  double thrust; /* that is wanted */
  double charge;
  double speed;
  LiftBladePitch pitch;
  double power; /* electric */
} Trim;

/* Returns whether the supply can hold that speed. */
static bool try_speed(Trim *trim, double speed) {
  const LiftBatteryParams *battery = &trim->airframe->battery;
  trim->speed = speed;
  trim->pitch = lift_swashplate_mix(&trim->plate, (LiftWrench){.thrust = trim->thrust}, speed);
  trim->power = lift_coaxial_find_disc(&trim->plate.model, trim->plate.density, (LiftVec3){0},
                                       (const double[]){speed, speed}, &trim->pitch)
                    .power;
  double share = speed / lift_airframe_get_max_speed(trim->airframe);
  if (!lift_battery_exists(battery))
    return share <= 1;
  trim->power = lift_battery_demand(battery, trim->power);
  return lift_hover_can_feed(battery, trim->charge, trim->power, share);
}

/* At the governed speed, or as near to it as the supply allows. */
static Trim find_trim(const LiftSystem *system, double thrust, double charge) {
  const LiftAirframe *airframe = &system->vehicle.airframe;
  Trim trim = {
      .airframe = airframe,
      .plate = {lift_coaxial_get_model(airframe), lift_world_sample(&system->world, 0).density},
      .thrust = thrust,
      .charge = charge};
  double high = airframe->coaxial.speed;
  double low = try_speed(&trim, high) ? high : 0;
  for (int i = 0; i < 40 && low < high; i++) {
    double middle = (low + high) / 2;
    *(try_speed(&trim, middle) ? &low : &high) = middle;
  }
  try_speed(&trim, low);
  return trim;
}

static bool has_thrust(const Trim *trim) {
  return lift_swashplate_get_most_thrust(&trim->plate, trim->speed) >= trim->thrust;
}

/* Rotors that the pack holds back slow down as it drains, and more pitch makes up for that. */
static double find_endurance(const LiftSystem *system, double weight) {
  const LiftBatteryParams *battery = &system->vehicle.airframe.battery;
  double slice = fmax(battery->charge - battery->reserve, 0) / endurance_slices;
  double endurance = 0;
  for (int i = 0; i < endurance_slices && slice > 0; i++) {
    Trim trim = find_trim(system, weight, battery->charge - (i + 0.5) * slice);
    if (!has_thrust(&trim))
      break;
    endurance +=
        slice * battery->capacity / lift_battery_draw(battery, trim.charge, trim.power).current;
  }
  return endurance;
}

static LiftHover find_hover(const LiftSystem *system) {
  const LiftAirframe *airframe = &system->vehicle.airframe;
  const LiftBatteryParams *battery = &airframe->battery;
  const LiftCoaxialParams *blades = &airframe->coaxial;
  LiftHover hover = lift_hover_none();
  hover.mass = lift_coaxial_get_craft(airframe).mass.mass;
  Trim level = find_trim(system, hover.mass * system->world.gravity, battery->charge);
  Trim full = find_trim(system, utmost, battery->charge);
  /* More pitch never makes them faster. */
  hover.speed = hover.top_speed = level.speed;
  hover.top_thrust = lift_swashplate_get_most_thrust(&full.plate, full.speed);
  hover.thrust_to_weight = hover.top_thrust / level.thrust;
  if (lift_battery_exists(battery))
    hover.top_current = lift_battery_draw(battery, battery->charge, full.power).current;
  if (!has_thrust(&level))
    return hover;

  hover.collective = level.pitch.angles[LIFT_BLADE_UPPER];
  hover.power = level.power;
  hover.throttle = (hover.collective - blades->min_collective) /
                   (blades->max_collective - blades->min_collective);
  if (lift_battery_exists(battery)) {
    hover.current = lift_battery_draw(battery, battery->charge, level.power).current;
    hover.endurance = find_endurance(system, level.thrust);
  }
  return hover;
}

static void advise(const LiftState *state, const LiftHover *hover, LiftProblems *problems) {
  g_autofree char *share = lift_unit_format_round(LIFT_PERCENT, hover->thrust_to_weight);
  g_autofree char *speed = lift_unit_format_round(LIFT_RPM, hover->speed);
  if (!lift_given(hover->collective))
    lift_problems_warning(problems, NULL, "vehicle",
                          _("it cannot hover: full collective lifts %s of its weight. Make it "
                            "lighter, or check the rotors' speed, the battery and the air."),
                          share);
  else if (hover->speed < state->system.vehicle.airframe.coaxial.speed)
    lift_problems_warning(
        problems, NULL, "vehicle.coaxial.speed",
        _("in this air its motors and battery reach only %s, so they run flat out. Lower it."),
        speed);
  lift_advise_on_inertia(state, problems);
}

static LiftLoads find_believed_loads(const LiftBody *body, LiftWrench wrench, const void *data) {
  const LiftSwashplate *plate = data;
  double speed = plate->model.params.speed;
  LiftBladePitch pitch = lift_swashplate_mix(plate, wrench, speed);
  return lift_coaxial_loads(&plate->model,
                            &(LiftSurroundings){.surface = -1e6, .density = plate->density}, body,
                            (const double[]){speed, speed}, &pitch, NULL);
}

static void refresh(LiftState *state) {
  LiftCoaxialDrive *drive = &state->drive.coaxial;
  const LiftVehicle *vehicle = &state->system.vehicle;
  const LiftBelief *belief = &state->pilot.belief;
  LiftAirframe believed = lift_belief_get_airframe(belief, &vehicle->controller.nominal);
  drive->model = lift_coaxial_get_model(&vehicle->airframe);
  drive->swashplate = (LiftSwashplate){lift_coaxial_get_model(&believed), belief->density};

  state->blades.flat =
      lift_swashplate_mix(&drive->swashplate, (LiftWrench){0}, believed.coaxial.speed);

  const LiftCoaxialParams *blades = &believed.coaxial;
  LiftPlant plant = {lift_coaxial_get_craft(&believed).mass,
                     belief->gravity,
                     blades->servo_damping / (G_PI * blades->servo_frequency),
                     {0, 0, 0},
                     state->system.rig,
                     find_believed_loads,
                     &drive->swashplate};
  LiftWrench hardest = {plant.mass.mass * plant.gravity, {utmost, utmost, utmost}};
  LiftBladePitch pitch = lift_swashplate_mix(&drive->swashplate, hardest, blades->speed);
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
  if (lift_coaxial_is_at_limit(&plate->model.params, &state->blades.asked))
    state->pilot.demands.limited |= LIFT_JOB_MIX;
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

/* One that has come down on its spot has only its motors to stop. */
static bool waits_for_rotors(const LiftState *state, const LiftSituation *situation) {
  LiftVec3 way =
      lift_vec3_horizontal(lift_vec3_sub(state->pilot.target.position, state->body.position));
  bool has_landed = state->pilot.mode == LIFT_MODE_LANDING &&
                    lift_vec3_length(way) < state->craft.shape.reach / 4;
  return situation->on_ground && !has_landed;
}

/* In dense air, the pack's power holds the commands far below the speed that is asked for. */
static bool is_spinning_up(LiftState *state) {
  lift_state_command_rotors(state);
  return get_speed(state) <= spun_up * fmax(state->rotors.commands[0], state->rotors.commands[1]);
}

static void control(LiftState *state, LiftSituation *situation) {
  const LiftCoaxialDrive *drive = &state->drive.coaxial;
  if (!lift_autopilot_is_engaged(&state->pilot))
    return;
  state->rotors.asked[0] = state->rotors.asked[1] = find_hover_speed(state);
  if (waits_for_rotors(state, situation) && is_spinning_up(state)) {
    state->blades.asked = state->blades.flat;
    return;
  }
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

/* The governor keeps the rotors' speed, so that is no state. */
static void list_variables(const LiftState *state, LiftVariables *variables) {
  static const char *const names[] = {"collective.upper", "collective.lower", "cyclic.roll",
                                      "cyclic.pitch"};
  const struct {
    LiftVariableList *list;
    const LiftBladePitch *pitch;
    const char *suffix;
    double usual;
  } sets[] = {{&variables->states, &state->blades.pitch, "", 0.1},
              {&variables->states, &state->drive.coaxial.servo_rates, ".rate", 1},
              {&variables->inputs, &state->blades.asked, ".command", 0.1}};
  for (size_t set = 0; set < G_N_ELEMENTS(sets); set++)
    for (int i = 0; i < LIFT_BLADE_AXES; i++) {
      LiftVariable *variable = lift_variables_add(
          sets[set].list, state, &sets[set].pitch->angles[i], sets[set].usual, N_("Servos"));
      g_snprintf(variable->name, sizeof variable->name, "%s%s", names[i], sets[set].suffix);
      variable->flips_in_ned = i == LIFT_BLADE_PITCH;
    }
}

static void settle(LiftState *state, LiftWrench wrench) {
  state->rotors.asked[0] = state->rotors.asked[1] = find_hover_speed(state);
  lift_state_command_rotors(state);
  memcpy(state->rotors.speeds, state->rotors.commands, sizeof state->rotors.speeds);
  mix(wrench, state);
  state->blades.pitch = state->blades.asked;
  state->drive.coaxial.servo_rates = (LiftBladePitch){0};
}

static LiftBody derive(const LiftState *state, double *slopes) {
  const LiftCoaxialDrive *drive = &state->drive.coaxial;
  const LiftBlades *blades = &state->blades;
  for (int i = 0; i < LIFT_BLADE_AXES; i++) {
    slopes[i] = drive->servo_rates.angles[i];
    slopes[LIFT_BLADE_AXES + i] = lift_coaxial_accelerate_servo(
        &drive->model.params, blades->asked.angles[i] - blades->pitch.angles[i], slopes[i]);
  }
  return lift_body_derive(&state->body, &state->craft.mass, state->around.gravity,
                          load(&state->body, &(Stride){state, blades->pitch}));
}

static const LiftBlock mixer_block = {
    LIFT_JOB_MIX,
    N_("Mixer"),
    N_("Collective pitch gives the thrust, its difference between the rotors yaw, and cyclic pitch "
       "roll and pitch."),
    "θ = θ<sub>0</sub> + 3 (2 <i>C</i><sub>T</sub> / σ<i>a</i> + λ / 2),  λ = "
    "√(<i>C</i><sub>T</sub> / 2)",
    LIFT_WORDS("vehicle.controller.delay", "vehicle.coaxial.max_collective",
               "vehicle.coaxial.max_cyclic"),
    {N_("Speeds"), "rotor.*.command"},
    {NULL, NULL},
};

static const LiftBlock servo_block = {
    LIFT_JOB_DRIVE,
    N_("Servos and motors"),
    N_("The servos move the blades, while the motors hold their speed."),
    "d²θ/d<i>t</i>² = ω<sub>n</sub>² (θ<sub>c</sub> − θ) − 2 ζ ω<sub>n</sub> dθ/d<i>t</i>",
    LIFT_WORDS("vehicle.coaxial.servo_frequency", "vehicle.coaxial.servo_damping",
               "vehicle.coaxial.speed"),
    {N_("Blades"), "collective.upper, cyclic"},
    {NULL, NULL},
};

static const LiftBlock airframe_block = {
    LIFT_JOB_MOVE,
    N_("Airframe"),
    N_("A rigid body under the rotors, the air and its weight."),
    LIFT_BODY_EQUATION,
    LIFT_WORDS("vehicle.mass", "vehicle.inertia", "world.density", "world.wind", "rig"),
    {N_("Position"), "position"},
    {NULL, NULL},
};

const LiftKind lift_coaxial_kind = {
    .abilities = LIFT_CAN_STAND | LIFT_CAN_HOVER | LIFT_CAN_PITCH_BLADES | LIFT_CAN_LEAN,
    .keys = LIFT_WORDS("mass", "inertia", "leg_length", "crash_speed", "rotor.radius",
                       "rotor.time_constant", "rotor.max_speed", "rotor.kv", "rotor.ground_effect",
                       "rotor.reference_density", "coaxial", "drag", "battery", "controller",
                       "sensors", "gimbal"),
    .figures = LIFT_WORDS("hover_speed", "hover_collective", "thrust_to_weight", "hover_power",
                          "hover_current", "endurance"),
    .charts = {{N_("Position"), "position", 2, 1, NULL},
               {N_("Euler angles"), "attitude", 1, 10, NULL},
               {N_("Collective pitch"), "collective", 2, 2, NULL},
               {N_("Power"), "battery.power", 0, 20, N_("No battery: the supply is ideal")}},
    .stick_mode = LIFT_STICK_POSITION,
    .blocks = {&mixer_block, &servo_block, &airframe_block},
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
    .list_variables = list_variables,
    .settle = settle,
    .derive = derive,
};
