/* Which way up a model is. */
#pragma once

#include "base/words.h"
#include "mesh/files.h"
#include "mesh/mesh.h"

typedef enum {
  LIFT_AXIS_X,
  LIFT_AXIS_Y,
  LIFT_AXIS_Z,
  LIFT_AXIS_MINUS_X,
  LIFT_AXIS_MINUS_Y,
  LIFT_AXIS_MINUS_Z,
} LiftAxis;
#define LIFT_AXIS_CHOICES LIFT_WORDS("x", "y", "z", "-x", "-y", "-z")

LiftVec3 lift_axis_get_vector(LiftAxis axis);

/* By the custom of the format, and for OBJ, which has two, by the model's shape. */
LiftAxis lift_upright_guess(LiftModelFormat format, LiftBox box);

/* Turns `up` to z the shortest way, and then about z by `yaw`. */
LiftQuat lift_upright_get_turn(LiftAxis up, double yaw);

/* The box around a mesh that has been turned. */
LiftBox lift_upright_measure(const LiftMesh *mesh, LiftQuat turn);
