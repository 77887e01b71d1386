/* Four doubles on which one instruction does the arithmetic. For the innermost loop of a flight. */
#pragma once

#include "base/vec3.h"

typedef double LiftLanes __attribute__((vector_size(4 * sizeof(double)), aligned(sizeof(double))));

enum {
  LIFT_LANES = 4
};

LIFT_IN_PLACE LiftLanes lift_lanes_spread(double value) {
  return (LiftLanes){value, value, value, value};
}

LIFT_IN_PLACE LiftLanes lift_lanes_sqrt(LiftLanes v) {
  return (LiftLanes){sqrt(v[0]), sqrt(v[1]), sqrt(v[2]), sqrt(v[3])};
}

LIFT_IN_PLACE LiftLanes lift_lanes_max(LiftLanes a, LiftLanes b) {
#pragma GCC unroll 1 /* so that one instruction does all four */
  for (int i = 0; i < LIFT_LANES; i++)
    a[i] = MAX(a[i], b[i]);
  return a;
}

/* Each lane that is nearer than this to its mark takes the mark's value. */
LIFT_IN_PLACE LiftLanes lift_lanes_snap(LiftLanes v, LiftLanes marks, double distance) {
#pragma GCC unroll 1
  for (int i = 0; i < LIFT_LANES; i++)
    v[i] = fabs(v[i] - marks[i]) < distance ? marks[i] : v[i];
  return v;
}

/* Compiles a function with long loops a second time for AVX2, and chooses as the program loads.
 * That is too early for the thread sanitizer. */
#if defined __x86_64__ && defined __GLIBC__ && !defined __clang__ && !defined __SANITIZE_THREAD__
#define LIFT_ALSO_WIDE __attribute__((target_clones("avx2", "default")))
#else
#define LIFT_ALSO_WIDE
#endif
