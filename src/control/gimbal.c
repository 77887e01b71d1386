#include "control/gimbal.h"

#define LIFT_OWNER LiftGimbalParams
const LiftSection lift_gimbal_section = LIFT_SECTION(LIFT_GIMBAL_PARAMS);
#undef LIFT_OWNER

/* Seconds. It cancels the airframe's motion at once, but tilts and zooms as an operator would. */
static const double tilt_lag = 0.25;
static const double zoom_lag = 1;
static const double fastest_tilt = G_PI / 3;

void lift_gimbal_step(LiftGimbal *gimbal, double elevation, double field_of_view, double seconds) {
  if (gimbal->locked)
    return;
  double rate = (elevation - gimbal->elevation) / (tilt_lag + seconds);
  gimbal->elevation += CLAMP(rate, -fastest_tilt, fastest_tilt) * seconds;
  gimbal->field_of_view += (field_of_view - gimbal->field_of_view) * seconds / (zoom_lag + seconds);
}

void lift_gimbal_lock(LiftGimbal *gimbal, const LiftGimbalParams *params, LiftQuat airframe) {
  gimbal->held = lift_gimbal_get_pose(gimbal, params, lift_quat_to_euler(airframe));
  gimbal->held.stops = 0;
  gimbal->locked = true;
}

LiftGimbalPose lift_gimbal_get_pose(const LiftGimbal *gimbal, const LiftGimbalParams *params,
                                    LiftVec3 airframe_euler) {
  if (gimbal->locked)
    return gimbal->held;
  /* Its axes undo the last two Euler angles, of which pitch is positive nose down. */
  double roll = -airframe_euler.x;
  double pitch = gimbal->elevation + airframe_euler.y;
  return (LiftGimbalPose){CLAMP(roll, -params->max_roll, params->max_roll),
                          CLAMP(pitch, -params->max_down, params->max_up),
                          (pitch < -params->max_down ? LIFT_STOP_DOWN : 0) |
                              (pitch > params->max_up ? LIFT_STOP_UP : 0) |
                              (fabs(roll) > params->max_roll ? LIFT_STOP_ROLL : 0)};
}

LiftQuat lift_gimbal_get_attitude(LiftGimbalPose pose, LiftQuat airframe) {
  LiftQuat roll = lift_quat_from_euler(lift_vec3(pose.roll, 0, 0));
  LiftQuat pitch = lift_quat_from_euler(lift_vec3(0, -pose.pitch, 0));
  return lift_quat_multiply(airframe, lift_quat_multiply(roll, pitch));
}
