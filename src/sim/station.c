#include "sim/station.h"

/* A velocity is the mean over this many seconds before and after. */
static const double smoothing = 0.25;
/* A picture is this much wider than it is high, and a formation fills this part of it. */
static const double picture_aspect = 16.0 / 9;
static const double formation_share = 0.7;

static double get_bearing(LiftVec3 from, LiftVec3 to) {
  return atan2(to.y - from.y, to.x - from.x);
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

/* Where the vehicle belongs, so many seconds from now. */
static LiftVec3 find_station(const LiftGuide *guide, double later) {
  const LiftPlanState *plan = &guide->state->plan;
  LiftActorPlace centre = find_centre(guide, later);
  double side = guide->phase->traits->circles
                    ? plan->side + guide->phase->params->turn_rate * later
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

LiftVec3 lift_station_find_stop(const LiftGuide *guide) {
  const LiftAutopilot *pilot = &guide->state->pilot;
  LiftLimits limits =
      lift_follower_fill_in(lift_phase_get_limits(guide->phase->params), &pilot->tuning);
  LiftVec3 velocity = lift_vec3_horizontal(pilot->setpoint.velocity);
  double braking = fmax(LIFT_BRAKING_SHARE * limits.acceleration, 0.01);
  return lift_vec3_add_scaled(pilot->setpoint.position, velocity,
                              lift_vec3_length(velocity) / (2 * braking) + pilot->tuning.lean_lag);
}

static double find_usual_height(const LiftGuide *guide, LiftVec3 centre) {
  const LiftPhase *phase = guide->phase;
  bool skims = phase->params->behaviour == LIFT_BEHAVIOUR_LOW_FLIGHT;
  double height = phase->targets || skims ? phase->traits->height : 0;
  if (phase->params->behaviour != LIFT_BEHAVIOUR_LAND)
    return height;
  double present = guide->state->pilot.setpoint.position.z - centre.z;
  return phase->targets ? fmax(present, height) : present;
}

void lift_station_settle(const LiftGuide *guide) {
  LiftPlanState *plan = &guide->state->plan;
  const LiftPhaseParams *params = guide->phase->params;
  bool is_first = !plan->anchored;
  if (is_first || lift_given(params->position.x))
    plan->anchor =
        lift_given(params->position.x) ? params->position : lift_station_find_stop(guide);
  plan->anchored = true;

  LiftActorPlace centre = find_centre(guide, 0);
  double distance = guide->phase->traits->distance;
  if (params->behaviour == LIFT_BEHAVIOUR_FORMATION)
    distance = fmax(distance, find_formation_distance(guide, centre.position));
  plan->height = lift_given_or(params->height, find_usual_height(guide, centre.position));
  plan->distance = lift_given_or(params->distance, distance);
  plan->side = get_bearing(centre.position, guide->state->pilot.setpoint.position);
  if (is_first)
    plan->side = lift_given_or(find_given_side(guide, centre, 0), plan->side);
}

LiftTarget lift_station_find(const LiftGuide *guide) {
  LiftVec3 moved = lift_vec3_sub(find_station(guide, smoothing), find_station(guide, -smoothing));
  return (LiftTarget){.position = find_station(guide, 0),
                      .velocity = lift_vec3_scale(moved, 0.5 / smoothing)};
}

/* A circle is joined on the side from which the vehicle comes, not across its middle. */
void lift_station_go_round(const LiftGuide *guide, double seconds) {
  LiftPlanState *plan = &guide->state->plan;
  LiftVec3 here = guide->state->pilot.setpoint.position;
  LiftActorPlace centre = find_centre(guide, 0);
  bool is_far = lift_level_distance(here, centre.position) > 1.25 * plan->distance;
  if (is_far && !lift_given(find_given_side(guide, centre, 0)))
    plan->side = get_bearing(centre.position, here);
  else
    plan->side = lift_angle_wrap(plan->side + guide->phase->params->turn_rate * seconds);
}

LiftTarget lift_station_find_focus(const LiftGuide *guide) {
  const LiftPhase *phase = guide->phase;
  if (!phase->focuses)
    return (LiftTarget){.position = phase->looks_at_centre ? find_centre(guide, 0).position
                                                           : phase->params->focus_point};
  LiftVec3 now = locate(guide, phase->focuses, 0).position;
  LiftVec3 moved = lift_vec3_sub(locate(guide, phase->focuses, smoothing).position, now);
  return (LiftTarget){.position = now, .velocity = lift_vec3_scale(moved, 1 / smoothing)};
}
