#include "control/planner.h"

/* Metres. */
static const double slope_spacing = 10;
static const double slope_horizon = 150;
static const double height_horizon = 45;
static const double actor_berth = 20;
static const double farthest_guard = 5000;

/* The guard looks this many seconds beyond its braking distance, plans with this part of the climb
 * rate, and wants to be up this many seconds early. */
static const double guard_horizon = 3;
static const double guard_climb_share = 0.6;
static const double guard_lead = 1;

enum {
  MOST_SAMPLES = 400
};

static LiftVec3 get_place(const LiftTrack *track, double distance) {
  return lift_vec3_add_scaled(track->from, track->direction, distance);
}

/* Enough that no peak of the mesh slips between two. */
static int count_samples(const LiftScenery *scenery, double length) {
  if (!scenery->terrain)
    return 1;
  return (int)CLAMP(ceil(length / fmin(scenery->terrain->spacing / 2, 2.5)), 1, MOST_SAMPLES);
}

double lift_planner_find_speed(const LiftScenery *scenery, const LiftTrack *track,
                               const LiftLimits *limits) {
  double speed = limits->speed;
  double height = lift_scenery_get_surface(scenery, track->from);
  for (int k = 0; k * slope_spacing < fmin(slope_horizon, track->length); k++) {
    double distance = k * slope_spacing;
    double next = lift_scenery_get_surface(scenery, get_place(track, distance + slope_spacing));
    if (next > height) {
      double allowed = limits->climb * slope_spacing / (next - height);
      speed = fmin(speed, sqrt(allowed * allowed + 2 * limits->acceleration * distance));
    }
    height = next;
  }
  return speed;
}

/* Whether the track's first metres pass within the berth of an actor's outline. */
static bool passes(const LiftActor *actor, const LiftTrack *track, double length) {
  LiftVec3 apart = lift_vec3_horizontal(lift_vec3_sub(actor->position, track->from));
  LiftVec3 nearest = get_place(track, CLAMP(lift_vec3_dot(apart, track->direction), 0, length));
  nearest.z = actor->position.z;
  return lift_actor_find_gap(actor, nearest).distance < actor_berth;
}

double lift_planner_find_ground(const LiftScenery *scenery, const LiftTrack *track, double margin) {
  double length = fmin(height_horizon, track->length);
  int count = count_samples(scenery, length);
  double highest = -HUGE_VAL;
  for (int i = 0; i <= count; i++) {
    double ground = lift_scenery_get_ground(scenery, get_place(track, length * i / count));
    highest = fmax(highest, ground < scenery->sea_level ? scenery->sea_level + margin : ground);
  }
  for (int i = 0; i < scenery->cast->count; i++) {
    const LiftActor *actor = &scenery->cast->items[i];
    if (!actor->aloft && passes(actor, track, length))
      highest = fmax(highest, actor->position.z + actor->size.z / 2 + margin);
  }
  return highest;
}

LiftGuard lift_planner_guard(const LiftScenery *scenery, const LiftTrack *track,
                             const LiftLimits *limits, double speed, double floor) {
  double braking = speed * speed / (2 * LIFT_BRAKING_SHARE * limits->acceleration);
  double length = fmin(fmin(braking + guard_horizon * speed, farthest_guard), track->length);
  int count = count_samples(scenery, length);
  double heights[MOST_SAMPLES + 1];
  LiftGuard guard = {-HUGE_VAL, HUGE_VAL};
  for (int i = 0; i <= count; i++) {
    double distance = length * i / count;
    heights[i] = lift_scenery_get_surface(scenery, get_place(track, distance));
    /* Half of the floor may be given up before the speed is. */
    double rise = heights[i] + floor / 2 - track->from.z;
    if (rise > 0)
      guard.speed = fmin(guard.speed, distance * limits->climb / rise * guard_climb_share);
  }

  speed = fmin(speed, guard.speed);
  for (int i = 0; i <= count; i++) {
    double spare = i > 0 && speed > 0 ? fmax(length * i / count / speed - guard_lead, 0) : 0;
    guard.height =
        fmax(guard.height, heights[i] + floor - guard_climb_share * limits->climb * spare);
  }
  return guard;
}
