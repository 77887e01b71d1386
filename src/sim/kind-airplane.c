/* An airplane that only the stick flies. It has no rotors, mass, aerodynamics or autopilot. */
#include "sim/kind.h"

/* In angle mode it turns at this rate for each radian that it is off, in 1/s. */
static const double angle_gain = 3;
/* The part of its speed that full throttle adds. */
static const double throttle_range = 0.5;

static const LiftAirplaneParams *get_params(const LiftState *state) {
  return &state->system.vehicle.airframe.airplane;
}

static LiftCraft get_craft(const LiftAirframe *airframe) {
  return lift_airplane_get_craft(&airframe->airplane);
}

static LiftHover find_hover(const LiftSystem *system G_GNUC_UNUSED) {
  return lift_hover_none();
}

static void advise(const LiftState *state, const LiftHover *hover G_GNUC_UNUSED,
                   LiftProblems *problems) {
  if (get_params(state)->speed * (1 + throttle_range) * state->step > state->craft.shape.reach)
    lift_problems_warning(problems, NULL, "step",
                          _("the airplane can fly further in one than its own size, and so pass "
                            "through things. Make it shorter."));
}

static bool is_down(const LiftState *state) {
  return state->watch.crashed || state->pilot.mode == LIFT_MODE_STOPPED;
}

static double get_speed(const LiftState *state) {
  double throttle = state->pilot.stick.axes[LIFT_STICK_THROTTLE];
  return is_down(state) ? 0 : get_params(state)->speed * (1 + throttle_range * throttle);
}

static void start(LiftState *state) {
  lift_autopilot_let_go(&state->pilot);
  state->body.rate = (LiftVec3){0};
  state->body.velocity = lift_quat_rotate(state->body.attitude, lift_vec3(get_speed(state), 0, 0));
}

/* Towards the stick's roll and pitch on its present heading, no faster than the stick could. */
static LiftVec3 seek_angles(const LiftStick *stick, LiftQuat attitude) {
  LiftQuat wanted = lift_stick_get_attitude(stick, lift_quat_to_euler(attitude).z);
  LiftQuat turn = lift_quat_multiply(lift_quat_conjugate(attitude), wanted);
  LiftVec3 rate =
      lift_vec3_scale(lift_vec3(turn.x, turn.y, turn.z), copysign(2 * angle_gain, turn.w));
  LiftVec3 pointing = lift_vec3_limit(lift_vec3(0, rate.y, rate.z), stick->params.pitch_rate);
  pointing.x = CLAMP(rate.x, -stick->params.roll_rate, stick->params.roll_rate);
  LiftVec3 up = lift_quat_rotate(lift_quat_conjugate(attitude), lift_vec3(0, 0, 1));
  return lift_vec3_add_scaled(pointing, up, lift_stick_get_rates(stick).z);
}

static void control(LiftState *state, LiftSituation *situation G_GNUC_UNUSED) {
  const LiftStick *stick = &state->pilot.stick;
  LiftBody *body = &state->body;
  if (is_down(state)) {
    body->rate = (LiftVec3){0};
    return;
  }
  body->rate = stick->mode == LIFT_STICK_RATE ? lift_stick_get_rates(stick)
                                              : seek_angles(stick, body->attitude);
  if (get_params(state)->bank_turns)
    body->rate =
        lift_vec3_add(body->rate, lift_airplane_find_turn(body->attitude, state->around.gravity,
                                                          get_speed(state)));
}

static void move(LiftState *state) {
  lift_airplane_step(&state->body, get_speed(state), state->step);
}

static double find_power(const LiftState *state G_GNUC_UNUSED, const double *speeds G_GNUC_UNUSED) {
  return 0;
}

/* Whatever holds it up and bends its path. */
static LiftLoads find_loads(const LiftState *state, double *thrusts G_GNUC_UNUSED) {
  const LiftBody *body = &state->body;
  LiftVec3 support =
      lift_quat_rotate(lift_quat_conjugate(body->attitude), lift_vec3(0, 0, state->around.gravity));
  LiftVec3 felt =
      lift_vec3_add(support, lift_vec3_cross(body->rate, lift_vec3(get_speed(state), 0, 0)));
  return (LiftLoads){.force = lift_vec3_scale(felt, state->craft.mass.mass)};
}

static const LiftBlock steering_block = {
    LIFT_JOB_DRIVE,
    N_("Steering"),
    N_("The stick sets the body rates, or angles that they seek."),
    "Ω = stick × full rate",
    LIFT_WORDS("vehicle.stick"),
    {N_("Rates"), "rate"},
    {NULL, NULL},
};

static const LiftBlock airframe_block = {
    LIFT_JOB_MOVE,
    N_("Airframe"),
    N_("It has no aerodynamics, and moves along its nose."),
    "d<i>x</i>/d<i>t</i> = <i>V</i> <i>R</i> x̂\nd<i>R</i>/d<i>t</i> = <i>R</i> Ω<sup>×</sup>",
    LIFT_WORDS("vehicle.airplane"),
    {N_("Position"), "position"},
    {NULL, NULL},
};

const LiftKind lift_airplane_kind = {
    .keys = LIFT_WORDS("airplane"),
    .figures = LIFT_WORDS("cruise_speed", "loop_radius", "loop_time", "roll_time"),
    .charts = {{N_("Position"), "position", 1, 10, NULL},
               {N_("Euler angles"), "attitude", 1, 10, NULL},
               {N_("Body rates"), "rate", 1, 10, NULL},
               {N_("Stick"), "stick", 0, 20, NULL}},
    .stick_mode = LIFT_STICK_RATE,
    .blocks = {&steering_block, &airframe_block},
    .get_craft = get_craft,
    .find_hover = find_hover,
    .advise = advise,
    .start = start,
    .control = control,
    .move = move,
    .find_power = find_power,
    .find_loads = find_loads,
};
