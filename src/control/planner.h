/* Looks at the ground ahead, for the speed and the height at which to cross it. All is pure. */
#pragma once

#include "control/follower.h"
#include "physics/scenery.h"

/* A straight line over the ground. */
typedef struct {
  LiftVec3 from;
  LiftVec3 direction; /* horizontal, of unit length */
  double length;      /* after which the vehicle will have stopped or turned */
} LiftTrack;

/* The speed from which it can slow down in time for every slope that lies ahead. */
double lift_planner_find_speed(const LiftScenery *scenery, const LiftTrack *track,
                               const LiftLimits *limits);

/* The height that low flight follows: the highest ground just ahead, where water and the
 * surroundings of actors count for a margin more. */
double lift_planner_find_ground(const LiftScenery *scenery, const LiftTrack *track, double margin);

typedef struct {
  double height; /* the least to aim for now */
  double speed;  /* the most, so that there is time to climb */
} LiftGuard;

/* What it takes to stay a floor above land and water along a track, at a speed. */
LiftGuard lift_planner_guard(const LiftScenery *scenery, const LiftTrack *track,
                             const LiftLimits *limits, double speed, double floor);
