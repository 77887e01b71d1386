/* A multirotor's inertia, estimated from the masses of its parts. SI; any thread. */
#pragma once

#include "physics/airframe.h"

#define LIFT_BOX_SIDES LIFT_WORDS(N_("length"), N_("width"), N_("height"))

/* clang-format off */
#define LIFT_PARTS_PARAMS(X)                                                                       \
  X(double, frame_mass, N_("Frame"), N_("All but the motors and the battery, with any payload."),  \
    .unit = LIFT_KILOGRAM, .min = 1e-6, .max = 100000, .usual = {0.001, 50},                       \
    .flags = LIFT_REQUIRED)                                                                        \
  X(double, motor_mass, N_("Each motor"), N_("One motor with its propeller."),                     \
    .unit = LIFT_KILOGRAM, .max = 100000, .usual = {0.0002, 5}, .flags = LIFT_REQUIRED)            \
  X(double, battery_mass, N_("Battery"), N_("The whole pack; 0 if there is none."),                \
    .unit = LIFT_KILOGRAM, .max = 100000, .usual = {0.001, 50}, .flags = LIFT_REQUIRED)            \
  X(double, arm_share, N_("Share of the arms"),                                                    \
    N_("The part of the frame’s mass that is in its arms. The rest is in the body."),              \
    .unit = LIFT_PERCENT, .fallback = 30, .max = 95, .step = 1)                                    \
  X(LiftVec3, body_size, N_("Body size"),                                                          \
    N_("If not given, that of the body in the 3D view."),                                          \
    .unit = LIFT_METRE, .unset = "auto", .min = 0.001, .max = 100, .usual = {0.002, 2},            \
    .parts = LIFT_BOX_SIDES)                                                                       \
  X(LiftVec3, battery_size, N_("Battery size"),                                                    \
    N_("If not given, that of a usual pack of its mass."),                                         \
    .unit = LIFT_METRE, .unset = "auto", .min = 0.001, .max = 100, .usual = {0.002, 2},            \
    .parts = LIFT_BOX_SIDES)                                                                       \
  X(double, battery_height, N_("Battery height"),                                                  \
    N_("Of its middle above the body’s; negative if it hangs below."),                             \
    .unit = LIFT_METRE, .min = -100, .max = 100, .step = 0.001)
/* clang-format on */

typedef struct {
  LIFT_PARTS_PARAMS(LIFT_AS_FIELD)
} LiftVehicleParts;

extern const LiftSection lift_vehicle_parts_section;

typedef enum {
  LIFT_MASS_MOTORS,
  LIFT_MASS_ARMS,
  LIFT_MASS_BODY,
  LIFT_MASS_BATTERY,
  LIFT_MASS_COUNT
} LiftMassGroup;

typedef struct {
  double mass;         /* of all parts */
  LiftNumbers inertia; /* as vehicle.inertia has it: three numbers, or six if it is lopsided */
  double yaw_shares[LIFT_MASS_COUNT]; /* of Izz */
} LiftInertiaEstimate;

/* Motors are points at the hubs, arms thin rods from the body to them, and the body and the battery
 * solid boxes. Hubs are given from the centre of mass, so the body sits where it balances them. */
LiftInertiaEstimate lift_inertia_estimate(const LiftVehicleParts *parts,
                                          const LiftAirframe *airframe);
