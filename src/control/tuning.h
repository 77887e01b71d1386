/* The controller's parameters, and what it believes of its vehicle. */
#pragma once

#include "control/law-params.h"
#include "control/wrench.h"
#include "physics/airframe.h"
#include "physics/body-state.h"
#include "physics/rig.h"
#include "physics/world.h"

/* clang-format off */
#define LIFT_LIMIT(limit_unit, value, most)                                                        \
  .unit = (limit_unit), .fallback = (value), .max = (most), .flags = LIFT_ABOVE_MIN | LIFT_LIVE

#define LIFT_NOMINAL_PARAMS(X)                                                                     \
  X(double, mass, N_("Believed mass"), N_("The whole mass that the controller assumes."),          \
    .unit = LIFT_KILOGRAM, .unset = "auto", .min = 1e-6, .max = 100000, .flags = LIFT_LIVE)        \
  X(LiftNumbers, inertia, N_("Believed inertia"), N_("The inertia that the controller assumes."),  \
    .unit = LIFT_KILOGRAM_SQUARE_METRE, .unset = "auto", .min = -1e7, .max = 1e7,                  \
    .least_count = 3, .most_count = 6, .flags = LIFT_LIVE)                                         \
  X(double, thrust_coefficient, N_("Believed thrust coefficient"),                                 \
    N_("The thrust coefficient that the mixer assumes."),                                          \
    .unit = LIFT_THRUST_COEFFICIENT, .unset = "auto", .min = 1e-15, .max = 1000,                   \
    .flags = LIFT_LIVE)                                                                            \
  X(double, torque_coefficient, N_("Believed torque coefficient"),                                 \
    N_("The torque coefficient that the mixer assumes."),                                          \
    .unit = LIFT_TORQUE_COEFFICIENT, .unset = "auto", .max = 1000, .flags = LIFT_LIVE)             \
  X(double, time_constant, N_("Believed motor lag"), N_("The lag that automatic gains suit."),     \
    .unit = LIFT_SECOND, .unset = "auto", .max = 10, .flags = LIFT_LIVE)

#define LIFT_CONTROLLER_PARAMS(X)                                                                  \
  X(LiftChoice, law, N_("Control law"),                                                            \
    N_("Geometric on rotation matrices, the classic cascade of Euler-angle P and rate PID, an "    \
       "LQR, or one of your own."),                                                                \
    .remedy = N_("Load a controller of your own first: in the File menu, or with --controller."),          \
    .choices = lift_law_names, .flags = LIFT_LIVE | LIFT_COMMON)                                   \
  X(double, position_gain, N_("Position gain"),                                                    \
    N_("Horizontal speed asked for each metre of error."),                                         \
    LIFT_GAIN(LIFT_PER_SECOND, LIFT_COMMON))                                                       \
  X(double, velocity_gain, N_("Velocity gain"),                                                    \
    N_("Horizontal acceleration asked for each m/s of error."),                               \
    LIFT_GAIN(LIFT_PER_SECOND, LIFT_COMMON))                                                       \
  X(double, height_gain, N_("Height gain"),                                                        \
    N_("Vertical speed asked for each metre of error."), LIFT_GAIN(LIFT_PER_SECOND, 0))            \
  X(double, climb_gain, N_("Climb gain"),                                                          \
    N_("Vertical acceleration asked for each m/s of error."), LIFT_GAIN(LIFT_PER_SECOND, 0))       \
  X(double, attitude_gain, N_("Attitude gain"),                                                    \
    N_("Roll and pitch moment for each radian of error, per unit inertia."),                       \
    LIFT_GAIN(LIFT_PER_SECOND_SQUARED, LIFT_COMMON))                                               \
  X(double, rate_gain, N_("Rate gain"),                                                            \
    N_("Roll and pitch moment for each rad/s of error, per unit inertia."),                        \
    LIFT_GAIN(LIFT_PER_SECOND, LIFT_COMMON))                                                       \
  X(double, yaw_gain, N_("Yaw gain"), N_("Yaw moment for each radian of error, per unit inertia."),\
    LIFT_GAIN(LIFT_PER_SECOND_SQUARED, 0))                                                         \
  X(double, yaw_rate_gain, N_("Yaw rate gain"),                                                    \
    N_("Yaw moment for each rad/s of error, per unit inertia."), LIFT_GAIN(LIFT_PER_SECOND, 0))    \
  X(bool, integral, N_("Integral action"),                                                         \
    N_("Removes the offset that steady wind or an unknown load leaves."),                          \
    .fallback = true, .flags = LIFT_LIVE)                                                          \
  X(double, integral_gain, N_("Integral gain"), N_("How fast integral action learns a load."),     \
    LIFT_GAIN(LIFT_PER_SECOND, 0))                                                                 \
  X(double, max_speed, N_("Cruise speed"), N_("The fastest that it travels to a target."),         \
    LIFT_LIMIT(LIFT_METRE_PER_SECOND, 6, 200))                                                     \
  X(double, max_climb, N_("Climb rate"), N_("The fastest that it climbs to a target."),            \
    LIFT_LIMIT(LIFT_METRE_PER_SECOND, 3, 100))                                                     \
  X(double, max_descent, N_("Descent rate"),                                                       \
    N_("The fastest that it descends; near the ground it slows further."),                         \
    LIFT_LIMIT(LIFT_METRE_PER_SECOND, 3.5, 100))                                                   \
  X(double, touchdown_speed, N_("Touchdown speed"), N_("At which a landing meets the ground."),    \
    LIFT_LIMIT(LIFT_METRE_PER_SECOND, 0.4, 1.5))                                                   \
  X(double, max_acceleration, N_("Acceleration"), N_("The hardest that it speeds up and brakes."), \
    LIFT_LIMIT(LIFT_METRE_PER_SECOND_SQUARED, 4, 100))                                             \
  X(double, filming_acceleration, N_("Filming acceleration"),                                      \
    N_("The same horizontally, while a phase has the gimbal look at something."),                  \
    LIFT_LIMIT(LIFT_METRE_PER_SECOND_SQUARED, 2, 100))                                             \
  X(double, approach_gain, N_("Approach gain"),                                                    \
    N_("The setpoint's speed for each metre that it is short of a near target. The vehicle's lag " \
       "sets a limit."),                                                                           \
    .unit = LIFT_PER_SECOND, .unset = "auto", .min = 0.01, .max = 4, .flags = LIFT_LIVE)           \
  X(bool, feed_forward, N_("Feed-forward"),                                                        \
    N_("Gives the setpoint a moving target's velocity. Without it, that is trailed by its speed "  \
       "over the approach gain."),                                                                 \
    .fallback = true, .flags = LIFT_LIVE)                                                          \
  X(double, max_yaw_rate, N_("Turn rate"), N_("The fastest that it turns to a heading."),          \
    LIFT_LIMIT(LIFT_DEGREE_PER_SECOND, 90, 3600))                                                  \
  X(double, max_tilt, N_("Tilt limit"), N_("The most that it leans to hold a position."),          \
    LIFT_LIMIT(LIFT_DEGREE, 40, 85))                                                               \
  X(double, rate, N_("Update rate"), N_("How often the controller runs; auto is every step."),     \
    .unit = LIFT_HERTZ, .unset = "auto", .min = 1, .max = 100000, .flags = LIFT_LIVE)              \
  X(double, delay, N_("Controller delay"), N_("Before thrust and moment reach the mixer."),        \
    .unit = LIFT_SECOND, .max = 2, .usual = {0, 0.99}, .step = 0.0002, .flags = LIFT_LIVE,         \
    .keywords = N_("latency"))                                                                     \
  X(LiftPidParams, pid, N_("PID law"),                                                             \
    N_("Per unit inertia. Auto follows from the attitude and rate gains."),                        \
    .section = &lift_pid_section)                                                                  \
  X(LiftLqrParams, lqr, N_("LQR law"), N_("The diagonals of Q and R, in place of all gains."),     \
    .section = &lift_lqr_section)                                                                  \
  X(LiftAddedParams, added, NULL, NULL, .section = &lift_added_laws_section, .flags = LIFT_INLINE) \
  X(LiftNominal, nominal, N_("What the controller believes"),                                      \
    N_("Auto is the vehicle as it was at the start or at the last retune."),                       \
    .section = &lift_nominal_section)
/* clang-format on */

typedef struct {
  LIFT_NOMINAL_PARAMS(LIFT_AS_FIELD)
} LiftNominal;

typedef struct {
  LIFT_CONTROLLER_PARAMS(LIFT_AS_FIELD)
} LiftControllerParams;

extern const LiftSection lift_controller_section;

/* The vehicle and its world as the controller last saw them. */
typedef struct {
  LiftAirframe airframe;
  double gravity, density;
} LiftBelief;

/* Its airframe, with what the controller is told to assume in place of that. */
LiftAirframe lift_belief_get_airframe(const LiftBelief *belief, const LiftNominal *nominal);

/* Any vehicle, as far as the control laws care. */
typedef struct {
  LiftMass mass;
  double gravity;
  double lag;       /* of its thrust and moments */
  LiftVec3 agility; /* the angular accelerations that it can reach in a hover */
  LiftRig rig;
  /* In calm air, away from the ground, once its drive has settled on a wrench. */
  LiftLoads (*find_loads)(const LiftBody *body, LiftWrench wrench, const void *data);
  const void *data;
} LiftPlant;

enum {
  LIFT_LQR_INPUTS = 4,
  LIFT_LQR_STATES = LIFT_BODY_STATES + LIFT_LQR_INPUTS
};

/* law-lqr.c tells of its states and inputs. */
typedef struct {
  int state_count;
  double k[LIFT_LQR_INPUTS][LIFT_LQR_STATES];
  double outer[3][LIFT_BODY_EULER];
} LiftLqrGains;

/* All that the control laws need, worked out once. */
typedef struct {
  LiftControllerParams params; /* with every automatic gain filled in */
  LiftChoice law; /* the one asked for, or the geometric one if that cannot fly the plant */
  LiftRig rig;
  int period_steps;
  double period;
  LiftMass mass;
  double gravity;
  double lag;            /* the motors', or more: the time scale of the gains */
  double lean_lag;       /* after which the vehicle has a horizontal acceleration */
  double motor_lag;      /* the motors' own */
  double motor_response; /* the part of a change that the motors make in one period */
  double tilt_tangent;
  LiftVec3 inverse_rate_gains; /* 0 where the gain is */
  LiftVec3 agility;            /* the angular accelerations that it can reach in a hover */
  LiftLqrGains lqr;
} LiftTuning;

/* From one run of the controller to the next. */
int lift_tuning_count_steps(const LiftControllerParams *params, double step);

void lift_tuning_init(LiftTuning *tuning, const LiftControllerParams *params,
                      const LiftPlant *plant, double step);
