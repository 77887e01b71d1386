/* A pilot's stick, and what its deflection asks for. */
#pragma once

#include "base/rotation.h"
#include "schema/param.h"

/* Positive is right, back, right and up. */
typedef enum {
  LIFT_STICK_ROLL,
  LIFT_STICK_PITCH,
  LIFT_STICK_YAW,
  LIFT_STICK_THROTTLE,
  LIFT_STICK_AXES
} LiftStickAxis;

typedef enum {
  LIFT_STICK_POSITION, /* it sets a velocity, and holds the place when centred */
  LIFT_STICK_ANGLE,
  LIFT_STICK_RATE,
} LiftStickMode;
#define LIFT_STICK_MODE_CHOICES LIFT_WORDS("position", "angle", "rate")

/* clang-format off */
#define LIFT_STICK_RATE_PARAM(value)                                                               \
  .unit = LIFT_DEGREE_PER_SECOND, .fallback = (value), .max = 3600, .step = 0.5,                   \
  .flags = LIFT_LIVE | LIFT_COMMON

#define LIFT_STICK_PARAMS(X)                                                                       \
  X(LiftChoice, mode, N_("Starting mode"),                                                         \
    N_("Whether the stick sets velocities, angles or rates. Auto is position, or rate for an "     \
       "airplane."),                                                                               \
    .choices = LIFT_STICK_MODE_CHOICES, .unset = "auto", .flags = LIFT_COMMON)                     \
  X(double, max_angle, N_("Angle"), N_("Of roll and pitch at full stick, in angle mode."),         \
    .unit = LIFT_DEGREE, .fallback = 25, .max = 80, .step = 0.2, .flags = LIFT_LIVE | LIFT_COMMON) \
  X(double, roll_rate, N_("Roll rate"), N_("At full stick, in rate mode."),                        \
    LIFT_STICK_RATE_PARAM(180))                                                                    \
  X(double, pitch_rate, N_("Pitch rate"), N_("At full stick, in rate mode."),                      \
    LIFT_STICK_RATE_PARAM(180))                                                                    \
  X(double, yaw_rate, N_("Yaw rate"), N_("At full stick, in any mode."), LIFT_STICK_RATE_PARAM(90))
/* clang-format on */

typedef struct {
  LIFT_STICK_PARAMS(LIFT_AS_FIELD)
} LiftStickParams;

extern const LiftSection lift_stick_section;

typedef struct {
  double axes[LIFT_STICK_AXES]; /* from -1 to 1 */
  LiftStickMode mode;
  LiftStickParams params;
} LiftStick;

/* About the body's axes. */
LiftVec3 lift_stick_get_rates(const LiftStick *stick);

/* Roll and pitch, with a heading. */
LiftQuat lift_stick_get_attitude(const LiftStick *stick, double heading);

/* In the world, for a vehicle with this heading: from 0 to 1 horizontally, and -1 to 1 upwards. */
LiftVec3 lift_stick_get_course(const LiftStick *stick, double heading);
