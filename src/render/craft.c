#include "render/craft.h"

#include "render/easing.h"

/* Speeds in rad/s of watching. Above the second, a video's frames could not show the direction. */
static const double SHARP_SPEED = 25;
static const double BLURRED_SPEED = 60;
static const double SLOWING = 60;

const LiftCraft *lift_craft_get(const LiftShape *shape) {
  static const LiftCraft *const crafts[] = {
      [LIFT_BUILD_MULTIROTOR] = &lift_multirotor_craft,
      [LIFT_BUILD_COAXIAL] = &lift_coaxial_craft,
      [LIFT_BUILD_AIRPLANE] = &lift_airplane_craft,
  };
  return crafts[shape->build];
}

LiftPart lift_craft_place(const LiftScene *scene, LiftMeshId mesh, LiftVec3 position_body,
                          LiftQuat turn) {
  return (LiftPart){
      .mesh = mesh,
      .position = lift_vec3_add(scene->position, lift_quat_rotate(scene->attitude, position_body)),
      .attitude = lift_quat_multiply(scene->attitude, turn),
      .scale = {1, 1, 1},
      .opacity = 1,
  };
}

LiftWhirl lift_craft_watch_rotor(const LiftScene *scene, const LiftSceneRotor *rotor) {
  double blur = lift_ease(SHARP_SPEED, BLURRED_SPEED, rotor->speed * scene->playback);
  /* A faint disc stays in slow motion and in a pause, to tell a turning rotor from a dead one. */
  return (LiftWhirl){blur, fmax(blur, 0.6 * lift_ease(0, 4 * BLURRED_SPEED, rotor->speed)),
                     blur < 1 ? rotor->angle : rotor->angle / (SLOWING * scene->playback)};
}
