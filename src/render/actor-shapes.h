/* The looks of the actors. Each shape is in metres about the centre of a box of its usual size,
 * with x forward, and is stretched to an actor's own. */
#pragma once

#include "physics/actor.h"
#include "render/geometry.h"

enum {
  LIFT_RIGGING_LINES = 16
};

typedef struct {
  LiftVec3 position;
  LiftVec3 beam; /* a unit vector, or zero if it shines all round */
  LiftColor color;
} LiftLamp;

LiftGeometry *lift_actor_shape_build(LiftActorShape shape, bool rough);

/* By how much the shape is stretched along each axis. */
LiftVec3 lift_actor_shape_get_scale(const LiftActor *actor);
/* Where a point of the shape is in the world. */
LiftVec3 lift_actor_shape_locate(const LiftActor *actor, LiftVec3 point);

/* By Snell's law a sunk actor looks shallower and flatter, the more so from low down. */
LiftActor lift_actor_shape_refract(const LiftActor *actor, double sea, LiftVec3 eye);

const LiftLamp *lift_actor_shape_get_lamps(LiftActorShape shape, size_t *count);
/* Where a tow line is made fast to one that is towed, or that tows. */
LiftVec3 lift_actor_shape_get_hitch(LiftActorShape shape, bool towed);
/* The ends of one of a canopy's lines. */
void lift_actor_shape_get_rigging(int line, LiftVec3 ends[2]);
