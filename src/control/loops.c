#include "control/loops.h"

#include <string.h>

/* A landing aims as far below the ground as it sinks in so many seconds, so that it still sinks
 * when it gets there. */
static const double landing_overrun = 1.25;

/* A limit on corrections gives way at more than so many metres from the setpoint. */
static const double correction_slack = 0.5;

/* The stick moves the setpoint no further from the vehicle than this many metres. */
static const double stick_leash = 3;

/* A landing comes down only once it has nearly arrived above the spot. */
LiftTarget lift_loops_find_aim(const LiftAutopilot *pilot, const LiftSituation *situation) {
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
  if (lift_given(pilot->manner.correction)) {
    double error = lift_vec3_distance(pilot->setpoint.position, body->position);
    allowance.acceleration =
        pilot->manner.correction * limits->acceleration +
        params->position_gain * params->velocity_gain * fmax(error - correction_slack, 0);
  }
  return allowance;
}

LiftSetpoint lift_autopilot_get_setpoint(const LiftAutopilot *pilot) {
  LiftSetpoint setpoint = pilot->setpoint;
  const double *amounts = pilot->nudge.amounts[LIFT_INTO_SETPOINT];
  if (!pilot->nudge.is_on)
    return setpoint;
  setpoint.position = lift_vec3_add_scaled(
      setpoint.position, lift_setpoint_get_forward(&pilot->setpoint), amounts[LIFT_LOOP_POSITION]);
  setpoint.position.z += amounts[LIFT_LOOP_HEIGHT];
  setpoint.heading += amounts[LIFT_LOOP_YAW];
  return setpoint;
}

static LiftAttitudeDemand hold_setpoint(LiftAutopilot *pilot, const LiftLoops *loops,
                                        LiftAllowance allowance) {
  const LiftTuning *tuning = &pilot->tuning;
  LiftSetpoint nudged;
  const LiftSetpoint *setpoint = &pilot->setpoint;
  if (pilot->nudge.is_on) {
    nudged = lift_autopilot_get_setpoint(pilot);
    setpoint = &nudged;
  }
  LiftVec3 wanted = lift_law_of(tuning)->accelerate(loops, setpoint, allowance);
  wanted =
      lift_vec3_sub(lift_cascade_limit_level(wanted, allowance.acceleration), pilot->integral.load);
  if (pilot->nudge.is_on)
    wanted = lift_vec3_add_scaled(wanted, lift_setpoint_get_forward(&pilot->setpoint),
                                  pilot->nudge.amounts[LIFT_INTO_OUTPUT][LIFT_LOOP_POSITION]);
  pilot->demands.acceleration = lift_vec3_multiply(wanted, lift_rig_get_moves(tuning->rig));

  LiftVec3 vector = lift_cascade_thrust_vector(tuning, loops->sensed, &pilot->demands);
  LiftMat3 axes = lift_cascade_lean(loops->sensed, vector, setpoint->heading);
  LiftVec3 up = {axes.x.z, axes.y.z, axes.z.z};
  return (LiftAttitudeDemand){axes, lift_vec3_scale(up, setpoint->turn_rate),
                              lift_vec3_scale(up, setpoint->turn_acceleration),
                              lift_cascade_thrust(tuning, loops->sensed, vector), false};
}

static LiftAttitudeDemand fly_to_target(LiftAutopilot *pilot, const LiftSituation *situation,
                                        const LiftLoops *loops) {
  const LiftSensed *sensed = loops->sensed;
  const LiftTuning *tuning = &pilot->tuning;
  LiftSetpoint *setpoint = &pilot->setpoint;
  LiftTarget *target = &pilot->target;
  LiftPursuit pursuit = {lift_loops_find_aim(pilot, situation),
                         lift_follower_fill_in(pilot->manner.limits, tuning),
                         situation->standing_height, sensed->body->position.z, false};
  lift_follower_step(setpoint, &pursuit, tuning);
  target->position = lift_vec3_add_scaled(target->position, target->velocity, tuning->period);
  target->heading = lift_angle_wrap(target->heading + target->turn_rate * tuning->period);
  return hold_setpoint(pilot, loops, find_allowance(pilot, sensed->body, &pursuit.limits));
}

static double get_weight(const LiftTuning *tuning) {
  return tuning->mass.mass * tuning->gravity;
}

/* The setpoint and the target go along, but for their headings. */
static LiftAttitudeDemand fly_by_rates(LiftAutopilot *pilot, const LiftSensed *sensed,
                                       LiftVec3 rate, double thrust) {
  pilot->setpoint = lift_setpoint_steady(sensed->body->position, sensed->body->velocity, 0);
  pilot->target.position = sensed->body->position;
  return (LiftAttitudeDemand){.axes = sensed->axes,
                              .rate = rate,
                              .thrust = lift_given_or(thrust, get_weight(&pilot->tuning)),
                              .is_rate_alone = true};
}

/* The stick sets the setpoint's velocity; in angle mode only upwards, and else the attitude. */
static LiftAttitudeDemand fly_by_setpoint(LiftAutopilot *pilot, const LiftSituation *situation,
                                          const LiftLoops *loops) {
  const LiftSensed *sensed = loops->sensed;
  const LiftBody *body = sensed->body;
  LiftSetpoint *setpoint = &pilot->setpoint;
  LiftLimits limits = lift_follower_fill_in(LIFT_USUAL_MANNER.limits, &pilot->tuning);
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
    return hold_setpoint(pilot, loops, LIFT_ANY_ALLOWANCE);

  setpoint->position = lift_vec3(body->position.x, body->position.y, setpoint->position.z);
  setpoint->velocity = lift_vec3(body->velocity.x, body->velocity.y, setpoint->velocity.z);
  LiftAttitudeDemand demand = hold_setpoint(pilot, loops, LIFT_ANY_ALLOWANCE);
  demand.axes = lift_quat_to_matrix(
      lift_stick_get_attitude(&pilot->stick, lift_autopilot_get_setpoint(pilot).heading));
  demand.rate = lift_mat3_apply_transposed(&demand.axes, lift_vec3(0, 0, setpoint->turn_rate));
  return demand;
}

/* A kind that cannot lean takes the axes as they come, so those must lead. */
static LiftMat3 turn_on(LiftQuat attitude, LiftVec3 rate, double period) {
  return lift_quat_to_matrix(
      lift_quat_unit(lift_quat_add_scaled(attitude, lift_quat_derivative(attitude, rate), period)));
}

static LiftAttitudeDemand fly_by_stick(LiftAutopilot *pilot, const LiftSituation *situation,
                                       const LiftLoops *loops) {
  const LiftSensed *sensed = loops->sensed;
  double throttle = pilot->stick.axes[LIFT_STICK_THROTTLE];
  double weight = get_weight(&pilot->tuning);
  LiftAttitudeDemand demand;
  if (pilot->stick.mode == LIFT_STICK_RATE) {
    /* A centred throttle gives the weight, whatever the attitude. */
    demand =
        fly_by_rates(pilot, sensed, lift_stick_get_rates(&pilot->stick),
                     weight + throttle * (throttle > 0 ? sensed->most_thrust - weight : weight));
    demand.axes = turn_on(sensed->body->attitude, demand.rate, pilot->tuning.period);
    lift_loops_start_setpoint(pilot, sensed->body); /* for the stick's other modes */
  } else {
    demand = fly_by_setpoint(pilot, situation, loops);
  }
  pilot->target =
      (LiftTarget){.position = pilot->setpoint.position, .heading = pilot->setpoint.heading};
  return demand;
}

static LiftAttitudeDemand hold_attitude(LiftAutopilot *pilot, const LiftLoops *loops) {
  /* It drifts freely, so the target goes along. */
  const LiftBody *body = loops->sensed->body;
  pilot->target.position =
      lift_vec3(body->position.x, body->position.y,
                lift_given(pilot->held_thrust) ? body->position.z : pilot->target.position.z);
  pilot->setpoint = lift_setpoint_steady(
      pilot->target.position, lift_vec3_horizontal(body->velocity), pilot->target.heading);

  LiftAttitudeDemand demand = hold_setpoint(pilot, loops, LIFT_ANY_ALLOWANCE);
  demand.axes = lift_quat_to_matrix(lift_quat_from_euler(
      lift_vec3(pilot->held.x, pilot->held.y, lift_autopilot_get_setpoint(pilot).heading)));
  demand.thrust = lift_given_or(pilot->held_thrust, demand.thrust);
  return demand;
}

static LiftAttitudeDemand fly_flip(LiftAutopilot *pilot, const LiftSensed *sensed) {
  LiftAttitudeDemand demand = lift_flip_step(&pilot->flip, &pilot->tuning, sensed);
  if (pilot->flip.stage == LIFT_FLIP_IDLE) {
    lift_loops_start_setpoint(pilot, sensed->body);
    /* The follower would brake a fall too gently; the height loop catches it sooner. */
    pilot->setpoint.velocity.z = 0;
  }
  return demand;
}

static LiftAttitudeDemand find_demand(LiftAutopilot *pilot, const LiftSituation *situation,
                                      const LiftLoops *loops) {
  const LiftSensed *sensed = loops->sensed;
  if (pilot->flip.stage != LIFT_FLIP_IDLE)
    return fly_flip(pilot, sensed);
  if (pilot->mode == LIFT_MODE_STICK)
    return fly_by_stick(pilot, situation, loops);
  if (pilot->mode == LIFT_MODE_RATES || pilot->mode == LIFT_MODE_MOMENT)
    return fly_by_rates(pilot, sensed,
                        pilot->mode == LIFT_MODE_RATES ? pilot->held : sensed->body->rate,
                        pilot->held_thrust);
  return pilot->mode == LIFT_MODE_ATTITUDE ? hold_attitude(pilot, loops)
                                           : fly_to_target(pilot, situation, loops);
}

static void nudge_tilt(const LiftNudge *nudge, LiftMat3 *axes) {
  const double *amounts = nudge->amounts[LIFT_INTO_SETPOINT];
  if (amounts[LIFT_LOOP_ROLL] == 0 && amounts[LIFT_LOOP_PITCH] == 0)
    return;
  LiftVec3 tilt = {amounts[LIFT_LOOP_ROLL], amounts[LIFT_LOOP_PITCH], 0};
  *axes = lift_quat_to_matrix(lift_quat_from_euler(lift_vec3_add(lift_mat3_to_euler(axes), tilt)));
}

/* The line starts with what the drive was giving. */
static LiftWrench delay(LiftAutopilot *pilot, LiftWrench wrench) {
  double periods = pilot->tuning.params.delay / pilot->tuning.period;
  double numbers[sizeof wrench / sizeof(double)];
  if (pilot->line.count == 0) {
    memcpy(numbers, &pilot->integral.delivered, sizeof wrench);
    lift_delay_line_pass(&pilot->line, pilot->slots, G_N_ELEMENTS(numbers), periods, numbers);
  }
  memcpy(numbers, &wrench, sizeof wrench);
  lift_delay_line_pass(&pilot->line, pilot->slots, G_N_ELEMENTS(numbers), periods, numbers);
  memcpy(&wrench, numbers, sizeof wrench);
  return wrench;
}

/* Returns what the controller takes the drive to be asked for: it hears of the mixer's limits, but
 * neither of a nudge nor of the delay. */
static LiftWrench send(LiftAutopilot *pilot, LiftWrench wanted, LiftMixFunc mix, void *data) {
  const LiftNudge *nudge = &pilot->nudge;
  bool is_late = pilot->tuning.params.delay > 0;
  pilot->demands.wrench = wanted;
  if (!is_late)
    pilot->line.count = 0;
  if (!is_late && !nudge->is_on)
    return mix(wanted, data);

  const double *amounts = nudge->amounts[LIFT_INTO_OUTPUT];
  LiftWrench sent = pilot->demands.wrench = lift_wrench_add_scaled(
      wanted, (LiftWrench){amounts[LIFT_LOOP_HEIGHT], lift_vec3_load(amounts)}, 1);
  sent = lift_wrench_add_scaled(is_late ? delay(pilot, sent) : sent, nudge->late, 1);
  return lift_wrench_add_scaled(wanted, lift_wrench_add_scaled(mix(sent, data), sent, -1), 1);
}

void lift_loops_run(LiftAutopilot *pilot, const LiftSituation *situation, LiftMixFunc mix,
                    void *data) {
  const LiftTuning *tuning = &pilot->tuning;
  const LiftBody *body = lift_sensors_read(&pilot->sensors, situation->body, tuning->period);
  LiftSensed sensed = lift_cascade_sense(&tuning->mass, body, situation->most_thrust);
  LiftLoops loops = {.tuning = tuning,
                     .sensed = &sensed,
                     .integral = &pilot->integral,
                     .memory = &pilot->memory,
                     .demands = &pilot->demands,
                     .pilot = pilot,
                     .is_held = situation->on_ground || pilot->demands.limited & LIFT_JOB_MIX};
  pilot->demands.limited = 0;
  pilot->demands.velocity = body->velocity;
  pilot->demands.acceleration = (LiftVec3){0};
  if (pilot->memory.law != tuning->law)
    pilot->memory = lift_law_start(tuning, body);

  /* What the ground or a flip does to the vehicle is no steady load. */
  if (!situation->on_ground && pilot->flip.stage == LIFT_FLIP_IDLE)
    lift_integral_learn(&pilot->integral, tuning, body);

  LiftAttitudeDemand demand = find_demand(pilot, situation, &loops);
  nudge_tilt(&pilot->nudge, &demand.axes);
  pilot->demands.axes = demand.axes;
  LiftWrench wanted = {demand.thrust, pilot->held};
  if (pilot->mode == LIFT_MODE_MOMENT && demand.is_rate_alone)
    pilot->demands.rate = demand.rate;
  else
    wanted = lift_law_of(tuning)->turn(&loops, &demand);
  if (tuning->rig != LIFT_RIG_NONE)
    wanted.moment = lift_vec3_multiply(wanted.moment, lift_rig_get_turns(tuning->rig));
  LiftWrench commanded = send(pilot, wanted, mix, data);
  lift_integral_expect(&pilot->integral, tuning, &sensed, &commanded);
}
