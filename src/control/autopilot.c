#include "control/autopilot.h"

#include "control/loops.h"

#include <string.h>

/* The throttle that starts the motors, or stops them on the ground. */
static const double starting_throttle = 0.1;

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

bool lift_autopilot_holds_height_alone(const LiftAutopilot *pilot) {
  return pilot->mode == LIFT_MODE_ATTITUDE || pilot->tuning.rig == LIFT_RIG_HEIGHT ||
         (pilot->mode == LIFT_MODE_STICK && pilot->stick.mode == LIFT_STICK_ANGLE);
}

unsigned lift_autopilot_list_jobs(const LiftAutopilot *pilot) {
  if (!lift_autopilot_is_engaged(pilot))
    return 0;
  LiftRig rig = pilot->tuning.rig;
  unsigned jobs = LIFT_JOB_SENSE | LIFT_JOB_MIX;
  bool by_rates = pilot->mode == LIFT_MODE_RATES ||
                  (pilot->mode == LIFT_MODE_STICK && pilot->stick.mode == LIFT_STICK_RATE);
  bool flips = pilot->flip.stage != LIFT_FLIP_IDLE;
  if (pilot->mode == LIFT_MODE_MOMENT && !flips)
    return jobs;
  if (rig != LIFT_RIG_HEIGHT)
    jobs |= LIFT_JOB_RATE | (by_rates && !flips ? 0 : LIFT_JOB_ATTITUDE);
  if (by_rates || flips || lift_given(pilot->held_thrust) || lift_rig_get_moves(rig).z == 0)
    return jobs;
  return jobs | LIFT_JOB_POSITION | LIFT_JOB_VELOCITY |
         (pilot->mode == LIFT_MODE_ATTITUDE ? 0 : LIFT_JOB_FOLLOW);
}

void lift_autopilot_engage(LiftAutopilot *pilot, const LiftSituation *situation) {
  const LiftBody *body = situation->body;
  if (!lift_autopilot_is_engaged(pilot)) {
    lift_integral_reset(&pilot->integral, body, situation->delivered);
    lift_sensors_start(&pilot->sensors, body);
    pilot->memory = lift_law_start(&pilot->tuning, body);
    pilot->demands = (LiftDemands){.velocity = body->velocity,
                                   .axes = lift_quat_to_matrix(body->attitude),
                                   .rate = body->rate,
                                   .wrench = situation->delivered};
    pilot->line.count = 0;
    pilot->steps_to_wait = 0;
  }
  if (pilot->mode != LIFT_MODE_POSITION && pilot->mode != LIFT_MODE_LANDING) {
    lift_loops_start_setpoint(pilot, body);
    pilot->target = (LiftTarget){.position = body->position, .heading = pilot->setpoint.heading};
  }
  pilot->target =
      (LiftTarget){.position = pilot->target.position, .heading = pilot->target.heading};
  pilot->manner = LIFT_USUAL_MANNER;
  pilot->held_thrust = NAN;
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

void lift_autopilot_move_on(LiftAutopilot *pilot, LiftVec3 velocity, bool raw) {
  if (pilot->mode != LIFT_MODE_POSITION)
    return;
  pilot->target.velocity = velocity;
  if (raw)
    pilot->setpoint.velocity = velocity;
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
                                  LiftVec3 euler, double thrust) {
  if (pilot->mode != LIFT_MODE_ATTITUDE) {
    lift_autopilot_engage(pilot, situation);
    pilot->target.position = situation->body->position;
  }
  pilot->mode = LIFT_MODE_ATTITUDE;
  pilot->held = euler;
  pilot->held_thrust = thrust;
  pilot->target.heading = lift_angle_wrap(euler.z);
}

static void hold(LiftAutopilot *pilot, const LiftSituation *situation, LiftMode mode, LiftVec3 held,
                 double thrust) {
  if (pilot->mode != mode)
    lift_autopilot_engage(pilot, situation);
  pilot->mode = mode;
  pilot->held = held;
  pilot->held_thrust = thrust;
}

void lift_autopilot_hold_rates(LiftAutopilot *pilot, const LiftSituation *situation, LiftVec3 rate,
                               double thrust) {
  hold(pilot, situation, LIFT_MODE_RATES, rate, thrust);
}

void lift_autopilot_hold_moment(LiftAutopilot *pilot, const LiftSituation *situation,
                                LiftVec3 moment, double thrust) {
  hold(pilot, situation, LIFT_MODE_MOMENT, moment, thrust);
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

static bool has_landed(const LiftAutopilot *pilot, const LiftSituation *situation) {
  if (pilot->mode == LIFT_MODE_STICK)
    return pilot->stick.axes[LIFT_STICK_THROTTLE] < -starting_throttle;
  return pilot->mode == LIFT_MODE_LANDING &&
         lift_loops_find_aim(pilot, situation).position.z < situation->standing_height;
}

void lift_autopilot_step(LiftAutopilot *pilot, const LiftSituation *situation, LiftMixFunc mix,
                         void *data) {
  if (situation->on_ground && has_landed(pilot, situation))
    lift_autopilot_stop(pilot);
  if (!lift_autopilot_is_engaged(pilot) || --pilot->steps_to_wait > 0)
    return;
  pilot->steps_to_wait = pilot->tuning.period_steps;
  lift_loops_run(pilot, situation, mix, data);
}
