/* What every kind of vehicle has, worked out for flying. */
#pragma once

#include "physics/body.h"
#include "physics/shape.h"

typedef struct {
  LiftShape shape;
  LiftMass mass;
  double crash_speed;
  double min_speed, max_speed; /* of its rotors; the latter on a full pack at rest */
  double time_constant;        /* of their motors */
} LiftCraft;
