/* A body's motion as the twelve numbers of a linear model: position, velocity, Euler angles and
 * body rates, three each. */
#pragma once

#include "physics/body.h"

enum {
  LIFT_BODY_POSITION = 0,
  LIFT_BODY_VELOCITY = 3,
  LIFT_BODY_EULER = 6,
  LIFT_BODY_RATE = 9,
  LIFT_BODY_STATES = 12
};

static inline LiftVec3 lift_vec3_load(const double *numbers) {
  return lift_vec3(numbers[0], numbers[1], numbers[2]);
}

static inline void lift_vec3_store(LiftVec3 vector, double *numbers) {
  numbers[0] = vector.x;
  numbers[1] = vector.y;
  numbers[2] = vector.z;
}

static inline LiftBody lift_body_from_states(const double *states) {
  return (LiftBody){lift_vec3_load(states + LIFT_BODY_POSITION),
                    lift_vec3_load(states + LIFT_BODY_VELOCITY),
                    lift_quat_from_euler(lift_vec3_load(states + LIFT_BODY_EULER)),
                    lift_vec3_load(states + LIFT_BODY_RATE)};
}

static inline void lift_body_to_states(const LiftBody *body, double *states) {
  lift_vec3_store(body->position, states + LIFT_BODY_POSITION);
  lift_vec3_store(body->velocity, states + LIFT_BODY_VELOCITY);
  lift_vec3_store(lift_quat_to_euler(body->attitude), states + LIFT_BODY_EULER);
  lift_vec3_store(body->rate, states + LIFT_BODY_RATE);
}

/* How fast they change, from how fast the body's parts do. */
static inline void lift_body_to_slopes(const double *states, const LiftBody *slope,
                                       double *slopes) {
  LiftVec3 euler = lift_vec3_load(states + LIFT_BODY_EULER);
  LiftVec3 rate = lift_vec3_load(states + LIFT_BODY_RATE);
  double yaw_rate = (rate.y * sin(euler.x) + rate.z * cos(euler.x)) / cos(euler.y);
  lift_vec3_store(slope->position, slopes + LIFT_BODY_POSITION);
  lift_vec3_store(slope->velocity, slopes + LIFT_BODY_VELOCITY);
  lift_vec3_store(lift_vec3(rate.x + yaw_rate * sin(euler.y),
                            rate.y * cos(euler.x) - rate.z * sin(euler.x), yaw_rate),
                  slopes + LIFT_BODY_EULER);
  lift_vec3_store(slope->rate, slopes + LIFT_BODY_RATE);
}
