/* A camera mount that rolls and pitches against the airframe; the vehicle itself turns to pan. */
#pragma once

#include "base/rotation.h"
#include "schema/param.h"

/* clang-format off */
#define LIFT_GIMBAL_PARAMS(X)                                                                      \
  X(double, field_of_view, N_("Field of view"), N_("Across the width of the camera's picture."),   \
    .unit = LIFT_DEGREE, .min = 5, .max = 140, .step = 0.2,                                        \
    .flags = LIFT_REQUIRED | LIFT_LIVE | LIFT_COMMON)                                              \
  X(double, max_down, N_("Lower stop"), N_("How far it can look down from the airframe's nose."),  \
    .unit = LIFT_DEGREE, .fallback = 90, .max = 135, .step = 0.2, .flags = LIFT_LIVE)              \
  X(double, max_up, N_("Upper stop"), N_("How far it can look up from the airframe's nose."),      \
    .unit = LIFT_DEGREE, .fallback = 30, .max = 135, .step = 0.2, .flags = LIFT_LIVE)              \
  X(double, max_roll, N_("Roll stop"), N_("How far it can roll either way to stay level."),        \
    .unit = LIFT_DEGREE, .fallback = 15, .max = 90, .step = 0.2, .flags = LIFT_LIVE)
/* clang-format on */

typedef struct {
  LIFT_GIMBAL_PARAMS(LIFT_AS_FIELD)
} LiftGimbalParams;

extern const LiftSection lift_gimbal_section;

typedef enum {
  LIFT_STOP_DOWN = 1 << 0,
  LIFT_STOP_UP = 1 << 1,
  LIFT_STOP_ROLL = 1 << 2,
} LiftGimbalStop;

typedef struct {
  double roll, pitch; /* from the airframe; pitch is positive upwards */
  unsigned stops;     /* the LiftGimbalStop flags of those that it sits on */
} LiftGimbalPose;

typedef struct {
  double elevation; /* of the line of sight that it tries to hold, above the horizon */
  double field_of_view;
  bool locked; /* to the airframe, without power */
  LiftGimbalPose held;
} LiftGimbal;

/* With nothing to look at, it looks ahead at this elevation. */
#define LIFT_GIMBAL_AHEAD (-10 * G_PI / 180)

static inline bool lift_gimbal_exists(const LiftGimbalParams *params) {
  return lift_given(params->field_of_view);
}

/* Tilts and zooms smoothly towards what is wanted. */
void lift_gimbal_step(LiftGimbal *gimbal, double elevation, double field_of_view, double seconds);

/* It stays as it is now, and turns with the airframe. */
void lift_gimbal_lock(LiftGimbal *gimbal, const LiftGimbalParams *params, LiftQuat airframe);

/* As near to a level picture at its elevation as the stops allow. */
LiftGimbalPose lift_gimbal_get_pose(const LiftGimbal *gimbal, const LiftGimbalParams *params,
                                    LiftVec3 airframe_euler);

/* Of the camera, whose x is its line of sight, in the world. */
LiftQuat lift_gimbal_get_attitude(LiftGimbalPose pose, LiftQuat airframe);
