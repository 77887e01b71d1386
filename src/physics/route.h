/* The smooth curve through an actor's timed places. */
#pragma once

#include "physics/actor.h"

typedef struct {
  LiftVec3 position;
  double heading;   /* of its motion, or of the last or next while it waits; 0 if there is none */
  double travelled; /* so far, by the straight lines between the places */
} LiftRoutePoint;

/* The path has at least one place, and its times rise. Before the first and after the last it
 * stands still, unless it loops. */
LiftRoutePoint lift_route_find(const LiftWaypoints *path, bool loop, double time);
