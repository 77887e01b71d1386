#include "physics/terrain.h"
#include "support/asserts.h"

enum {
  SEED = 41
};

static LiftTerrain *make_rough(GRand *random) {
  int columns = g_rand_int_range(random, 2, 12);
  int rows = g_rand_int_range(random, 2, 12);
  double spacing = g_rand_double_range(random, 1, 50);
  LiftTerrain *terrain = lift_terrain_new(columns, rows, spacing, lift_random_vec3(random, 500));
  for (int i = 0; i < columns * rows; i++)
    terrain->heights[i] = (float)g_rand_double_range(random, -spacing, spacing);
  lift_terrain_finish(terrain);
  return terrain;
}

static double measure_level(LiftVec3 a, LiftVec3 b) {
  return hypot(a.x - b.x, a.y - b.y);
}

static void assert_is_surface(const LiftTerrain *terrain, LiftVec3 a, LiftVec3 b, LiftVec3 c,
                              GRand *random) {
  lift_assert_near(measure_level(a, b), terrain->spacing, 1e-9);
  lift_assert_near(measure_level(b, c), terrain->spacing, 1e-9);
  lift_assert_near(measure_level(c, a), terrain->spacing, 1e-9);
  lift_assert_near(lift_terrain_get_height(terrain, a.x, a.y), a.z, 1e-9);

  LiftVec3 first = lift_vec3_sub(b, a);
  LiftVec3 second = lift_vec3_sub(c, a);
  double u = g_rand_double_range(random, 0.01, 0.98);
  double v = g_rand_double_range(random, 0.005, 0.99 - u);
  LiftVec3 inside =
      lift_vec3_add(a, lift_vec3_add(lift_vec3_scale(first, u), lift_vec3_scale(second, v)));
  LiftFacet facet = lift_terrain_get_facet(terrain, inside.x, inside.y);
  lift_assert_near(facet.height, inside.z, 1e-9);
  lift_assert_vec3_near(facet.normal, lift_vec3_unit(lift_vec3_cross(first, second)), 1e-9);
}

/* So the surface is continuous, and is the one that is drawn, on the rim too. */
static void test_the_surface_is_that_of_equilateral_triangles(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int round = 0; round < 30; round++) {
    g_autoptr(LiftTerrain) terrain = make_rough(random);
    for (int row = -5; row < terrain->rows + 5; row++)
      for (int column = -5; column < terrain->columns + 5; column++) {
        LiftVec3 right = lift_terrain_get_point(terrain, column + 1, row);
        LiftVec3 top = lift_terrain_get_point(terrain, column + (row & 1), row + 1);
        assert_is_surface(terrain, lift_terrain_get_point(terrain, column, row), right, top,
                          random);
        assert_is_surface(terrain, right,
                          lift_terrain_get_point(terrain, column + (row & 1) + 1, row + 1), top,
                          random);
      }
  }
}

static void test_it_ends_in_a_plain_within_its_range(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(LiftTerrain) terrain = make_rough(random);
  for (int i = 0; i < 10000; i++) {
    LiftVec3 place =
        lift_vec3_add(terrain->origin, lift_random_vec3(random, 15 * terrain->spacing));
    double height = lift_terrain_get_height(terrain, place.x, place.y);
    g_assert_true(height >= terrain->lowest - 1e-9 && height <= terrain->highest + 1e-9);
  }
  const double far[] = {1e4, -1e7, 4e10, -1e300, INFINITY, NAN};
  for (size_t i = 0; i < G_N_ELEMENTS(far); i++) {
    LiftFacet facet = lift_terrain_get_facet(terrain, far[i], -far[i]);
    lift_assert_near(facet.height, terrain->plain, 1e-9);
    lift_assert_near(facet.normal.z, 1, 1e-12);
  }
  g_assert_cmpfloat(lift_terrain_get_height(NULL, 3, 4), ==, 0);
}

static void test_the_rim_of_a_slope_is_not_ribbed(void) {
  g_autoptr(LiftTerrain) terrain = lift_terrain_new(81, 81, 1, (LiftVec3){0});
  for (int row = 0; row < terrain->rows; row++)
    for (int column = 0; column < terrain->columns; column++)
      lift_terrain_get_row(terrain, row)[column] =
          (float)lift_terrain_get_east(terrain, column, row);
  lift_terrain_finish(terrain);
  /* Here the slope is at the height of the plain. */
  for (int row = -8; row < 0; row++)
    lift_assert_near(
        lift_terrain_get_height(terrain, 40 + terrain->plain, row * LIFT_TERRAIN_ROW_PITCH),
        terrain->plain, 0.03);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/terrain/the-surface-is-that-of-equilateral-triangles",
                  test_the_surface_is_that_of_equilateral_triangles);
  g_test_add_func("/terrain/it-ends-in-a-plain-within-its-range",
                  test_it_ends_in_a_plain_within_its_range);
  g_test_add_func("/terrain/the-rim-of-a-slope-is-not-ribbed",
                  test_the_rim_of_a_slope_is_not_ribbed);
  return g_test_run();
}
