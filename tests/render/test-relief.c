/* The triangles that stand for a terrain. */
#include "render/relief.h"
#include "render/scenes.h"

static const LiftDetail DETAIL = {.grain = 18};

static LiftVec3 get_corner(const LiftRelief *relief, const GArray *faces, guint index) {
  guint32 vertex = g_array_index(faces, guint32, index);
  const float *position =
      g_array_index(relief->lattice.vertices, LiftLatticeVertex, vertex).position;
  return lift_vec3(position[0], position[1], position[2]);
}

/* The distance along a unit vector from the eye to the nearest land, or infinity. */
static double trace(const LiftRelief *relief, LiftVec3 ray) {
  double nearest = INFINITY;
  for (guint i = 0; i < relief->land->len; i += 3) {
    LiftVec3 a = get_corner(relief, relief->land, i);
    LiftVec3 b = get_corner(relief, relief->land, i + 1);
    LiftVec3 c = get_corner(relief, relief->land, i + 2);
    if (lift_vec3_dot(ray, lift_vec3_cross(a, b)) > 0 ||
        lift_vec3_dot(ray, lift_vec3_cross(b, c)) > 0 ||
        lift_vec3_dot(ray, lift_vec3_cross(c, a)) > 0)
      continue;
    LiftVec3 normal = lift_vec3_cross(lift_vec3_sub(b, a), lift_vec3_sub(c, a));
    nearest = fmin(nearest, lift_vec3_dot(a, normal) / lift_vec3_dot(ray, normal));
  }
  return nearest;
}

static LiftVec3 on_ground(const LiftTerrain *terrain, double x, double y, double height) {
  return lift_vec3(x, y, lift_terrain_get_height(terrain, x, y) + height);
}

static LiftScene make_scene(LiftTerrain *terrain, LiftVec3 position) {
  LiftScene scene = make_hover(position);
  scene.terrain = terrain;
  return scene;
}

/* Also beyond the mesh's edge, and however far the eye is from the vehicle. */
static void test_exact_under_vehicle(void) {
  g_autoptr(LiftTerrain) terrain = make_terrain(101, 5, get_rough_height);
  g_autoptr(LiftRelief) relief = lift_relief_new();
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int i = 0; i < 60; i++) {
    LiftVec3 place = on_ground(terrain, g_rand_double_range(random, -330, 330),
                               g_rand_double_range(random, -330, 330), 0);
    LiftScene scene = make_scene(terrain, place);
    double height = i % 2 ? 2 : 900;
    LiftView view = make_view(lift_vec3(place.x, place.y, place.z + height), G_PI / 2, i);
    lift_relief_build(relief, &scene, &view, DETAIL);
    g_assert_cmpfloat_with_epsilon(trace(relief, lift_vec3(0, 0, -1)), height, 1e-3);
  }
}

/* Every vertex that lies over an edge lies on it. */
static void assert_no_cracks(const LiftRelief *relief) {
  int junctions = 0;
  for (guint i = 0; i < relief->land->len; i++) {
    LiftVec3 from = get_corner(relief, relief->land, i);
    LiftVec3 span = lift_vec3_sub(get_corner(relief, relief->land, i / 3 * 3 + (i + 1) % 3), from);
    LiftVec3 middle = lift_vec3_add_scaled(from, span, 0.5);
    double tolerance = 1e-4 * lift_vec3_length(span);
    for (guint j = 0; j < relief->land->len; j++) {
      LiftVec3 gap = lift_vec3_sub(get_corner(relief, relief->land, j), middle);
      if (fabs(gap.x) + fabs(gap.y) < tolerance) {
        g_assert_cmpfloat(fabs(gap.z), <, tolerance);
        junctions++;
      }
    }
  }
  g_assert_cmpint(junctions, >, 50);
}

static void test_no_cracks(void) {
  g_autoptr(LiftTerrain) terrain = make_terrain(301, 3, get_rough_height);
  g_autoptr(LiftRelief) relief = lift_relief_new();
  for (int i = 0; i < 3; i++) {
    LiftScene scene = make_scene(terrain, on_ground(terrain, 100 * i, 30, 1));
    LiftView view = make_view(on_ground(terrain, -150, -20 * i, 40), 0.4, 0.2);
    lift_relief_build(relief, &scene, &view, (LiftDetail){.grain = 30});
    assert_no_cracks(relief);
  }
}

/* Through two changes of lattice, the ground at one place never moves fast. */
static void test_no_popping(void) {
  g_autoptr(LiftTerrain) terrain = make_terrain(201, 5, get_rough_height);
  g_autoptr(LiftRelief) relief = lift_relief_new();
  LiftScene scene = make_scene(terrain, lift_vec3(1e4, 0, 0));
  double before = 0;
  double largest = 0;
  for (int height = 40; height < 300; height++) {
    LiftView view = make_view(on_ground(terrain, 13, 7, height), G_PI / 2, 0);
    lift_relief_build(relief, &scene, &view, DETAIL);
    double error = trace(relief, lift_vec3(0, 0, -1)) - height;
    g_assert_cmpfloat_with_epsilon(error, before, 0.05);
    largest = fmax(largest, fabs(error));
    before = error;
  }
  g_assert_cmpfloat(largest, >, 0.3);
}

static void test_fills_view(void) {
  g_autoptr(LiftTerrain) terrain = make_terrain(101, 5, get_rough_height);
  g_autoptr(LiftRelief) relief = lift_relief_new();
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (int i = 0; i < 40; i++) {
    LiftVec3 eye = on_ground(terrain, g_rand_double_range(random, -500, 500),
                             g_rand_double_range(random, -500, 500), pow(10, i % 5 - 1));
    LiftScene scene = make_scene(terrain, eye);
    LiftView view = make_view(eye, g_rand_double_range(random, 0, 1.5), i);
    lift_relief_build(relief, &scene, &view, DETAIL);
    for (int j = 0; j < 50; j++) {
      LiftVec3 seen = {view.focal_length, view.width * g_rand_double_range(random, -0.5, 0.5),
                       view.height * g_rand_double_range(random, -0.5, 0.5)};
      LiftVec3 ray = lift_vec3_unit(lift_mat3_apply(&view.axes, seen));
      if (ray.z < -0.004)
        g_assert_true(isfinite(trace(relief, ray)));
    }
  }
}

static guint64 count_triangles(int points, double spacing, LiftVec3 eye) {
  g_autoptr(LiftTerrain) terrain = lift_terrain_new(points, points, spacing, lift_vec3(0, 0, 0));
  lift_terrain_finish(terrain);
  g_autoptr(LiftRelief) relief = lift_relief_new();
  LiftScene scene = make_scene(terrain, eye);
  LiftView view = make_view(eye, 0.3, 0.7);
  lift_relief_build(relief, &scene, &view, DETAIL);
  return relief->land->len / 3;
}

static void test_work_is_bounded(void) {
  LiftVec3 eye = {10, 10, 4};
  g_assert_cmpuint(count_triangles(4097, 5, eye), <, 2 * count_triangles(257, 5, eye));
  g_assert_cmpuint(count_triangles(2, 0.001, lift_vec3(0, 0, 0.01)), <, 10000);
  g_assert_cmpuint(count_triangles(41, 0.001, lift_vec3(1e9, -1e9, 1)), <, 10000);
  g_assert_cmpuint(count_triangles(41, 1e5, lift_vec3(0, 0, 1e12)), <, 10000);
  g_assert_cmpuint(count_triangles(41, 100, lift_vec3(1e100, 0, 1)), ==, 0);
}

static void test_hills_cast_shadows(void) {
  g_autoptr(LiftTerrain) terrain = make_terrain(81, 4, get_ridge_height);
  g_autoptr(LiftRelief) relief = lift_relief_new();
  LiftScene scene = make_scene(terrain, lift_vec3(50, 0, 30));
  scene.sun = lift_vec3(-0.98, 0, 0.2);
  LiftView view = make_view(lift_vec3(50, 0, 100), G_PI / 2, 0);
  lift_relief_build(relief, &scene, &view, (LiftDetail){.grain = 8});
  int shaded = 0;
  for (guint i = 0; i < relief->lattice.vertices->len; i++) {
    const LiftLatticeVertex *vertex =
        &g_array_index(relief->lattice.vertices, LiftLatticeVertex, i);
    if (vertex->position[0] < -5)
      g_assert_cmpfloat(vertex->sunshine, >, 0.99);
    shaded += vertex->position[0] > 22 && vertex->sunshine < 0.01F;
  }
  g_assert_cmpint(shaded, >, 50);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/relief/exact-under-vehicle", test_exact_under_vehicle);
  g_test_add_func("/relief/no-cracks", test_no_cracks);
  g_test_add_func("/relief/no-popping", test_no_popping);
  g_test_add_func("/relief/fills-view", test_fills_view);
  g_test_add_func("/relief/work-is-bounded", test_work_is_bounded);
  g_test_add_func("/relief/hills-cast-shadows", test_hills_cast_shadows);
  return g_test_run();
}
