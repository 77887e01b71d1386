/* A coaxial helicopter such as Ingenuity: it holds its rotors' speed, and steers by blade pitch. */
#include "sim/advice.h"
#include "sim/check.h"
#include "sim/coaxial-hover.h"
#include "sim/kind.h"

/* On the ground, the autopilot waits until the rotors have this part of their speed. */
static const double spun_up = 0.97;

static void check(const LiftAirframe *airframe, LiftProblems *problems) {
  lift_check_radius(airframe, problems);
  if (airframe->coaxial.min_collective >= airframe->coaxial.max_collective)
    lift_problems_error(problems, NULL, "vehicle.coaxial.min_collective",
                        _("it is not below “max_collective”. Lower it."));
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
  LiftWrench hardest = {plant.mass.mass * plant.gravity, {LIFT_UTMOST, LIFT_UTMOST, LIFT_UTMOST}};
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
    .find_hover = lift_coaxial_find_hover,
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
