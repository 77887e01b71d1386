/* Four doubles on which one instruction does the arithmetic: values of four rotors, a quaternion
 * with w last, or a vector, whose last lane means nothing. For the innermost loop of a flight. */
#pragma once

#include "base/rotation.h"

typedef double LiftLanes __attribute__((vector_size(4 * sizeof(double)), aligned(sizeof(double))));

enum {
  LIFT_LANES = 4
};

LIFT_IN_PLACE LiftLanes lift_lanes_from_vec3(LiftVec3 v) {
  return (LiftLanes){v.x, v.y, v.z, v.z};
}

LIFT_IN_PLACE LiftVec3 lift_lanes_to_vec3(LiftLanes v) {
  return (LiftVec3){v[0], v[1], v[2]};
}

LIFT_IN_PLACE LiftLanes lift_lanes_from_quat(LiftQuat q) {
  return (LiftLanes){q.x, q.y, q.z, q.w};
}

LIFT_IN_PLACE LiftQuat lift_lanes_to_quat(LiftLanes q) {
  return (LiftQuat){q[3], q[0], q[1], q[2]};
}

/* Each axis gets the value of the next, or of the one before. */
LIFT_IN_PLACE LiftLanes lift_lanes_next(LiftLanes v) {
  return (LiftLanes){v[1], v[2], v[0], v[3]};
}

LIFT_IN_PLACE LiftLanes lift_lanes_previous(LiftLanes v) {
  return (LiftLanes){v[2], v[0], v[1], v[3]};
}

LIFT_IN_PLACE double lift_lanes_dot(LiftLanes a, LiftLanes b) {
  LiftVec3 products = lift_lanes_to_vec3(a * b);
  return products.x + products.y + products.z;
}

LIFT_IN_PLACE LiftLanes lift_lanes_cross(LiftLanes a, LiftLanes b) {
  return lift_lanes_next(a) * lift_lanes_previous(b) - lift_lanes_previous(a) * lift_lanes_next(b);
}

LIFT_IN_PLACE double lift_lanes_sum(LiftLanes v) {
  return (v[0] + v[2]) + (v[1] + v[3]);
}

/* Lanes 0 and 1 added up, of a and of b, and then the same of lanes 2 and 3. */
LIFT_IN_PLACE LiftLanes lift_lanes_add_pairs(LiftLanes a, LiftLanes b) {
  return (LiftLanes){a[0], b[0], a[2], b[2]} + (LiftLanes){a[1], b[1], a[3], b[3]};
}

/* The vector of three sums. */
LIFT_IN_PLACE LiftLanes lift_lanes_sum_each(LiftLanes x, LiftLanes y, LiftLanes z) {
  LiftLanes xy = lift_lanes_add_pairs(x, y);
  LiftLanes zz = lift_lanes_add_pairs(z, z);
  return (LiftLanes){xy[0], xy[1], zz[0], zz[1]} + (LiftLanes){xy[2], xy[3], zz[2], zz[3]};
}

/* A matrix by its diagonals: lane i has the entries of row i in column i, in the next, and in the
 * one before. */
typedef struct {
  LiftLanes own, next, previous;
} LiftLaneMatrix;

LIFT_IN_PLACE LiftLaneMatrix lift_lanes_from_mat3(const LiftMat3 *m) {
  return (LiftLaneMatrix){lift_lanes_from_vec3(lift_vec3(m->x.x, m->y.y, m->z.z)),
                          lift_lanes_from_vec3(lift_vec3(m->y.x, m->z.y, m->x.z)),
                          lift_lanes_from_vec3(lift_vec3(m->z.x, m->x.y, m->y.z))};
}

/* As lift_quat_to_matrix(); with a sign of -1, its inverse. */
LIFT_IN_PLACE LiftLaneMatrix lift_lanes_to_rotation(LiftLanes q, double sign) {
  LiftLanes next = lift_lanes_next(q);
  LiftLanes previous = lift_lanes_previous(q);
  LiftLanes twice = q + q;
  double w = twice[3];
  return (LiftLaneMatrix){1 - 2 * (next * next + previous * previous),
                          twice * next - sign * (w * previous),
                          twice * previous + sign * (w * next)};
}

LIFT_IN_PLACE LiftLanes lift_lanes_apply(const LiftLaneMatrix *m, LiftLanes v) {
  return m->own * v + m->next * lift_lanes_next(v) + m->previous * lift_lanes_previous(v);
}

/* As lift_quat_derivative(). */
LIFT_IN_PLACE LiftLanes lift_lanes_turn(LiftLanes q, LiftLanes rate_body) {
  LiftLanes half = 0.5 * q;
  LiftVec3 axis = lift_lanes_to_vec3(half[3] * rate_body + lift_lanes_cross(half, rate_body));
  return (LiftLanes){axis.x, axis.y, axis.z, -lift_lanes_dot(half, rate_body)};
}
