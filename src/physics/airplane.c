#include "physics/airplane.h"

#define LIFT_OWNER LiftAirplaneParams
const LiftSection lift_airplane_section = LIFT_SECTION(LIFT_AIRPLANE_PARAMS);
#undef LIFT_OWNER

static const double steepest_bank_cosine = 0.17364817766693041;

LiftCraft lift_airplane_get_craft(const LiftAirplaneParams *params) {
  double span = params->span;
  /* It has no mass. Any will do for the one step in which it touches something. */
  LiftMat3 inertia = {{span * span, 0, 0}, {0, span * span, 0}, {0, 0, span * span}};
  return (LiftCraft){
      .shape =
          {.build = LIFT_BUILD_AIRPLANE,
           .body = lift_vec3_scale(lift_vec3(0.3, 0.0625, 0.0875), span),
           .feet = {{0.3 * span, 0, 0}, {0, -span / 2, 0}, {-0.525 * span, 0, 0}, {0, span / 2, 0}},
           .reach = 0.5375 * span},
      .mass = {1, inertia, lift_mat3_inverse(&inertia)},
  };
}

LiftVec3 lift_airplane_find_turn(LiftQuat attitude, double gravity, double speed) {
  LiftMat3 axes = lift_quat_to_matrix(attitude);
  LiftVec3 up = {axes.x.z, axes.y.z, axes.z.z};
  double tangent = up.y * up.z / fmax(up.z * up.z, steepest_bank_cosine * steepest_bank_cosine);
  return lift_vec3_scale(up, -gravity * tangent / speed);
}

void lift_airplane_step(LiftBody *body, double speed, double step) {
  LiftVec3 nose = {speed, 0, 0};
  LiftVec3 axis = lift_vec3_unit(body->rate);
  double half = lift_vec3_length(body->rate) * step / 2;
  LiftQuat half_turn = half > 0 ? lift_quat_from_axis_angle(axis, half) : (LiftQuat){1, 0, 0, 0};
  LiftQuat middle = lift_quat_multiply(body->attitude, half_turn);

  /* Its path is a helix about the axis, whose chord is a little shorter across that. */
  LiftVec3 along = lift_vec3_scale(axis, lift_vec3_dot(nose, axis));
  LiftVec3 chord =
      lift_vec3_add_scaled(along, lift_vec3_sub(nose, along), half > 0 ? sin(half) / half : 1);
  body->position = lift_vec3_add_scaled(body->position, lift_quat_rotate(middle, chord), step);
  body->attitude = lift_quat_unit(lift_quat_multiply(middle, half_turn));
  body->velocity = lift_quat_rotate(body->attitude, nose);
}
