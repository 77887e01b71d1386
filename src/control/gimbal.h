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
  bool locked;        /* to the airframe, without power */
  double field_of_view;
} LiftGimbal;

static inline bool lift_gimbal_exists(const LiftGimbalParams *params) {
  return lift_given(params->field_of_view);
}

/* Of the camera, whose x is its line of sight, in the world. */
LiftQuat lift_gimbal_get_attitude(const LiftGimbal *gimbal, LiftQuat airframe);
