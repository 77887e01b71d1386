/* The parameters that only one control law has. */
#pragma once

#include "schema/param.h"

enum {
  LIFT_BUILT_IN_LAWS = 3,
  LIFT_MAX_ADDED_LAWS = 4,
  LIFT_MAX_ADDED_PARAMS = 24, /* of each */
};

/* Up to a NULL. Like the next, it grows only by lift_law_add(). */
extern const char *lift_law_names[];
extern const LiftSection lift_added_laws_section;

typedef struct {
  double values[LIFT_MAX_ADDED_LAWS][LIFT_MAX_ADDED_PARAMS];
} LiftAddedParams;

/* clang-format off */
#define LIFT_GAIN(gain_unit, more_flags)                                                           \
  .unit = (gain_unit), .unset = "auto", .max = 1e6, .flags = LIFT_LIVE | (more_flags)
#define LIFT_WEIGHT(value, least) .fallback = (value), .min = (least), .max = 1e6, .flags = LIFT_LIVE

#define LIFT_PID_PARAMS(X)                                                                         \
  X(double, angle_p, N_("Angle P"), N_("Roll and pitch rate asked for each radian of error."),     \
    LIFT_GAIN(LIFT_PER_SECOND, 0))                                                                 \
  X(double, rate_p, N_("Rate P"), N_("Angular acceleration for each rad/s of error."),             \
    LIFT_GAIN(LIFT_PER_SECOND, 0))                                                                 \
  X(double, rate_i, N_("Rate I"), N_("The same for the integral of that error."),                  \
    LIFT_GAIN(LIFT_PER_SECOND_SQUARED, 0))                                                         \
  X(double, rate_d, N_("Rate D"), N_("The same against the measured angular acceleration."),       \
    .unset = "auto", .max = 1000, .step = 0.002, .flags = LIFT_LIVE)                               \
  X(double, cutoff, N_("D filter"), N_("The corner of the low-pass filter before Rate D."),        \
    .unit = LIFT_HERTZ, .fallback = 30, .min = 0.1, .max = 10000, .flags = LIFT_LIVE)              \
  X(double, yaw_angle_p, N_("Yaw angle P"), N_("As Angle P, for yaw."),                            \
    LIFT_GAIN(LIFT_PER_SECOND, 0))                                                                 \
  X(double, yaw_rate_p, N_("Yaw rate P"), N_("As Rate P, for yaw."), LIFT_GAIN(LIFT_PER_SECOND, 0))\
  X(double, yaw_rate_i, N_("Yaw rate I"), N_("As Rate I, for yaw."),                               \
    LIFT_GAIN(LIFT_PER_SECOND_SQUARED, 0))

#define LIFT_LQR_PARAMS(X)                                                                         \
  X(double, position, N_("Position weight"), N_("In Q, on a horizontal error in m."),              \
    LIFT_WEIGHT(4, 1e-6))                                                                          \
  X(double, height, N_("Height weight"), N_("In Q, on a vertical error in m."),                    \
    LIFT_WEIGHT(10, 1e-6))                                                                         \
  X(double, velocity, N_("Velocity weight"), N_("In Q, on each velocity in m/s."),                 \
    LIFT_WEIGHT(1, 0))                                                                             \
  X(double, tilt, N_("Tilt weight"), N_("In Q, on roll and pitch in radians."), LIFT_WEIGHT(20, 0))\
  X(double, yaw, N_("Yaw weight"), N_("In Q, on yaw in radians."), LIFT_WEIGHT(4, 1e-6))           \
  X(double, rate, N_("Rate weight"), N_("In Q, on each body rate in rad/s."), LIFT_WEIGHT(0.3, 0)) \
  X(double, thrust, N_("Thrust weight"), N_("In R, on thrust per unit mass."),                     \
    LIFT_WEIGHT(0.05, 1e-6))                                                                       \
  X(double, moment, N_("Moment weight"), N_("In R, on roll and pitch moment per unit inertia."),   \
    LIFT_WEIGHT(0.005, 1e-6))                                                                      \
  X(double, yaw_moment, N_("Yaw moment weight"), N_("In R, on yaw moment per unit inertia."),      \
    LIFT_WEIGHT(0.02, 1e-6))
/* clang-format on */

typedef struct {
  LIFT_PID_PARAMS(LIFT_AS_FIELD)
} LiftPidParams;

typedef struct {
  LIFT_LQR_PARAMS(LIFT_AS_FIELD)
} LiftLqrParams;

extern const LiftSection lift_pid_section, lift_lqr_section;
