/* Three-vectors, passed by value. */
#pragma once

#include <glib.h>
#include <math.h>

/* For the innermost loop of a flight, where a call would pass its values through memory. */
#define LIFT_IN_PLACE G_ALWAYS_INLINE static inline

#define LIFT_ONE_DEGREE (G_PI / 180) /* rad */

typedef struct {
  double x, y, z;
} LiftVec3;

static inline LiftVec3 lift_vec3(double x, double y, double z) {
  return (LiftVec3){x, y, z};
}

static inline LiftVec3 lift_vec3_add(LiftVec3 a, LiftVec3 b) {
  return (LiftVec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline LiftVec3 lift_vec3_sub(LiftVec3 a, LiftVec3 b) {
  return (LiftVec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline LiftVec3 lift_vec3_scale(LiftVec3 a, double factor) {
  return (LiftVec3){a.x * factor, a.y * factor, a.z * factor};
}

/* a + b * factor */
static inline LiftVec3 lift_vec3_add_scaled(LiftVec3 a, LiftVec3 b, double factor) {
  return (LiftVec3){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

/* Component by component, as a diagonal matrix multiplies. */
static inline LiftVec3 lift_vec3_multiply(LiftVec3 a, LiftVec3 b) {
  return (LiftVec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

static inline double lift_vec3_dot(LiftVec3 a, LiftVec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline LiftVec3 lift_vec3_cross(LiftVec3 a, LiftVec3 b) {
  return (LiftVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double lift_vec3_length(LiftVec3 a) {
  return sqrt(lift_vec3_dot(a, a));
}

static inline double lift_vec3_distance(LiftVec3 a, LiftVec3 b) {
  return lift_vec3_length(lift_vec3_sub(a, b));
}

/* The zero vector stays zero. */
static inline LiftVec3 lift_vec3_unit(LiftVec3 a) {
  double length = lift_vec3_length(a);
  return length > 0 ? lift_vec3_scale(a, 1 / length) : a;
}

/* Shortens a to the given length if it is longer. */
static inline LiftVec3 lift_vec3_limit(LiftVec3 a, double length) {
  double squared = lift_vec3_dot(a, a);
  return squared > length * length ? lift_vec3_scale(a, length / sqrt(squared)) : a;
}

static inline LiftVec3 lift_vec3_horizontal(LiftVec3 a) {
  return (LiftVec3){a.x, a.y, 0};
}

/* Of vectors of any length. */
static inline double lift_dot(const double *a, const double *b, int count) {
  double sum = 0;
  for (int i = 0; i < count; i++)
    sum += a[i] * b[i];
  return sum;
}
