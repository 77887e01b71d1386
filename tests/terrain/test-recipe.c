#include "sim/scenario.h"
#include "support/asserts.h"
#include "support/folder.h"
#include "support/process.h"

static LiftScenario *parse(const char *terrain, const char *override, GError **error) {
  g_autofree char *text = g_strdup_printf("vehicle: x500\nworld:\n  terrain: %s\n", terrain);
  return lift_scenario_parse(text, "f", LIFT_WORDS(override), error);
}

static LiftTerrain *build_with(const char *terrain, const char *override) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) scenario = parse(terrain, override, &error);
  g_assert_no_error(error);
  return lift_terrain_ref(scenario->terrain);
}

static LiftTerrain *build(const char *terrain) {
  return build_with(terrain, NULL);
}

#define assert_height(terrain, x, y, height, tolerance) \
  lift_assert_near(lift_terrain_get_height(terrain, x, y), height, tolerance)

static void test_the_plain_mesh(void) {
  g_assert_null(build("none"));
  g_assert_null(build("{}"));
  g_assert_null(build_with("{generator: hills}", "world.terrain=none"));
  g_autoptr(LiftTerrain) plain = build("{spacing: 100}");
  g_assert_true(plain->columns == 41 && plain->rows == 41 && plain->highest == 0);
  lift_assert_vec3_near(lift_terrain_get_point(plain, 20, 20), lift_vec3(0, 0, 0), 1e-9);
  g_autoptr(LiftTerrain) moved = build("{offset: [1, 2, 3]}");
  lift_assert_vec3_near(lift_terrain_get_point(moved, 20, 21), lift_vec3(51, 2 + 50 * sqrt(3), 3),
                        1e-9);
}

static void test_a_landscape_is_added_north_first(void) {
  g_autoptr(LiftTerrain) terrain =
      build("{landscape: [[1, 2, 3], [4, 5, 6], [7, 8, 90 cm]], offset: [0, 0, 10], "
            "hills: [{height: 100, radius: 100}]}");
  assert_height(terrain, -100, 50 * sqrt(3), 11, 1e-6);
  assert_height(terrain, 100, -50 * sqrt(3), 10.9, 1e-6);
  assert_height(terrain, 50, 0, 65, 1e-6);
}

static void test_hills(void) {
  g_autoptr(LiftTerrain) terrain = build(
      "{columns: 201, rows: 201, spacing: 5, offset: [1000, 0, -10], hills: ["
      "{x: -200, y: 100, height: 40, radius: 200, cross_radius: 100, heading: 45, flatness: 0.5},"
      "{x: 300, height: -8, radius: 100}]}");
  assert_height(terrain, 800, 100, 30, 1e-5);
  assert_height(terrain, 860, 160, 30, 1e-5);
  assert_height(terrain, 800 + 150 / G_SQRT2, 100 + 150 / G_SQRT2, 10, 0.2);
  assert_height(terrain, 800 + 75 / G_SQRT2, 100 - 75 / G_SQRT2, 10, 0.2);
  assert_height(terrain, 880, 20, -10, 1e-5);
  assert_height(terrain, 1300, 0, -18, 1e-5);
}

static void test_an_irregular_hill_has_bays_and_no_cliffs(void) {
  g_autoptr(LiftTerrain) terrain = build(
      "{columns: 201, rows: 241, spacing: 5, hills: [{height: 10, radius: 240, irregularity: 1}]}");
  double lowest = 10;
  double highest = 0;
  for (int degrees = 0; degrees < 360; degrees++) {
    double angle = degrees * G_PI / 180;
    double height = lift_terrain_get_height(terrain, 140 * cos(angle), 140 * sin(angle));
    lowest = MIN(lowest, height);
    highest = MAX(highest, height);
    for (int out = 0; out < 500; out += 4)
      g_assert_cmpfloat(
          lift_terrain_get_facet(terrain, out * cos(angle), out * sin(angle)).normal.z, >, 0.95);
  }
  g_assert_cmpfloat(highest - lowest, >, 2);
  g_assert_cmpfloat(terrain->plain, ==, 0);
}

static void test_generators(void) {
  for (const char *const *kind = LIFT_WORDS("hills", "dunes", "mountains"); *kind; kind++) {
    g_autofree char *text = g_strdup_printf(
        "{generator: %s, relief: 50, wavelength: 300, columns: 201, rows: 201, spacing: 10}",
        *kind);
    g_autoptr(LiftTerrain) terrain = build(text);
    g_assert_true(terrain->lowest >= 0 && terrain->lowest < 12);
    g_assert_true(terrain->highest > 35 && terrain->highest <= 50);

    g_autoptr(LiftTerrain) again = build(text);
    g_autoptr(LiftTerrain) reseeded = build_with(text, "seed=7");
    g_autoptr(LiftTerrain) own_seed = build_with(text, "world.terrain.seed=7");
    g_assert_true(lift_terrain_equal(terrain, again));
    g_assert_false(lift_terrain_equal(terrain, reseeded));
    g_assert_true(lift_terrain_equal(reseeded, own_seed));

    g_autoptr(LiftTerrain) finer = build_with(text, "world.terrain.spacing=4");
    for (int x = -300; x < 300; x += 7)
      assert_height(finer, x, -x, lift_terrain_get_height(terrain, x, -x), 5);
  }
}

static void test_mountains_are_higher_than_hills(void) {
  g_autoptr(LiftTerrain) hills = build("{generator: hills}");
  g_autoptr(LiftTerrain) mountains = build("{generator: mountains}");
  g_assert_true(hills->highest > 50 && hills->highest <= 100);
  g_assert_true(mountains->highest > 350 && mountains->highest <= 700);
}

static void test_relief_fades_on_low_ground(void) {
  const char *text = "{columns: 101, rows: 101, spacing: 10, offset: [0, 0, -10], wavelength: 200, "
                     "fade: [1, 6], hills: [{height: 20, radius: 400}]}";
  g_autoptr(LiftTerrain) smooth = build(text);
  g_autoptr(LiftTerrain) rough = build_with(text, "world.terrain.generator=hills");
  g_autoptr(LiftTerrain) unfaded = build_with(text, "world.terrain={generator: hills, fade: none}");
  for (int i = 0; i < 101 * 101; i++) {
    g_assert_true((rough->heights[i] == smooth->heights[i]) == (smooth->heights[i] <= 11) ||
                  fabsf(smooth->heights[i] - 11) < 0.01F);
    g_assert_true(smooth->heights[i] < 16 || rough->heights[i] == unfaded->heights[i]);
  }
}

/* The plane z = 100 + x / 10 + y / 5 about the middle, in cells of 20 m by 50 m. */
static void write_slope(const char *path, const char *header) {
  g_autoptr(GString) text = g_string_new(header);
  for (int row = 0; row < 11; row++)
    for (int column = 0; column < 21; column++)
      g_string_append_printf(text, "%d%c", 100 + 2 * (column - 10) - 10 * (row - 5),
                             column < 20 ? ' ' : '\n');
  lift_folder_write(path, text->str);
}

static void test_a_file_keeps_its_size_and_shape(void) {
  write_slope("a.asc", "ncols 21\nnrows 11\ndx 20\ndy 50\n");
  write_slope("a.csv", "");
  const char *const *same =
      LIFT_WORDS("a.asc", "{file: a.asc, spacing: 7}", "{file: a.asc, columns: 50}",
                 "{file: a.asc, columns: 30, rows: 30}", "{file: a.csv, cell_size: [20, 50]}");
  for (; *same; same++) {
    g_autoptr(LiftTerrain) terrain = build(*same);
    for (int x = -150; x <= 150; x += 50)
      for (int y = -200; y <= 200; y += 50)
        assert_height(terrain, x, y, 100 + x / 10.0 + y / 5.0, 1e-4);
    g_assert_true(terrain->origin.x <= -200 + 1e-6 && terrain->origin.y <= -250 + 1e-6);
    g_assert_true(terrain->origin.x > -300 && terrain->origin.y > -300);
  }
  g_autoptr(LiftTerrain) scaled =
      build("{file: a.csv, spacing: 10, height_scale: 1 ft, offset: [5, 0, -1]}");
  assert_height(scaled, 55, 0, 110 * 0.3048 - 1, 1e-4);
}

static void test_faults_stand_at_their_keys(void) {
  lift_folder_write("bad.csv", "1,2\n3,x\n");
  lift_folder_write("high.csv", "1,2\n3,500000\n");
  static const char *const cases[][3] = {
      {"bad.csv", "f:3:12: world.terrain.file: ", "bad.csv: line 2, column 3"},
      {"{file: gone.png}", "f:3:19: world.terrain.file: ", "no such file"},
      {"dunes", "f:3:12:", "{generator: dunes}"},
      {"https://example.org/a.png", "f:3:12:", "only local files"},
      {"high.csv", "f:3:12:", "height_scale"},
      {"{columns: 16386}", "world.terrain.columns", "16385"},
      {"{fade: [5, 5]}", "world.terrain.fade", "not above"},
      {"{hills: [{height: 5}]}", "world.terrain.hills.1", "“radius” is missing"},
      {"{landscape: [[1, 2], [3, 4, 5]]}", "f:3:33:", "row 2 has 3 numbers"},
      {"{landscape: [[1, 2], [3, x]]}", "f:3:37:", "not a number"},
      {"{landscape: [1, 2]}", "f:3:25:", "rows of numbers"},
      {"{landscape: [[1, 2], [3, 4]], rows: 41}", "f:3:24:", "2 rows of 2, and the mesh has 41"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(cases[i][0], NULL, &error));
    lift_assert_contains(error->message, cases[i][1]);
    lift_assert_contains(error->message, cases[i][2]);
  }
}

static void test_what_will_not_show_warns(void) {
  lift_folder_write("deep.csv", "0,20000\n40000,65535\n");
  static const char *const cases[][2] = {
      {"{generator: dunes, wavelength: 80}", "too coarse"},
      {"{hills: [{height: 5, radius: 30}]}", "between the points"},
      {"deep.csv", "not in metres"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftScenario) scenario = parse(cases[i][0], NULL, NULL);
    lift_assert_contains(scenario->warnings[0], cases[i][1]);
  }
}

static void test_info(void) {
  lift_folder_write("heights", "ncols 3\nnrows 2\ncellsize 10\n1.1 2 3\n4 -9999 6\n");
  g_autoptr(LiftOutcome) file = lift_outcome_expect(lift_run("info heights --json"), 0);
  const char *const *keys = LIFT_WORDS("columns", "rows", "min", "max", "missing", "extent/0");
  for (int i = 0; keys[i]; i++)
    g_assert_cmpfloat(lift_outcome_get_number(file, keys[i]), ==,
                      ((double[]){3, 2, 1.1, 6, 1, 20})[i]);
  lift_assert_contains(file->err, "heights: world.terrain.file: heights are missing in 1");

  g_autoptr(LiftOutcome) text = lift_outcome_expect(lift_run("info heights"), 0);
  lift_assert_contains(text->out, "3 columns by 2 rows");
  g_autoptr(LiftOutcome) scenario =
      lift_outcome_expect(lift_run("info hover --set world.terrain=heights --json"), 0);
  g_assert_cmpfloat(lift_outcome_get_number(scenario, "terrain/spacing"), ==, 10);
  g_assert_cmpfloat(lift_outcome_get_number(scenario, "terrain/file/max"), ==, 6);

  lift_folder_write("bad.csv", "1,2\n3,x\n");
  g_autoptr(LiftOutcome) bad = lift_outcome_expect(lift_run("info bad.csv"), 1);
  lift_assert_contains(bad->err, "liftscope: bad.csv: line 2, column 3");
  lift_folder_write("good.csv", "1,2\n3,4\n");
  g_autoptr(LiftOutcome) over = lift_outcome_expect(lift_run("run good.csv -o good.csv"), 1);
  lift_assert_contains(over->err, "also an input");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/recipe/the-plain-mesh", test_the_plain_mesh);
  g_test_add_func("/recipe/a-landscape-is-added-north-first",
                  test_a_landscape_is_added_north_first);
  g_test_add_func("/recipe/hills", test_hills);
  g_test_add_func("/recipe/an-irregular-hill-has-bays-and-no-cliffs",
                  test_an_irregular_hill_has_bays_and_no_cliffs);
  g_test_add_func("/recipe/generators", test_generators);
  g_test_add_func("/recipe/mountains-are-higher-than-hills", test_mountains_are_higher_than_hills);
  g_test_add_func("/recipe/relief-fades-on-low-ground", test_relief_fades_on_low_ground);
  lift_folder_add_test("/recipe/a-file-keeps-its-size-and-shape",
                       test_a_file_keeps_its_size_and_shape);
  lift_folder_add_test("/recipe/faults-stand-at-their-keys", test_faults_stand_at_their_keys);
  lift_folder_add_test("/recipe/what-will-not-show-warns", test_what_will_not_show_warns);
  lift_folder_add_test("/recipe/info", test_info);
  return g_test_run();
}
