/* What a scene is turned into before OpenGL sees it. */
#include "render/actor-shapes.h"
#include "render/camera.h"
#include "render/lights.h"
#include "render/multirotor.h"
#include "render/overlays.h"
#include "render/parts.h"
#include "render/scenes.h"

static LiftVec3 from_floats(const float *values) {
  return lift_vec3(values[0], values[1], values[2]);
}

static const LiftVertex *get_vertex(const LiftGeometry *geometry, guint index) {
  g_assert_cmpuint(index, <, geometry->vertices->len);
  return &g_array_index(geometry->vertices, LiftVertex, index);
}

/* To the nearest vertex; of that colour only, if there is one. */
static double get_distance(const LiftGeometry *geometry, LiftVec3 point, const LiftColor *color) {
  double least = INFINITY;
  for (guint i = 0; i < geometry->vertices->len; i++) {
    const LiftVertex *vertex = get_vertex(geometry, i);
    if (!color || lift_vec3_distance(from_floats(vertex->color),
                                     lift_vec3(color->red, color->green, color->blue)) < 1e-6)
      least = fmin(least, lift_vec3_distance(from_floats(vertex->position), point));
  }
  return least;
}

/* Negative if the triangles face inwards, where culling would hide them. */
static double get_volume(const LiftGeometry *geometry) {
  double volume = 0;
  for (guint i = 0; i < geometry->indices->len; i += 3) {
    LiftVec3 corners[3];
    for (guint j = 0; j < 3; j++)
      corners[j] = from_floats(
          get_vertex(geometry, g_array_index(geometry->indices, guint32, i + j))->position);
    volume += lift_vec3_dot(corners[0], lift_vec3_cross(corners[1], corners[2])) / 6;
  }
  return volume;
}

static void assert_airframe_follows(const LiftShape *shape) {
  g_autoptr(LiftGeometry) airframe = lift_multirotor_build_airframe(shape, false);
  for (guint i = 0; i < airframe->vertices->len; i++) {
    const LiftVertex *vertex = get_vertex(airframe, i);
    g_assert_cmpfloat(lift_vec3_length(from_floats(vertex->position)), <, 1.05 * shape->reach);
    g_assert_cmpfloat_with_epsilon(lift_vec3_length(from_floats(vertex->normal)), 1, 1e-4);
  }
  g_assert_cmpfloat(get_volume(airframe), >, 4 * shape->body.x * shape->body.y * shape->body.z);

  for (int i = 0; i < shape->rotor_count; i++) {
    LiftColor color = lift_palette_rotor(i);
    g_assert_cmpfloat(get_distance(airframe, shape->hubs[i], &color), <, 0.4 * shape->rotor_radius);
  }
  double tolerance = 1e-5 * shape->reach;
  for (int i = 0; i < LIFT_FOOT_COUNT; i++)
    g_assert_cmpfloat(get_distance(airframe, shape->feet[i], NULL), <, tolerance);
  g_assert_cmpfloat_with_epsilon(airframe->low.z, shape->feet[0].z, tolerance);

  LiftColor nose = lift_palette_axis(0);
  g_assert_cmpfloat(get_distance(airframe, lift_vec3(shape->body.x, 0, 0), &nose), <,
                    shape->body.z);
  g_assert_cmpfloat(get_distance(airframe, lift_vec3(-shape->body.x, 0, 0), &nose), >,
                    0.8 * shape->body.x);
}

static void test_even_layouts(void) {
  for (int rotors = 1; rotors <= LIFT_MAX_ROTORS; rotors++) {
    const LiftShape shapes[] = {make_shape(rotors, 0.04), make_shape(rotors, 1.2)};
    assert_airframe_follows(&shapes[0]);
    assert_airframe_follows(&shapes[1]);
  }
}

static void test_odd_layout(void) {
  LiftShape shape = make_shape(4, 0.3);
  shape.hubs[0] = lift_vec3(0, 0, 0.1);
  shape.hubs[1] = lift_vec3(0, 0, 0);
  shape.hubs[2] = lift_vec3(-0.3, 0.05, 0.03);
  shape.hubs[3] = lift_vec3(-0.3, 0.05, -0.03);
  assert_airframe_follows(&shape);
}

static void test_blades_taper(void) {
  g_autoptr(LiftGeometry) propeller = lift_multirotor_build_propeller(false);
  g_assert_cmpfloat_with_epsilon(propeller->low.x, -1, 1e-6);
  g_assert_cmpfloat_with_epsilon(propeller->high.x, 1, 1e-6);
  g_assert_cmpfloat(get_volume(propeller), >, 0);
  for (guint i = 0; i < propeller->vertices->len; i++) {
    LiftVec3 position = from_floats(get_vertex(propeller, i)->position);
    if (fabs(position.x) > 0.9)
      g_assert_cmpfloat(fabs(position.y), <, 0.5 * propeller->high.y);
  }
}

/* The first part with that mesh, or one of no opacity. */
static LiftPart find_part(const LiftScene *scene, LiftMeshId mesh) {
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(LiftPart));
  lift_parts_add_vehicle(parts, scene);
  lift_overlays_add_parts(scene, &(LiftView){0}, parts);
  for (guint i = 0; i < parts->len; i++) {
    if (g_array_index(parts, LiftPart, i).mesh == mesh)
      return g_array_index(parts, LiftPart, i);
  }
  return (LiftPart){0};
}

static void test_blades_blur(void) {
  LiftScene scene = make_hover(lift_vec3(0, 0, 1));
  g_assert_cmpfloat(find_part(&scene, LIFT_MESH_PROPELLER).opacity, ==, 0);
  g_assert_cmpfloat(find_part(&scene, LIFT_MESH_BLUR).opacity, ==, 1);
  g_assert_cmpfloat(find_part(&scene, LIFT_MESH_BLUR).scale.x, ==, scene.shape.rotor_radius);

  scene.playback = 0;
  g_assert_cmpfloat(find_part(&scene, LIFT_MESH_PROPELLER).opacity, ==, 1);
  g_assert_cmpfloat(find_part(&scene, LIFT_MESH_BLUR).opacity, >, 0);

  scene.playback = 1;
  for (int i = 0; i < scene.shape.rotor_count; i++)
    scene.rotors[i].speed = 0;
  g_assert_cmpfloat(find_part(&scene, LIFT_MESH_PROPELLER).opacity, ==, 1);
  g_assert_cmpfloat(find_part(&scene, LIFT_MESH_BLUR).opacity, ==, 0);
}

static void test_spin_direction(void) {
  for (int spin = -1; spin <= 1; spin += 2) {
    LiftScene scene = make_hover(lift_vec3(0, 0, 1));
    scene.playback = 0;
    scene.shape.spins[0] = spin;
    double before = lift_quat_to_euler(find_part(&scene, LIFT_MESH_PROPELLER).attitude).z;
    scene.rotors[0].angle = 0.1;
    double after = lift_quat_to_euler(find_part(&scene, LIFT_MESH_PROPELLER).attitude).z;
    g_assert_cmpfloat_with_epsilon(after - before, -0.1 * spin, 1e-9);
  }
}

static double get_thrust_length(double thrust) {
  LiftScene scene = make_hover(lift_vec3(0, 0, 1));
  scene.overlays = LIFT_OVERLAY_THRUST;
  scene.rotors[0].thrust = thrust;
  return find_part(&scene, LIFT_MESH_ARROW_SHAFT).scale.z +
         find_part(&scene, LIFT_MESH_ARROW_HEAD).scale.z;
}

static void test_thrust_arrows(void) {
  g_assert_cmpfloat_with_epsilon(get_thrust_length(1.5) / get_thrust_length(0.5), 3, 1e-9);
}

static double get_z_label_height(LiftFrame frame) {
  LiftScene scene = make_hover(lift_vec3(0, 0, 1));
  scene.overlays = LIFT_OVERLAY_AXES;
  scene.frame = frame;
  LiftView view = lift_camera_get_view(&(LiftCamera){0}, &scene, 560, 620);
  LiftLabel labels[LIFT_MAX_LABELS];
  g_assert_cmpint(lift_overlays_get_labels(&scene, &view, labels), ==, 3);
  g_assert_cmpstr(labels[2].text, ==, "z");
  return lift_view_project(&view, lift_view_see(&view, scene.position)).y - labels[2].center.y;
}

static void test_axes_follow_frame(void) {
  g_assert_cmpfloat(get_z_label_height(LIFT_FRAME_ENU), >, 100);
  g_assert_cmpfloat(get_z_label_height(LIFT_FRAME_NED), <, -100);
}

static void test_labels_keep_apart(void) {
  LiftScene scene = make_circuit(1);
  scene.shape = make_shape(LIFT_MAX_ROTORS, 1);
  LiftView view = lift_camera_get_view(&(LiftCamera){0}, &scene, 560, 620);
  LiftLabel labels[LIFT_MAX_LABELS];
  int count = lift_overlays_get_labels(&scene, &view, labels);
  g_assert_cmpint(count, >, 10);
  g_assert_cmpstr(labels[0].text, ==, "4.5 m/s");
  for (int i = 0; i < count; i++) {
    for (int j = 0; j < i; j++) {
      LiftPoint a = labels[i].center;
      LiftPoint b = labels[j].center;
      g_assert_cmpfloat(hypot(a.x - b.x, a.y - b.y), >=, LIFT_LABEL_SIZE);
    }
  }
}

static void test_models_fill_boxes(void) {
  for (LiftActorShape shape = 0; shape <= LIFT_ACTOR_ROVER; shape++) {
    LiftActor actor = make_actor(shape, lift_vec3(0, 0, 0));
    actor.size = lift_vec3(2, 2, 2);
    g_autoptr(LiftGeometry) model = lift_actor_shape_build(shape, false);
    LiftVec3 low = lift_actor_shape_locate(&actor, model->low);
    LiftVec3 high = lift_actor_shape_locate(&actor, model->high);
    const double extents[] = {-low.x, -low.y, -low.z, high.x, high.y, high.z};
    for (size_t i = 0; i < G_N_ELEMENTS(extents); i++)
      g_assert_cmpfloat_with_epsilon(extents[i], 1, 0.05);
    g_assert_cmpfloat(get_volume(model), >, 0);
  }
}

static void test_camera_turns_with_gimbal(void) {
  LiftScene scene = make_hover(lift_vec3(0, 0, 1));
  scene.gimbal_attitude = lift_quat_from_euler(lift_vec3(0, 0.8, 0));
  g_assert_cmpfloat(find_part(&scene, LIFT_MESH_CAMERA).attitude.y, ==, 0);
  scene.has_gimbal = true;
  LiftPart camera = find_part(&scene, LIFT_MESH_CAMERA);
  g_assert_cmpfloat(camera.attitude.y, ==, scene.gimbal_attitude.y);
  g_assert_cmpfloat(camera.position.x, >, 0);
  g_assert_cmpfloat(camera.position.z - camera.scale.z, >, 1 + scene.shape.feet[0].z);
}

static void test_shadow_lies_on_slope(void) {
  g_autoptr(LiftTerrain) terrain = make_terrain(81, 2, get_ridge_height);
  LiftScene scene = make_hover(lift_vec3(30, 0, 15));
  scene.terrain = terrain;
  LiftVec3 light = {-0.8, 0, 0.6};
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(LiftPart));
  lift_parts_add_vehicle(parts, &scene);
  lift_parts_cast_shadow(parts, 0, &scene, scene.position, light);
  for (guint i = 0; i < parts->len; i++) {
    const LiftPart *part = &g_array_index(parts, LiftPart, i);
    LiftVec3 spot = lift_placement_apply(&part->shadow, part->position);
    LiftVec3 ray = lift_vec3_unit(lift_vec3_sub(part->position, spot));
    g_assert_cmpfloat_with_epsilon(spot.z, get_ridge_height(spot.x, spot.y), 1e-4);
    g_assert_cmpfloat(lift_vec3_distance(ray, light), <, 1e-9);
  }
}

/* At 20 frames a second, in ten seconds. */
static int count_flashes(LiftScene scene, double start) {
  int count = 0;
  bool was_lit = false;
  for (int frame = 0; frame < 200; frame++) {
    scene.time = start + frame / 20.0;
    bool lit = lift_lights_get_flash(&scene) > 0;
    count += lit && !was_lit;
    was_lit = lit;
  }
  return count;
}

static void test_strobe(void) {
  LiftScene scene = {.strobe = true, .sun = {-1, 0, -0.01}};
  for (int i = 0; i < 50; i++)
    g_assert_cmpint(count_flashes(scene, 400.5 + 0.001 * i), ==, 20);
  g_assert_cmpint(count_flashes((LiftScene){.sun = scene.sun}, 0), ==, 0);
  g_assert_cmpint(count_flashes((LiftScene){.strobe = true, .sun = {-1, 0, 0.01}}, 0), ==, 0);
}

/* Not even where the moon takes over from the sun. */
static void test_light_never_jumps(void) {
  double before = 0;
  for (int i = 0; i <= 2000; i++) {
    double elevation = G_PI / 2 * (1 - i / 1000.0);
    LiftLighting look = lift_lighting_for_sun(lift_vec3(cos(elevation), 0, sin(elevation)));
    double green = lift_lighting_get_tint(&look).green;
    g_assert_cmpfloat(green, >, 0.3);
    if (i > 0)
      g_assert_cmpfloat_with_epsilon(green, before, 0.01);
    before = green;
  }
}

static void test_scene_equality(void) {
  LiftScene scene = make_circuit(1);
  scene.has_gimbal = scene.has_sea = scene.has_forces = true;
  scene.cast = (LiftCast){1, {make_actor(LIFT_ACTOR_CAR, lift_vec3(0, 0, 0))}};
  LiftScene other = scene;
  double *const numbers[] = {
      &other.time,
      &other.playback,
      &other.shape.hubs[3].y,
      &other.shape.spins[3],
      &other.shape.body.z,
      &other.shape.feet[3].x,
      &other.shape.reach,
      &other.position.z,
      &other.velocity.y,
      &other.attitude.z,
      &other.rotors[3].angle,
      &other.rotors[3].speed,
      &other.target.x,
      &other.rotors[3].thrust,
      &other.target_heading,
      &other.setpoint.y,
      &other.wind.z,
      &other.trail[511].x,
      &other.shape.rotor_rise,
      &other.shape.rotor_radius,
      &other.gimbal_attitude.y,
      &other.field_of_view,
      &other.sea_level,
      &other.sun.z,
      &other.rotors[3].collective,
      &other.cyclic_roll,
      &other.cyclic_pitch,
      &other.disc_normal.x,
      &other.stick.roll,
      &other.stick.pitch,
      &other.stick.yaw,
      &other.lift.y,
      &other.weight.z,
      &other.cast.items[0].size.y,
      &other.cast.items[0].position.x,
      &other.cast.items[0].velocity.x,
      &other.cast.items[0].attitude.z,
  };
  for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
    other = scene;
    *numbers[i] += 1e-6;
    g_assert_false(lift_scene_equal(&scene, &other));
  }

  bool *const switches[] = {&other.strobe,  &other.has_gimbal, &other.wireframe,
                            &other.has_sea, &other.mars,       &other.has_forces};
  for (size_t i = 0; i < G_N_ELEMENTS(switches); i++) {
    other = scene;
    *switches[i] = !*switches[i];
    g_assert_false(lift_scene_equal(&scene, &other));
  }
  other = scene;
  other.terrain = &(LiftTerrain){0};
  g_assert_false(lift_scene_equal(&scene, &other));
  other = scene;
  other.flight_count = 1;
  other.flights[0].has_body = true;
  LiftScene turned = other;
  turned.flights[0].attitude.x += 1e-6;
  g_assert_false(lift_scene_equal(&turned, &other));

  other = scene;
  other.rotors[4].speed = 1;
  other.cast.items[1].size.x = 1;
  g_assert_true(lift_scene_equal(&scene, &other));
  other.overlays = 0;
  g_assert_false(lift_scene_equal(&scene, &other));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/parts/even-layouts", test_even_layouts);
  g_test_add_func("/parts/odd-layout", test_odd_layout);
  g_test_add_func("/parts/blades-taper", test_blades_taper);
  g_test_add_func("/parts/blades-blur", test_blades_blur);
  g_test_add_func("/parts/spin-direction", test_spin_direction);
  g_test_add_func("/parts/thrust-arrows", test_thrust_arrows);
  g_test_add_func("/parts/axes-follow-frame", test_axes_follow_frame);
  g_test_add_func("/parts/labels-keep-apart", test_labels_keep_apart);
  g_test_add_func("/parts/models-fill-boxes", test_models_fill_boxes);
  g_test_add_func("/parts/camera-turns-with-gimbal", test_camera_turns_with_gimbal);
  g_test_add_func("/parts/shadow-lies-on-slope", test_shadow_lies_on_slope);
  g_test_add_func("/parts/strobe", test_strobe);
  g_test_add_func("/parts/light-never-jumps", test_light_never_jumps);
  g_test_add_func("/parts/scene-equality", test_scene_equality);
  return g_test_run();
}
