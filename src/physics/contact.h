/* Keeps a body out of the ground, by impulses with friction and no bounce. */
#pragma once

#include "physics/body.h"
#include "physics/shape.h"

#include <stdbool.h>

typedef struct {
  bool touching;
  LiftVec3 acceleration; /* that the ground gave over the last step, world frame */

  /* A body at rest is held exactly still for as long as its load stays nearly the same. */
  bool resting;
  LiftVec3 resting_push, resting_turn; /* what that load would add to velocity and rate in a step */
} LiftContact;

/* How far the lowest point of the shape is above the ground. */
double lift_contact_clearance(const LiftShape *shape, const LiftBody *body);

/* `body` has just taken a step from `before` as if there were no ground; this corrects it. */
void lift_contact_resolve(LiftContact *contact, const LiftShape *shape, const LiftMass *mass,
                          const LiftBody *before, LiftBody *body, double step);
