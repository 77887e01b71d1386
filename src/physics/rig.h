/* A test stand, which holds a body and frees only one of its motions. */
#pragma once

#include "base/words.h"
#include "physics/body.h"

#include <stdbool.h>

typedef enum {
  LIFT_RIG_NONE,
  LIFT_RIG_ROLL, /* these three are axles along the body's own axes */
  LIFT_RIG_PITCH,
  LIFT_RIG_YAW,
  LIFT_RIG_ATTITUDE, /* a ball joint at the centre of mass */
  LIFT_RIG_HEIGHT,   /* an upright rail */
} LiftRig;
#define LIFT_RIG_CHOICES LIFT_WORDS("none", "roll", "pitch", "yaw", "attitude", "height")

/* 1 for each axis that is free, else 0: along the world's, and about the body's. */
static inline LiftVec3 lift_rig_get_moves(LiftRig rig) {
  return lift_vec3(rig == LIFT_RIG_NONE, rig == LIFT_RIG_NONE,
                   rig == LIFT_RIG_NONE || rig == LIFT_RIG_HEIGHT);
}

static inline LiftVec3 lift_rig_get_turns(LiftRig rig) {
  bool all = rig == LIFT_RIG_NONE || rig == LIFT_RIG_ATTITUDE;
  return lift_vec3(all || rig == LIFT_RIG_ROLL, all || rig == LIFT_RIG_PITCH,
                   all || rig == LIFT_RIG_YAW);
}

/* Makes the inertia infinite about the axes that are held, so that any step keeps to them. */
void lift_rig_clamp(LiftRig rig, LiftMass *mass);

/* Takes back what the stand does not allow of a move from a place. Returns the change in velocity.
 */
LiftVec3 lift_rig_hold(LiftRig rig, LiftVec3 before, LiftBody *body);
