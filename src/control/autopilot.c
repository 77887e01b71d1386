#include "control/autopilot.h"

#include <string.h>

/* A landing aims as far below the ground as it sinks in so many seconds, so that it still sinks
 * when it gets there. */
static const double landing_overrun = 1.25;

/* While filming, the loops may ask for this multiple of the follower's acceleration, as long as
 * they are within so many metres of the setpoint. */
static const double filming_allowance = 1.5;
static const double filming_slack = 0.5;

/* The throttle that starts the motors, or stops them on the ground. */
static const double starting_throttle = 0.1;
/* The stick moves the setpoint no further from the vehicle than this many metres. */
static const double stick_leash = 3;

static const LiftManner usual_manner = {{NAN, NAN, NAN, NAN, NAN}, false};

static double find_standing_height(const LiftSituation *situation, LiftVec3 place) {
  return lift_scenery_get_support(&situation->scenery, place) + situation->leg_length;
}

/* Where it will stand if it comes down on a spot from as high as it is. */
static double find_landing_height(const LiftSituation *situation, LiftVec3 spot) {
  return find_standing_height(situation,
                              lift_vec3(spot.x, spot.y, fmax(spot.z, situation->body->position.z)));
}

static double heading_of(const LiftBody *body) {
  return lift_quat_to_euler(body->attitude).z;
}

static void start_setpoint_from(LiftAutopilot *pilot, const LiftBody *body) {
  pilot->setpoint = (LiftSetpoint){
      .position = body->position, .velocity = body->velocity, .heading = heading_of(body)};
}

void lift_autopilot_engage(LiftAutopilot *pilot, const LiftSituation *situation) {
  const LiftBody *body = situation->body;
  if (!lift_autopilot_is_engaged(pilot)) {
    lift_integral_reset(&pilot->integral, body, situation->delivered);
    pilot->attitude_demand = lift_quat_to_matrix(body->attitude);
    pilot->rate_demand = body->rate;
    pilot->steps_to_wait = 0;
  }
  if (pilot->mode != LIFT_MODE_POSITION && pilot->mode != LIFT_MODE_LANDING) {
    start_setpoint_from(pilot, body);
    pilot->target = (LiftTarget){.position = body->position, .heading = pilot->setpoint.heading};
  }
  pilot->target =
      (LiftTarget){.position = pilot->target.position, .heading = pilot->target.heading};
  pilot->manner = usual_manner;
  memset(pilot->stick.axes, 0, sizeof pilot->stick.axes);
  if (pilot->mode != LIFT_MODE_LANDING)
    pilot->mode = LIFT_MODE_POSITION;
}

void lift_autopilot_go_to(LiftAutopilot *pilot, const LiftSituation *situation, LiftVec3 position,
                          bool raw) {
  lift_autopilot_engage(pilot, situation);
  pilot->mode = LIFT_MODE_POSITION;
  pilot->target.position = position;
  if (position.z <= find_standing_height(situation, position) + 1e-3) {
    pilot->target.position.z = pilot->setpoint.position.z; /* to approach at */
    lift_autopilot_land(pilot, situation);
    return;
  }
  if (raw)
    pilot->setpoint = (LiftSetpoint){.position = position,
                                     .heading = pilot->setpoint.heading,
                                     .turn_rate = pilot->setpoint.turn_rate};
}

void lift_autopilot_turn_to(LiftAutopilot *pilot, const LiftSituation *situation, double heading,
                            bool raw) {
  if (pilot->mode != LIFT_MODE_ATTITUDE)
    lift_autopilot_engage(pilot, situation);
  pilot->target.heading = lift_angle_wrap(heading);
  if (raw) {
    pilot->setpoint.heading = pilot->target.heading;
    pilot->setpoint.turn_rate = 0;
  }
}

void lift_autopilot_begin_pursuit(LiftAutopilot *pilot, const LiftSituation *situation) {
  lift_autopilot_engage(pilot, situation);
  pilot->mode = LIFT_MODE_POSITION;
}

void lift_autopilot_pursue(LiftAutopilot *pilot, const LiftSituation *situation,
                           const LiftTarget *target, const LiftManner *manner) {
  pilot->target = *target;
  pilot->manner = *manner;
  if (pilot->mode == LIFT_MODE_LANDING) {
    pilot->target.position.z = find_landing_height(situation, target->position);
    pilot->target.velocity.z = 0;
  }
}

void lift_autopilot_hold_attitude(LiftAutopilot *pilot, const LiftSituation *situation,
                                  LiftVec3 euler) {
  if (pilot->mode != LIFT_MODE_ATTITUDE) {
    lift_autopilot_engage(pilot, situation);
    pilot->target.position = situation->body->position;
  }
  pilot->mode = LIFT_MODE_ATTITUDE;
  pilot->held_euler = euler;
  pilot->target.heading = lift_angle_wrap(euler.z);
}

void lift_autopilot_flip(LiftAutopilot *pilot, const LiftSituation *situation,
                         LiftFlipDirection direction) {
  if (!lift_autopilot_is_engaged(pilot))
    lift_autopilot_engage(pilot, situation);
  if (pilot->flip.stage == LIFT_FLIP_IDLE)
    lift_flip_start(&pilot->flip, direction, &pilot->tuning, heading_of(situation->body));
}

void lift_autopilot_land(LiftAutopilot *pilot, const LiftSituation *situation) {
  if (pilot->mode == LIFT_MODE_LANDING ||
      (pilot->mode == LIFT_MODE_STOPPED && situation->on_ground))
    return;
  lift_autopilot_engage(pilot, situation);
  pilot->approach_height = pilot->target.position.z;
  pilot->mode = LIFT_MODE_LANDING;
  pilot->target.position.z = find_landing_height(situation, pilot->target.position);
}

void lift_autopilot_stop(LiftAutopilot *pilot) {
  lift_autopilot_let_go(pilot);
  pilot->mode = LIFT_MODE_STOPPED;
}

void lift_autopilot_let_go(LiftAutopilot *pilot) {
  pilot->mode = LIFT_MODE_ROTORS;
  pilot->flip.stage = LIFT_FLIP_IDLE;
  memset(pilot->stick.axes, 0, sizeof pilot->stick.axes);
}

void lift_autopilot_take_stick(LiftAutopilot *pilot, const LiftSituation *situation,
                               const double *axes) {
  bool is_off =
      situation->on_ground ? !lift_autopilot_is_engaged(pilot) : pilot->mode == LIFT_MODE_STOPPED;
  bool runs = !is_off || axes[LIFT_STICK_THROTTLE] > starting_throttle;
  if (runs && pilot->mode != LIFT_MODE_STICK) {
    lift_autopilot_engage(pilot, situation);
    pilot->mode = LIFT_MODE_STICK;
  }
  memcpy(pilot->stick.axes, axes, sizeof pilot->stick.axes);
}

/* Where the follower heads for: never into the ground, but to land, and then only once it has
 * nearly arrived above the spot. */
static LiftTarget find_aim(const LiftAutopilot *pilot, const LiftSituation *situation) {
  LiftTarget aim = pilot->target;
  aim.position.z = MAX(aim.position.z, situation->standing_height);
  if (pilot->mode == LIFT_MODE_LANDING) {
    LiftVec3 gap = lift_vec3_horizontal(lift_vec3_sub(aim.position, pilot->setpoint.position));
    double landing_depth = landing_overrun * pilot->tuning.params.touchdown_speed;
    double above = aim.position.z - landing_depth + 2 * lift_vec3_length(gap);
    aim.position.z = fmin(above, fmax(pilot->approach_height, aim.position.z + landing_depth));
  }
  return aim;
}

/* A vehicle that has fallen behind does not break its speed limit to catch up. But neither that nor
 * a smooth picture matters as much as not being blown away. */
static LiftAllowance find_allowance(const LiftAutopilot *pilot, const LiftBody *body,
                                    const LiftLimits *limits) {
  LiftAllowance allowance = LIFT_ANY_ALLOWANCE;
  const LiftControllerParams *params = &pilot->tuning.params;
  if (lift_given(pilot->manner.limits.speed)) {
    double planned = lift_vec3_length(lift_vec3_horizontal(pilot->setpoint.velocity));
    allowance.speed = fmax(fmax(limits->speed, planned), params->max_speed);
  }
  if (pilot->manner.filming) {
    double error = lift_vec3_distance(pilot->setpoint.position, body->position);
    allowance.acceleration =
        filming_allowance * limits->acceleration +
        params->position_gain * params->velocity_gain * fmax(error - filming_slack, 0);
  }
  return allowance;
}

static LiftAttitudeDemand hold_setpoint(const LiftAutopilot *pilot, const LiftSensed *sensed,
                                        LiftAllowance allowance) {
  const LiftSetpoint *setpoint = &pilot->setpoint;
  LiftVec3 vector =
      lift_cascade_thrust_vector(&pilot->tuning, sensed, setpoint, pilot->integral.load, allowance);
  LiftMat3 axes = lift_cascade_lean(sensed, vector, setpoint->heading);
  LiftVec3 up = {axes.x.z, axes.y.z, axes.z.z};
  return (LiftAttitudeDemand){axes, lift_vec3_scale(up, setpoint->turn_rate),
                              lift_vec3_scale(up, setpoint->turn_acceleration),
                              lift_cascade_thrust(&pilot->tuning, sensed, vector)};
}

static LiftAttitudeDemand fly_to_target(LiftAutopilot *pilot, const LiftSituation *situation,
                                        const LiftSensed *sensed) {
  const LiftTuning *tuning = &pilot->tuning;
  LiftSetpoint *setpoint = &pilot->setpoint;
  LiftTarget *target = &pilot->target;
  LiftPursuit pursuit = {find_aim(pilot, situation),
                         lift_follower_fill_in(pilot->manner.limits, tuning),
                         situation->standing_height, sensed->body->position.z, false};
  lift_follower_step(setpoint, &pursuit, tuning);
  target->position = lift_vec3_add_scaled(target->position, target->velocity, tuning->period);
  target->heading = lift_angle_wrap(target->heading + target->turn_rate * tuning->period);
  return hold_setpoint(pilot, sensed, find_allowance(pilot, sensed->body, &pursuit.limits));
}

/* A centred throttle gives the weight, whatever the attitude. */
static LiftAttitudeDemand fly_by_rates(LiftAutopilot *pilot, const LiftSensed *sensed) {
  const LiftTuning *tuning = &pilot->tuning;
  double throttle = pilot->stick.axes[LIFT_STICK_THROTTLE];
  double weight = tuning->mass.mass * tuning->gravity;
  LiftVec3 rate = lift_stick_get_rates(&pilot->stick);
  LiftQuat attitude = sensed->body->attitude;
  attitude = lift_quat_add_scaled(attitude, lift_quat_derivative(attitude, rate), tuning->period);
  start_setpoint_from(pilot, sensed->body);
  return (LiftAttitudeDemand){
      .axes = lift_quat_to_matrix(lift_quat_unit(attitude)),
      .rate = rate,
      .thrust = weight + throttle * (throttle > 0 ? sensed->most_thrust - weight : weight)};
}

/* The stick sets the setpoint's velocity; in angle mode only upwards, and else the attitude. */
static LiftAttitudeDemand fly_by_setpoint(LiftAutopilot *pilot, const LiftSituation *situation,
                                          const LiftSensed *sensed) {
  const LiftBody *body = sensed->body;
  LiftSetpoint *setpoint = &pilot->setpoint;
  LiftLimits limits = lift_follower_fill_in(usual_manner.limits, &pilot->tuning);
  LiftVec3 course = lift_stick_get_course(&pilot->stick, setpoint->heading);
  LiftVec3 velocity = lift_vec3_multiply(
      course, lift_vec3(limits.speed, limits.speed, course.z > 0 ? limits.climb : limits.descent));
  LiftTarget target = {lift_vec3_add(setpoint->position, velocity), setpoint->heading, velocity,
                       lift_stick_get_rates(&pilot->stick).z};
  lift_follower_step(
      setpoint, &(LiftPursuit){target, limits, situation->standing_height, body->position.z, true},
      &pilot->tuning);
  LiftVec3 lead = lift_vec3_sub(setpoint->position, body->position);
  if (lift_vec3_length(lead) > stick_leash)
    setpoint->position = lift_vec3_add(body->position, lift_vec3_limit(lead, stick_leash));
  if (pilot->stick.mode == LIFT_STICK_POSITION)
    return hold_setpoint(pilot, sensed, LIFT_ANY_ALLOWANCE);

  setpoint->position = lift_vec3(body->position.x, body->position.y, setpoint->position.z);
  setpoint->velocity = lift_vec3(body->velocity.x, body->velocity.y, setpoint->velocity.z);
  LiftAttitudeDemand demand = hold_setpoint(pilot, sensed, LIFT_ANY_ALLOWANCE);
  demand.axes = lift_quat_to_matrix(lift_stick_get_attitude(&pilot->stick, setpoint->heading));
  demand.rate = lift_mat3_apply_transposed(&demand.axes, lift_vec3(0, 0, setpoint->turn_rate));
  return demand;
}

static LiftAttitudeDemand fly_by_stick(LiftAutopilot *pilot, const LiftSituation *situation,
                                       const LiftSensed *sensed) {
  LiftAttitudeDemand demand = pilot->stick.mode == LIFT_STICK_RATE
                                  ? fly_by_rates(pilot, sensed)
                                  : fly_by_setpoint(pilot, situation, sensed);
  pilot->target =
      (LiftTarget){.position = pilot->setpoint.position, .heading = pilot->setpoint.heading};
  return demand;
}

static LiftAttitudeDemand hold_attitude(LiftAutopilot *pilot, const LiftSensed *sensed) {
  /* It drifts freely, so the target goes along. */
  LiftVec3 position = {sensed->body->position.x, sensed->body->position.y,
                       pilot->target.position.z};
  pilot->target.position = position;
  pilot->setpoint = (LiftSetpoint){.position = position, .heading = pilot->target.heading};

  LiftVec3 vector = lift_cascade_thrust_vector(&pilot->tuning, sensed, &pilot->setpoint,
                                               pilot->integral.load, LIFT_ANY_ALLOWANCE);
  LiftVec3 euler = {pilot->held_euler.x, pilot->held_euler.y, pilot->target.heading};
  return (LiftAttitudeDemand){.axes = lift_quat_to_matrix(lift_quat_from_euler(euler)),
                              .thrust = lift_cascade_thrust(&pilot->tuning, sensed, vector)};
}

static LiftAttitudeDemand fly_flip(LiftAutopilot *pilot, const LiftSensed *sensed) {
  LiftAttitudeDemand demand = lift_flip_step(&pilot->flip, &pilot->tuning, sensed);
  if (pilot->flip.stage == LIFT_FLIP_IDLE) {
    start_setpoint_from(pilot, sensed->body);
    /* The follower would brake a fall too gently; the height loop catches it sooner. */
    pilot->setpoint.velocity.z = 0;
  }
  return demand;
}

static LiftAttitudeDemand find_demand(LiftAutopilot *pilot, const LiftSituation *situation,
                                      const LiftSensed *sensed) {
  if (pilot->flip.stage != LIFT_FLIP_IDLE)
    return fly_flip(pilot, sensed);
  if (pilot->mode == LIFT_MODE_STICK)
    return fly_by_stick(pilot, situation, sensed);
  return pilot->mode == LIFT_MODE_ATTITUDE ? hold_attitude(pilot, sensed)
                                           : fly_to_target(pilot, situation, sensed);
}

static void run_loops(LiftAutopilot *pilot, const LiftSituation *situation, LiftMixFunc mix,
                      void *data) {
  const LiftTuning *tuning = &pilot->tuning;
  LiftSensed sensed = {situation->body, lift_quat_to_matrix(situation->body->attitude),
                       situation->most_thrust};

  /* What the ground or a flip does to the vehicle is no steady load. */
  if (!situation->on_ground && pilot->flip.stage == LIFT_FLIP_IDLE)
    lift_integral_learn(&pilot->integral, tuning, situation->body);

  LiftAttitudeDemand demand = find_demand(pilot, situation, &sensed);
  LiftWrench wanted = {demand.thrust,
                       lift_cascade_moment(tuning, &sensed, &demand, pilot->integral.turning_load,
                                           &pilot->rate_demand)};
  pilot->attitude_demand = demand.axes;

  lift_integral_expect(&pilot->integral, tuning, &sensed, mix(wanted, data));
}

static bool has_landed(const LiftAutopilot *pilot, const LiftSituation *situation) {
  if (pilot->mode == LIFT_MODE_STICK)
    return pilot->stick.axes[LIFT_STICK_THROTTLE] < -starting_throttle;
  return pilot->mode == LIFT_MODE_LANDING &&
         find_aim(pilot, situation).position.z < situation->standing_height;
}

void lift_autopilot_step(LiftAutopilot *pilot, const LiftSituation *situation, LiftMixFunc mix,
                         void *data) {
  if (situation->on_ground && has_landed(pilot, situation))
    lift_autopilot_stop(pilot);
  if (!lift_autopilot_is_engaged(pilot) || --pilot->steps_to_wait > 0)
    return;
  pilot->steps_to_wait = pilot->tuning.period_steps;
  run_loops(pilot, situation, mix, data);
}
