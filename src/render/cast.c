#include "render/cast.h"

#include "render/actor-shapes.h"
#include "render/costumes.h"
#include "render/easing.h"

static const double SAG = 0.06; /* of a tow line, over its length */

/* `actor` is the one at this index, or a likeness of it. */
static void add_part(GArray *parts, const LiftScene *scene, int index, const LiftActor *actor,
                     LiftPartRole role) {
  const LiftWorn *worn = lift_scene_get_worn(scene, index);
  if (worn->costume) {
    lift_costumes_add_parts(parts, scene, worn, (LiftMotion){actor->attitude, actor->position},
                            role);
    return;
  }
  LiftPart part = {.mesh = LIFT_MESH_ACTOR + actor->shape,
                   .role = role,
                   .position = actor->position,
                   .attitude = actor->attitude,
                   .scale = lift_actor_shape_get_scale(actor),
                   .opacity = role == LIFT_PART_OPAQUE};
  g_array_append_val(parts, part);
}

void lift_cast_add_parts(GArray *parts, const LiftScene *scene, const LiftView *view) {
  for (int i = 0; i < scene->cast.count; i++) {
    LiftActor seen =
        lift_actor_shape_refract(&scene->cast.items[i], lift_scene_get_sea(scene), view->eye);
    add_part(parts, scene, i, &seen, LIFT_PART_OPAQUE);
  }
}

/* Narrows the shares of a way, from `start` to `end` on one axis, to those within a half size. */
static void cut_way(double shares[2], double start, double end, double half_size) {
  double enter = (-half_size - start) / (end - start);
  double leave = (half_size - start) / (end - start);
  shares[0] = fmax(shares[0], fmin(enter, leave));
  shares[1] = fmin(shares[1], fmax(enter, leave));
}

static bool is_before_vehicle(const LiftScene *scene, int index, LiftVec3 eye) {
  const LiftActor *actor = &scene->cast.items[index];
  const LiftCostume *costume = lift_scene_get_worn(scene, index)->costume;
  /* A model may be larger than its actor's box. */
  LiftVec3 half = costume ? lift_vec3(costume->reach, costume->reach, costume->reach)
                          : lift_vec3_scale(actor->size, 0.5);
  LiftMat3 axes = lift_quat_to_matrix(actor->attitude);
  LiftVec3 start = lift_mat3_apply_transposed(&axes, lift_vec3_sub(eye, actor->position));
  LiftVec3 end = lift_mat3_apply_transposed(&axes, lift_vec3_sub(scene->position, actor->position));
  double shares[] = {0, 1};
  cut_way(shares, start.x, end.x, half.x + scene->shape.reach);
  cut_way(shares, start.y, end.y, half.y + scene->shape.reach);
  cut_way(shares, start.z, end.z, half.z + scene->shape.reach);
  return shares[0] <= shares[1];
}

void lift_cast_add_masks(GArray *parts, const LiftScene *scene, const LiftView *view) {
  for (int i = 0; i < scene->cast.count; i++) {
    if (is_before_vehicle(scene, i, view->eye))
      add_part(parts, scene, i, &scene->cast.items[i], LIFT_PART_MASK);
  }
}

/* Where a shadow meets the plane of an actor's top. */
typedef struct {
  const LiftActor *actor;
  LiftVec3 landing, normal;
  double share; /* of it that falls on the top itself */
} Catch;

static Catch find_catch(const LiftActor *actor, const LiftScene *scene, LiftVec3 light) {
  LiftMat3 axes = lift_quat_to_matrix(actor->attitude);
  LiftVec3 top = lift_vec3_add_scaled(actor->position, axes.z, actor->size.z / 2);
  double height = lift_vec3_dot(lift_vec3_sub(scene->position, top), axes.z);
  double steepness = lift_vec3_dot(light, axes.z);
  if (height < 0 || steepness <= 0 || top.z < lift_scene_get_floor(scene, top) ||
      !lift_actor_find_gap(actor, lift_vec3_add_scaled(top, axes.z, 0.01)).over_deck)
    return (Catch){0};

  LiftVec3 landing = lift_vec3_add_scaled(scene->position, light, -height / steepness);
  LiftVec3 place = lift_mat3_apply_transposed(&axes, lift_vec3_sub(landing, top));
  double inside = fmin(actor->size.x / 2 - fabs(place.x), actor->size.y / 2 - fabs(place.y));
  return (Catch){actor, landing, axes.z,
                 lift_ease(-scene->shape.reach, scene->shape.reach, inside)};
}

double lift_cast_catch_shadow(GArray *parts, const LiftScene *scene, LiftVec3 light) {
  light.z = fmax(light.z, LIFT_LOWEST_LIGHT);
  Catch best = {0};
  for (int i = 0; i < scene->cast.count; i++) {
    Catch next = find_catch(&scene->cast.items[i], scene, light);
    if (next.share > 0 && (!best.actor || next.landing.z > best.landing.z))
      best = next;
  }
  if (!best.actor) {
    g_array_set_size(parts, 0);
    return 0;
  }

  lift_parts_cast_shadow_on(parts, 0, best.landing, best.normal, light);
  for (int i = 0; i < scene->cast.count; i++) {
    const LiftActor *actor = &scene->cast.items[i];
    add_part(parts, scene, i, actor, actor == best.actor ? LIFT_PART_DECK : LIFT_PART_MASK);
  }
  return best.share;
}

void lift_cast_add_shadows(GArray *parts, const LiftScene *scene, LiftVec3 light) {
  for (int i = 0; i < scene->cast.count; i++) {
    const LiftActor *actor = &scene->cast.items[i];
    if (actor->position.z + 0.4 * actor->size.z < lift_scene_get_sea(scene))
      continue;
    /* Of a thing on the ground, it is the foot that must meet its shadow. */
    LiftVec3 foot = actor->position;
    foot.z = fmax(foot.z - actor->size.z / 2, lift_scene_get_floor(scene, foot));
    guint first = parts->len;
    add_part(parts, scene, i, actor, LIFT_PART_OPAQUE);
    lift_parts_cast_shadow(parts, first, scene, foot, light);
  }
}

/* A line of a thickness in metres, which fades instead of getting thinner than a pixel. */
static LiftStrokePen choose_pen(const LiftView *view, const LiftLighting *look, LiftVec3 place,
                                double thickness) {
  LiftColor tint = lift_lighting_get_tint(look);
  double width = thickness * view->focal_length / lift_vec3_distance(view->eye, place);
  return (LiftStrokePen){{0.3 + 0.6 * tint.red, 0.3 + 0.6 * tint.green, 0.3 + 0.56 * tint.blue},
                         fmin(sqrt(width), 0.9),
                         CLAMP(width, 1, 2.5)};
}

static void add_tow_line(LiftStrokes *strokes, const LiftActor *towed, const LiftActor *tug,
                         const LiftLighting *look) {
  LiftVec3 from = lift_actor_shape_locate(towed, lift_actor_shape_get_hitch(towed->shape, true));
  LiftVec3 span = lift_vec3_sub(
      lift_actor_shape_locate(tug, lift_actor_shape_get_hitch(tug->shape, false)), from);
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

static void add_rigging(LiftStrokes *strokes, const LiftActor *canopy, const LiftLighting *look) {
  LiftStrokePen pen = choose_pen(strokes->view, look, canopy->position, 0.012);
  for (int line = 0; line < LIFT_RIGGING_LINES; line++) {
    LiftVec3 ends[2];
    lift_actor_shape_get_rigging(line, ends);
    lift_strokes_add_line(strokes, lift_actor_shape_locate(canopy, ends[0]),
                          lift_actor_shape_locate(canopy, ends[1]), pen);
  }
}

void lift_cast_add_lines(LiftStrokes *strokes, const LiftScene *scene, const LiftLighting *look) {
  for (int i = 0; i < scene->cast.count; i++) {
    const LiftActor *actor = &scene->cast.items[i];
    if (actor->shape == LIFT_ACTOR_CANOPY && !lift_scene_get_worn(scene, i)->costume)
      add_rigging(strokes, actor, look);
    if (actor->towed_by >= 0 && actor->towed_by < scene->cast.count && actor->towed_by != i)
      add_tow_line(strokes, actor, &scene->cast.items[actor->towed_by], look);
  }
}
