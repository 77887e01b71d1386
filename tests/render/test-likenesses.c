/* The Mars helicopter, its forces and its rocks, and the airplane, before OpenGL sees them. */
#include "render/camera.h"
#include "render/overlays.h"
#include "render/parts.h"
#include "render/rocks.h"
#include "render/scenes.h"

static GArray *find_parts(const LiftScene *scene, LiftMeshId mesh) {
  LiftView view = lift_camera_get_view(&(LiftCamera){0}, scene, 560, 620);
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(LiftPart));
  lift_parts_add_vehicle(parts, scene);
  lift_overlays_add_parts(scene, &view, parts);
  for (guint i = parts->len; i-- > 0;) {
    if (g_array_index(parts, LiftPart, i).mesh != mesh)
      g_array_remove_index(parts, i);
  }
  return parts;
}

static LiftPart get_part(const LiftScene *scene, LiftMeshId mesh, guint index) {
  g_autoptr(GArray) parts = find_parts(scene, mesh);
  g_assert_cmpuint(index, <, parts->len);
  return g_array_index(parts, LiftPart, index);
}

/* A vector of the mesh, in the world. */
static LiftVec3 carry(LiftPart part, LiftVec3 vector) {
  return lift_quat_rotate(part.attitude, lift_vec3_multiply(vector, part.scale));
}

static LiftVec3 get_position(const LiftGeometry *geometry, guint index) {
  const float *position = g_array_index(geometry->vertices, LiftVertex, index).position;
  return lift_vec3(position[0], position[1], position[2]);
}

/* How far all of the vehicle's parts reach in a direction. */
static double get_extent(const LiftScene *scene, LiftVec3 direction) {
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(LiftPart));
  lift_parts_add_vehicle(parts, scene);
  double extent = 0;
  for (guint i = 0; i < parts->len; i++) {
    LiftPart part = g_array_index(parts, LiftPart, i);
    g_autoptr(LiftGeometry) mesh = lift_parts_build_mesh(part.mesh, &scene->shape, false);
    for (guint j = 0; j < mesh->vertices->len; j++) {
      LiftVec3 point = lift_vec3_add(part.position, carry(part, get_position(mesh, j)));
      extent = fmax(extent, lift_vec3_dot(point, direction));
    }
  }
  return extent;
}

static void test_helicopter_follows_shape(void) {
  LiftScene scene = make_helicopter(lift_vec3(0, 0, 0));
  g_assert_cmpfloat_with_epsilon(get_extent(&scene, lift_vec3(0, 0, 1)), 0.25, 0.005);
  g_assert_cmpfloat_with_epsilon(get_extent(&scene, lift_vec3(0, 0, -1)), 0.24, 1e-6);
  g_assert_cmpfloat_with_epsilon(get_extent(&scene, lift_vec3(1, 0, 0)), 0.605, 0.005);

  scene.shape.rotor_radius = 1;
  scene.shape.hubs[0].z = 0.5;
  scene.shape.feet[2].z = -0.6;
  g_assert_cmpfloat_with_epsilon(get_extent(&scene, lift_vec3(0, 0, 1)), 0.58, 0.02);
  g_assert_cmpfloat_with_epsilon(get_extent(&scene, lift_vec3(0, 0, -1)), 0.6, 1e-6);
  g_assert_cmpfloat_with_epsilon(get_extent(&scene, lift_vec3(1, 0, 0)), 1, 0.005);
}

/* Whichever way a blade goes, its leading edge is the raised one, and more so on the side that must
 * rise. */
static void test_blades_show_pitch(void) {
  LiftScene scene = make_helicopter(lift_vec3(0, 0, 1));
  scene.rotors[0].collective = 0.1;
  scene.rotors[1].collective = 0.2;
  scene.cyclic_roll = 0.05;
  scene.cyclic_pitch = 0.03;
  LiftScene later = scene;
  later.rotors[0].angle = later.rotors[1].angle = 1;
  for (guint i = 0; i < 4; i++) {
    int rotor = i < 2 ? 1 : 0;
    LiftPart blade = get_part(&scene, LIFT_MESH_BLADE, i);
    LiftVec3 span = lift_vec3_unit(carry(blade, lift_vec3(1, 0, 0)));
    LiftVec3 chord = lift_vec3_unit(carry(blade, lift_vec3(0, 1, 0)));
    LiftVec3 moved = carry(get_part(&later, LIFT_MESH_BLADE, i), lift_vec3(1, 0, 0));
    g_assert_cmpfloat(blade.opacity, ==, 1);
    g_assert_cmpfloat(lift_vec3_dot(moved, chord), >, 0);
    g_assert_cmpfloat(lift_vec3_cross(span, moved).z * scene.shape.spins[rotor], <, 0);
    g_assert_cmpfloat_with_epsilon(
        asin(chord.z), scene.rotors[rotor].collective + 0.05 * span.y - 0.03 * span.x, 1e-9);
  }
}

static void test_rotors_lean(void) {
  LiftScene scene = make_helicopter(lift_vec3(0, 0, 1));
  scene.attitude = lift_quat_from_euler(lift_vec3(0, 0, 2));
  scene.disc_normal = lift_vec3(0.6, 0, 0.8);
  LiftVec3 up = {0, 0, 1};
  LiftVec3 normal = lift_vec3_unit(carry(get_part(&scene, LIFT_MESH_BLUR, 0), up));
  g_assert_cmpfloat(lift_vec3_distance(normal, scene.disc_normal), <, 1e-9);
  g_assert_cmpfloat_with_epsilon(carry(get_part(&scene, LIFT_MESH_AIRFRAME, 0), up).z, 1, 1e-9);
}

static LiftVec3 get_arrow(const LiftScene *scene, guint index) {
  LiftVec3 up = {0, 0, 1};
  return lift_vec3_add(carry(get_part(scene, LIFT_MESH_ARROW_SHAFT, index), up),
                       carry(get_part(scene, LIFT_MESH_ARROW_HEAD, index), up));
}

static void test_forces(void) {
  LiftScene scene = make_helicopter(lift_vec3(0, 0, 1));
  scene.overlays = LIFT_OVERLAY_THRUST | LIFT_OVERLAY_AXES;
  scene.has_forces = true;
  scene.weight = lift_vec3(0, 0, -1);
  const LiftVec3 lifts[] = {{0, 0, 1.2}, {0, 0.3, 1}, {0, -0.3, 1}, {0, 0, 0.3}, {0, 0, 1}};
  for (size_t i = 0; i < G_N_ELEMENTS(lifts); i++) {
    scene.lift = lifts[i];
    LiftView view = lift_camera_get_view(&(LiftCamera){0}, &scene, 560, 620);
    LiftLabel labels[LIFT_MAX_LABELS];
    g_assert_cmpint(lift_overlays_get_labels(&scene, &view, labels), ==, 3);
    g_assert_cmpstr(labels[0].text, ==, "Lift");
    g_assert_cmpstr(labels[1].text, ==, "Weight");
    g_assert_cmpstr(labels[2].text, ==, "Net");

    LiftVec3 sum = lift_vec3_add(get_arrow(&scene, 0), get_arrow(&scene, 1));
    if (i == G_N_ELEMENTS(lifts) - 1)
      continue;
    g_assert_cmpfloat(lift_vec3_distance(sum, get_arrow(&scene, 2)), <, 1e-9);
    double pixel_size = lift_view_see(&view, scene.position).x / view.focal_length;
    g_assert_cmpfloat(lift_vec3_length(sum) / pixel_size, >, 35);
  }
}

static void test_rocks_leave_room(void) {
  LiftScene scene = make_helicopter(lift_vec3(0, 0, 0.24));
  LiftView view = make_view(lift_vec3(-2.5, 0, 1), 0.2, 0);
  LiftLighting look = lift_lighting_on_mars(scene.sun);
  g_autoptr(LiftGeometry) rocks = lift_geometry_new(false);
  g_autoptr(LiftGeometry) shadows = lift_geometry_new(false);
  lift_rocks_scatter(rocks, shadows, &scene, &view, &look);
  g_assert_cmpuint(rocks->vertices->len, >, 3000);
  g_assert_cmpuint(shadows->vertices->len, >, 600);
  for (guint i = 0; i < rocks->vertices->len; i++) {
    LiftVec3 point = lift_vec3_add(view.eye, get_position(rocks, i));
    g_assert_cmpfloat(hypot(point.x, point.y), >, 0.5);
    g_assert_cmpfloat(point.z, <, 0.03 + 0.04 * hypot(point.x, point.y));
    g_assert_cmpfloat(point.z, >, -1e-4);
  }
}

static void test_airplane_follows_shape(void) {
  LiftScene scene = make_airplane(lift_vec3(0, 0, 0), LIFT_QUAT_IDENTITY);
  for (int round = 0; round < 2; round++) {
    for (int foot = 0; foot < LIFT_FOOT_COUNT; foot++) {
      LiftVec3 tip = scene.shape.feet[foot];
      g_assert_cmpfloat_with_epsilon(get_extent(&scene, lift_vec3_unit(tip)), lift_vec3_length(tip),
                                     0.02);
    }
    scene.shape.feet[0].x = 1;
    scene.shape.feet[1].y = -7;
    scene.shape.feet[3].y = 7;
  }
}

static LiftVec3 get_trailing_edge(const LiftScene *scene, LiftMeshId mesh, guint index) {
  return carry(get_part(scene, mesh, index), lift_vec3(-1, 0, 0));
}

static void test_control_surfaces(void) {
  LiftScene scene = make_airplane(lift_vec3(0, 0, 100), LIFT_QUAT_IDENTITY);
  scene.stick = (LiftSceneStick){1, 1, 1};
  for (guint i = 0; i < 2; i++) {
    bool right = get_part(&scene, LIFT_MESH_AILERON, i).scale.y < 0;
    g_assert_cmpfloat((right ? 1 : -1) * get_trailing_edge(&scene, LIFT_MESH_AILERON, i).z, >, 0.3);
    g_assert_cmpfloat(get_trailing_edge(&scene, LIFT_MESH_ELEVATOR, i).z, >, 0.3);
  }
  g_assert_cmpfloat(get_trailing_edge(&scene, LIFT_MESH_RUDDER, 0).y, <, -0.3);

  LiftVec3 before = get_trailing_edge(&scene, LIFT_MESH_BLUR, 0);
  scene.time = 0.1;
  g_assert_cmpfloat(lift_vec3_distance(before, get_trailing_edge(&scene, LIFT_MESH_BLUR, 0)), >,
                    0.1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/likenesses/helicopter-follows-shape", test_helicopter_follows_shape);
  g_test_add_func("/likenesses/blades-show-pitch", test_blades_show_pitch);
  g_test_add_func("/likenesses/rotors-lean", test_rotors_lean);
  g_test_add_func("/likenesses/forces", test_forces);
  g_test_add_func("/likenesses/rocks-leave-room", test_rocks_leave_room);
  g_test_add_func("/likenesses/airplane-follows-shape", test_airplane_follows_shape);
  g_test_add_func("/likenesses/control-surfaces", test_control_surfaces);
  return g_test_run();
}
