#include "physics/rig.h"

void lift_rig_clamp(LiftRig rig, LiftMass *mass) {
  if (rig == LIFT_RIG_NONE || rig == LIFT_RIG_ATTITUDE)
    return;
  LiftVec3 turns = lift_rig_get_turns(rig);
  const LiftMat3 *inertia = &mass->inertia;
  mass->inverse_inertia = (LiftMat3){{turns.x / inertia->x.x, 0, 0},
                                     {0, turns.y / inertia->y.y, 0},
                                     {0, 0, turns.z / inertia->z.z}};
}

LiftVec3 lift_rig_hold(LiftRig rig, LiftVec3 before, LiftBody *body) {
  LiftVec3 moves = lift_rig_get_moves(rig);
  LiftVec3 velocity = body->velocity;
  body->position =
      lift_vec3_add(before, lift_vec3_multiply(moves, lift_vec3_sub(body->position, before)));
  body->velocity = lift_vec3_multiply(moves, velocity);
  body->rate = lift_vec3_multiply(lift_rig_get_turns(rig), body->rate);
  return lift_vec3_sub(body->velocity, velocity);
}
