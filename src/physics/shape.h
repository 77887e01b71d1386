/* The outline of a vehicle: what touches the ground is what the 3D view draws. Metres, in the body
 * frame (forward, left, up), from the centre of mass. */
#pragma once

#include "base/vec3.h"

enum {
  LIFT_MAX_ROTORS = 32,
  LIFT_FOOT_COUNT = 4
};

/* What the outline is filled in with. */
typedef enum {
  LIFT_BUILD_MULTIROTOR,
  LIFT_BUILD_COAXIAL,  /* two rotors on one mast, the upper first */
  LIFT_BUILD_AIRPLANE, /* no rotors; its feet are the nose, the right tip, the tail and the left tip
                        */
} LiftBuild;

typedef struct {
  LiftBuild build;
  int rotor_count;
  LiftVec3 hubs[LIFT_MAX_ROTORS];
  double spins[LIFT_MAX_ROTORS]; /* 1 for clockwise seen from above, -1 for counter-clockwise */
  double rotor_radius;
  double rotor_rise; /* how far above its hub position a rotor's blades turn, atop the motor */
  LiftVec3 body;     /* half the fuselage's length, width and height */
  LiftVec3 feet[LIFT_FOOT_COUNT];
  double reach; /* of a sphere around all of it */
} LiftShape;

/* Calls a LIFT_IN_PLACE function whose first argument is a count of rotors. Most vehicles have
 * four, and for those the compiler can then do without loops. */
#define LIFT_FOR_ROTORS(function, count, ...) \
  ((count) == 4 ? function(4, __VA_ARGS__) : function(count, __VA_ARGS__))
