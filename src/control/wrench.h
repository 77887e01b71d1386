/* What a controller asks of any rotorcraft. */
#pragma once

#include "base/vec3.h"

/* Thrust along the body's z, and the moment about its axes. */
typedef struct {
  double thrust;
  LiftVec3 moment;
} LiftWrench;

/* a + b * factor */
static inline LiftWrench lift_wrench_add_scaled(LiftWrench a, LiftWrench b, double factor) {
  return (LiftWrench){a.thrust + b.thrust * factor,
                      lift_vec3_add_scaled(a.moment, b.moment, factor)};
}
