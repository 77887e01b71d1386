/* Finds the impulses, with friction and no bounce, that keep a body's points out of surfaces. */
#pragma once

#include "physics/body.h"

enum {
  LIFT_MAX_TOUCHES = 192
};

/* A surface beside one point of the body. World frame. */
typedef struct {
  double gap; /* along the normal; negative inside */
  LiftVec3 normal, velocity;
} LiftSurface;

/* A point that may touch within this step. Its axes are two along the surface, and the normal. */
typedef struct {
  LiftMat3 axes;
  LiftVec3 levers[3]; /* the moment, in the body frame, of a unit force along each axis */
  LiftVec3 turns[3];  /* what a unit impulse along each adds to the body's rate */
  double normal_mass, sliding_mass;
  LiftVec3 wanted;  /* its velocity with the surface; along the normal, that closes the gap */
  LiftVec3 impulse; /* so far */
} LiftTouch;

typedef struct {
  const LiftMass *mass;
  const LiftBody *before; /* the step */
  double step;
  LiftMat3 attitude; /* of that body */
  int count;
  LiftTouch touches[LIFT_MAX_TOUCHES];
} LiftImpulses;

void lift_impulses_begin(LiftImpulses *impulses, const LiftMass *mass, const LiftBody *before,
                         double step);

/* One past the limit is left out. */
void lift_impulses_add(LiftImpulses *impulses, LiftVec3 point_body, LiftSurface surface);

/* `body` has taken the step as if nothing were in its way; this takes it again. */
void lift_impulses_solve(LiftImpulses *impulses, LiftBody *body);
