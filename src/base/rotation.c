#include "base/rotation.h"

#include <stdbool.h>

LiftQuat lift_quat_from_axis_angle(LiftVec3 axis, double angle) {
  LiftVec3 v = lift_vec3_scale(axis, sin(angle / 2));
  return (LiftQuat){cos(angle / 2), v.x, v.y, v.z};
}

LiftQuat lift_quat_from_matrix(const LiftMat3 *m) {
  /* Each row is the quaternion times four times one of its components. The row of the largest
   * component loses no digits. */
  double xx = m->x.x;
  double yy = m->y.y;
  double zz = m->z.z;
  LiftVec3 skew = {m->y.z - m->z.y, m->z.x - m->x.z, m->x.y - m->y.x};
  LiftVec3 sum = {m->y.z + m->z.y, m->z.x + m->x.z, m->x.y + m->y.x};

  if (xx + yy + zz > 0)
    return lift_quat_unit((LiftQuat){1 + xx + yy + zz, skew.x, skew.y, skew.z});
  if (xx >= yy && xx >= zz)
    return lift_quat_unit((LiftQuat){skew.x, 1 + xx - yy - zz, sum.z, sum.y});
  if (yy >= zz)
    return lift_quat_unit((LiftQuat){skew.y, sum.z, 1 - xx + yy - zz, sum.x});
  return lift_quat_unit((LiftQuat){skew.z, sum.y, sum.x, 1 - xx - yy + zz});
}

LiftQuat lift_quat_from_euler(LiftVec3 euler) {
  LiftQuat roll = lift_quat_from_axis_angle(lift_vec3(1, 0, 0), euler.x);
  LiftQuat pitch = lift_quat_from_axis_angle(lift_vec3(0, 1, 0), euler.y);
  LiftQuat yaw = lift_quat_from_axis_angle(lift_vec3(0, 0, 1), euler.z);
  return lift_quat_multiply(lift_quat_multiply(yaw, pitch), roll);
}

/* As atan2(), in half its time. */
static double find_angle(double y, double x) {
  if (x == 0)
    return atan2(y, x);
  return x > 0 ? atan(y / x) : atan(y / x) + copysign(G_PI, y);
}

static double get_cos_pitch(const LiftMat3 *m) {
  return sqrt(m->x.x * m->x.x + m->x.y * m->x.y);
}

static bool is_nose_vertical(const LiftMat3 *m) {
  return get_cos_pitch(m) < 1e-8;
}

LiftVec3 lift_mat3_to_tilt(const LiftMat3 *m) {
  return lift_vec3(is_nose_vertical(m) ? 0 : find_angle(m->y.z, m->z.z),
                   find_angle(-m->x.z, get_cos_pitch(m)), 0);
}

LiftVec3 lift_mat3_to_euler(const LiftMat3 *m) {
  LiftVec3 euler = lift_mat3_to_tilt(m);
  euler.z = is_nose_vertical(m) ? atan2(-m->y.x, m->y.y) : find_angle(m->x.y, m->x.x);
  return euler;
}

LiftVec3 lift_quat_to_euler(LiftQuat q) {
  LiftMat3 m = lift_quat_to_matrix(q);
  return lift_mat3_to_euler(&m);
}

double lift_mat3_determinant(const LiftMat3 *m) {
  return lift_vec3_dot(m->x, lift_vec3_cross(m->y, m->z));
}

LiftMat3 lift_mat3_inverse(const LiftMat3 *m) {
  double factor = 1 / lift_mat3_determinant(m);
  LiftVec3 a = lift_vec3_scale(lift_vec3_cross(m->y, m->z), factor);
  LiftVec3 b = lift_vec3_scale(lift_vec3_cross(m->z, m->x), factor);
  LiftVec3 c = lift_vec3_scale(lift_vec3_cross(m->x, m->y), factor);
  return (LiftMat3){{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}};
}

LiftVec3 lift_mat3_eigenvalues(const LiftMat3 *m) {
  /* The trigonometric roots of the characteristic cubic, after taking out the mean. */
  double mean = (m->x.x + m->y.y + m->z.z) / 3;
  LiftMat3 rest = *m;
  rest.x.x -= mean;
  rest.y.y -= mean;
  rest.z.z -= mean;
  double squares =
      lift_vec3_dot(rest.x, rest.x) + lift_vec3_dot(rest.y, rest.y) + lift_vec3_dot(rest.z, rest.z);
  double spread = sqrt(squares / 6);
  if (spread <= 1e-15 * fabs(mean))
    return lift_vec3(mean, mean, mean);

  double cosine = lift_mat3_determinant(&rest) / (2 * spread * spread * spread);
  double angle = acos(CLAMP(cosine, -1, 1)) / 3;
  double greatest = mean + 2 * spread * cos(angle);
  double least = mean + 2 * spread * cos(angle + 2 * G_PI / 3);
  return lift_vec3(least, 3 * mean - least - greatest, greatest);
}
