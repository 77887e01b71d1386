/* The solid things of a scene, as a list of meshes and where they are. No OpenGL is involved. */
#pragma once

#include "render/geometry.h"
#include "render/scene.h"

typedef enum {
  LIFT_MESH_AIRFRAME,
  LIFT_MESH_PROPELLER,
  LIFT_MESH_BLUR,
  LIFT_MESH_ARROW_SHAFT,
  LIFT_MESH_ARROW_HEAD,
  LIFT_MESH_COUNT
} LiftMeshId;

typedef struct {
  LiftMeshId mesh;
  LiftVec3 position; /* in the world frame */
  LiftQuat attitude;
  LiftVec3 scale; /* along its own axes, none zero; a negative one mirrors it */
  LiftColor accent;
  double opacity;
  bool translucent; /* it hides nothing, and is seen from both sides */
} LiftPart;

/* In the world frame. */
typedef struct {
  LiftVec3 base;
  LiftVec3 direction; /* of unit length */
  double length, radius;
  LiftColor color;
} LiftArrow;

LiftGeometry *lift_parts_build_mesh(LiftMeshId mesh, const LiftShape *shape, bool rough);

/* These append to an array of LiftPart. */
void lift_parts_add_vehicle(GArray *parts, const LiftScene *scene);
void lift_parts_add_arrow(GArray *parts, const LiftArrow *arrow);
