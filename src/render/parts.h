/* The solid things of a scene, as a list of meshes and where they are. No OpenGL is involved. */
#pragma once

#include "render/geometry.h"
#include "render/scene.h"
#include "render/view.h"

/* The sine of an elevation. Longer shadows would stray from the ground, as they are flat. */
#define LIFT_LOWEST_LIGHT 0.3

typedef enum {
  /* Each build of vehicle has some of these, of its own. */
  LIFT_MESH_AIRFRAME,
  LIFT_MESH_CAMERA,
  LIFT_MESH_PROPELLER,
  LIFT_MESH_BLUR,
  LIFT_MESH_MAST,
  LIFT_MESH_SWASHPLATE,
  LIFT_MESH_BLADE,
  LIFT_MESH_AILERON,
  LIFT_MESH_ELEVATOR,
  LIFT_MESH_RUDDER,
  /* These two are filled for each picture. */
  LIFT_MESH_ROCKS,
  LIFT_MESH_ROCK_SHADOWS,
  /* The rest never change. */
  LIFT_MESH_ARROW_SHAFT,
  LIFT_MESH_ARROW_HEAD,
  LIFT_MESH_ROD,
  LIFT_MESH_ACTOR, /* plus a LiftActorShape */
  LIFT_MESH_COUNT = LIFT_MESH_ACTOR + LIFT_ACTOR_ROVER + 1
} LiftMeshId;

typedef enum {
  LIFT_PART_OPAQUE,
  LIFT_PART_TRANSLUCENT, /* it hides nothing, and is seen from both sides */
  LIFT_PART_MASK,        /* of no opacity, as another layer shows it; it hides what is behind it */
  LIFT_PART_DECK,        /* likewise; the layer's shadows fall only on it */
} LiftPartRole;

typedef struct {
  LiftMeshId mesh;
  LiftPiece piece; /* of a user's model, in place of that mesh, if it has a mesh of its own */
  LiftPartRole role;
  LiftVec3 position; /* in the world frame */
  LiftQuat attitude;
  LiftVec3 scale; /* along its own axes, none zero; a negative one mirrors it */
  LiftColor accent;
  double highlight; /* how far a piece takes the accent */
  double opacity;
  LiftPlacement shadow; /* takes the world onto the plane where its shadow falls */
} LiftPart;

/* In the world frame. */
typedef struct {
  LiftVec3 base;
  LiftVec3 direction; /* of unit length */
  double length, radius;
  LiftColor color;
} LiftArrow;

/* NULL for one that a vehicle of this shape does not use. */
LiftGeometry *lift_parts_build_mesh(LiftMeshId mesh, const LiftShape *shape, bool rough);

/* These append to an array of LiftPart. */
void lift_parts_add_vehicle(GArray *parts, const LiftScene *scene);
void lift_parts_add_arrow(GArray *parts, const LiftArrow *arrow);
void lift_parts_add_rod(GArray *parts, LiftVec3 from, LiftVec3 to, double radius, LiftColor color);

/* Gives the parts from `first` on their shadows, on the plane that touches land or water where the
 * shadow of `center` falls. `light` is the unit vector towards the sun or the moon. One on water
 * is fainter, so these parts serve only for the shadow afterwards. */
void lift_parts_cast_shadow(GArray *parts, guint first, const LiftScene *scene, LiftVec3 center,
                            LiftVec3 light);
/* The same on any plane. */
void lift_parts_cast_shadow_on(GArray *parts, guint first, LiftVec3 landing, LiftVec3 normal,
                               LiftVec3 light);
