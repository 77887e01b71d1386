/* What a controller asks of any rotorcraft. */
#pragma once

#include "base/vec3.h"

/* Thrust along the body's z, and the moment about its axes. */
typedef struct {
  double thrust;
  LiftVec3 moment;
} LiftWrench;
