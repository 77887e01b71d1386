/* An airframe as people describe it. Each kind of vehicle uses some of these keys. */
#pragma once

#include "physics/airplane.h"
#include "physics/battery.h"
#include "physics/coaxial-params.h"

typedef enum {
  LIFT_SPIN_CLOCKWISE,
  LIFT_SPIN_COUNTER_CLOCKWISE,
} LiftSpin;
#define LIFT_SPIN_CHOICES LIFT_WORDS("cw", "ccw")

typedef enum {
  LIFT_LAYOUT_PLUS,
  LIFT_LAYOUT_X,
  LIFT_LAYOUT_HEXA,
  LIFT_LAYOUT_OCTO,
} LiftLayout;
#define LIFT_LAYOUT_CHOICES LIFT_WORDS("plus", "x", "hexa", "octo")

#define LIFT_MAX_RPM 1e6
#define LIFT_BODY_PARTS LIFT_WORDS(N_("forward"), N_("left"), N_("up"))

/* clang-format off */
#define LIFT_MOUNT_PARAMS(X)                                                                       \
  X(LiftVec3, position, N_("Position"),                                                            \
    N_("Of the hub: forward, left and up from the centre of mass."),                               \
    .unit = LIFT_METRE, .min = -100, .max = 100, .step = 0.002, .parts = LIFT_BODY_PARTS,          \
    .flags = LIFT_REQUIRED | LIFT_LIVE | LIFT_COMMON)                                              \
  X(LiftChoice, spin, N_("Spin"), N_("Clockwise or counter-clockwise, seen from above."),          \
    .choices = LIFT_SPIN_CHOICES, .flags = LIFT_REQUIRED | LIFT_LIVE | LIFT_COMMON)

#define LIFT_ROTOR_PARAMS(X)                                                                       \
  X(double, thrust_coefficient, N_("Thrust coefficient"),                                          \
    N_("One rotor's thrust over the square of its speed."),                                        \
    .unit = LIFT_THRUST_COEFFICIENT, .min = 1e-15, .max = 1000,                                    \
    .keywords = N_("propeller datasheet lift"), .flags = LIFT_REQUIRED | LIFT_LIVE | LIFT_COMMON)  \
  X(double, torque_coefficient, N_("Torque coefficient"),                                          \
    N_("One rotor's torque over the square of its speed."),                                        \
    .unit = LIFT_TORQUE_COEFFICIENT, .max = 1000, .keywords = N_("propeller power"),               \
    .flags = LIFT_REQUIRED | LIFT_LIVE | LIFT_COMMON)                                              \
  X(double, time_constant, N_("Motor lag"),                                                        \
    N_("Time to cover 63 percent of a step in speed; 0 is at once."),                              \
    .unit = LIFT_SECOND, .max = 10, .usual = {0.001, 1}, .step = 0.001,                            \
    .flags = LIFT_LIVE | LIFT_COMMON)                                                              \
  X(double, max_speed, N_("Top speed"),                                                            \
    N_("At a full pack's resting voltage. It falls with the voltage."),                            \
    .unit = LIFT_RPM, .unset = "none", .cancels = "kv", .max = LIFT_MAX_RPM,                       \
    .usual = {100, 100000}, .flags = LIFT_ABOVE_MIN | LIFT_LIVE | LIFT_COMMON)                     \
  X(double, kv, N_("Motor Kv"), N_("Top speed per volt under load, in place of a top speed."),     \
    .unit = LIFT_RPM_PER_VOLT, .unset = "none", .cancels = "max_speed", .max = 100000,             \
    .usual = {10, 40000}, .flags = LIFT_ABOVE_MIN | LIFT_LIVE | LIFT_COMMON)                       \
  X(double, min_speed, N_("Idle speed"), N_("The least speed of a running motor."),                \
    .unit = LIFT_RPM, .max = LIFT_MAX_RPM, .step = 10, .flags = LIFT_LIVE)                         \
  X(double, radius, N_("Radius"), N_("From hub to blade tip. Ground effect needs it."),            \
    .unit = LIFT_METRE, .unset = "none", .min = 0.001, .max = 50, .usual = {0.008, 1.9},           \
    .keywords = N_("propeller diameter size"), .flags = LIFT_LIVE | LIFT_COMMON)                   \
  X(bool, ground_effect, N_("Ground effect"), N_("Whether thrust grows close to the ground."),     \
    .fallback = true, .flags = LIFT_LIVE)                                                          \
  X(double, inertia, N_("Rotor inertia"), N_("Of one propeller and its motor about the shaft."),   \
    .unit = LIFT_KILOGRAM_SQUARE_METRE, .max = 10000, .flags = LIFT_LIVE)                          \
  X(LiftNumbers, drag, N_("Rotor drag"),                                                           \
    N_("Force on a hub over rotor speed and airspeed: in the rotor's plane, and along its shaft."),\
    .unit = LIFT_ROTOR_DRAG_COEFFICIENT, .unset = "none", .max = 1000, .least_count = 2,           \
    .most_count = 2, .parts = LIFT_WORDS(N_("in plane"), N_("axial")), .flags = LIFT_LIVE)         \
  X(double, reference_density, N_("Reference density"),                                            \
    N_("The air in which thrust, torque and drag coefficients hold."),                             \
    .unit = LIFT_KILOGRAM_PER_CUBIC_METRE, .fallback = 1.225, .min = 1e-4, .max = 100,             \
    .flags = LIFT_LIVE)

#define LIFT_DRAG_PARAMS(X)                                                                        \
  X(LiftVec3, frame, N_("Frame drag"),                                                             \
    N_("Force over the square of airspeed: forward, sideways and vertical."),                      \
    .unit = LIFT_FRAME_DRAG_COEFFICIENT, .max = 10000, .parts = LIFT_BODY_PARTS,                   \
    .flags = LIFT_LIVE | LIFT_COMMON)                                                              \
  X(double, rate_damping, N_("Rate damping"), N_("Moment against turning, over the body rate."),   \
    .unit = LIFT_DAMPING_COEFFICIENT, .max = 100000, .flags = LIFT_LIVE)

#define LIFT_AIRFRAME_PARAMS(X)                                                                    \
  X(double, mass, N_("Mass"), N_("Ready to fly, with the pack unless that has a specific energy."),\
    .unit = LIFT_KILOGRAM, .min = 1e-6, .max = 100000, .usual = {0.001, 150},                      \
    .keywords = N_("weight payload"), .flags = LIFT_REQUIRED | LIFT_LIVE | LIFT_COMMON)            \
  X(LiftNumbers, inertia, N_("Inertia"),                                                           \
    N_("Ixx, Iyy and Izz, then optionally the tensor's entries Ixy, Ixz and Iyz."),                \
    .unit = LIFT_KILOGRAM_SQUARE_METRE, .min = -1e7, .max = 1e7, .least_count = 3, .most_count = 6,\
    .parts = LIFT_WORDS("Ixx", "Iyy", "Izz", "Ixy", "Ixz", "Iyz"),                                 \
    .flags = LIFT_REQUIRED | LIFT_LIVE | LIFT_COMMON)                                              \
  X(LiftChoice, layout, N_("Layout"),                                                              \
    N_("Rotors on a circle, numbered clockwise from the front or front left."),                    \
    .choices = LIFT_LAYOUT_CHOICES, .unset = "free", .cancels = "rotors",                          \
    .keywords = N_("quadcopter hexacopter octocopter"), .flags = LIFT_LIVE | LIFT_COMMON)          \
  X(double, arm_length, N_("Arm length"), N_("From the centre to each hub of a layout."),          \
    .unit = LIFT_METRE, .unset = "none", .min = 0.001, .max = 100, .usual = {0.015, 3},            \
    .keywords = N_("frame size wheelbase"), .flags = LIFT_LIVE | LIFT_COMMON)                      \
  X(LiftMounts, rotors, N_("Rotor positions"), N_("Each rotor on its own, in place of a layout."), \
    .section = &lift_mount_section, .cancels = "layout", .voids = "arm_length", .least_count = 1,  \
    .most_count = LIFT_MAX_ROTORS, .flags = LIFT_LIST | LIFT_LIVE)                                 \
  X(double, leg_length, N_("Leg length"),                                                          \
    N_("Height of the centre of mass when it stands on the ground."),                              \
    .unit = LIFT_METRE, .unset = "auto", .min = 0.001, .max = 100, .usual = {0.004, 2},            \
    .flags = LIFT_LIVE)                                                                            \
  X(double, crash_speed, N_("Crash speed"), N_("Touching the ground faster than this is a crash."),\
    .unit = LIFT_METRE_PER_SECOND, .fallback = 3, .max = 1000, .step = 0.05, .flags = LIFT_LIVE)   \
  X(LiftRotorParams, rotor, N_("Rotors"), N_("The motor and propeller that every rotor has."),     \
    .section = &lift_rotor_section, .flags = LIFT_COMMON)                                          \
  X(LiftCoaxialParams, coaxial, N_("Blades"), N_("Of a coaxial helicopter's two rotors."),         \
    .section = &lift_coaxial_section, .flags = LIFT_COMMON)                                        \
  X(LiftAirplaneParams, airplane, N_("Airplane"), N_("It has no aerodynamics, and feels no wind."),\
    .section = &lift_airplane_section, .flags = LIFT_COMMON)                                       \
  X(LiftDragParams, drag, N_("Drag"), N_("What the air does to the frame."),                       \
    .section = &lift_drag_section)                                                                 \
  X(LiftBatteryParams, battery, N_("Battery"), N_("Without one, the supply is ideal."),            \
    .section = &lift_battery_section,                                                              \
    .example = "{cells: 4, capacity: 3000 mAh, resistance: 30 mΩ, efficiency: 0.7}",               \
    .flags = LIFT_OPTIONAL | LIFT_COMMON)
/* clang-format on */

typedef struct {
  LIFT_MOUNT_PARAMS(LIFT_AS_FIELD)
} LiftMount;

typedef struct {
  int count;
  LiftMount items[LIFT_MAX_ROTORS];
} LiftMounts;

typedef struct {
  LIFT_ROTOR_PARAMS(LIFT_AS_FIELD)
} LiftRotorParams;

typedef struct {
  LIFT_DRAG_PARAMS(LIFT_AS_FIELD)
} LiftDragParams;

typedef struct {
  LIFT_AIRFRAME_PARAMS(LIFT_AS_FIELD)
} LiftAirframe;

extern const LiftSection lift_airframe_section;

/* The rotors, whether they were listed or come from a layout. */
LiftMounts lift_airframe_get_mounts(const LiftAirframe *airframe);

/* As a multirotor. */
LiftShape lift_airframe_get_shape(const LiftAirframe *airframe);

/* As a rotorcraft of this shape. */
LiftCraft lift_airframe_get_craft(const LiftAirframe *airframe, const LiftShape *shape);

/* The rotors' top speed on a full pack, whether it was given or comes from Kv. */
double lift_airframe_get_max_speed(const LiftAirframe *airframe);

/* The tensor that three or six numbers stand for. */
LiftMat3 lift_inertia_tensor(const LiftNumbers *inertia);
