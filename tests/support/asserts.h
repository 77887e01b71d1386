#pragma once

#include "base/rotation.h"

#include <string.h>

/* Fails for NaN too. */
#define lift_assert_near g_assert_cmpfloat_with_epsilon

#define lift_assert_vec3_near(a, b, tolerance) \
  g_assert_cmpfloat(lift_vec3_distance(a, b), <=, tolerance)

#define lift_assert_contains(text, part) lift_assert_contains_at(G_STRLOC, text, part)

static inline void lift_assert_contains_at(const char *place, const char *text, const char *part) {
  if (!text || !strstr(text, part))
    g_error("%s: expected “%s” in “%s”", place, part, text ? text : "(null)");
}

static inline LiftVec3 lift_random_vec3(GRand *random, double size) {
  double x = g_rand_double_range(random, -size, size);
  double y = g_rand_double_range(random, -size, size);
  return lift_vec3(x, y, g_rand_double_range(random, -size, size));
}

static inline LiftQuat lift_random_attitude(GRand *random) {
  LiftVec3 axis = lift_random_vec3(random, 1);
  return lift_quat_unit((LiftQuat){g_rand_double_range(random, -1, 1), axis.x, axis.y, axis.z});
}
