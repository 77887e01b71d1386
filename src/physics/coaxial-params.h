/* Two rotors on one mast, as people describe them. The defaults are Ingenuity's. */
#pragma once

#include "schema/param.h"

/* clang-format off */
#define LIFT_COAXIAL_PARAMS(X)                                                                     \
  X(double, speed, N_("Governed speed"), N_("That the autopilot holds both rotors at."),           \
    .unit = LIFT_RPM, .fallback = 2537, .min = 1, .max = 100000, .flags = LIFT_LIVE | LIFT_COMMON) \
  X(double, spacing, N_("Spacing"), N_("From the lower rotor up to the upper."),                   \
    .unit = LIFT_METRE, .fallback = 0.103, .min = 0.001, .max = 10, .flags = LIFT_LIVE)            \
  X(double, solidity, N_("Solidity"), N_("The area of all blades over that of the disc."),         \
    .fallback = 0.148, .min = 0.001, .max = 1, .flags = LIFT_LIVE | LIFT_COMMON)                   \
  X(double, lift_slope, N_("Lift slope"), N_("A blade's lift coefficient for each radian."),       \
    .fallback = 5.5, .min = 0.1, .max = 20, .flags = LIFT_LIVE)                                    \
  X(double, zero_lift_pitch, N_("Zero-lift pitch"), N_("The collective that gives no thrust."),    \
    .unit = LIFT_DEGREE, .fallback = -3.9, .min = -30, .max = 30, .step = 0.02, .flags = LIFT_LIVE)\
  X(double, induced_factor, N_("Induced power factor"),                                            \
    N_("The power for lift over the least that momentum theory allows."),                          \
    .fallback = 1.11, .min = 1, .max = 5, .step = 0.002, .flags = LIFT_LIVE)                       \
  X(double, profile_power, N_("Profile power"),                                                    \
    N_("The power coefficient of the blades' own drag."),                                          \
    .fallback = 8.75e-4, .max = 0.1, .flags = LIFT_LIVE)                                           \
  X(double, cyclic_moment, N_("Cyclic moment"),                                                    \
    N_("One rotor's moment coefficient for each radian of cyclic pitch."),                         \
    .fallback = 0.01908, .min = 1e-6, .max = 1, .flags = LIFT_LIVE)                                \
  X(double, min_collective, N_("Least collective"), N_("Of either rotor."),                        \
    .unit = LIFT_DEGREE, .fallback = -4.5, .min = -45, .max = 45, .step = 0.05, .flags = LIFT_LIVE)\
  X(double, max_collective, N_("Most collective"), N_("Of either rotor. Blades do not stall."),    \
    .unit = LIFT_DEGREE, .fallback = 17.5, .min = -45, .max = 45, .step = 0.05,                    \
    .flags = LIFT_LIVE | LIFT_COMMON)                                                              \
  X(double, max_cyclic, N_("Most cyclic"), N_("Either way, in roll and in pitch."),                \
    .unit = LIFT_DEGREE, .fallback = 10, .max = 45, .step = 0.05, .flags = LIFT_LIVE | LIFT_COMMON)\
  X(double, servo_frequency, N_("Servo frequency"), N_("The natural frequency of the blades' pitch."),\
    .unit = LIFT_HERTZ, .fallback = 12, .min = 0.1, .max = 1000, .flags = LIFT_LIVE)               \
  X(double, servo_damping, N_("Servo damping"), N_("Its damping ratio."),                          \
    .fallback = 0.85, .min = 0.05, .max = 10, .step = 0.005, .flags = LIFT_LIVE)
/* clang-format on */

typedef struct {
  LIFT_COAXIAL_PARAMS(LIFT_AS_FIELD)
} LiftCoaxialParams;

extern const LiftSection lift_coaxial_section;
