#include "render/lights.h"

#include "render/actor-shapes.h"
#include "render/easing.h"
#include "render/noise.h"

/* In seconds. A flash and the gap both outlast a frame at 20 frames a second. */
static const double FLASH_LENGTH = 0.08;
static const double SECOND_FLASH = 0.2;

static const int STAR_COUNT = 2600;
static const LiftColor WHITE = {1, 1, 1};

double lift_lights_get_flash(const LiftScene *scene) {
  double phase = scene->time - floor(scene->time);
  bool lit = phase < FLASH_LENGTH || (phase >= SECOND_FLASH && phase < SECOND_FLASH + FLASH_LENGTH);
  if (!scene->strobe || scene->sun.z >= 0 || !lit)
    return 0;
  return lift_mix(0.5, 1, lift_ease(0, 0.2, -scene->sun.z));
}

void lift_lights_add_stars(LiftStrokes *strokes, const LiftLighting *look) {
  const LiftView *view = strokes->view;
  /* A small picture would be crowded. */
  double count = STAR_COUNT * fmin(view->focal_length / 600, 1);
  for (guint32 star = 1; look->darkness > 0 && star < count; star++) {
    LiftVec3 ray = {2 * lift_noise_scatter(4 * star) - 1, 2 * lift_noise_scatter(4 * star + 1) - 1,
                    lift_noise_scatter(4 * star + 2)};
    double length = lift_vec3_length(ray);
    ray = lift_vec3_scale(ray, 1 / length);
    LiftVec3 seen = lift_mat3_apply_transposed(&view->axes, ray);
    if (length > 1 || seen.x < 0.3)
      continue;

    /* The brightest come out first, and none shows low down or beside the moon. */
    double brightness = pow(lift_noise_scatter(4 * star + 3), 3);
    double opacity = lift_ease(0.8 - 0.6 * brightness, 1, look->darkness) *
                     lift_mix(0.45, 1, brightness) * lift_ease(0.02, 0.12, ray.z) *
                     lift_ease(0.04, 0.2, lift_vec3_distance(ray, look->light));
    LiftColor color = {lift_mix(0.8, 1, lift_noise_scatter(star)), 0.92,
                       lift_mix(1, 0.85, lift_noise_scatter(star))};
    if (opacity > 0)
      lift_strokes_add_spot(strokes, lift_vec3_scale(seen, 1e12),
                            (LiftStrokePen){color, opacity, 1.3 + 1.3 * brightness}, 0);
  }
}

/* A bright core in a soft ball of a radius in metres, which stays visible from afar. */
static void add_glow(LiftStrokes *strokes, LiftVec3 position, double radius, LiftColor color,
                     double strength) {
  LiftVec3 seen = lift_view_see(strokes->view, position);
  if (seen.x < radius / 2 || strength <= 0)
    return;
  double width = 2 * radius * strokes->view->focal_length / seen.x + 9;
  lift_strokes_add_spot(strokes, seen, (LiftStrokePen){color, 0.8 * strength, width}, 1);
  lift_strokes_add_spot(strokes, seen, (LiftStrokePen){WHITE, strength, 0.3 * width}, 0.8);
}

static void add_lamps(LiftStrokes *strokes, const LiftScene *scene, const LiftActor *actor,
                      double strength) {
  LiftActor seen = lift_actor_shape_refract(actor, lift_scene_get_sea(scene), strokes->view->eye);
  size_t count = 0;
  const LiftLamp *lamps = lift_actor_shape_get_lamps(actor->shape, &count);
  for (size_t i = 0; i < count; i++) {
    LiftVec3 position = lift_actor_shape_locate(&seen, lamps[i].position);
    LiftVec3 to_eye = lift_vec3_unit(lift_vec3_sub(strokes->view->eye, position));
    double facing = lift_vec3_dot(to_eye, lift_quat_rotate(actor->attitude, lamps[i].beam));
    double dimmed = position.z < lift_scene_get_sea(scene) ? 0.3 : 1;
    add_glow(strokes, position, 0.22 * actor->size.y, lamps[i].color,
             strength * dimmed * lift_ease(-0.4, 0, facing));
  }
}

void lift_lights_add_glows(LiftStrokes *strokes, const LiftScene *scene, const LiftLighting *look) {
  for (int i = 0; i < scene->cast.count; i++)
    if (!lift_scene_get_worn(scene, i)->costume)
      add_lamps(strokes, scene, &scene->cast.items[i], lift_ease(-0.03, 0.08, -look->sun.z));
  if (strokes->view->onboard)
    return;
  LiftVec3 top = {-0.6 * scene->shape.body.x, 0, 1.1 * scene->shape.body.z};
  add_glow(strokes, lift_vec3_add(scene->position, lift_quat_rotate(scene->attitude, top)),
           0.7 * scene->shape.reach, (LiftColor){0.85, 0.92, 1}, lift_lights_get_flash(scene));
}
