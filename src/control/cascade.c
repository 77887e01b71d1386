#include "control/cascade.h"

#include "schema/block.h"

/* The cosine and sine of the 30° by which the wanted heading may lead the real one. A larger error
 * would bend the axis about which the attitude loop corrects the tilt. */
static const double lead_cosine = 0.8660254037844387;
static const double lead_sine = 0.5;

static bool is_longer(LiftVec3 vector, double length) {
  return vector.x * vector.x + vector.y * vector.y >= length * length * (1 - 1e-9);
}

void lift_cascade_close_in(const LiftTuning *tuning, const LiftBody *body,
                           const LiftSetpoint *setpoint, double allowed, LiftDemands *demands) {
  const LiftControllerParams *params = &tuning->params;
  LiftVec3 error = lift_vec3_sub(setpoint->position, body->position);
  double leaning = 0.5 * tuning->gravity * tuning->tilt_tangent;
  LiftVec3 closing = lift_approach_velocity(lift_vec3_horizontal(error), params->position_gain,
                                            leaning, params->max_speed);
  double climbing = lift_approach_speed(fabs(error.z), params->height_gain, 0.25 * tuning->gravity);
  double most = error.z > 0 ? params->max_climb : params->max_descent;
  closing.z = error.z > 0 ? MIN(climbing, most) : -MIN(climbing, most);
  demands->velocity = lift_cascade_limit_level(lift_vec3_add(setpoint->velocity, closing), allowed);
  if (climbing > most || is_longer(closing, params->max_speed))
    demands->limited |= LIFT_JOB_POSITION;
}

LiftVec3 lift_cascade_thrust_vector(const LiftTuning *tuning, const LiftSensed *sensed,
                                    LiftDemands *demands) {
  LiftVec3 vector = demands->acceleration;

  /* Height comes first. A little thrust always stays, so that the vector has a direction even when
   * the demand is free fall. */
  double most = sensed->most_thrust / tuning->mass.mass;
  double least = 0.1 * tuning->gravity + 1e-6;
  double up = MIN(vector.z + tuning->gravity, most);
  up = MAX(up, least);
  double sideways = up * tuning->tilt_tangent;
  if (sideways * sideways + up * up > most * most)
    sideways = fmin(sideways, sqrt(fmax(most * most - up * up, 0.06 * up * up)));

  if (up != vector.z + tuning->gravity || is_longer(vector, sideways))
    demands->limited |= LIFT_JOB_VELOCITY;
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
  double ahead = lift_vec3_dot(nose, forward);
  double squared = lift_vec3_dot(nose, nose);
  if (ahead * fabs(ahead) < lead_cosine * lead_cosine * squared && squared > 1e-6) {
    double sine = lift_vec3_cross(nose, forward).z < 0 ? -lead_sine : lead_sine;
    forward =
        lift_vec3(nose.x * lead_cosine - nose.y * sine, nose.x * sine + nose.y * lead_cosine, 0);
  }

  LiftMat3 axes;
  axes.z = lift_vec3_unit(vector);
  axes.x = lift_vec3_unit(lift_vec3_cross(lift_vec3(-forward.y, forward.x, 0), vector));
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

LiftAttitudeGap lift_cascade_compare(const LiftSensed *sensed, const LiftAttitudeDemand *demand) {
  if (demand->is_rate_alone)
    return (LiftAttitudeGap){{0}, demand->rate, demand->angular_acceleration};
  LiftMat3 relative = {lift_mat3_apply_transposed(&demand->axes, sensed->axes.x),
                       lift_mat3_apply_transposed(&demand->axes, sensed->axes.y),
                       lift_mat3_apply_transposed(&demand->axes, sensed->axes.z)};
  return (LiftAttitudeGap){attitude_error(&relative),
                           lift_mat3_apply_transposed(&relative, demand->rate),
                           lift_mat3_apply_transposed(&relative, demand->angular_acceleration)};
}
