#include "control/follower.h"

/* The final approach: a critically damped pair of poles at 4 rad/s. */
static const double position_gain = 2;
static const double velocity_gain = 8;

/* In the last metres it comes down at no more than this speed, and ever more slowly. */
static const double last_metres = 3;
static const double last_speed = 1.5;
/* Above them it brakes with this acceleration, and is done this much higher, since it lags. */
static const double flare = 1.2;
static const double flare_margin = 0.6;

/* How far the setpoint may go below the vehicle: in the last metres, and higher up. */
static const double short_leash = 0.2;
static const double long_leash = 1;

/* The motion in one direction or plane. */
typedef struct {
  LiftVec3 gap, target_velocity;
  LiftVec3 velocity, acceleration;
  double max_speed, max_acceleration;
  double gain;
  double lag; /* after which the vehicle has an acceleration that it was asked for */
} Approach;

/* It is chosen for where the setpoint will be after the lag, so that the setpoint itself moves as
 * the vehicle can. */
LIFT_IN_PLACE LiftVec3 find_velocity(const Approach *approach) {
  LiftVec3 closing = lift_vec3_sub(approach->velocity, approach->target_velocity);
  LiftVec3 gap = lift_vec3_add_scaled(approach->gap, closing, -approach->lag);
  LiftVec3 wanted = lift_approach_velocity(
      gap, approach->gain, LIFT_BRAKING_SHARE * approach->max_acceleration, HUGE_VAL);
  return lift_vec3_limit(lift_vec3_add(wanted, approach->target_velocity), approach->max_speed);
}

LIFT_IN_PLACE LiftVec3 find_acceleration(const Approach *approach, double period) {
  LiftVec3 velocity =
      lift_vec3_add_scaled(approach->velocity, approach->acceleration, approach->lag);
  double gain = velocity_gain * period > 1 ? 1 / period : velocity_gain;
  return lift_vec3_limit(lift_vec3_scale(lift_vec3_sub(find_velocity(approach), velocity), gain),
                         approach->max_acceleration);
}

static LiftVec3 along_z(double z) {
  return lift_vec3(0, 0, z);
}

LiftLimits lift_follower_fill_in(LiftLimits limits, const LiftTuning *tuning) {
  const LiftControllerParams *params = &tuning->params;
  double level = lift_given_or(limits.acceleration, params->max_acceleration);
  double vertical = lift_given_or(limits.vertical_acceleration, params->max_acceleration);
  return (LiftLimits){
      lift_given_or(limits.speed, params->max_speed),
      MIN(level, 0.7 * tuning->gravity * tuning->tilt_tangent),
      lift_given_or(limits.climb, params->max_climb),
      lift_given_or(limits.descent, params->max_descent),
      MIN(vertical, 0.3 * tuning->gravity),
  };
}

static LiftVec3 get_known_velocity(const LiftTarget *target, const LiftTuning *tuning) {
  return tuning->params.feed_forward ? target->velocity : (LiftVec3){0};
}

static Approach approach_level(const LiftSetpoint *setpoint, const LiftTarget *target,
                               const LiftLimits *limits, const LiftTuning *tuning) {
  /* Looking ahead by the lag takes that much from the time in which to close the gap. */
  double closing_time = 1 / tuning->params.approach_gain - tuning->lean_lag;
  return (Approach){lift_vec3_horizontal(lift_vec3_sub(target->position, setpoint->position)),
                    lift_vec3_horizontal(get_known_velocity(target, tuning)),
                    lift_vec3_horizontal(setpoint->velocity),
                    lift_vec3_horizontal(setpoint->acceleration),
                    limits->speed,
                    limits->acceleration,
                    1 / MAX(closing_time, 2 / velocity_gain),
                    tuning->lean_lag};
}

LiftVec3 lift_follower_find_course(const LiftSetpoint *setpoint, const LiftTarget *target,
                                   const LiftLimits *limits, const LiftTuning *tuning) {
  Approach level = approach_level(setpoint, target, limits, tuning);
  return find_velocity(&level);
}

static double find_sink_rate(double clearance, double touchdown_speed) {
  double slowest = touchdown_speed * touchdown_speed;
  double last = last_speed * last_speed;
  double above = clearance - last_metres - flare_margin;
  if (above > 0)
    return sqrt(last + 2 * flare * above);
  return sqrt(slowest + (last - slowest) * MAX(clearance, 0) / (last_metres + flare_margin));
}

static Approach approach_height(const LiftSetpoint *setpoint, const LiftPursuit *pursuit,
                                const LiftTuning *tuning) {
  const LiftLimits *limits = &pursuit->limits;
  double gap = pursuit->target.position.z - setpoint->position.z;
  double target_velocity = get_known_velocity(&pursuit->target, tuning).z;
  double speed = limits->climb;
  if (position_gain * gap + target_velocity <= 0)
    speed = fmin(limits->descent, find_sink_rate(setpoint->position.z - pursuit->ground_height,
                                                 tuning->params.touchdown_speed));
  return (Approach){along_z(gap),
                    along_z(target_velocity),
                    along_z(setpoint->velocity.z),
                    along_z(setpoint->acceleration.z),
                    speed,
                    limits->vertical_acceleration,
                    position_gain,
                    MAX(tuning->lag, tuning->period)};
}

/* A setpoint that ran on below a vehicle which cannot follow would pull it into the ground once it
 * can. The leash shortens over a metre and pulls at a finite speed, so that nothing jumps. */
static void hold_on_leash(LiftSetpoint *setpoint, const LiftPursuit *pursuit, double period) {
  double higher = pursuit->vehicle_height - pursuit->ground_height - last_metres;
  double leash = short_leash + (long_leash - short_leash) * CLAMP(higher, 0, 1);
  double stretch = pursuit->vehicle_height - leash - setpoint->position.z;
  if (stretch > 0 && pursuit->target.position.z < setpoint->position.z - 1e-3)
    setpoint->position.z += fmin(stretch, (pursuit->limits.climb - setpoint->velocity.z) * period);
}

static void loosen(Approach *approach, LiftVec3 velocity) {
  approach->gain = 0;
  approach->target_velocity = velocity;
}

static void step_position(LiftSetpoint *setpoint, const LiftPursuit *pursuit,
                          const LiftTuning *tuning) {
  double period = tuning->period;
  Approach level = approach_level(setpoint, &pursuit->target, &pursuit->limits, tuning);
  Approach vertical = approach_height(setpoint, pursuit, tuning);
  if (pursuit->loose) {
    loosen(&level, lift_vec3_horizontal(pursuit->target.velocity));
    loosen(&vertical, along_z(pursuit->target.velocity.z));
  }
  LiftVec3 *asked = &setpoint->feed_forward;
  LiftVec3 *actual = &setpoint->acceleration;
  *asked = find_acceleration(&level, period);
  asked->z = find_acceleration(&vertical, period).z;

  LiftVec3 response = {period / level.lag, period / level.lag, period / vertical.lag};
  setpoint->position = lift_vec3_add_scaled(setpoint->position, setpoint->velocity, period);
  hold_on_leash(setpoint, pursuit, period);
  setpoint->velocity = lift_vec3_add_scaled(setpoint->velocity, *actual, period);
  *actual = lift_vec3_add(*actual, lift_vec3_multiply(lift_vec3_sub(*asked, *actual), response));
}

static void step_heading(LiftSetpoint *setpoint, const LiftPursuit *pursuit,
                         const LiftTuning *tuning) {
  const LiftTarget *target = &pursuit->target;
  /* Yaw is the weakest axis; turning with all of it would leave none for corrections. */
  Approach turn = {
      .gap = along_z(lift_angle_wrap(target->heading - setpoint->heading)),
      .target_velocity = along_z(tuning->params.feed_forward ? target->turn_rate : 0),
      .velocity = along_z(setpoint->turn_rate),
      .max_speed = tuning->params.max_yaw_rate,
      .max_acceleration = CLAMP(0.4 * tuning->agility.z, 0.2, 2 * G_PI),
      .gain = position_gain,
  };
  if (pursuit->loose) {
    loosen(&turn, along_z(target->turn_rate));
    turn.max_speed = HUGE_VAL;
  }
  setpoint->turn_acceleration = find_acceleration(&turn, tuning->period).z;
  setpoint->heading = lift_angle_wrap(setpoint->heading + setpoint->turn_rate * tuning->period);
  setpoint->turn_rate += setpoint->turn_acceleration * tuning->period;
}

/* An approach never ends by itself, and its last steps would be slow subnormal numbers. */
static bool has_arrived(const LiftSetpoint *setpoint, const LiftTarget *target) {
  LiftVec3 gap = lift_vec3_sub(target->position, setpoint->position);
  double turn = lift_angle_wrap(target->heading - setpoint->heading);
  return lift_vec3_dot(gap, gap) + lift_vec3_dot(setpoint->velocity, setpoint->velocity) +
             turn * turn + setpoint->turn_rate * setpoint->turn_rate +
             lift_vec3_dot(target->velocity, target->velocity) +
             target->turn_rate * target->turn_rate <
         1e-14;
}

void lift_follower_step(LiftSetpoint *setpoint, const LiftPursuit *pursuit,
                        const LiftTuning *tuning) {
  const LiftTarget *target = &pursuit->target;
  if (has_arrived(setpoint, target)) {
    *setpoint = lift_setpoint_steady(target->position, lift_vec3(0, 0, 0), target->heading);
    return;
  }
  step_position(setpoint, pursuit, tuning);
  step_heading(setpoint, pursuit, tuning);
}
