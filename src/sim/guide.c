#include "sim/guide.h"

#include "control/planner.h"

static const double low_flight_speed = 17;
/* A target's velocity is its mean over this many seconds before and after. */
static const double smoothing = 0.25;
/* In multiples of the vehicle's reach: how near is there, and how far it may trail its setpoint. */
static const double usual_tolerance = 3;
static const double most_trailing = 6;
/* A picture is this much wider than it is high, and a formation fills this part of it. */
static const double picture_aspect = 16.0 / 9;
static const double formation_share = 0.7;

static double get_bearing(LiftVec3 from, LiftVec3 to) {
  return atan2(to.y - from.y, to.x - from.x);
}

static double get_level_distance(LiftVec3 a, LiftVec3 b) {
  return lift_vec3_length(lift_vec3_horizontal(lift_vec3_sub(a, b)));
}

static double get_tolerance(const LiftGuide *guide) {
  return lift_given_or(guide->phase->params->tolerance,
                       usual_tolerance * guide->state->craft.shape.reach);
}

/* The midpoint of some actors, so many seconds from now, with the heading of the first. */
static LiftActorPlace locate(const LiftGuide *guide, guint32 actors, double later) {
  LiftActorPlace middle = {0};
  int count = 0;
  for (int i = guide->actors->count - 1; i >= 0; i--)
    if (actors & 1U << i) {
      LiftActorPlace place = lift_actor_locate(&guide->actors->items[i], &guide->situation.scenery,
                                               lift_state_get_time(guide->state) + later);
      middle = (LiftActorPlace){lift_vec3_add(middle.position, place.position), place.heading};
      count++;
    }
  middle.position = lift_vec3_scale(middle.position, 1.0 / count);
  return middle;
}

/* What the phase flies by, lifted to the surface if it lies below that. */
static LiftActorPlace find_centre(const LiftGuide *guide, double later) {
  LiftActorPlace centre = guide->phase->targets ? locate(guide, guide->phase->targets, later)
                                                : (LiftActorPlace){guide->state->plan.anchor, 0};
  centre.position.z =
      fmax(centre.position.z, lift_scenery_get_surface(&guide->situation.scenery, centre.position));
  return centre;
}

/* The side that the file asks for, or NaN. */
static double find_given_side(const LiftGuide *guide, LiftActorPlace centre, double later) {
  const LiftPhase *phase = guide->phase;
  if (phase->towards >= 0)
    return get_bearing(centre.position, locate(guide, 1U << phase->towards, later).position);
  bool follows = phase->params->behaviour == LIFT_BEHAVIOUR_FOLLOW;
  return centre.heading + lift_given_or(phase->params->bearing, follows ? G_PI : (double)NAN);
}

static bool circles(const LiftGuide *guide) {
  return lift_behaviour_get_traits(guide->phase->params->behaviour)->circles;
}

/* Where the vehicle belongs, so many seconds from now. */
static LiftVec3 find_station(const LiftGuide *guide, double later) {
  const LiftPlanState *plan = &guide->state->plan;
  LiftActorPlace centre = find_centre(guide, later);
  double side = circles(guide) ? plan->side + guide->phase->params->turn_rate * later
                               : lift_given_or(find_given_side(guide, centre, later), plan->side);
  return lift_vec3_add(centre.position, lift_vec3(plan->distance * cos(side),
                                                  plan->distance * sin(side), plan->height));
}

/* From which all its targets fit the height of the picture. */
static double find_formation_distance(const LiftGuide *guide, LiftVec3 centre) {
  const LiftCast *cast = &guide->state->cast;
  double spread = 0;
  for (int i = 0; i < cast->count; i++)
    if (guide->phase->targets & 1U << i)
      spread = fmax(spread, lift_vec3_distance(cast->items[i].position, centre) +
                                cast->items[i].size.z / 2);
  double own = lift_given_or(guide->state->system.vehicle.gimbal.field_of_view, G_PI / 2);
  double width = tan(lift_given_or(guide->phase->params->field_of_view, own) / 2);
  return spread * picture_aspect / (formation_share * width);
}

static LiftVec3 find_stopping_place(const LiftGuide *guide) {
  const LiftAutopilot *pilot = &guide->state->pilot;
  LiftLimits limits =
      lift_follower_fill_in(lift_phase_get_limits(guide->phase->params), &pilot->tuning);
  LiftVec3 velocity = lift_vec3_horizontal(pilot->setpoint.velocity);
  double braking = fmax(LIFT_BRAKING_SHARE * limits.acceleration, 0.01);
  return lift_vec3_add_scaled(pilot->setpoint.position, velocity,
                              lift_vec3_length(velocity) / (2 * braking) + pilot->tuning.lean_lag);
}

static bool has_place(const LiftPhase *phase) {
  return phase->targets || lift_given(phase->params->position.x);
}

static void settle_station(const LiftGuide *guide) {
  LiftPlanState *plan = &guide->state->plan;
  const LiftPhaseParams *params = guide->phase->params;
  const LiftBehaviourTraits *traits = lift_behaviour_get_traits(params->behaviour);
  LiftVec3 here = guide->state->pilot.setpoint.position;
  plan->anchor = lift_given(params->position.x) ? params->position : find_stopping_place(guide);
  LiftActorPlace centre = find_centre(guide, 0);

  double height = guide->phase->targets ? traits->height : 0;
  if (params->behaviour == LIFT_BEHAVIOUR_LOW_FLIGHT)
    height = traits->height;
  else if (params->behaviour == LIFT_BEHAVIOUR_LAND)
    height = here.z - centre.position.z;
  double distance = traits->distance;
  if (params->behaviour == LIFT_BEHAVIOUR_FORMATION)
    distance = fmax(distance, find_formation_distance(guide, centre.position));
  plan->height = lift_given_or(params->height, height);
  plan->distance = lift_given_or(params->distance, distance);
  plan->side = lift_given_or(find_given_side(guide, centre, 0), get_bearing(centre.position, here));
}

void lift_guide_engage(const LiftGuide *guide) {
  LiftState *state = guide->state;
  LiftAutopilot *pilot = &state->pilot;
  LiftBehaviour behaviour = guide->phase->params->behaviour;
  bool is_down =
      behaviour == LIFT_BEHAVIOUR_LAND && !has_place(guide->phase) && guide->situation.on_ground;
  state->plan.arrived = false;
  state->gimbal.locked = false;
  if (behaviour == LIFT_BEHAVIOUR_SHUTDOWN)
    lift_gimbal_lock(&state->gimbal, &state->system.vehicle.gimbal, state->body.attitude);
  if (is_down || !lift_behaviour_get_traits(behaviour)->flies) {
    lift_autopilot_stop(pilot);
    return;
  }
  lift_autopilot_begin_pursuit(pilot, &guide->situation);
  settle_station(guide);
}

/* A circle is joined on the side from which the vehicle comes, not across its middle. */
static void go_round(const LiftGuide *guide, double seconds) {
  LiftPlanState *plan = &guide->state->plan;
  LiftVec3 here = guide->state->pilot.setpoint.position;
  LiftActorPlace centre = find_centre(guide, 0);
  bool is_far = get_level_distance(here, centre.position) > 1.25 * plan->distance;
  if (is_far && !lift_given(find_given_side(guide, centre, 0)))
    plan->side = get_bearing(centre.position, here);
  else
    plan->side = lift_angle_wrap(plan->side + guide->phase->params->turn_rate * seconds);
}

/* What nose and camera point at. Its position is NaN if there is nothing. */
static LiftTarget find_focus(const LiftGuide *guide) {
  const LiftPhase *phase = guide->phase;
  if (!phase->focuses)
    return (LiftTarget){.position = phase->looks_at_centre ? find_centre(guide, 0).position
                                                           : phase->params->focus_point};
  LiftVec3 now = locate(guide, phase->focuses, 0).position;
  LiftVec3 moved = lift_vec3_sub(locate(guide, phase->focuses, smoothing).position, now);
  return (LiftTarget){.position = now, .velocity = lift_vec3_scale(moved, 1 / smoothing)};
}

/* Towards the focus, or else along the course. Over either, it keeps the heading that it has. */
static void find_heading(const LiftGuide *guide, const LiftTarget *focus, LiftVec3 course,
                         LiftTarget *target) {
  const LiftSetpoint *setpoint = &guide->state->pilot.setpoint;
  double near = usual_tolerance * guide->state->craft.shape.reach;
  LiftVec3 sight = lift_vec3_horizontal(lift_vec3_sub(focus->position, setpoint->position));
  target->heading = guide->state->pilot.target.heading;
  if (lift_vec3_length(sight) > near) {
    LiftVec3 passing = lift_vec3_sub(focus->velocity, setpoint->velocity);
    target->heading = atan2(sight.y, sight.x);
    target->turn_rate = lift_vec3_cross(sight, passing).z / lift_vec3_dot(sight, sight);
  } else if (!lift_given(focus->position.x) && lift_vec3_length(course) > near &&
             (lift_vec3_length(target->velocity) > near ||
              get_level_distance(target->position, setpoint->position) > 2 * near)) {
    target->heading = atan2(course.y, course.x);
  }
}

static LiftManner find_manner(const LiftGuide *guide, const LiftTarget *target, bool has_focus) {
  const LiftPhaseParams *params = guide->phase->params;
  const LiftTuning *tuning = &guide->state->pilot.tuning;
  LiftManner manner = {lift_phase_get_limits(params),
                       has_focus && lift_gimbal_exists(&guide->state->system.vehicle.gimbal)};
  double cruise =
      params->behaviour == LIFT_BEHAVIOUR_LOW_FLIGHT ? low_flight_speed : tuning->params.max_speed;
  manner.limits.speed = lift_given_or(
      params->speed, cruise + lift_vec3_length(lift_vec3_horizontal(target->velocity)));
  if (manner.filming) {
    /* Its circle comes first: a limit below that would throw it out of it. */
    double turning = circles(guide) ? guide->state->plan.distance * pow(params->turn_rate, 2) : 0;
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
       moves ? HUGE_VAL : get_level_distance(target->position, setpoint->position)},
      {setpoint->position, lift_vec3_unit(velocity),
       get_level_distance(find_stopping_place(guide), setpoint->position)},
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

void lift_guide_steer(const LiftGuide *guide, double seconds) {
  LiftState *state = guide->state;
  LiftAutopilot *pilot = &state->pilot;
  LiftBehaviour behaviour = guide->phase->params->behaviour;
  if (!lift_autopilot_is_engaged(pilot)) {
    state->plan.arrived =
        behaviour == LIFT_BEHAVIOUR_LAND || !lift_behaviour_get_traits(behaviour)->flies;
    return;
  }

  LiftVec3 moved = lift_vec3_sub(find_station(guide, smoothing), find_station(guide, -smoothing));
  LiftTarget target = {.position = find_station(guide, 0),
                       .velocity = lift_vec3_scale(moved, 0.5 / smoothing)};
  LiftTarget focus = find_focus(guide);
  LiftManner manner = find_manner(guide, &target, lift_given(focus.position.x));
  if (behaviour == LIFT_BEHAVIOUR_LOW_FLIGHT)
    follow_ground(guide, &target, &manner.limits);
  LiftVec3 course =
      lift_follower_find_course(&pilot->setpoint, &target, &manner.limits, &pilot->tuning);
  if (pilot->mode != LIFT_MODE_LANDING)
    hold_floor(guide, course, &target, &manner.limits);
  wait_for_vehicle(guide, course, &manner.limits);
  find_heading(guide, &focus, course, &target);

  if (behaviour != LIFT_BEHAVIOUR_LAND)
    state->plan.arrived = is_at(guide, &target);
  else if (get_level_distance(pilot->setpoint.position, target.position) <= get_tolerance(guide))
    lift_autopilot_land(pilot, &guide->situation);
  lift_autopilot_pursue(pilot, &guide->situation, &target, &manner);
  if (circles(guide))
    go_round(guide, seconds);
}

double lift_guide_find_elevation(const LiftGuide *guide) {
  LiftVec3 focus = find_focus(guide).position;
  LiftVec3 eye = guide->state->body.position;
  return lift_given(focus.x) ? atan2(focus.z - eye.z, get_level_distance(focus, eye))
                             : LIFT_GIMBAL_AHEAD;
}
