/* A linear-quadratic regulator for the believed vehicle in a calm hover.
 *
 * Its states are the body's twelve and, if the drive lags, what that delivers; its inputs are
 * thrust per unit mass and moment per unit inertia. The gain is applied in two stages: position and
 * velocity give the attitude at which the moments would vanish, and the rest turns towards that.
 * Near the hover this is u = -K x, and far from it the limits on speed and tilt still hold. */
#include "control/law.h"

#include "linear/jacobian.h"
#include "linear/riccati.h"

#define LIFT_OWNER LiftLqrParams
const LiftSection lift_lqr_section = LIFT_SECTION(LIFT_LQR_PARAMS);
#undef LIFT_OWNER

enum {
  INPUTS = LIFT_LQR_INPUTS,
  THRUST = 0,
  MOMENT = 1,
  DELIVERED = LIFT_BODY_STATES,
};

static int count_states(const LiftPlant *plant) {
  return plant->lag > 0 ? LIFT_LQR_STATES : LIFT_BODY_STATES;
}

/* Without a lag, the inputs stand where what is delivered would. */
static void derive(const double *arguments, double *slopes, void *data) {
  const LiftPlant *plant = data;
  const double *delivered = arguments + DELIVERED;
  LiftBody body = lift_body_from_states(arguments);
  LiftWrench wrench = {plant->mass.mass * (plant->gravity + delivered[THRUST]),
                       lift_mat3_apply(&plant->mass.inertia, lift_vec3_load(delivered + MOMENT))};
  LiftBody slope = lift_body_derive(&body, &plant->mass, plant->gravity,
                                    plant->find_loads(&body, wrench, plant->data));
  lift_body_to_slopes(arguments, &slope, slopes);
  for (int i = 0; plant->lag > 0 && i < INPUTS; i++)
    slopes[DELIVERED + i] = (delivered[INPUTS + i] - delivered[i]) / plant->lag;
}

static gsl_matrix *find_gain(const LiftLqrParams *weights, const LiftPlant *plant) {
  int size = count_states(plant);
  g_autoptr(gsl_matrix) slopes =
      lift_jacobian_take(&(LiftFunction){derive, (void *)plant, size + INPUTS, size},
                         (const double[LIFT_LQR_STATES + INPUTS]){0});
  g_autoptr(gsl_matrix) a = lift_algebra_cut(slopes, 0, 0, size, size);
  g_autoptr(gsl_matrix) b = lift_algebra_cut(slopes, 0, size, size, INPUTS);
  const double q[LIFT_LQR_STATES] = {weights->position, weights->position, weights->height,
                                     weights->velocity, weights->velocity, weights->velocity,
                                     weights->tilt,     weights->tilt,     weights->yaw,
                                     weights->rate,     weights->rate,     weights->rate};
  const double r[] = {weights->thrust, weights->moment, weights->moment, weights->yaw_moment};
  return lift_riccati_find_gain(a, b, q, r);
}

/* Leaves the accelerations that errors in position and velocity call for. */
static bool find_outer_gain(const gsl_matrix *gain, double gravity, LiftLqrGains *gains) {
  g_autoptr(gsl_matrix) of_attitude = lift_algebra_cut(gain, MOMENT, LIFT_BODY_EULER, 3, 3);
  g_autoptr(gsl_matrix) of_motion = lift_algebra_cut(gain, MOMENT, 0, 3, LIFT_BODY_EULER);
  g_autoptr(gsl_matrix) lean = lift_algebra_solve(of_attitude, of_motion);
  for (int i = 0; lean && i < LIFT_BODY_EULER; i++) {
    gains->outer[0][i] = gravity * *lift_at(lean, 1, i);
    gains->outer[1][i] = -gravity * *lift_at(lean, 0, i);
    gains->outer[2][i] = *lift_at(gain, THRUST, i);
  }
  return lean != NULL;
}

/* The position loop's gains become those that K amounts to, so that its limits suit it. */
static bool tune(LiftTuning *tuning, const LiftPlant *plant) {
  LiftLqrGains *gains = &tuning->lqr;
  LiftControllerParams *params = &tuning->params;
  g_autoptr(gsl_matrix) gain = find_gain(&params->lqr, plant);
  *gains = (LiftLqrGains){0};
  if (!gain || !find_outer_gain(gain, plant->gravity, gains))
    return false;
  gains->state_count = count_states(plant);
  for (int input = 0; input < INPUTS; input++)
    for (int state = 0; state < gains->state_count; state++)
      gains->k[input][state] = *lift_at(gain, input, state);
  params->velocity_gain = gains->outer[0][LIFT_BODY_VELOCITY];
  params->climb_gain = gains->outer[2][LIFT_BODY_VELOCITY + 2];
  params->position_gain = gains->outer[0][0] / params->velocity_gain;
  params->height_gain = gains->outer[2][2] / params->climb_gain;
  return true;
}

static LiftVec3 accelerate(const LiftLoops *loops, const LiftSetpoint *setpoint,
                           LiftAllowance allowance) {
  const LiftTuning *tuning = loops->tuning;
  const LiftControllerParams *params = &tuning->params;
  const LiftLqrGains *gains = &tuning->lqr;
  const LiftBody *body = loops->sensed->body;
  lift_cascade_close_in(tuning, body, setpoint, allowance.speed, loops->demands);
  LiftVec3 gap = lift_vec3_multiply(
      lift_vec3_sub(loops->demands->velocity, setpoint->velocity),
      lift_vec3(1 / params->position_gain, 1 / params->position_gain, 1 / params->height_gain));

  LiftMat3 heading =
      lift_quat_to_matrix(lift_quat_from_axis_angle(lift_vec3(0, 0, 1), setpoint->heading));
  double errors[LIFT_BODY_EULER];
  lift_vec3_store(lift_mat3_apply_transposed(&heading, gap), errors);
  lift_vec3_store(
      lift_mat3_apply_transposed(&heading, lift_vec3_sub(setpoint->velocity, body->velocity)),
      errors + LIFT_BODY_VELOCITY);
  LiftVec3 wanted = {lift_dot(gains->outer[0], errors, LIFT_BODY_EULER),
                     lift_dot(gains->outer[1], errors, LIFT_BODY_EULER),
                     lift_dot(gains->outer[2], errors, LIFT_BODY_EULER)};
  double rising = loops->integral->delivered.thrust / tuning->mass.mass * loops->sensed->axes.z.z +
                  loops->integral->load.z - tuning->gravity;
  wanted.z -= gains->k[THRUST][DELIVERED + THRUST] * (rising - setpoint->feed_forward.z);
  return lift_vec3_add(lift_mat3_apply(&heading, wanted), setpoint->feed_forward);
}

static LiftWrench turn(const LiftLoops *loops, const LiftAttitudeDemand *demand) {
  const LiftMass *mass = &loops->tuning->mass;
  const LiftIntegral *integral = loops->integral;
  LiftVec3 rate = loops->sensed->body->rate;
  LiftAttitudeGap gap = lift_cascade_compare(loops->sensed, demand);
  LiftVec3 planned = lift_vec3_sub(gap.angular_acceleration, integral->turning_load);
  LiftVec3 excess =
      lift_vec3_sub(integral->delivered.moment, lift_cascade_moment(mass, loops->sensed, planned));

  double states[LIFT_LQR_STATES] = {0};
  lift_vec3_store(gap.error, states + LIFT_BODY_EULER);
  lift_vec3_store(lift_vec3_sub(rate, gap.rate), states + LIFT_BODY_RATE);
  lift_vec3_store(lift_mat3_apply(&mass->inverse_inertia, excess), states + DELIVERED + MOMENT);
  double feedback[3];
  double closing[3];
  for (int axis = 0; axis < 3; axis++) {
    const double *row = loops->tuning->lqr.k[MOMENT + axis];
    feedback[axis] = lift_dot(row, states, LIFT_LQR_STATES);
    closing[axis] =
        states[LIFT_BODY_EULER + axis] * row[LIFT_BODY_EULER + axis] / row[LIFT_BODY_RATE + axis];
  }
  loops->demands->rate = lift_vec3_sub(gap.rate, lift_vec3_load(closing));
  return (LiftWrench){
      demand->thrust,
      lift_cascade_moment(mass, loops->sensed, lift_vec3_sub(planned, lift_vec3_load(feedback)))};
}

#define EQUATION                                                                                       \
  "<i>u</i> = −<i>K</i> <i>x</i>,  <i>K</i> = <i>R</i><sup>−1</sup><i>B</i><sup>T</sup><i>P</i>\n" \
  "<i>A</i><sup>T</sup><i>P</i> + <i>P</i> <i>A</i> − <i>P</i> <i>B</i> <i>K</i> + <i>Q</i> = 0"

static const LiftBlock outer_block = {
    LIFT_JOB_POSITION | LIFT_JOB_VELOCITY,
    N_("LQR: position and velocity"),
    N_("The columns of K for position and velocity. They give the thrust, and the attitude at "
       "which "
       "the moments would vanish."),
    EQUATION,
    LIFT_WORDS("vehicle.controller.lqr.position", "vehicle.controller.lqr.height",
               "vehicle.controller.lqr.velocity", "vehicle.controller.lqr.thrust",
               "vehicle.controller.max_tilt", "vehicle.controller.integral",
               "vehicle.controller.integral_gain"),
    {N_("Attitude"), "setpoint.roll, setpoint.pitch, setpoint.yaw"},
    {N_("Position"), "position"},
};

static const LiftBlock inner_block = {
    LIFT_JOB_ATTITUDE | LIFT_JOB_RATE,
    N_("LQR: attitude and rates"),
    N_("The columns of K for attitude, rates and the lagging drive. They give the moment."),
    EQUATION,
    LIFT_WORDS("vehicle.controller.law", "vehicle.controller.lqr.tilt",
               "vehicle.controller.lqr.yaw", "vehicle.controller.lqr.rate",
               "vehicle.controller.lqr.moment", "vehicle.controller.lqr.yaw_moment",
               "vehicle.controller.rate"),
    {N_("Moment"), "demand.moment"},
    {N_("Attitude"), "attitude"},
};

const LiftLaw lift_lqr_law = {
    .tune = tune,
    .accelerate = accelerate,
    .turn = turn,
    .blocks = {&outer_block, &inner_block},
    .main_gain = "vehicle.controller.lqr.moment",
};
