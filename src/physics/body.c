#include "physics/body.h"

LiftBody lift_body_derive(const LiftBody *body, const LiftMass *mass, double gravity,
                          LiftLoads loads) {
  LiftVec3 acceleration =
      lift_vec3_scale(lift_quat_rotate(body->attitude, loads.force), 1 / mass->mass);
  acceleration.z -= gravity;
  LiftVec3 gyroscopic = lift_vec3_cross(body->rate, lift_mat3_apply(&mass->inertia, body->rate));
  return (LiftBody){
      body->velocity, acceleration, lift_quat_derivative(body->attitude, body->rate),
      lift_mat3_apply(&mass->inverse_inertia, lift_vec3_sub(loads.moment, gyroscopic))};
}

static LiftBody add_scaled(const LiftBody *a, const LiftBody *b, double factor) {
  return (LiftBody){lift_vec3_add_scaled(a->position, b->position, factor),
                    lift_vec3_add_scaled(a->velocity, b->velocity, factor),
                    lift_quat_add_scaled(a->attitude, b->attitude, factor),
                    lift_vec3_add_scaled(a->rate, b->rate, factor)};
}

void lift_body_step(LiftBody *body, const LiftMass *mass, double gravity, LiftLoadsFunc find_loads,
                    const void *data, double step) {
  static const double weights[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
  static const double advances[] = {0.5, 0.5, 1, 0};
  LiftBody probe = *body;
  LiftBody change = {0};
  for (int stage = 0; stage < 4; stage++) {
    LiftBody slope = lift_body_derive(&probe, mass, gravity, find_loads(&probe, data));
    change = add_scaled(&change, &slope, weights[stage]);
    probe = add_scaled(body, &slope, advances[stage] * step);
  }
  *body = add_scaled(body, &change, step);
  body->attitude = lift_quat_unit(body->attitude);
}
