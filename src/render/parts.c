#include "render/parts.h"

#include "render/actor-shapes.h"
#include "render/costumes.h"
#include "render/likeness.h"

static const LiftPaint ARROW = {.gloss = 0.25, .accent = 1, .glow = 0.45};
static const LiftVec3 UP = {0, 0, 1};

/* From the origin along z, with a length and a base radius of 1. */
static LiftGeometry *build_cone(double tip_radius) {
  const LiftRing rings[] = {
      {0, 0, &ARROW}, {0, 1, &ARROW}, {0, 1, &ARROW}, {1, tip_radius, &ARROW}};
  LiftGeometry *geometry = lift_geometry_new(false);
  lift_geometry_add_lathe(geometry, lift_vec3(0, 0, 0), UP, rings, G_N_ELEMENTS(rings), 10);
  return geometry;
}

/* Likewise, and closed at both ends. */
static LiftGeometry *build_rod(void) {
  static const LiftPaint metal = {.gloss = 0.7, .accent = 1};
  const LiftRing rings[] = {{0, 0, &metal}, {0, 1, &metal}, {0, 1, &metal},
                            {1, 1, &metal}, {1, 1, &metal}, {1, 0, &metal}};
  LiftGeometry *geometry = lift_geometry_new(false);
  lift_geometry_add_lathe(geometry, lift_vec3(0, 0, 0), UP, rings, G_N_ELEMENTS(rings), 16);
  return geometry;
}

LiftGeometry *lift_parts_build_mesh(LiftMeshId mesh, const LiftShape *shape, bool rough) {
  if (mesh >= LIFT_MESH_ACTOR)
    return lift_actor_shape_build((LiftActorShape)(mesh - LIFT_MESH_ACTOR), rough);
  if (mesh == LIFT_MESH_ROD)
    return build_rod();
  if (mesh >= LIFT_MESH_ARROW_SHAFT)
    return build_cone(mesh == LIFT_MESH_ARROW_SHAFT ? 1 : 0);
  return lift_likeness_get(shape)->build_mesh(mesh, shape, rough);
}

void lift_parts_add_vehicle(GArray *parts, const LiftScene *scene) {
  if (scene->worn[0].costume)
    lift_costumes_add_parts(parts, scene, &scene->worn[0],
                            (LiftMotion){scene->attitude, scene->position}, LIFT_PART_OPAQUE);
  else
    lift_likeness_get(&scene->shape)->add_parts(parts, scene);
}

/* Turns z to a unit vector. */
static LiftQuat point_along(LiftVec3 direction) {
  LiftCrossSection square = lift_cross_section_across(lift_vec3(0, 0, 0), direction, 1, 1, NULL);
  return lift_quat_from_matrix(&(LiftMat3){square.across, square.up, direction});
}

void lift_parts_add_rod(GArray *parts, LiftVec3 from, LiftVec3 to, double radius, LiftColor color) {
  double length = lift_vec3_distance(from, to);
  if (length <= 0)
    return;
  LiftPart rod = {.mesh = LIFT_MESH_ROD,
                  .position = from,
                  .attitude = point_along(lift_vec3_unit(lift_vec3_sub(to, from))),
                  .scale = {radius, radius, length},
                  .accent = color,
                  .opacity = 1};
  g_array_append_val(parts, rod);
}

void lift_parts_add_arrow(GArray *parts, const LiftArrow *arrow) {
  if (arrow->length <= arrow->radius)
    return;

  double head_length = fmin(7.5 * arrow->radius, 0.6 * arrow->length);
  double shaft_length = arrow->length - head_length;
  /* A short one keeps a broad head, or its direction could not be told. */
  double head_radius = CLAMP(2.6 * arrow->radius, 0.38 * head_length, 0.7 * head_length);
  double shaft_radius = fmin(arrow->radius, 0.42 * head_radius);
  LiftPart piece = {.mesh = LIFT_MESH_ARROW_SHAFT,
                    .position = arrow->base,
                    .attitude = point_along(arrow->direction),
                    .scale = {shaft_radius, shaft_radius, shaft_length},
                    .accent = arrow->color,
                    .opacity = 1};
  g_array_append_val(parts, piece);
  piece.mesh = LIFT_MESH_ARROW_HEAD;
  piece.position = lift_vec3_add_scaled(arrow->base, arrow->direction, shaft_length);
  piece.scale = lift_vec3(head_radius, head_radius, head_length);
  g_array_append_val(parts, piece);
}

/* Shadows */

/* Where the ray from a point away from the light first meets land or water. */
static LiftVec3 find_landing(const LiftScene *scene, LiftVec3 point, LiftVec3 light) {
  /* Each step is safe unless the ground rises towards the ray by more than 45°. */
  for (int step = 0; step < 48; step++) {
    double clearance = point.z - lift_scene_get_floor(scene, point);
    point = lift_vec3_add_scaled(point, light, -clearance / (light.z + 1));
  }
  point.z = lift_scene_get_floor(scene, point);
  return point;
}

void lift_parts_cast_shadow_on(GArray *parts, guint first, LiftVec3 landing, LiftVec3 normal,
                               LiftVec3 light) {
  /* On a slope that faces away, the rays are bent towards it until they meet it. */
  light = lift_vec3_add_scaled(light, normal,
                               fmax(LIFT_LOWEST_LIGHT - lift_vec3_dot(light, normal), 0));

  LiftVec3 ray = lift_vec3_scale(light, 1 / lift_vec3_dot(light, normal));
  LiftPlacement flatten = {
      {lift_vec3_add_scaled(lift_vec3(1, 0, 0), ray, -normal.x),
       lift_vec3_add_scaled(lift_vec3(0, 1, 0), ray, -normal.y),
       lift_vec3_add_scaled(UP, ray, -normal.z)},
      lift_vec3_scale(ray, lift_vec3_dot(landing, normal)),
  };
  for (guint i = first; i < parts->len; i++)
    g_array_index(parts, LiftPart, i).shadow = flatten;
}

void lift_parts_cast_shadow(GArray *parts, guint first, const LiftScene *scene, LiftVec3 center,
                            LiftVec3 light) {
  light.z = fmax(light.z, LIFT_LOWEST_LIGHT);
  LiftVec3 landing = find_landing(scene, center, light);
  LiftFacet facet = lift_terrain_get_facet(scene->terrain, landing.x, landing.y);
  bool on_water = facet.height < landing.z;
  lift_parts_cast_shadow_on(parts, first, landing, on_water ? UP : facet.normal, light);
  for (guint i = first; on_water && i < parts->len; i++)
    g_array_index(parts, LiftPart, i).opacity *= 0.5;
}
