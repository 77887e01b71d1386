#include "render/likeness.h"

#include "render/easing.h"

/* Speeds in rad/s of watching. Above the second, a video's frames could not show the direction. */
static const double SHARP_SPEED = 25;
static const double BLURRED_SPEED = 60;
static const double SLOWING = 60;

const LiftLikeness *lift_likeness_get(const LiftShape *shape) {
  static const LiftLikeness *const likenesses[] = {
      [LIFT_BUILD_MULTIROTOR] = &lift_multirotor_likeness,
      [LIFT_BUILD_COAXIAL] = &lift_coaxial_likeness,
      [LIFT_BUILD_AIRPLANE] = &lift_airplane_likeness,
  };
  return likenesses[shape->build];
}

LiftPart lift_likeness_place(const LiftScene *scene, LiftMeshId mesh, LiftVec3 position_body,
                             LiftQuat turn) {
  return (LiftPart){
      .mesh = mesh,
      .position = lift_vec3_add(scene->position, lift_quat_rotate(scene->attitude, position_body)),
      .attitude = lift_quat_multiply(scene->attitude, turn),
      .scale = {1, 1, 1},
      .opacity = 1,
  };
}

LiftWhirl lift_likeness_watch_rotor(const LiftScene *scene, const LiftSceneRotor *rotor) {
  double blur = lift_ease(SHARP_SPEED, BLURRED_SPEED, rotor->speed * scene->playback);
  /* A faint disc stays in slow motion and in a pause, to tell a turning rotor from a dead one. */
  return (LiftWhirl){blur, fmax(blur, 0.6 * lift_ease(0, 4 * BLURRED_SPEED, rotor->speed)),
                     blur < 1 ? rotor->angle : rotor->angle / (SLOWING * scene->playback)};
}

void lift_likeness_add_disc(LiftGeometry *geometry, const LiftDiscRing *sweeps, guint32 count,
                            double thinnest, double smear) {
  const guint32 spokes = geometry->rough ? 18 : 36;
  guint32 first = geometry->vertices->len;
  for (guint32 spoke = 0; spoke < spokes; spoke++) {
    LiftVec3 outward = {cos(2 * G_PI * spoke / spokes), sin(2 * G_PI * spoke / spokes), 0};
    double behind_blade = (double)((spokes - spoke) % (spokes / 2)) / spokes * 2;
    double density = lift_mix(1, thinnest, lift_ease(0, smear, behind_blade));
    for (guint32 i = 0; i < count; i++) {
      LiftPaint paint = sweeps[i].paint;
      paint.clearness = 1 - (1 - paint.clearness) * density;
      guint32 here = lift_geometry_add_vertex(geometry, lift_vec3_scale(outward, sweeps[i].radius),
                                              lift_vec3(0, 0, 1), &paint);
      guint32 next = first + (spoke + 1) % spokes * count + i;
      if (i > 0)
        lift_geometry_add_quad(geometry, here - 1, here, next, next - 1);
    }
  }
}
