#include "sim/guide.h"

#include "control/planner.h"

static const double low_flight_speed = 17;
/* While filming, the loops may ask for this multiple of the follower's acceleration. */
static const double filming_correction = 1.5;
/* In multiples of the vehicle's reach: how near is there, and how far it may trail its setpoint. */
static const double usual_tolerance = 3;
static const double most_trailing = 6;

static double get_tolerance(const LiftGuide *guide) {
  return lift_given_or(guide->phase->params->tolerance,
                       usual_tolerance * guide->state->craft.shape.reach);
}

void lift_guide_engage(const LiftGuide *guide) {
  LiftState *state = guide->state;
  const LiftPhase *phase = guide->phase;
  bool has_place = phase->targets || lift_given(phase->params->position.x);
  bool is_down = phase->params->behaviour == LIFT_BEHAVIOUR_LAND && guide->situation.on_ground &&
                 (!has_place || state->plan.arrived);
  state->plan.arrived = false;
  state->gimbal.locked = false;
  if (phase->params->behaviour == LIFT_BEHAVIOUR_SHUTDOWN)
    lift_gimbal_lock(&state->gimbal, &state->system.vehicle.gimbal, state->body.attitude);
  if (is_down || !phase->traits->flies) {
    lift_autopilot_stop(&state->pilot);
    return;
  }
  lift_autopilot_begin_pursuit(&state->pilot, &guide->situation);
  lift_station_settle(guide);
}

/* Towards the focus, or else along the course. Over either, it keeps the heading that it has. */
static void find_heading(const LiftGuide *guide, const LiftTarget *focus, LiftVec3 course,
                         LiftTarget *target) {
  const LiftSetpoint *setpoint = &guide->state->pilot.setpoint;
  double near = usual_tolerance * guide->state->craft.shape.reach;
  LiftVec3 sight = lift_vec3_horizontal(lift_vec3_sub(focus->position, setpoint->position));
  target->heading = guide->state->pilot.target.heading;
  if (guide->state->plan.turned)
    return;
  if (lift_vec3_length(sight) > near) {
    LiftVec3 passing = lift_vec3_sub(focus->velocity, setpoint->velocity);
    target->heading = atan2(sight.y, sight.x);
    target->turn_rate = lift_vec3_cross(sight, passing).z / lift_vec3_dot(sight, sight);
  } else if (!lift_given(focus->position.x) && lift_vec3_length(course) > near &&
             (lift_vec3_length(target->velocity) > near ||
              lift_level_distance(target->position, setpoint->position) > 2 * near)) {
    target->heading = atan2(course.y, course.x);
  }
}

static LiftManner find_manner(const LiftGuide *guide, const LiftTarget *target, bool has_focus) {
  const LiftPhaseParams *params = guide->phase->params;
  const LiftTuning *tuning = &guide->state->pilot.tuning;
  bool is_filming = has_focus && lift_gimbal_exists(&guide->state->system.vehicle.gimbal);
  LiftManner manner = {lift_phase_get_limits(params), is_filming ? filming_correction : NAN};
  double cruise =
      params->behaviour == LIFT_BEHAVIOUR_LOW_FLIGHT ? low_flight_speed : tuning->params.max_speed;
  manner.limits.speed = lift_given_or(
      params->speed, cruise + lift_vec3_length(lift_vec3_horizontal(target->velocity)));
  if (is_filming) {
    /* Its circle comes first: a limit below that would throw it out of it. */
    double turning =
        guide->phase->traits->circles ? guide->state->plan.distance * pow(params->turn_rate, 2) : 0;
    manner.limits.acceleration =
        lift_given_or(params->acceleration, tuning->params.filming_acceleration + turning);
  }
  manner.limits = lift_follower_fill_in(manner.limits, tuning);
  return manner;
}

static void follow_ground(const LiftGuide *guide, LiftTarget *target, LiftLimits *limits) {
  const LiftScenery *scenery = &guide->situation.scenery;
  LiftVec3 here = guide->state->pilot.setpoint.position;
  LiftVec3 way = lift_vec3_horizontal(lift_vec3_sub(target->position, here));
  LiftTrack track = {here, lift_vec3_unit(way), lift_vec3_length(way)};
  limits->speed = lift_planner_find_speed(scenery, &track, limits);
  target->position.z = lift_planner_find_ground(scenery, &track, guide->phase->params->margin) +
                       guide->state->plan.height;
  target->velocity.z = 0;
}

/* Both where it is heading and where it would come to a stop are guarded. */
static void hold_floor(const LiftGuide *guide, LiftVec3 course, LiftTarget *target,
                       LiftLimits *limits) {
  const LiftSetpoint *setpoint = &guide->state->pilot.setpoint;
  LiftVec3 velocity = lift_vec3_horizontal(setpoint->velocity);
  double speed = fmax(lift_vec3_length(course), lift_vec3_length(velocity));
  bool moves = lift_vec3_length(lift_vec3_horizontal(target->velocity)) > 0;
  const LiftTrack tracks[] = {
      {setpoint->position, lift_vec3_unit(course),
       moves ? HUGE_VAL : lift_level_distance(target->position, setpoint->position)},
      {setpoint->position, lift_vec3_unit(velocity),
       lift_level_distance(lift_station_find_stop(guide), setpoint->position)},
  };
  double floor = fmax(guide->phase->params->floor, 2 * guide->situation.leg_length);
  for (size_t i = 0; i < G_N_ELEMENTS(tracks); i++) {
    LiftGuard guard =
        lift_planner_guard(&guide->situation.scenery, &tracks[i], limits, speed, floor);
    limits->speed = fmin(limits->speed, guard.speed);
    if (guard.height > target->position.z) {
      target->position.z = guard.height;
      target->velocity.z = 0;
    }
  }
}

/* The ground was planned for where the setpoint is, so that waits for a vehicle that falls behind,
 * as one does against a strong wind. */
static void wait_for_vehicle(const LiftGuide *guide, LiftVec3 course, LiftLimits *limits) {
  const LiftState *state = guide->state;
  LiftVec3 direction = lift_vec3_unit(course);
  double behind =
      lift_vec3_dot(direction, lift_vec3_sub(state->pilot.setpoint.position, state->body.position));
  double slack = fmax(most_trailing * state->craft.shape.reach, 1.5) - behind;
  limits->speed =
      fmin(limits->speed, fmax(fmax(lift_vec3_dot(direction, state->body.velocity), 0) + slack, 0));
}

static bool is_at(const LiftGuide *guide, const LiftTarget *target) {
  const LiftBody *body = &guide->state->body;
  double tolerance = get_tolerance(guide);
  return lift_vec3_distance(body->position, target->position) <= tolerance &&
         lift_vec3_distance(body->velocity, target->velocity) <= tolerance;
}

/* It keeps its floor until it has all but stopped above the spot, whatever its tolerance. */
static bool may_land(const LiftGuide *guide, const LiftTarget *target) {
  const LiftSetpoint *setpoint = &guide->state->pilot.setpoint;
  double near = usual_tolerance * guide->state->craft.shape.reach;
  return lift_level_distance(setpoint->position, target->position) <= near &&
         lift_level_distance(setpoint->velocity, target->velocity) <= near;
}

void lift_guide_steer(const LiftGuide *guide, double seconds) {
  LiftState *state = guide->state;
  LiftAutopilot *pilot = &state->pilot;
  bool lands = guide->phase->params->behaviour == LIFT_BEHAVIOUR_LAND;
  if (!guide->phase->traits->flies && pilot->flip.stage == LIFT_FLIP_IDLE)
    lift_autopilot_stop(pilot); /* again, after a flip */
  if (!guide->phase->traits->flies || !lift_autopilot_is_engaged(pilot)) {
    state->plan.arrived = lands || !guide->phase->traits->flies;
    return;
  }

  LiftTarget target = lift_station_find(guide);
  LiftTarget focus = lift_station_find_focus(guide);
  LiftManner manner = find_manner(guide, &target, lift_given(focus.position.x));
  if (guide->phase->params->behaviour == LIFT_BEHAVIOUR_LOW_FLIGHT)
    follow_ground(guide, &target, &manner.limits);
  if (lands && may_land(guide, &target))
    lift_autopilot_land(pilot, &guide->situation);
  LiftVec3 course =
      lift_follower_find_course(&pilot->setpoint, &target, &manner.limits, &pilot->tuning);
  if (pilot->mode != LIFT_MODE_LANDING)
    hold_floor(guide, course, &target, &manner.limits);
  wait_for_vehicle(guide, course, &manner.limits);
  find_heading(guide, &focus, course, &target);

  state->plan.arrived = !lands && is_at(guide, &target);
  lift_autopilot_pursue(pilot, &guide->situation, &target, &manner);
  if (guide->phase->traits->circles)
    lift_station_go_round(guide, seconds);
}

bool lift_guide_has_obeyed(const LiftGuide *guide) {
  const LiftAutopilot *pilot = &guide->state->pilot;
  return pilot->mode == LIFT_MODE_POSITION ? is_at(guide, &pilot->target)
                                           : lift_state_is_parked(guide->state);
}

double lift_guide_find_elevation(const LiftGuide *guide) {
  LiftVec3 focus = lift_station_find_focus(guide).position;
  LiftVec3 eye = guide->state->body.position;
  return lift_given(focus.x) ? atan2(focus.z - eye.z, lift_level_distance(focus, eye))
                             : LIFT_GIMBAL_AHEAD;
}
