/* Keeps a body out of the ground and the actors, and afloat on water. Its outline meets the ground
 * and the level tops of actors, their decks; the sphere of its reach meets the rest of them. */
#pragma once

#include "physics/body.h"
#include "physics/scenery.h"
#include "physics/water.h"

#include <stdbool.h>

typedef struct {
  bool touching;          /* the ground */
  bool wet;               /* in the water */
  bool carried;           /* on a deck */
  LiftVec3 deck_velocity; /* 0 if it is not */
  guint32 hit;            /* a bit for each actor that it touches otherwise */
  LiftVec3 acceleration;  /* that all these gave over the last step, world frame */

  /* A body at rest is held exactly still for as long as its load stays nearly the same. */
  bool resting;
  LiftVec3 resting_push, resting_turn; /* what that load would add to velocity and rate in a step */
} LiftContact;

static inline bool lift_contact_is_down(const LiftContact *contact) {
  return contact->touching || contact->wet || contact->carried;
}

/* Higher above a terrain than so many times its reach, a body is clear of the steepest cliff. */
#define LIFT_STEEPEST_GRADE 12

/* Nothing is touched. The load of a rest counts only during one, and stays. */
static inline void lift_contact_clear(LiftContact *contact) {
  contact->touching = contact->wet = contact->carried = contact->resting = false;
  contact->hit = 0;
  contact->deck_velocity = contact->acceleration = (LiftVec3){0};
}

/* A quick test that there is nothing to touch. */
static inline bool lift_contact_is_out_of_reach(const LiftScenery *scenery, const LiftShape *shape,
                                                LiftVec3 position) {
  return scenery->cast->count == 0 &&
         position.z - lift_scenery_get_surface(scenery, position) >
             (scenery->terrain ? LIFT_STEEPEST_GRADE : LIFT_WATER_REACHES) * shape->reach;
}

/* How far the shape could sink straight down before it met the ground. */
double lift_contact_clearance(const LiftShape *shape, const LiftBody *body,
                              const LiftTerrain *terrain);

/* One step, from `before` and as if there were no scenery, to be corrected. */
typedef struct {
  const LiftShape *shape;
  const LiftMass *mass;
  const LiftBody *before;
  double step, gravity;
} LiftStride;

void lift_contact_resolve(LiftContact *contact, const LiftScenery *scenery,
                          const LiftStride *stride, LiftBody *body);

/* Only notes what the body touches after the step, for one that will not move again. */
void lift_contact_detect(LiftContact *contact, const LiftScenery *scenery, const LiftStride *stride,
                         const LiftBody *body);
