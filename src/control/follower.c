#include "control/follower.h"

/* The final approach: a critically damped pair of poles at 4 rad/s. */
static const double position_gain = 2;
static const double velocity_gain = 8;
/* It plans to brake with this part of its acceleration; the rest is to stay on that plan. */
static const double braking_share = 0.7;

/* It comes down at 1.5 m/s from 3 m up, and touches at 0.4 m/s. */
static const double touchdown_speed = 0.4;
static const double flare = 0.348;

typedef struct {
  double speed, acceleration;
  double lag; /* after which the vehicle has an acceleration that it was asked for */
} Limits;

/* The acceleration to ask for in one direction or plane. It is chosen for where the setpoint will
 * be after the lag, so that the setpoint itself moves as the vehicle can. */
static LiftVec3 plan(LiftVec3 gap, LiftVec3 velocity, LiftVec3 acceleration, Limits limits,
                     double period) {
  gap = lift_vec3_add_scaled(gap, velocity, -limits.lag);
  velocity = lift_vec3_add_scaled(velocity, acceleration, limits.lag);
  LiftVec3 wanted =
      lift_approach_velocity(gap, position_gain, braking_share * limits.acceleration, limits.speed);
  double gain = velocity_gain * period > 1 ? 1 / period : velocity_gain;
  return lift_vec3_limit(lift_vec3_scale(lift_vec3_sub(wanted, velocity), gain),
                         limits.acceleration);
}

static LiftVec3 along_z(double z) {
  return lift_vec3(0, 0, z);
}

static void step_position(LiftSetpoint *setpoint, LiftVec3 target, const LiftTuning *tuning,
                          double clearance) {
  const LiftControllerParams *params = &tuning->params;
  double period = tuning->period;
  LiftVec3 gap = lift_vec3_sub(target, setpoint->position);

  /* Leaning takes the attitude loop's time; thrust only the motors'. */
  double leaning = 0.7 * tuning->gravity * tuning->tilt_tangent;
  Limits level = {params->max_speed, MIN(params->max_acceleration, leaning),
                  MAX(5 * tuning->lag, period)};
  double sinking = sqrt(touchdown_speed * touchdown_speed + 2 * flare * MAX(clearance, 0));
  Limits vertical = {gap.z > 0 ? params->max_climb : MIN(params->max_descent, sinking),
                     MIN(params->max_acceleration, 0.3 * tuning->gravity),
                     MAX(tuning->lag, period)};

  LiftVec3 *asked = &setpoint->feed_forward;
  LiftVec3 *actual = &setpoint->acceleration;
  *asked = plan(lift_vec3_horizontal(gap), lift_vec3_horizontal(setpoint->velocity),
                lift_vec3_horizontal(*actual), level, period);
  asked->z =
      plan(along_z(gap.z), along_z(setpoint->velocity.z), along_z(actual->z), vertical, period).z;

  LiftVec3 response = {period / level.lag, period / level.lag, period / vertical.lag};
  setpoint->position = lift_vec3_add_scaled(setpoint->position, setpoint->velocity, period);
  setpoint->velocity = lift_vec3_add_scaled(setpoint->velocity, *actual, period);
  *actual = lift_vec3_add(*actual, lift_vec3_multiply(lift_vec3_sub(*asked, *actual), response));
}

static void step_heading(LiftSetpoint *setpoint, double target, const LiftTuning *tuning) {
  /* Yaw is the weakest axis; turning with all of it would leave none for corrections. */
  Limits limits = {tuning->params.max_yaw_rate, CLAMP(0.4 * tuning->agility.z, 0.2, 2 * G_PI), 0};
  double gap = lift_angle_wrap(target - setpoint->heading);
  setpoint->turn_acceleration =
      plan(along_z(gap), along_z(setpoint->turn_rate), along_z(0), limits, tuning->period).z;
  setpoint->heading = lift_angle_wrap(setpoint->heading + setpoint->turn_rate * tuning->period);
  setpoint->turn_rate += setpoint->turn_acceleration * tuning->period;
}

/* An approach never ends by itself, and its last steps would be slow subnormal numbers. */
static bool has_arrived(const LiftSetpoint *setpoint, const LiftTarget *target) {
  LiftVec3 gap = lift_vec3_sub(target->position, setpoint->position);
  double turn = lift_angle_wrap(target->heading - setpoint->heading);
  return lift_vec3_dot(gap, gap) + lift_vec3_dot(setpoint->velocity, setpoint->velocity) +
             turn * turn + setpoint->turn_rate * setpoint->turn_rate <
         1e-14;
}

void lift_follower_step(LiftSetpoint *setpoint, const LiftTarget *target, const LiftTuning *tuning,
                        double clearance) {
  if (has_arrived(setpoint, target)) {
    *setpoint = (LiftSetpoint){.position = target->position, .heading = target->heading};
    return;
  }
  step_position(setpoint, target->position, tuning, clearance);
  step_heading(setpoint, target->heading, tuning);
}
