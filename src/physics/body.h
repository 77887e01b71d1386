/* A rigid body's motion. The world frame is east, north, up; the body's forward, left, up. */
#pragma once

#include "base/rotation.h"

typedef struct {
  LiftVec3 position; /* of the centre of mass, world frame */
  LiftVec3 velocity; /* world frame */
  LiftQuat attitude;
  LiftVec3 rate; /* body frame */
} LiftBody;

typedef struct {
  double mass;
  LiftMat3 inertia; /* about the centre of mass, body frame */
  LiftMat3 inverse_inertia;
} LiftMass;

/* What acts on a body apart from gravity and the ground, in the body frame. */
typedef struct {
  LiftVec3 force;
  LiftVec3 moment; /* about the centre of mass */
} LiftLoads;

/* As Pango markup. */
#define LIFT_BODY_EQUATION                                                       \
  "<i>m</i> d<i>v</i>/d<i>t</i> = <i>R</i> <i>F</i> − <i>m</i> <i>g</i> ẑ\n" \
  "<i>J</i> dΩ/d<i>t</i> = <i>M</i> − Ω × <i>J</i> Ω"

/* It must be pure. */
typedef LiftLoads (*LiftLoadsFunc)(const LiftBody *body, const void *data);

/* The rate of change of each part of a body. */
LiftBody lift_body_derive(const LiftBody *body, const LiftMass *mass, double gravity,
                          LiftLoads loads);

/* One step of classic Runge-Kutta. A body whose inverse inertia is zero keeps its rate. */
void lift_body_step(LiftBody *body, const LiftMass *mass, double gravity, LiftLoadsFunc find_loads,
                    const void *data, double step);
