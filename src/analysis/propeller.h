/* A rotor's thrust and torque coefficients from what a datasheet gives. SI; any thread. */
#pragma once

#include "physics/airframe.h"

#define LIFT_SEA_LEVEL_DENSITY 1.225

/* Thrust is `thrust` times the square of the speed in rad/s, and torque likewise. */
typedef struct {
  double thrust, torque; /* NaN if not known */
  double density;        /* of the air in which they hold */
} LiftCoefficients;

/* clang-format off */
#define LIFT_PROPELLER_PARAMS(X)                                                                   \
  X(double, diameter, N_("Diameter"), N_("From tip to tip. Type “10 in” for inches."),             \
    .unit = LIFT_METRE, .min = 0.002, .max = 100, .usual = {0.015, 2.9}, .flags = LIFT_REQUIRED)   \
  X(double, ct, N_("Thrust number CT"),                                                            \
    N_("Static thrust over ρ n² D⁴, with n in revolutions a second. Often near 0.1."),             \
    .max = 2, .flags = LIFT_REQUIRED | LIFT_ABOVE_MIN)                                             \
  X(double, cp, N_("Power number CP"),                                                             \
    N_("Static shaft power over ρ n³ D⁵, with n in revolutions a second. Often near 0.04."),       \
    .max = 2, .flags = LIFT_REQUIRED | LIFT_ABOVE_MIN)

/* For lists of measurements. */
#define LIFT_TEST_DENSITY_PARAM(X)                                                                 \
  X(double, density, N_("Air density"), N_("Of the air in which it was measured."),                \
    .unit = LIFT_KILOGRAM_PER_CUBIC_METRE, .fallback = LIFT_SEA_LEVEL_DENSITY, .min = 1e-4,        \
    .max = 100)

#define LIFT_THRUST_POINT_PARAMS(X)                                                                \
  X(double, thrust, N_("Thrust"), N_("Of one rotor. Type “850 g” for grams."),                     \
    .unit = LIFT_NEWTON, .max = 1e6, .usual = {0.1, 250}, .flags = LIFT_REQUIRED | LIFT_ABOVE_MIN) \
  X(double, speed, N_("Speed"), N_("At which the rotor gives that thrust."),                       \
    .unit = LIFT_RPM, .min = 1, .max = LIFT_MAX_RPM, .flags = LIFT_REQUIRED)                       \
  X(double, torque, N_("Torque"), N_("On the shaft at that speed, if it is known."),               \
    .unit = LIFT_NEWTON_METRE, .unset = "none", .max = 1e6, .flags = LIFT_ABOVE_MIN)               \
  LIFT_TEST_DENSITY_PARAM(X)
/* clang-format on */

/* In the propeller convention. The helicopter convention's C_T, which goes by disc area and tip
 * speed, is 4/π³ of this one, and its C_P 4/π⁴. */
typedef struct {
  LIFT_PROPELLER_PARAMS(LIFT_AS_FIELD)
} LiftPropeller;

typedef struct {
  LIFT_THRUST_POINT_PARAMS(LIFT_AS_FIELD)
} LiftThrustPoint;

extern const LiftSection lift_propeller_section;
extern const LiftSection lift_thrust_point_section;

LiftCoefficients lift_coefficients_from_propeller(const LiftPropeller *propeller, double density);
LiftCoefficients lift_coefficients_from_point(const LiftThrustPoint *point);

/* The way back, for a propeller of this diameter. */
LiftPropeller lift_coefficients_to_propeller(LiftCoefficients coefficients, double diameter);

/* The rotor with these coefficients. They are converted to its reference density, which its drag
 * depends on too and so must stay. An unknown torque keeps the rotor's ratio of torque to thrust.
 */
LiftRotorParams lift_coefficients_apply(LiftCoefficients coefficients, LiftRotorParams rotor);
