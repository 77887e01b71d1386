#include "physics/impulses.h"

enum {
  MOST_SWEEPS = 200
};

static const double friction = 0.6;

void lift_impulses_begin(LiftImpulses *impulses, const LiftMass *mass, const LiftBody *before,
                         double step) {
  impulses->mass = mass;
  impulses->before = before;
  impulses->step = step;
  impulses->attitude = lift_quat_to_matrix(before->attitude);
  impulses->count = 0;
}

static LiftMat3 find_axes(LiftVec3 normal) {
  LiftVec3 across = fabs(normal.y) < 0.9 ? lift_vec3(0, 1, 0) : lift_vec3(1, 0, 0);
  LiftVec3 along = lift_vec3_unit(lift_vec3_cross(across, normal));
  return (LiftMat3){along, lift_vec3_cross(normal, along), normal};
}

void lift_impulses_add(LiftImpulses *impulses, LiftVec3 point_body, LiftSurface surface) {
  if (impulses->count == LIFT_MAX_TOUCHES)
    return;
  const LiftMass *mass = impulses->mass;
  LiftTouch *touch = &impulses->touches[impulses->count++];
  touch->axes = find_axes(surface.normal);
  const LiftVec3 directions[] = {touch->axes.x, touch->axes.y, touch->axes.z};
  double yields[3];
  for (int axis = 0; axis < 3; axis++) {
    touch->levers[axis] = lift_vec3_cross(
        point_body, lift_mat3_apply_transposed(&impulses->attitude, directions[axis]));
    touch->turns[axis] = lift_mat3_apply(&mass->inverse_inertia, touch->levers[axis]);
    yields[axis] = 1 / mass->mass + lift_vec3_dot(touch->levers[axis], touch->turns[axis]);
  }
  /* One mass for both directions keeps friction opposite to the sliding. */
  touch->sliding_mass = 1 / MAX(yields[0], yields[1]);
  touch->normal_mass = 1 / yields[2];
  touch->wanted = lift_mat3_apply_transposed(&touch->axes, surface.velocity);
  touch->wanted.z -= MAX(surface.gap, 0) / impulses->step;
  touch->impulse = (LiftVec3){0};
}

/* Makes the touch's impulse this one, and returns the size of the change. */
static double set_impulse(LiftTouch *touch, LiftVec3 impulse, const LiftMass *mass,
                          LiftBody *body) {
  LiftVec3 change = lift_vec3_sub(impulse, touch->impulse);
  touch->impulse = impulse;
  body->velocity =
      lift_vec3_add_scaled(body->velocity, lift_mat3_apply(&touch->axes, change), 1 / mass->mass);
  body->rate = lift_vec3_add_scaled(body->rate, touch->turns[0], change.x);
  body->rate = lift_vec3_add_scaled(body->rate, touch->turns[1], change.y);
  body->rate = lift_vec3_add_scaled(body->rate, touch->turns[2], change.z);
  return fabs(change.x) + fabs(change.y) + fabs(change.z);
}

/* By how much the point's velocity misses the wanted one, along the touch's axes. */
static LiftVec3 find_slip(const LiftTouch *touch, const LiftBody *body) {
  LiftVec3 turning = {lift_vec3_dot(body->rate, touch->levers[0]),
                      lift_vec3_dot(body->rate, touch->levers[1]),
                      lift_vec3_dot(body->rate, touch->levers[2])};
  LiftVec3 moving = lift_mat3_apply_transposed(&touch->axes, body->velocity);
  return lift_vec3_sub(lift_vec3_add(moving, turning), touch->wanted);
}

static double relax(LiftTouch *touch, const LiftMass *mass, LiftBody *body) {
  LiftVec3 impulse = touch->impulse;
  impulse.z -= find_slip(touch, body).z * touch->normal_mass;
  impulse.z = MAX(impulse.z, 0);
  double change = set_impulse(touch, impulse, mass, body);

  LiftVec3 grip = lift_vec3_add_scaled(impulse, find_slip(touch, body), -touch->sliding_mass);
  grip = lift_vec3_limit(lift_vec3_horizontal(grip), friction * impulse.z);
  return change + set_impulse(touch, lift_vec3(grip.x, grip.y, impulse.z), mass, body);
}

/* Sequential impulses: each point in turn, until none has more to change. */
void lift_impulses_solve(LiftImpulses *impulses, LiftBody *body) {
  for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    double change = 0;
    double support = 0;
    for (int i = 0; i < impulses->count; i++) {
      change += relax(&impulses->touches[i], impulses->mass, body);
      support += impulses->touches[i].impulse.z;
    }
    if (change <= 1e-4 * support)
      break;
  }

  const LiftBody *before = impulses->before;
  LiftQuat turning = lift_quat_derivative(before->attitude, body->rate);
  body->position = lift_vec3_add_scaled(before->position, body->velocity, impulses->step);
  body->attitude = lift_quat_unit(lift_quat_add_scaled(before->attitude, turning, impulses->step));
}
