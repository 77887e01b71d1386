#include "control/autopilot.h"

#include <string.h>

/* A landing aims this far below the ground, so that it still sinks when it gets there. */
static const double landing_depth = 0.5;

/* While filming, the loops may ask for this multiple of the follower's acceleration, as long as
 * they are within so many metres of the setpoint. */
static const double filming_allowance = 1.5;
static const double filming_slack = 0.5;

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
    lift_integral_reset(&pilot->integral, body,
                        lift_mixer_unmix(&pilot->tuning.mixer, situation->rotor_speeds));
    pilot->yaw_drag = pilot->integral.delivered.moment.z;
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
  pilot->mode = LIFT_MODE_STOPPED;
  pilot->flip.stage = LIFT_FLIP_IDLE;
  memset(pilot->speeds, 0, sizeof pilot->speeds);
}

void lift_autopilot_set_rotor(LiftAutopilot *pilot, int rotor, double speed) {
  pilot->mode = LIFT_MODE_ROTORS;
  pilot->flip.stage = LIFT_FLIP_IDLE;
  pilot->speeds[rotor] = speed;
}

/* Where the follower heads for: never into the ground, but to land, and then only once it has
 * nearly arrived above the spot. */
static LiftTarget find_aim(const LiftAutopilot *pilot, const LiftSituation *situation) {
  LiftTarget aim = pilot->target;
  aim.position.z = MAX(aim.position.z, situation->standing_height);
  if (pilot->mode == LIFT_MODE_LANDING) {
    LiftVec3 gap = lift_vec3_horizontal(lift_vec3_sub(aim.position, pilot->setpoint.position));
    double above = aim.position.z - landing_depth + 2 * lift_vec3_length(gap);
    aim.position.z = fmin(above, fmax(pilot->approach_height, aim.position.z + landing_depth));
  }
  return aim;
}

/* A smooth picture matters less than not being blown away. */
static double find_allowance(const LiftAutopilot *pilot, const LiftBody *body, double planned) {
  if (!pilot->manner.filming)
    return HUGE_VAL;
  const LiftControllerParams *gains = &pilot->tuning.params;
  double error = lift_vec3_distance(pilot->setpoint.position, body->position);
  return filming_allowance * planned +
         gains->position_gain * gains->velocity_gain * fmax(error - filming_slack, 0);
}

static LiftAttitudeDemand fly_to_target(LiftAutopilot *pilot, const LiftSituation *situation,
                                        const LiftSensed *sensed) {
  const LiftTuning *tuning = &pilot->tuning;
  LiftSetpoint *setpoint = &pilot->setpoint;
  LiftTarget *target = &pilot->target;
  LiftPursuit pursuit = {find_aim(pilot, situation),
                         lift_follower_fill_in(pilot->manner.limits, tuning),
                         situation->standing_height, sensed->body->position.z};
  lift_follower_step(setpoint, &pursuit, tuning);
  target->position = lift_vec3_add_scaled(target->position, target->velocity, tuning->period);
  target->heading = lift_angle_wrap(target->heading + target->turn_rate * tuning->period);

  LiftVec3 vector =
      lift_cascade_thrust_vector(tuning, sensed, setpoint, pilot->integral.load,
                                 find_allowance(pilot, sensed->body, pursuit.limits.acceleration));
  LiftMat3 axes = lift_cascade_lean(sensed, vector, setpoint->heading);
  LiftVec3 up = {axes.x.z, axes.y.z, axes.z.z};
  return (LiftAttitudeDemand){axes, lift_vec3_scale(up, setpoint->turn_rate),
                              lift_vec3_scale(up, setpoint->turn_acceleration),
                              lift_cascade_thrust(tuning, sensed, vector)};
}

static LiftAttitudeDemand hold_attitude(LiftAutopilot *pilot, const LiftSensed *sensed) {
  /* It drifts freely, so the target goes along. */
  LiftVec3 position = {sensed->body->position.x, sensed->body->position.y,
                       pilot->target.position.z};
  pilot->target.position = position;
  pilot->setpoint = (LiftSetpoint){.position = position, .heading = pilot->target.heading};

  LiftVec3 vector = lift_cascade_thrust_vector(&pilot->tuning, sensed, &pilot->setpoint,
                                               pilot->integral.load, HUGE_VAL);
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

/* Sets the speeds, and returns what they will give: in yaw, by drag and by speeding up together. */
static LiftWrench mix(LiftAutopilot *pilot, const LiftSituation *situation, LiftWrench wanted) {
  const LiftTuning *tuning = &pilot->tuning;
  double before = pilot->yaw_drag;
  wanted.moment.z = before + (wanted.moment.z - before) * tuning->yaw_response;
  lift_mixer_mix(&tuning->mixer, wanted, situation->min_speed, situation->top_speed, pilot->speeds);

  LiftWrench given = lift_mixer_unmix(&tuning->mixer, pilot->speeds);
  pilot->yaw_drag = given.moment.z;
  given.moment.z = before + (given.moment.z - before) / tuning->yaw_response;
  return given;
}

static void run_loops(LiftAutopilot *pilot, const LiftSituation *situation) {
  const LiftTuning *tuning = &pilot->tuning;
  double rotor_thrust = tuning->mixer.effects[LIFT_MIX_THRUST][0];
  LiftSensed sensed = {
      situation->body,
      lift_quat_to_matrix(situation->body->attitude),
      tuning->mixer.rotor_count * rotor_thrust * situation->top_speed * situation->top_speed,
  };

  /* What the ground or a flip does to the vehicle is no steady load. */
  bool flipping = pilot->flip.stage != LIFT_FLIP_IDLE;
  if (!situation->on_ground && !flipping)
    lift_integral_learn(&pilot->integral, tuning, situation->body);

  LiftAttitudeDemand demand = flipping ? fly_flip(pilot, &sensed)
                              : pilot->mode == LIFT_MODE_ATTITUDE
                                  ? hold_attitude(pilot, &sensed)
                                  : fly_to_target(pilot, situation, &sensed);
  LiftWrench wanted = {demand.thrust,
                       lift_cascade_moment(tuning, &sensed, &demand, pilot->integral.turning_load,
                                           &pilot->rate_demand)};
  pilot->attitude_demand = demand.axes;

  lift_integral_expect(&pilot->integral, tuning, &sensed, mix(pilot, situation, wanted));
}

void lift_autopilot_step(LiftAutopilot *pilot, const LiftSituation *situation) {
  if (pilot->mode == LIFT_MODE_LANDING && situation->on_ground &&
      find_aim(pilot, situation).position.z < situation->standing_height)
    lift_autopilot_stop(pilot);
  if (!lift_autopilot_is_engaged(pilot) || --pilot->steps_to_wait > 0)
    return;
  pilot->steps_to_wait = pilot->tuning.period_steps;
  run_loops(pilot, situation);
}
