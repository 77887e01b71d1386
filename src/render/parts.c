#include "render/parts.h"

#include "render/easing.h"
#include "render/models.h"
#include "render/multirotor.h"

/* Speeds in rad/s of watching. Above the second, a video's frames could not show the direction. */
static const double SHARP_SPEED = 25;
static const double BLURRED_SPEED = 60;
/* The streaks of a blurred rotor turn this much slower, so that they do show it. */
static const double STREAK_SLOWING = 60;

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

LiftGeometry *lift_parts_build_mesh(LiftMeshId mesh, const LiftShape *shape, bool rough) {
  /* The rotors of a vehicle that has many are too small to show their facets. */
  bool rough_rotors = rough || shape->rotor_count > 12;
  switch (mesh) {
  case LIFT_MESH_AIRFRAME:
    return lift_multirotor_build_airframe(shape, rough);
  case LIFT_MESH_CAMERA:
    return lift_multirotor_build_camera(rough);
  case LIFT_MESH_PROPELLER:
    return lift_multirotor_build_propeller(rough_rotors);
  case LIFT_MESH_BLUR:
    return lift_multirotor_build_blur(rough_rotors);
  case LIFT_MESH_ARROW_SHAFT:
    return build_cone(1);
  case LIFT_MESH_ARROW_HEAD:
    return build_cone(0);
  default:
    return lift_models_build((LiftActorShape)(mesh - LIFT_MESH_ACTOR), rough);
  }
}

static LiftPart place_rotor(const LiftScene *scene, int rotor, LiftMeshId mesh, double angle) {
  const LiftShape *shape = &scene->shape;
  LiftVec3 center_body = lift_vec3_add_scaled(shape->hubs[rotor], UP, shape->rotor_rise);
  double turn = shape->spins[rotor] > 0 ? -1 : 1;
  /* Each rotor rests at an angle of its own, as real ones do. */
  LiftQuat spun = lift_quat_from_axis_angle(UP, turn * angle + 0.6 + 1.1 * rotor);
  return (LiftPart){
      .mesh = mesh,
      .position = lift_vec3_add(scene->position, lift_quat_rotate(scene->attitude, center_body)),
      .attitude = lift_quat_multiply(scene->attitude, spun),
      .scale = lift_vec3_scale(lift_vec3(1, turn, 1), shape->rotor_radius),
      .accent = lift_palette_rotor(rotor),
  };
}

static void add_rotor(GArray *parts, const LiftScene *scene, int rotor) {
  const LiftSceneRotor *state = &scene->rotors[rotor];
  double blur = lift_ease(SHARP_SPEED, BLURRED_SPEED, state->speed * scene->playback);

  if (blur < 1) {
    LiftPart blades = place_rotor(scene, rotor, LIFT_MESH_PROPELLER, state->angle);
    blades.opacity = 1 - blur;
    blades.role = blur > 0 ? LIFT_PART_TRANSLUCENT : LIFT_PART_OPAQUE;
    g_array_append_val(parts, blades);
  }

  /* A faint disc stays in slow motion and in a pause, to tell a turning rotor from a dead one. */
  double opacity = fmax(blur, 0.6 * lift_ease(0, 4 * BLURRED_SPEED, state->speed));
  if (opacity > 0) {
    double angle = blur < 1 ? state->angle : state->angle / (STREAK_SLOWING * scene->playback);
    LiftPart disc = place_rotor(scene, rotor, LIFT_MESH_BLUR, angle);
    disc.opacity = opacity;
    disc.role = LIFT_PART_TRANSLUCENT;
    g_array_append_val(parts, disc);
  }
}

/* Under the nose, as large as the legs leave room for. */
static void add_camera(GArray *parts, const LiftScene *scene) {
  const LiftShape *shape = &scene->shape;
  double radius = fmin((scene->has_gimbal ? 0.46 : 0.34) * shape->body.y,
                       0.36 * (-shape->feet[0].z - shape->body.z));
  LiftVec3 center = {(scene->has_gimbal ? 0.74 : 0.58) * shape->body.x, 0,
                     -0.82 * shape->body.z - 0.7 * radius};
  LiftPart camera = {
      .mesh = LIFT_MESH_CAMERA,
      .position = lift_vec3_add(scene->position, lift_quat_rotate(scene->attitude, center)),
      .attitude = scene->has_gimbal ? scene->gimbal_attitude : scene->attitude,
      .scale = {radius, radius, radius},
      .opacity = 1,
  };
  if (radius > 0)
    g_array_append_val(parts, camera);
}

void lift_parts_add_vehicle(GArray *parts, const LiftScene *scene) {
  LiftPart airframe = {.mesh = LIFT_MESH_AIRFRAME,
                       .position = scene->position,
                       .attitude = scene->attitude,
                       .scale = {1, 1, 1},
                       .opacity = 1};
  g_array_append_val(parts, airframe);
  add_camera(parts, scene);
  for (int rotor = 0; rotor < scene->shape.rotor_count; rotor++)
    add_rotor(parts, scene, rotor);
}

void lift_parts_add_arrow(GArray *parts, const LiftArrow *arrow) {
  if (arrow->length <= arrow->radius)
    return;

  LiftCrossSection square = lift_section_across(arrow->base, arrow->direction, 1, 1, NULL);
  LiftQuat attitude =
      lift_quat_from_matrix(&(LiftMat3){square.across, square.up, arrow->direction});
  double head_length = fmin(7.5 * arrow->radius, 0.6 * arrow->length);
  double shaft_length = arrow->length - head_length;
  double head_radius = 0.38 * head_length;
  double shaft_radius = fmin(arrow->radius, 0.5 * head_radius);
  LiftPart piece = {.mesh = LIFT_MESH_ARROW_SHAFT,
                    .position = arrow->base,
                    .attitude = attitude,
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
