#include "control/stick.h"

#define LIFT_OWNER LiftStickParams
const LiftSection lift_stick_section = LIFT_SECTION(LIFT_STICK_PARAMS);
#undef LIFT_OWNER

/* Nose up and nose right are negative turns about the body's left and up axes. */
LiftVec3 lift_stick_get_rates(const LiftStick *stick) {
  return (LiftVec3){stick->axes[LIFT_STICK_ROLL] * stick->params.roll_rate,
                    -stick->axes[LIFT_STICK_PITCH] * stick->params.pitch_rate,
                    -stick->axes[LIFT_STICK_YAW] * stick->params.yaw_rate};
}

LiftQuat lift_stick_get_attitude(const LiftStick *stick, double heading) {
  double most = stick->params.max_angle;
  return lift_quat_from_euler(lift_vec3(stick->axes[LIFT_STICK_ROLL] * most,
                                        -stick->axes[LIFT_STICK_PITCH] * most, heading));
}

LiftVec3 lift_stick_get_course(const LiftStick *stick, double heading) {
  LiftVec3 own = lift_vec3_limit(
      lift_vec3(-stick->axes[LIFT_STICK_PITCH], -stick->axes[LIFT_STICK_ROLL], 0), 1);
  return (LiftVec3){own.x * cos(heading) - own.y * sin(heading),
                    own.x * sin(heading) + own.y * cos(heading), stick->axes[LIFT_STICK_THROTTLE]};
}
