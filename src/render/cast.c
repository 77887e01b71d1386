#include "render/cast.h"

#include "render/models.h"

static const double SAG = 0.06; /* of a tow line, over its length */

static void add_part(GArray *parts, const LiftActor *actor) {
  LiftPart part = {.mesh = LIFT_MESH_ACTOR + actor->shape,
                   .position = actor->position,
                   .attitude = actor->attitude,
                   .scale = lift_models_get_scale(actor),
                   .opacity = 1};
  g_array_append_val(parts, part);
}

/* Narrows the shares of a way, from `start` to `end` on one axis, to those within a half size. */
static void cut_way(double shares[2], double start, double end, double half_size) {
  double enter = (-half_size - start) / (end - start);
  double leave = (half_size - start) / (end - start);
  shares[0] = fmax(shares[0], fmin(enter, leave));
  shares[1] = fmin(shares[1], fmax(enter, leave));
}

static bool is_before_vehicle(const LiftActor *actor, const LiftScene *scene, LiftVec3 eye) {
  LiftMat3 axes = lift_quat_to_matrix(actor->attitude);
  LiftVec3 start = lift_mat3_apply_transposed(&axes, lift_vec3_sub(eye, actor->position));
  LiftVec3 end = lift_mat3_apply_transposed(&axes, lift_vec3_sub(scene->position, actor->position));
  double shares[] = {0, 1};
  cut_way(shares, start.x, end.x, actor->size.x / 2 + scene->shape.reach);
  cut_way(shares, start.y, end.y, actor->size.y / 2 + scene->shape.reach);
  cut_way(shares, start.z, end.z, actor->size.z / 2 + scene->shape.reach);
  return shares[0] <= shares[1];
}

void lift_cast_add_parts(GArray *parts, const LiftScene *scene, const LiftView *view,
                         bool before_vehicle) {
  for (int i = 0; i < scene->cast.count; i++) {
    const LiftActor *actor = &scene->cast.items[i];
    if ((!view->bare && is_before_vehicle(actor, scene, view->eye)) == before_vehicle)
      add_part(parts, actor);
  }
}

void lift_cast_add_shadows(GArray *parts, const LiftScene *scene, LiftVec3 light) {
  for (int i = 0; i < scene->cast.count; i++) {
    const LiftActor *actor = &scene->cast.items[i];
    if (actor->position.z + 0.4 * actor->size.z < lift_scene_get_sea(scene))
      continue;
    /* Of a thing on the ground, it is the foot that must meet its shadow. */
    LiftVec3 foot = actor->position;
    foot.z = fmax(foot.z - actor->size.z / 2, lift_scene_get_floor(scene, foot));
    add_part(parts, actor);
    lift_parts_cast_shadow(parts, parts->len - 1, scene, foot, light);
  }
}

/* A line of a thickness in metres, which fades instead of getting thinner than a pixel. */
static LiftPen choose_pen(const LiftView *view, const LiftLook *look, LiftVec3 place,
                          double thickness) {
  LiftColor tint = lift_look_get_tint(look);
  double width = thickness * view->focal_length / lift_vec3_distance(view->eye, place);
  return (LiftPen){{0.3 + 0.6 * tint.red, 0.3 + 0.6 * tint.green, 0.3 + 0.56 * tint.blue},
                   fmin(sqrt(width), 0.9),
                   CLAMP(width, 1, 2.5)};
}

static void add_tow_line(LiftStrokes *strokes, const LiftActor *towed, const LiftActor *tug,
                         const LiftLook *look) {
  LiftVec3 from = lift_models_locate(towed, lift_models_get_hitch(towed->shape, true));
  LiftVec3 span =
      lift_vec3_sub(lift_models_locate(tug, lift_models_get_hitch(tug->shape, false)), from);
  /* It does not hang below the lower end. */
  double sag = fmin(SAG * lift_vec3_length(span), fabs(span.z) / 4 + 0.2);
  LiftKnot knots[25];
  size_t count = G_N_ELEMENTS(knots);
  for (size_t i = 0; i < count; i++) {
    double share = (double)i / (double)(count - 1);
    knots[i] = (LiftKnot){lift_vec3_add_scaled(from, span, share), 1};
    knots[i].position.z -= 4 * sag * share * (1 - share);
  }
  lift_strokes_add_path(strokes, knots, count,
                        choose_pen(strokes->view, look, knots[count / 2].position, 0.06));
}

static void add_rigging(LiftStrokes *strokes, const LiftActor *canopy, const LiftLook *look) {
  LiftPen pen = choose_pen(strokes->view, look, canopy->position, 0.012);
  for (int line = 0; line < LIFT_RIGGING_LINES; line++) {
    LiftVec3 ends[2];
    lift_models_get_rigging(line, ends);
    lift_strokes_add_line(strokes, lift_models_locate(canopy, ends[0]),
                          lift_models_locate(canopy, ends[1]), pen);
  }
}

void lift_cast_add_lines(LiftStrokes *strokes, const LiftScene *scene, const LiftLook *look) {
  for (int i = 0; i < scene->cast.count; i++) {
    const LiftActor *actor = &scene->cast.items[i];
    if (actor->shape == LIFT_ACTOR_CANOPY)
      add_rigging(strokes, actor, look);
    if (actor->towed_by >= 0 && actor->towed_by < scene->cast.count && actor->towed_by != i)
      add_tow_line(strokes, actor, &scene->cast.items[actor->towed_by], look);
  }
}
