/* A multirotor: fixed propellers, whose speeds steer it. */
#include "sim/check.h"
#include "sim/kind.h"
#include "sim/multirotor-advice.h"

static void check(const LiftAirframe *airframe, LiftProblems *problems) {
  if (lift_check_was_refused(problems,
                             LIFT_WORDS("vehicle.layout", "vehicle.arm_length", "vehicle.rotors")))
    return;
  if (airframe->layout < 0 && airframe->rotors.count == 0)
    lift_problems_error(
        problems, NULL, "vehicle",
        _("it has no rotors. Add “layout” and “arm_length”, or a list of “rotors”."));
  else if (airframe->layout >= 0 && !lift_given(airframe->arm_length))
    lift_problems_error(problems, NULL, "vehicle.layout",
                        _("a layout needs a size. Add “arm_length”."));
}

static LiftCraft get_craft(const LiftAirframe *airframe) {
  LiftShape shape = lift_airframe_get_shape(airframe);
  return lift_airframe_get_craft(airframe, &shape);
}

/* With the weight shared out as the mixer does it. */
static LiftHover find_hover(const LiftSystem *system) {
  LiftMultirotor model;
  LiftMixer mixer;
  lift_multirotor_init(&model, &system->vehicle.airframe);
  lift_mixer_init(&mixer, &model, 1);
  double loads[LIFT_MAX_ROTORS];
  for (int i = 0; i < mixer.rotor_count; i++)
    loads[i] = lift_mixer_get_load(&mixer, i);
  return lift_hover_compute(&system->vehicle.airframe, &system->world, loads);
}

static LiftVec3 find_agility(const LiftMixer *mixer, const LiftMultirotor *model, double gravity) {
  double weight = model->mass.mass * gravity;
  const LiftMat3 *inertia = &model->mass.inertia;
  return lift_vec3(
      lift_mixer_authority(mixer, LIFT_MIX_ROLL, weight, model->max_speed) / inertia->x.x,
      lift_mixer_authority(mixer, LIFT_MIX_PITCH, weight, model->max_speed) / inertia->y.y,
      lift_mixer_authority(mixer, LIFT_MIX_YAW, weight, model->max_speed) / inertia->z.z);
}

/* Speeding up the rotors turns the body at once, before their drag does: the yaw moment leads the
 * command by inertia / (2 b speed). Unless the command lags by as much, fast motors oscillate. */
static double find_yaw_response(const LiftMixer *mixer, const LiftMultirotor *model,
                                const LiftBelief *belief, double period) {
  if (!mixer->controls[LIFT_MIX_YAW])
    return 1;
  double hover = lift_multirotor_hover_speed(
      model, &(LiftSurroundings){.gravity = belief->gravity, .density = belief->density});
  double speed = CLAMP(hover, 0.2 * model->max_speed, model->max_speed);
  double lead = model->rotor_inertia / (2 * belief->density * model->torque_coefficient * speed);
  return period / (period + lead);
}

typedef struct {
  const LiftMultirotor *model;
  const LiftMixer *mixer;
  double density;
} Believed;

static LiftLoads find_believed_loads(const LiftBody *body, LiftWrench wrench, const void *data) {
  const Believed *believed = data;
  double speeds[LIFT_MAX_ROTORS];
  lift_mixer_mix(believed->mixer, &wrench, 0, LIFT_MAX_RPM, speeds);
  return lift_multirotor_loads(believed->model,
                               &(LiftSurroundings){.surface = -1e6, .density = believed->density},
                               body, speeds, NULL);
}

static void refresh(LiftState *state) {
  LiftMultirotorDrive *drive = &state->drive.multirotor;
  const LiftVehicle *vehicle = &state->system.vehicle;
  const LiftBelief *belief = &state->pilot.belief;
  lift_multirotor_init(&drive->model, &vehicle->airframe);
  lift_rig_clamp(state->system.rig, &drive->model.mass);
  drive->lag = lift_multirotor_get_lag(&drive->model, state->step);

  LiftAirframe airframe = lift_belief_get_airframe(belief, &vehicle->controller.nominal);
  LiftMultirotor believed;
  lift_multirotor_init(&believed, &airframe);
  lift_mixer_init(&drive->mixer, &believed, belief->density);
  LiftPlant plant = {believed.mass,
                     belief->gravity,
                     believed.time_constant,
                     find_agility(&drive->mixer, &believed, belief->gravity),
                     state->system.rig,
                     find_believed_loads,
                     &(Believed){&believed, &drive->mixer, belief->density}};
  lift_tuning_init(&state->pilot.tuning, &vehicle->controller, &plant, state->step);
  drive->yaw_response =
      find_yaw_response(&drive->mixer, &believed, belief, state->pilot.tuning.period);
}

static double find_hover_speed(const LiftState *state) {
  return lift_multirotor_hover_speed(&state->drive.multirotor.model, &state->around);
}

static LiftWrench get_wrench(const LiftState *state) {
  return lift_mixer_unmix(&state->drive.multirotor.mixer, state->rotors.speeds);
}

static void start(LiftState *state) {
  state->drive.multirotor.yaw_drag = get_wrench(state).moment.z;
}

/* It gives yaw by drag and by speeding up together. */
static LiftWrench mix(LiftWrench wanted, void *data) {
  LiftState *state = data;
  LiftMultirotorDrive *drive = &state->drive.multirotor;
  double top_speed = state->supply.top_speed;
  double before = drive->yaw_drag;
  drive->yaw_drag = before + (wanted.moment.z - before) * drive->yaw_response;
  LiftWrench asked = {wanted.thrust, {wanted.moment.x, wanted.moment.y, drive->yaw_drag}};
  if (!lift_mixer_mix(&drive->mixer, &asked, MIN(state->craft.min_speed, top_speed), top_speed,
                      state->rotors.asked))
    state->pilot.demands.limited |= LIFT_JOB_MIX;
  else if (drive->mixer.controls_all)
    return wanted;

  LiftWrench given = lift_mixer_unmix(&drive->mixer, state->rotors.asked);
  drive->yaw_drag = given.moment.z;
  return (LiftWrench){
      given.thrust,
      {given.moment.x, given.moment.y, before + (given.moment.z - before) / drive->yaw_response}};
}

static void control(LiftState *state, LiftSituation *situation) {
  const LiftMixer *mixer = &state->drive.multirotor.mixer;
  double top_speed = state->supply.top_speed;
  situation->most_thrust =
      mixer->rotor_count * mixer->effects[LIFT_MIX_THRUST][0] * top_speed * top_speed;
  lift_autopilot_step(&state->pilot, situation, mix, state);
  if (!lift_autopilot_is_engaged(&state->pilot))
    start(state);
}

static LiftMultirotorFlight get_flight(LiftState *state) {
  const LiftMultirotorDrive *drive = &state->drive.multirotor;
  LiftRotors *rotors = &state->rotors;
  return (LiftMultirotorFlight){&drive->model,    &state->around, &state->body, rotors->speeds,
                                rotors->commands, &drive->lag,    &state->body, rotors->speeds};
}

static void move(LiftState *state) {
  LiftMultirotorFlight flight = get_flight(state);
  lift_multirotor_step(&flight, 1);
}

static void move_abreast(LiftState *const *states) {
  LiftMultirotorFlight flights[LIFT_ABREAST];
  for (int i = 0; i < LIFT_ABREAST; i++)
    flights[i] = get_flight(states[i]);
  lift_multirotor_step(flights, LIFT_ABREAST);
}

static double find_power(const LiftState *state, const double *speeds) {
  return lift_multirotor_shaft_power(&state->drive.multirotor.model, state->around.density, speeds);
}

static LiftLoads find_loads(const LiftState *state, double *thrusts) {
  return lift_multirotor_loads(&state->drive.multirotor.model, &state->around, &state->body,
                               state->rotors.speeds, thrusts);
}

/* Without a lag the speeds are no states, and a jump in one turns the body at once. */
static void list_variables(const LiftState *state, LiftVariables *variables) {
  const LiftMultirotor *model = &state->drive.multirotor.model;
  const LiftRotors *rotors = &state->rotors;
  bool lags = lift_multirotor_lags(model);
  double usual = lift_state_get_hover_speed(state) / 4;
  for (int i = 0; i < model->shape.rotor_count; i++) {
    if (rotors->failed[i])
      continue;
    LiftVariable *speed = lift_variables_add(lags ? &variables->states : &variables->memories,
                                             state, &rotors->speeds[i], usual, N_("Motor lag"));
    LiftVariable *input =
        lift_variables_add(&variables->inputs, state, &rotors->commands[i], usual, NULL);
    g_snprintf(speed->name, sizeof speed->name, "rotor.%d.speed", i + 1);
    g_snprintf(input->name, sizeof input->name, "rotor.%d.command", i + 1);
    input->kick = lift_vec3_scale(model->mass.inverse_inertia.z,
                                  lags ? 0 : model->rotor_inertia * model->shape.spins[i]);
  }
  lift_variables_add(&variables->memories, state, &state->drive.multirotor.yaw_drag,
                     model->mass.inertia.z.z, N_("Yaw filter"));
}

static void settle(LiftState *state, LiftWrench wrench) {
  state->drive.multirotor.yaw_drag = wrench.moment.z;
  mix(wrench, state);
  lift_state_command_rotors(state);
  memcpy(state->rotors.speeds, state->rotors.commands, sizeof state->rotors.speeds);
}

static LiftBody derive(const LiftState *state, double *slopes) {
  const LiftMultirotor *model = &state->drive.multirotor.model;
  const LiftRotors *rotors = &state->rotors;
  bool lags = lift_multirotor_lags(model);
  double accelerations[LIFT_MAX_ROTORS] = {0};
  for (int i = 0; lags && i < model->shape.rotor_count; i++)
    if (!rotors->failed[i])
      *slopes++ = accelerations[i] =
          (rotors->commands[i] - rotors->speeds[i]) / model->time_constant;
  return lift_multirotor_derive(model, &state->around, &state->body,
                                lags ? rotors->speeds : rotors->commands, accelerations);
}

static const LiftBlock mixer_block = {
    LIFT_JOB_MIX,
    N_("Mixer"),
    N_("Finds the rotor speeds that give the thrust and the moment. At a limit it gives up yaw "
       "first, and roll and pitch last."),
    "<i>T</i> = Σ <i>k</i> ω<sub>i</sub>²\n"
    "<i>M</i> = Σ (<i>r</i><sub>i</sub> × ẑ <i>k</i> ± ẑ <i>b</i>) ω<sub>i</sub>²",
    LIFT_WORDS("vehicle.controller.delay", "vehicle.controller.nominal.thrust_coefficient",
               "vehicle.controller.nominal.torque_coefficient"),
    {N_("Commands"), "rotor.*.command"},
    {NULL, NULL},
};

static const LiftBlock motor_block = {
    LIFT_JOB_DRIVE,
    N_("Motors"),
    N_("Each follows its command with a lag, up to a top speed that falls with the voltage."),
    "τ dω<sub>i</sub>/d<i>t</i> = ω<sub>c,i</sub> − ω<sub>i</sub>",
    LIFT_WORDS("vehicle.rotor.time_constant", "vehicle.rotor.max_speed", "vehicle.rotor.min_speed",
               "vehicle.rotor.inertia"),
    {N_("Speeds"), "rotor.*.speed"},
    {NULL, NULL},
};

static const LiftBlock airframe_block = {
    LIFT_JOB_MOVE,
    N_("Airframe"),
    N_("A rigid body under the rotors, the air and its weight."),
    LIFT_BODY_EQUATION,
    LIFT_WORDS("vehicle.mass", "vehicle.inertia", "vehicle.rotor.thrust_coefficient",
               "vehicle.drag.frame", "world.wind", "rig"),
    {N_("Position"), "position"},
    {NULL, NULL},
};

const LiftKind lift_multirotor_kind = {
    .abilities =
        LIFT_CAN_STAND | LIFT_CAN_HOVER | LIFT_CAN_FLIP | LIFT_CAN_MIX_ROTORS | LIFT_CAN_LEAN,
    .keys =
        LIFT_WORDS("mass", "inertia", "layout", "arm_length", "rotors", "leg_length", "crash_speed",
                   "rotor", "drag", "battery", "controller", "sensors", "gimbal"),
    .figures = LIFT_WORDS("hover_speed", "hover_throttle", "thrust_to_weight", "hover_power",
                          "hover_current", "endurance"),
    .charts = {{N_("Position"), "position", 2, 1, NULL},
               {N_("Euler angles"), "attitude", 1, 10, NULL},
               {N_("Rotor speeds"), "rotor.*.speed", 0, 200, NULL},
               {N_("Battery"), "battery.voltage", 2, 0.2, N_("No battery: the supply is ideal")}},
    .stick_mode = LIFT_STICK_POSITION,
    .blocks = {&mixer_block, &motor_block, &airframe_block},
    .check = check,
    .get_craft = get_craft,
    .find_hover = find_hover,
    .advise = lift_multirotor_advise,
    .refresh = refresh,
    .find_hover_speed = find_hover_speed,
    .start = start,
    .get_wrench = get_wrench,
    .control = control,
    .move = move,
    .move_abreast = move_abreast,
    .find_power = find_power,
    .find_loads = find_loads,
    .list_variables = list_variables,
    .settle = settle,
    .derive = derive,
};
