#include "control/cascade.h"

/* The cosine and sine of the 30° by which the wanted heading may lead the real one. A larger error
 * would bend the axis about which the attitude loop corrects the tilt. */
static const double lead_cosine = 0.8660254037844387;
static const double lead_sine = 0.5;

static LiftVec3 limit_level(LiftVec3 vector, double most) {
  LiftVec3 level = lift_vec3_limit(lift_vec3_horizontal(vector), most);
  return lift_vec3(level.x, level.y, vector.z);
}

static LiftVec3 velocity_demand(const LiftTuning *tuning, const LiftSensed *sensed,
                                const LiftSetpoint *setpoint) {
  const LiftControllerParams *params = &tuning->params;
  LiftVec3 error = lift_vec3_sub(setpoint->position, sensed->body->position);
  double leaning = 0.5 * tuning->gravity * tuning->tilt_tangent;
  LiftVec3 closing = lift_approach_velocity(lift_vec3_horizontal(error), params->position_gain,
                                            leaning, params->max_speed);
  double climbing = lift_approach_speed(fabs(error.z), params->height_gain, 0.25 * tuning->gravity);
  closing.z = error.z > 0 ? MIN(climbing, params->max_climb) : -MIN(climbing, params->max_descent);
  return lift_vec3_add(setpoint->velocity, closing);
}

LiftVec3 lift_cascade_thrust_vector(const LiftTuning *tuning, const LiftSensed *sensed,
                                    const LiftSetpoint *setpoint, LiftVec3 load,
                                    LiftAllowance allowance) {
  const LiftControllerParams *params = &tuning->params;
  LiftVec3 gains = {params->velocity_gain, params->velocity_gain, params->climb_gain};
  LiftVec3 velocity = limit_level(velocity_demand(tuning, sensed, setpoint), allowance.speed);
  LiftVec3 error = lift_vec3_sub(velocity, sensed->body->velocity);
  LiftVec3 vector =
      limit_level(lift_vec3_add(lift_vec3_multiply(gains, error), setpoint->feed_forward),
                  allowance.acceleration);
  vector = lift_vec3_sub(vector, load);

  /* Height comes first. A little thrust always stays, so that the vector has a direction even when
   * the demand is free fall. */
  double most = sensed->most_thrust / tuning->mass.mass;
  double least = 0.1 * tuning->gravity + 1e-6;
  double up = MIN(vector.z + tuning->gravity, most);
  up = MAX(up, least);
  double sideways = up * tuning->tilt_tangent;
  if (sideways * sideways + up * up > most * most)
    sideways = fmin(sideways, sqrt(fmax(most * most - up * up, 0.06 * up * up)));

  vector = lift_vec3_limit(lift_vec3_horizontal(vector), sideways);
  vector.z = up;
  return vector;
}

double lift_cascade_thrust(const LiftTuning *tuning, const LiftSensed *sensed, LiftVec3 vector) {
  /* Past 60° of tilt more thrust does more harm than good, and it fades to none on edge. */
  double upright = sensed->axes.z.z;
  double factor = upright > 0.5 ? 1 / upright : 4 * MAX(upright, 0);
  return tuning->mass.mass * vector.z * factor;
}

LiftMat3 lift_cascade_lean(const LiftSensed *sensed, LiftVec3 vector, double heading) {
  LiftVec3 forward = {cos(heading), sin(heading), 0};
  LiftVec3 nose = lift_vec3_horizontal(sensed->axes.x);
  double length = lift_vec3_length(nose);
  if (lift_vec3_dot(nose, forward) < lead_cosine * length && length > 1e-3) {
    double sine = lift_vec3_cross(nose, forward).z < 0 ? -lead_sine : lead_sine;
    forward =
        lift_vec3(nose.x * lead_cosine - nose.y * sine, nose.x * sine + nose.y * lead_cosine, 0);
  }

  LiftMat3 axes;
  axes.z = lift_vec3_unit(vector);
  axes.x = lift_vec3_unit(lift_vec3_cross(lift_vec3(-forward.y, forward.x, 0), axes.z));
  axes.y = lift_vec3_cross(axes.z, axes.x);
  return axes;
}

/* The error e = vee(Rd'R - R'Rd) / 2 of Lee, Leok and McClamroch (2010), from Rd'R. It is the axis
 * times the sine of the angle, and so would vanish at 180°: past 90° it keeps its full length. */
static LiftVec3 attitude_error(const LiftMat3 *relative) {
  if (relative->x.x + relative->y.y + relative->z.z >= 1)
    return lift_vec3((relative->y.z - relative->z.y) / 2, (relative->z.x - relative->x.z) / 2,
                     (relative->x.y - relative->y.x) / 2);
  LiftQuat turn = lift_quat_from_matrix(relative);
  return lift_vec3_scale(lift_vec3_unit(lift_vec3(turn.x, turn.y, turn.z)), turn.w < 0 ? -1 : 1);
}

LiftVec3 lift_cascade_moment(const LiftTuning *tuning, const LiftSensed *sensed,
                             const LiftAttitudeDemand *demand, LiftVec3 load,
                             LiftVec3 *rate_demand) {
  const LiftControllerParams *params = &tuning->params;
  LiftVec3 attitude_gains = {params->attitude_gain, params->attitude_gain, params->yaw_gain};
  LiftVec3 rate_gains = {params->rate_gain, params->rate_gain, params->yaw_rate_gain};
  LiftMat3 relative = {lift_mat3_apply_transposed(&demand->axes, sensed->axes.x),
                       lift_mat3_apply_transposed(&demand->axes, sensed->axes.y),
                       lift_mat3_apply_transposed(&demand->axes, sensed->axes.z)};

  LiftVec3 rate = sensed->body->rate;
  LiftVec3 reference = lift_mat3_apply_transposed(&relative, demand->rate);
  LiftVec3 spring = lift_vec3_multiply(attitude_gains, attitude_error(&relative));
  LiftVec3 damping = lift_vec3_multiply(rate_gains, lift_vec3_sub(rate, reference));
  LiftVec3 wanted = lift_mat3_apply_transposed(&relative, demand->angular_acceleration);
  wanted = lift_vec3_sub(wanted, lift_vec3_add(lift_vec3_add(spring, damping), load));
  *rate_demand = lift_vec3_sub(reference, lift_vec3_multiply(spring, tuning->inverse_rate_gains));

  const LiftMat3 *inertia = &tuning->mass.inertia;
  return lift_vec3_add(lift_mat3_apply(inertia, wanted),
                       lift_vec3_cross(rate, lift_mat3_apply(inertia, rate)));
}
