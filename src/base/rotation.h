/* Rotations as quaternions, matrices and Euler angles. Angles are in radians. */
#pragma once

#include "base/vec3.h"

#include <glib.h>

/* As an attitude, it turns body into world. */
typedef struct {
  double w, x, y, z;
} LiftQuat;

/* By columns: as an attitude, the body's axes in the world frame. */
typedef struct {
  LiftVec3 x, y, z;
} LiftMat3;

#define LIFT_QUAT_IDENTITY ((LiftQuat){1, 0, 0, 0})

static inline LiftQuat lift_quat_multiply(LiftQuat a, LiftQuat b) {
  return (LiftQuat){
      a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
      a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
      a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
      a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
  };
}

static inline LiftQuat lift_quat_conjugate(LiftQuat q) {
  return (LiftQuat){q.w, -q.x, -q.y, -q.z};
}

/* a + b * factor */
static inline LiftQuat lift_quat_add_scaled(LiftQuat a, LiftQuat b, double factor) {
  return (LiftQuat){a.w + b.w * factor, a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

static inline double lift_quat_length(LiftQuat q) {
  return sqrt(q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z);
}

static inline LiftQuat lift_quat_unit(LiftQuat q) {
  double factor = 1 / lift_quat_length(q);
  return (LiftQuat){q.w * factor, q.x * factor, q.y * factor, q.z * factor};
}

/* How fast an attitude changes at the given body rates. */
static inline LiftQuat lift_quat_derivative(LiftQuat q, LiftVec3 rate_body) {
  LiftVec3 half = lift_vec3_scale(rate_body, 0.5);
  return (LiftQuat){
      -q.x * half.x - q.y * half.y - q.z * half.z,
      q.w * half.x + q.y * half.z - q.z * half.y,
      q.w * half.y - q.x * half.z + q.z * half.x,
      q.w * half.z + q.x * half.y - q.y * half.x,
  };
}

static inline LiftMat3 lift_quat_to_matrix(LiftQuat q) {
  double x2 = 2 * q.x;
  double y2 = 2 * q.y;
  double z2 = 2 * q.z;
  return (LiftMat3){
      {1 - q.y * y2 - q.z * z2, q.x * y2 + q.w * z2, q.x * z2 - q.w * y2},
      {q.x * y2 - q.w * z2, 1 - q.x * x2 - q.z * z2, q.y * z2 + q.w * x2},
      {q.x * z2 + q.w * y2, q.y * z2 - q.w * x2, 1 - q.x * x2 - q.y * y2},
  };
}

static inline LiftVec3 lift_mat3_apply(const LiftMat3 *m, LiftVec3 v) {
  return (LiftVec3){
      m->x.x * v.x + m->y.x * v.y + m->z.x * v.z,
      m->x.y * v.x + m->y.y * v.y + m->z.y * v.z,
      m->x.z * v.x + m->y.z * v.y + m->z.z * v.z,
  };
}

static inline LiftVec3 lift_mat3_apply_transposed(const LiftMat3 *m, LiftVec3 v) {
  return (LiftVec3){lift_vec3_dot(m->x, v), lift_vec3_dot(m->y, v), lift_vec3_dot(m->z, v)};
}

static inline LiftVec3 lift_quat_rotate(LiftQuat q, LiftVec3 v) {
  LiftMat3 m = lift_quat_to_matrix(q);
  return lift_mat3_apply(&m, v);
}

/* The same direction as an angle from -pi to pi. */
static inline double lift_angle_wrap(double angle) {
  return fabs(angle) <= G_PI ? angle : remainder(angle, 2 * G_PI);
}

/* The axis has unit length. */
LiftQuat lift_quat_from_axis_angle(LiftVec3 axis, double angle);
/* The least turn from one direction to another; none if either is zero, or they are opposite. */
static inline LiftQuat lift_quat_between(LiftVec3 from, LiftVec3 to) {
  LiftVec3 axis = lift_vec3_cross(from, to);
  double w = lift_vec3_length(from) * lift_vec3_length(to) + lift_vec3_dot(from, to);
  return w > 0 ? lift_quat_unit((LiftQuat){w, axis.x, axis.y, axis.z}) : LIFT_QUAT_IDENTITY;
}
LiftQuat lift_quat_from_matrix(const LiftMat3 *m);

/* Euler angles hold roll, pitch and yaw in x, y and z, and apply as yaw, pitch, roll. With the nose
 * straight up or down, roll reads 0 and yaw takes the whole turn. */
LiftQuat lift_quat_from_euler(LiftVec3 euler);
LiftVec3 lift_quat_to_euler(LiftQuat q);
LiftVec3 lift_mat3_to_euler(const LiftMat3 *m);
/* The same without the yaw. */
LiftVec3 lift_mat3_to_tilt(const LiftMat3 *m);

double lift_mat3_determinant(const LiftMat3 *m);
/* The matrix must be invertible. */
LiftMat3 lift_mat3_inverse(const LiftMat3 *m);
/* The eigenvalues of a symmetric matrix, least first. */
LiftVec3 lift_mat3_eigenvalues(const LiftMat3 *m);
