#include "control/integral.h"

void lift_integral_reset(LiftIntegral *integral, const LiftBody *body, LiftWrench delivered) {
  *integral = (LiftIntegral){
      .delivered = delivered, .expected_velocity = body->velocity, .expected_rate = body->rate};
}

void lift_integral_learn(LiftIntegral *integral, const LiftTuning *tuning, const LiftBody *body) {
  if (!tuning->params.integral) {
    integral->load = integral->turning_load = (LiftVec3){0};
    return;
  }
  /* Learning more than the whole surprise in one period would overshoot. */
  double gain = tuning->params.integral_gain;
  if (gain * tuning->period > 1)
    gain = 1 / tuning->period;
  integral->load = lift_vec3_add_scaled(
      integral->load, lift_vec3_sub(body->velocity, integral->expected_velocity), gain);
  integral->turning_load = lift_vec3_add_scaled(
      integral->turning_load, lift_vec3_sub(body->rate, integral->expected_rate), gain / 2);
  if (tuning->rig == LIFT_RIG_NONE)
    return;
  integral->load = lift_vec3_multiply(integral->load, lift_rig_get_moves(tuning->rig));
  integral->turning_load =
      lift_vec3_multiply(integral->turning_load, lift_rig_get_turns(tuning->rig));
}

void lift_integral_expect(LiftIntegral *integral, const LiftTuning *tuning,
                          const LiftSensed *sensed, const LiftWrench *commanded) {
  const LiftBody *body = sensed->body;
  const LiftMass *mass = &tuning->mass;
  LiftWrench *delivered = &integral->delivered;
  delivered->thrust += (commanded->thrust - delivered->thrust) * tuning->motor_response;
  delivered->moment =
      lift_vec3_add_scaled(delivered->moment, lift_vec3_sub(commanded->moment, delivered->moment),
                           tuning->motor_response);

  LiftVec3 acceleration =
      lift_vec3_add_scaled(integral->load, sensed->axes.z, delivered->thrust / mass->mass);
  acceleration.z -= tuning->gravity;
  integral->expected_velocity = lift_vec3_add_scaled(body->velocity, acceleration, tuning->period);

  LiftVec3 turning =
      lift_mat3_apply(&mass->inverse_inertia, lift_vec3_sub(delivered->moment, sensed->gyroscopic));
  integral->expected_rate = lift_vec3_add_scaled(
      body->rate, lift_vec3_add(turning, integral->turning_load), tuning->period);
}

void lift_integral_settle(LiftIntegral *integral, const LiftTuning *tuning, const LiftBody *body,
                          LiftWrench delivered) {
  lift_integral_reset(integral, body, delivered);
  if (!tuning->params.integral)
    return;
  LiftVec3 missing = lift_quat_rotate(body->attitude, lift_vec3(0, 0, -delivered.thrust));
  missing = lift_vec3_add_scaled(lift_vec3(0, 0, tuning->gravity), missing, 1 / tuning->mass.mass);
  integral->load = lift_vec3_multiply(missing, lift_rig_get_moves(tuning->rig));
  integral->turning_load =
      lift_vec3_multiply(lift_mat3_apply(&tuning->mass.inverse_inertia, delivered.moment),
                         lift_vec3_scale(lift_rig_get_turns(tuning->rig), -1));
}
