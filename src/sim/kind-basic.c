/* The helicopter of a first lesson. Its lift is K ω², which a blade angle tilts towards a
 * direction, while the body stays level. It has no inertia, drag, ground effect or battery. */
#include "sim/advice.h"
#include "sim/check.h"
#include "sim/kind.h"

static const LiftVec3 up = {0, 0, 1};

static LiftCraft get_craft(const LiftAirframe *airframe) {
  LiftCraft craft = lift_coaxial_get_craft(airframe);
  craft.mass = (LiftMass){.mass = airframe->mass};
  return craft;
}

static double get_coefficient(const LiftAirframe *airframe) {
  return airframe->rotor.thrust_coefficient / airframe->rotor.reference_density;
}

static LiftHover find_hover(const LiftSystem *system) {
  const LiftAirframe *airframe = &system->vehicle.airframe;
  double both = 2 * get_coefficient(airframe) * lift_world_sample(&system->world, 0).density;
  double weight = airframe->mass * system->world.gravity;
  LiftHover hover = lift_hover_none();
  hover.mass = airframe->mass;
  hover.speed = weight > 0 ? sqrt(weight / both) : 0;
  hover.top_speed = airframe->rotor.max_speed;
  hover.top_thrust = both * hover.top_speed * hover.top_speed;
  hover.thrust_to_weight = hover.top_thrust / weight;
  hover.throttle = hover.speed <= hover.top_speed ? hover.speed / hover.top_speed : (double)NAN;
  return hover;
}

static void advise(const LiftState *state, const LiftHover *hover, LiftProblems *problems) {
  if (!(hover->thrust_to_weight > 1))
    lift_advise_on_lift(state, hover, _("Make it lighter, or raise its top speed."), problems);
}

static void refresh(LiftState *state) {
  const LiftVehicle *vehicle = &state->system.vehicle;
  const LiftBelief *belief = &state->pilot.belief;
  LiftAirframe believed = lift_belief_get_airframe(belief, &vehicle->controller.nominal);
  state->drive.basic = (LiftBasicDrive){get_coefficient(&vehicle->airframe),
                                        get_coefficient(&believed) * belief->density};
  LiftPlant plant = {.mass = {.mass = believed.mass},
                     .gravity = belief->gravity,
                     .lag = believed.rotor.time_constant,
                     .agility = {100, 100, 100}};
  lift_tuning_init(&state->pilot.tuning, &vehicle->controller, &plant, state->step);
}

static double find_hover_speed(const LiftState *state) {
  double weight = state->craft.mass.mass * state->around.gravity;
  return weight > 0 ? sqrt(weight / (2 * state->drive.basic.coefficient * state->around.density))
                    : 0;
}

static double get_heading(const LiftState *state) {
  return lift_quat_to_euler(state->body.attitude).z;
}

static void start(LiftState *state) {
  state->body.attitude = lift_quat_from_axis_angle(up, get_heading(state));
  state->body.rate = (LiftVec3){0};
}

/* Turns the vertical into the direction of lift. */
static LiftQuat get_tilt(const LiftBlades *blades) {
  return lift_quat_from_axis_angle(lift_vec3(-sin(blades->direction), cos(blades->direction), 0),
                                   blades->angle);
}

static LiftWrench get_wrench(const LiftState *state) {
  const double *speeds = state->rotors.speeds;
  return (LiftWrench){.thrust = state->drive.basic.believed_coefficient *
                                (speeds[0] * speeds[0] + speeds[1] * speeds[1])};
}

/* The rotors take up at once the attitude that the autopilot wants. */
static LiftWrench mix(LiftWrench wanted, void *data) {
  LiftState *state = data;
  const LiftMat3 *axes = &state->pilot.demands.axes;
  double lean = hypot(axes->z.x, axes->z.y);
  state->blades.angle = fmin(atan2(lean, axes->z.z), LIFT_MAX_BLADE_ANGLE * G_PI / 180);
  if (lean > 1e-6)
    state->blades.direction = atan2(axes->z.y, axes->z.x);
  LiftVec3 nose = lift_quat_rotate(lift_quat_conjugate(get_tilt(&state->blades)), axes->x);
  double turn =
      lift_angle_wrap(atan2(nose.y, nose.x) - get_heading(state)) / state->pilot.tuning.period;
  state->body.rate.z = CLAMP(turn, -2 * G_PI, 2 * G_PI);

  double both = 2 * state->drive.basic.believed_coefficient;
  double speed = fmin(sqrt(fmax(wanted.thrust, 0) / both), state->supply.top_speed);
  state->rotors.asked[0] = state->rotors.asked[1] = speed;
  return (LiftWrench){.thrust = both * speed * speed};
}

/* The autopilot flies the tilted rotors as if they were the body. */
static void control(LiftState *state, LiftSituation *situation) {
  LiftBody rotors = {state->body.position,
                     state->body.velocity,
                     lift_quat_multiply(get_tilt(&state->blades), state->body.attitude),
                     {0, 0, 0}};
  LiftSituation tilted = *situation;
  tilted.body = &rotors;
  tilted.most_thrust =
      2 * state->drive.basic.believed_coefficient * pow(state->supply.top_speed, 2);
  lift_autopilot_step(&state->pilot, &tilted, mix, state);
  if (!lift_autopilot_is_engaged(&state->pilot))
    state->body.rate.z = 0;
}

static LiftLoads load_at(const LiftState *state, const LiftBody *body, double *thrusts) {
  double density = lift_surroundings_density(&state->around, body->position.z);
  for (int i = 0; i < 2; i++)
    thrusts[i] = density * state->drive.basic.coefficient * pow(state->rotors.speeds[i], 2);
  LiftMat3 tilt = lift_quat_to_matrix(get_tilt(&state->blades));
  LiftVec3 lift = lift_mat3_apply(&tilt, lift_vec3_scale(up, thrusts[0] + thrusts[1]));
  return (LiftLoads){.force = lift_quat_rotate(lift_quat_conjugate(body->attitude), lift)};
}

static LiftLoads load(const LiftBody *body, const void *state) {
  double thrusts[2];
  return load_at(state, body, thrusts);
}

static void move(LiftState *state) {
  lift_kind_spin_rotors(state);
  lift_body_step(&state->body, &state->craft.mass, state->around.gravity, load, state, state->step);
}

static double find_power(const LiftState *state G_GNUC_UNUSED, const double *speeds G_GNUC_UNUSED) {
  return 0;
}

static LiftLoads find_loads(const LiftState *state, double *thrusts) {
  return load_at(state, &state->body, thrusts);
}

static const LiftBlock mixer_block = {
    LIFT_JOB_MIX,
    N_("Mixer"),
    N_("Tilts the lift at once as it is asked to, and finds the speed that gives the thrust."),
    "ω<sub>c</sub> = √(<i>T</i> / <i>K</i>)",
    NULL,
    {N_("Command"), "rotor.1.command"},
    {NULL, NULL},
};

static const LiftBlock motor_block = {
    LIFT_JOB_DRIVE,
    N_("Motors"),
    N_("Both rotors turn at one speed, against each other."),
    "τ dω/d<i>t</i> = ω<sub>c</sub> − ω",
    LIFT_WORDS("vehicle.rotor.time_constant", "vehicle.rotor.max_speed"),
    {N_("Speed"), "rotor.1.speed"},
    {NULL, NULL},
};

static const LiftBlock airframe_block = {
    LIFT_JOB_MOVE,
    N_("Airframe"),
    N_("A mass that stays level, under its weight and a lift that the blade angle tilts."),
    "<i>m</i> d<i>v</i>/d<i>t</i> = <i>K</i> ω² <i>n</i> − <i>m</i> <i>g</i> ẑ",
    LIFT_WORDS("vehicle.mass", "vehicle.rotor.thrust_coefficient", "world.gravity"),
    {N_("Position"), "position"},
    {NULL, NULL},
};

const LiftKind lift_basic_kind = {
    .abilities = LIFT_CAN_STAND | LIFT_CAN_HOVER | LIFT_CAN_TILT_LIFT,
    .keys = LIFT_WORDS("mass", "leg_length", "crash_speed", "rotor.thrust_coefficient",
                       "rotor.max_speed", "rotor.time_constant", "rotor.radius",
                       "rotor.reference_density", "coaxial.spacing", "controller"),
    .figures = LIFT_WORDS("hover_speed", "top_speed", "thrust_to_weight", "weight", "top_thrust",
                          "top_acceleration"),
    .charts = {{N_("Position"), "position", 2, 1, NULL},
               {N_("Velocity"), "velocity", 2, 1, NULL},
               {N_("Forces"), "thrust,weight,net_force", 2, 1, NULL},
               {N_("Rotor speed"), "rotor.1.speed", 0, 200, NULL}},
    .stick_mode = LIFT_STICK_POSITION,
    .blocks = {&mixer_block, &motor_block, &airframe_block},
    .check = lift_check_radius,
    .get_craft = get_craft,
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
