#include "control/gimbal.h"

#define LIFT_OWNER LiftGimbalParams
const LiftSection lift_gimbal_section = LIFT_SECTION(LIFT_GIMBAL_PARAMS);
#undef LIFT_OWNER

LiftQuat lift_gimbal_get_attitude(const LiftGimbal *gimbal, LiftQuat airframe) {
  LiftQuat roll = lift_quat_from_euler(lift_vec3(gimbal->roll, 0, 0));
  LiftQuat pitch = lift_quat_from_euler(lift_vec3(0, -gimbal->pitch, 0));
  return lift_quat_multiply(airframe, lift_quat_multiply(roll, pitch));
}
