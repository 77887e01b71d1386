#include "base/number.h"
#include "base/words.h"
#include "support/asserts.h"
#include "support/folder.h"
#include "support/real-data.h"
#include "terrain/heightmap.h"
#include "terrain/pictures.h"

#include <json-glib/json-glib.h>
#include <sys/stat.h>

enum {
  SEED = 4097
};

#define HEADER "ncols 3\nnrows 2\ncellsize 10\n"

static LiftHeightmap *read_bytes(const char *bytes, size_t size, GError **error) {
  FILE *stream = fmemopen((void *)bytes, size, "rb");
  LiftHeightmap *map = lift_heightmap_read(stream, error);
  g_assert_cmpint(fclose(stream), ==, 0);
  return map;
}

static LiftHeightmap *read_text(const char *text) {
  g_autoptr(GError) error = NULL;
  LiftHeightmap *map = read_bytes(text, strlen(text), &error);
  if (!map)
    g_error("%s, for\n%.500s", error->message, text);
  return map;
}

static LiftHeightmap *load(const char *path) {
  g_autoptr(GError) error = NULL;
  LiftHeightmap *map = lift_heightmap_load(path, &error);
  g_assert_no_error(error);
  return map;
}

static void assert_holds(const LiftHeightmap *map, int columns, const float *values, int count) {
  g_assert_cmpint(map->columns, ==, columns);
  g_assert_cmpint(map->rows, ==, count / columns);
  for (int i = 0; i < count; i++)
    g_assert_cmpfloat(map->values[i], ==, values[i]);
}

static void assert_refused(const char *path, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_heightmap_load(path, &error));
  lift_assert_contains(error->message, cause);
}

static void test_every_kind_of_grey_png(void) {
  static const int kinds[][2] = {{PNG_COLOR_TYPE_GRAY, 8},       {PNG_COLOR_TYPE_GRAY, 16},
                                 {PNG_COLOR_TYPE_GRAY_ALPHA, 8}, {PNG_COLOR_TYPE_GRAY_ALPHA, 16},
                                 {PNG_COLOR_TYPE_RGB, 8},        {PNG_COLOR_TYPE_RGB_ALPHA, 16},
                                 {PNG_COLOR_TYPE_PALETTE, 8}};
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (size_t round = 0; round < 140; round++) {
    const int *kind = kinds[round % G_N_ELEMENTS(kinds)];
    int columns = g_rand_int_range(random, 2, 20);
    Picture picture = {columns, g_rand_int_range(random, 2, 20), kind[0], kind[1], round % 2, 7};
    guint16 levels[20 * 20];
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++)
      levels[i] = (guint16)(i == 2 ? 7 : g_rand_int_range(random, 8, 1 << picture.depth));
    write_picture("misnamed.csv", &picture, levels);

    g_autoptr(LiftHeightmap) map = load("misnamed.csv");
    g_assert_true(map->columns == columns && map->rows == picture.rows);
    g_assert_cmpuint(map->missing, ==, (picture.colour_type & PNG_COLOR_MASK_ALPHA) != 0);
    for (int i = 0; i < columns * picture.rows; i++)
      g_assert_true(map->values[i] == (float)levels[i] || (i == 2 && map->missing));
  }
}

static void test_files_that_hold_no_heights(void) {
  png_image image = {
      .version = PNG_IMAGE_VERSION, .width = 2, .height = 2, .format = PNG_FORMAT_RGB};
  png_image_write_to_file(&image, "a", 0, (png_byte[]){1, 1, 1, 2, 2, 2, 30, 90, 30, 4, 4, 4}, 0,
                          NULL);
  assert_refused("a", "row 2, column 1: this pixel has a colour");
  write_picture("a", &(Picture){.columns = 16386, .rows = 900000, .depth = 16}, NULL);
  assert_refused("a", "limit of 16,385");
  write_picture("a", &(Picture){.columns = 50, .rows = 50, .depth = 16}, NULL);
  assert_refused("a", "damaged or cut short");
  lift_folder_write("a", "II*");
  assert_refused("a", "gdal_translate");
  g_file_set_contents("a", "1,2\n3,4\n\0\0", 10, NULL);
  assert_refused("a", "not a text file");
  lift_folder_write("a", "");
  assert_refused("a", "no heights were found");
  g_assert_cmpint(mkfifo("pipe", 0600), ==, 0);
  assert_refused("pipe", "a pipe");
  assert_refused(".", "a folder");
}

/* Each holds 1.5, -2 and 30 over 4, 5 and 6.25, and gives this warning or none. */
static const char *const spellings[][2] = {
    {"1.5,-2,30\n4,5,6.25"},
    {"\xef\xbb\xbf"
     "1.5, -2, 30,\r\n\r\n4, 5, 6.25\r\n\x1a"},
    {"1,5;-2;30\r4;5;6,25\r"},
    {"\"1,5\",\"−2\",\"30\"\n\"4\",\"5\",\"6,25\"\n"},
    {"  1,5   -2 3e1\n 4\t5  6,25  # m\n"},
    {"1.500000000000000000e+00 -2.0e+00 +3E+01\n4. 5 625e-02\n"},
    {"# H\xf6he, 2024\n% too\nsep=|\nwest|middle|east\n1.5|-2|30 m\n4|5|6.25\n"},
    {"\t\t\t\n\t1.5\t-2\t30\t\n\t4\t5\t6.25\t\n\t\t\t\n"},
    {"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1.5,-2,30\n\"2\",4,5,6.25\n"},
    {",0,1,2\n0,1.5,-2,30\n1,4,5,6.25\n", "taken as labels"},
    {"Survey 2024\n1.5,-2,30\n4,5,6.25\n", "line 1 is taken as a heading"},
    {HEADER "1.5 -2 30\n4 5 6.25\n"},
    {"NROWS\t2\r\nNCols 3\r\nXLLCENTER 5e5\r\nyllcenter 4e6\r\ndx 2,5\r\ndy 3\r\nnodata_value "
     "nan\r\n"
     "1.5 -2 30 4\r\n5 6.25"},
    {HEADER "1.5 -2 30 4 5 6.25"},
    {HEADER "1.5 -2\n30 4\n5 6.25\n", "swapped"},
};

static void test_spellings(void) {
  static const float expected[] = {1.5F, -2, 30, 4, 5, 6.25F};
  for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
    g_autoptr(LiftHeightmap) map = read_text(spellings[i][0]);
    assert_holds(map, 3, expected, 6);
    g_assert_true(map->lowest == -2 && map->highest == 30);
    g_assert_cmpuint(map->warnings->len, ==, spellings[i][1] != NULL);
    if (spellings[i][1])
      lift_assert_contains(map->warnings->pdata[0], spellings[i][1]);
  }
}

static void test_doubtful_files_warn(void) {
  static const char *const cases[][2] = {
      {"1,500;987\n2,250;900\n", "1,500 is taken as 1.5"},
      {"1.500;987\n2.250;900\n", "1.500 is taken as 1.5"},
      {"1\t2\t3\n\t\t\n\t\n4\t5\t6\n", "missing in 3 of its 9"},
      {"0,1,2,3\n50,52,51,50\n", "like column numbers"},
      {"1,50\n2,52\n3,51\n4,55\n", "like row numbers"},
      {"1,,3\n,,\nNaN,#N/A,-9999\n4,5,6\n", "missing in 7 of its 12"},
      {HEADER "NODATA_value 0\n0 -9999 1\n0.0 2 3\n", "missing in 2 of its 6"},
      {HEADER "NODATA_value -3.40282e+38\n-3.4028234663852886e+38 1 1\n1 2 3\n", "in 1 of its 6"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftHeightmap) map = read_text(cases[i][0]);
    g_assert_cmpuint(map->warnings->len, ==, 1);
    lift_assert_contains(map->warnings->pdata[0], cases[i][1]);
  }
}

static void test_faults_have_a_place_and_a_cause(void) {
  static const char *const cases[][2] = {
      {"1,2,3\n4,5\n7,8,9\n", "line 2 has 2 cells, but line 1 has 3"},
      {"1,2,3\n4,5,6,7\n", "line 2 has 4 cells"},
      {"1,2,3\n,\n7,8,9\n", "line 2 has 2 cells"},
      {"1,2,\n4,5\n7,8,9\n", "line 2 has 2 cells"},
      {"1,2,3\n# a note\n4,5O,6\n", "line 3, column 3: “5O” is not a number"},
      {"1,2x,3\n4,5,6\n7,8,9\n", "line 1, column 3: “2x”"},
      {"1,2,3\na,b,c\n7,8,9\n", "line 2, column 1: “a”"},
      {"1,2\n3,4 ft\n", "“4 ft”"},
      {"1,2\n3,1e999\n", "too large"},
      {"1,5;2\n3;4.5\n", "line 2, column 3: “4.5” has another decimal mark"},
      {"1,2,3\n", "3 × 1 heights"},
      {"nan,nan\nnan,nan\n", "all of its cells are missing"},
      {"x,y,z\n0,0,5\n1,0,6\n", "a table of named columns"},
      {"time [s],position.z [m]\n0,2\n1,2\n", "a table of named columns"},
      {HEADER "1 2\n4 5 6\n", "line 4 has 2 heights, but “ncols” is 3"},
      {HEADER "1 2 3\n4 5", "line 5 has 2 heights"},
      {HEADER "1 2 3\n", "after 3 heights"},
      {HEADER "1 2 3\n4 5 6\n7 8 9\n", "after 9 heights"},
      {"ncols 2\nnrows 5\ncellsize 1\n1 2\n3\n4 5 6\n7 8\n9 0\n", "line 5 has 1 heights"},
      {HEADER "1 2 3\n4 5..0 6\n", "line 5, column 3: “5..0”"},
      {HEADER "nodata_valu 0\n", "Did you mean “NODATA_value”?"},
      {HEADER "nrows 2\n", "line 4, column 1: “nrows” is given twice"},
      {"ncols 3\nnrows\n", "“nrows” takes one number"},
      {"ncols 2.5\n", "has a fraction"},
      {"ncols 2\ncellsize 0\n", "not above 0"},
      {"ncols 2\nnrows 2\ndx 1\n1 2\n3 4\n", "no “cellsize”"},
      {"ncols 16386\nnrows 99999999999\ncellsize 1\n", "limit of 16,385"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    lift_folder_write("a", cases[i][0]);
    assert_refused("a", cases[i][1]);
  }
}

static void test_the_limit_of_a_matrix(void) {
  for (int count = 16385; count < 16390; count++)
    for (int is_tall = 0; is_tall < 2; is_tall++) {
      g_autoptr(GString) text = g_string_new(NULL);
      for (int i = 1; i <= 2 * count; i++)
        g_string_append(text, i % (is_tall ? 2 : count) ? "7," : "7\n");
      g_autoptr(GError) error = NULL;
      g_autoptr(LiftHeightmap) map = read_bytes(text->str, text->len, &error);
      if (count == 16385)
        g_assert_true(map && map->columns * map->rows == 2 * count);
      else
        lift_assert_contains(error->message, "limit of 16,385");
    }
}

/* Long enough for lines, line ends and characters to straddle the reader's chunks. */
static void test_random_grids_read_back(void) {
  static const char *const separators[] = {" ", "\t", ";", ",", ", "};
  static const char *const ends[] = {"\n", "\r\n", "\r"};
  static const char *const encodings[] = {"UTF-8", "UTF-16", "UTF-16BE", "UTF-8"};
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int round = 0; round < 60; round++) {
    int columns = g_rand_int_range(random, 4, 150);
    int count = columns * g_rand_int_range(random, 2, 150);
    g_autofree float *values = g_new(float, count);
    g_autoptr(GString) text = g_string_new("# 🗻\n");
    if (round % 10 == 0)
      g_string_printf(text, "ncols %d\nnrows %d\ncellsize 1\n", columns, count / columns);
    for (int i = 0; i < count; i++) {
      LiftDigits digits = lift_number_format(g_rand_double_range(random, -400, 9000), 1 + i % 17);
      values[i] = (float)g_ascii_strtod(digits.text, NULL);
      g_string_append(text, round % 2 && round % 5 < 3 ? g_strdelimit(digits.text, ".", ',')
                                                       : digits.text);
      g_string_append(text, (i + 1) % columns ? separators[round % 5] : ends[round % 3]);
    }
    size_t size = 0;
    g_autofree char *bytes =
        g_convert(text->str, -1, encodings[round % 4], "UTF-8", NULL, &size, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(LiftHeightmap) map = read_bytes(bytes, size, &error);
    g_assert_no_error(error);
    assert_holds(map, columns, values, count);
  }
}

static void assert_is_read_or_refused(const GString *bytes) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftHeightmap) map = read_bytes(bytes->str, bytes->len, &error);
  g_assert_true(map ? !error : g_utf8_validate(error->message, -1, NULL));
  for (int i = 0; map && i < map->columns * map->rows; i++)
    g_assert_true(isfinite(map->values[i]));
}

static void test_damaged_files_are_read_or_refused(void) {
  write_picture("a", &(Picture){3, 2, PNG_COLOR_TYPE_GRAY, 16, true, 0},
                (guint16[]){1, 2, 3, 4, 5, 6});
  g_autofree char *picture = NULL;
  size_t size = 0;
  g_file_get_contents("a", &picture, &size, NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (size_t round = 0; round < 6000; round++) {
    size_t pick = round % (G_N_ELEMENTS(spellings) + 1);
    g_autoptr(GString) bytes =
        pick ? g_string_new(spellings[pick - 1][0]) : g_string_new_len(picture, (gssize)size);
    for (int harm = g_rand_int_range(random, 1, 5); harm > 0; harm--) {
      static const char pieces[] = "0123456789,.;-e\" \t\n\r#x\xff";
      int at = g_rand_int_range(random, 0, (int)bytes->len);
      if (g_rand_boolean(random))
        g_string_insert_c(bytes, at, pieces[g_rand_int_range(random, 0, sizeof pieces)]);
      else
        g_string_erase(bytes, at, 1);
    }
    assert_is_read_or_refused(round % 7 ? bytes : g_string_truncate(bytes, bytes->len / 2));
  }
}

static void test_a_hole_in_a_slope_is_filled_by_the_slope(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (int row = 0; row < 61; row++)
    for (int column = 0; column < 75; column++) {
      if (hypot(column - 40, row - 28) > 18)
        g_string_append_printf(text, "%d", 100 + 2 * column - row);
      g_string_append_c(text, column < 74 ? ',' : '\n');
    }
  g_autoptr(LiftHeightmap) map = read_text(text->str);
  g_assert_cmpuint(map->missing, >, 1000);
  for (int row = 0; row < 61; row++)
    for (int column = 0; column < 75; column++)
      lift_assert_near(map->values[row * 75 + column], 100 + 2 * column - row, 0.5);
}

static void test_cells_in_degrees(void) {
  static const struct {
    const char *place;
    double east, north;
    const char *warning;
  } cases[] = {
      /* At 60°, a degree is 55,800 m by 111,412 m. */
      {"xllcorner 10\nyllcorner 59.999\ncellsize 0.001", 55.8, 111.41, "as degrees"},
      {"xllcenter -70\nyllcenter -60.0005\ndx 0.002\ndy 0.001", 111.6, 111.41, "as degrees"},
      {"xllcorner 500000\nyllcorner 60\ncellsize 0.05", 0.05, 0.05, NULL},
      {"xllcorner 0\nyllcorner 0\ncellsize 0.05", 0.05, 0.05, NULL},
      {"xllcorner 10\nyllcorner 20\ncellsize 0.5", 0.5, 0.5, "as metres"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strdup_printf("ncols 2\nnrows 2\n%s\n1 2\n3 4\n", cases[i].place);
    g_autoptr(LiftHeightmap) map = read_text(text);
    lift_assert_near(map->cell_east, cases[i].east, 0.01);
    lift_assert_near(map->cell_north, cases[i].north, 0.01);
    if (cases[i].warning)
      lift_assert_contains(map->cell_warning, cases[i].warning);
    else
      g_assert_null(map->cell_warning);
  }
}

static void test_real_file(const void *name) {
  g_autofree char *path = lift_real_data_find(name);
  if (!path)
    return;
  g_autofree char *facts_path = g_strconcat(path, ".expected.json", NULL);
  g_autofree char *text = lift_folder_read(facts_path);
  g_autoptr(JsonNode) facts = json_from_string(text, NULL);
  g_autoptr(LiftHeightmap) map = load(path);
  const char *const *keys = LIFT_WORDS("cols", "rows", "nodata_cells", "min", "max", "top_left",
                                       "top_right", "bottom_left");
  double found[] = {map->columns,
                    map->rows,
                    (double)map->missing,
                    map->lowest,
                    map->highest,
                    map->values[0],
                    map->values[map->columns - 1],
                    map->values[(size_t)(map->rows - 1) * map->columns]};
  for (int i = 0; keys[i]; i++)
    if (!json_object_get_null_member(json_node_get_object(facts), keys[i]))
      g_assert_cmpfloat(found[i], ==,
                        json_object_get_double_member(json_node_get_object(facts), keys[i]));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/heightmap/every-kind-of-grey-png", test_every_kind_of_grey_png);
  lift_folder_add_test("/heightmap/files-that-hold-no-heights", test_files_that_hold_no_heights);
  g_test_add_func("/heightmap/spellings", test_spellings);
  g_test_add_func("/heightmap/doubtful-files-warn", test_doubtful_files_warn);
  lift_folder_add_test("/heightmap/faults-have-a-place-and-a-cause",
                       test_faults_have_a_place_and_a_cause);
  g_test_add_func("/heightmap/the-limit-of-a-matrix", test_the_limit_of_a_matrix);
  g_test_add_func("/heightmap/random-grids-read-back", test_random_grids_read_back);
  lift_folder_add_test("/heightmap/damaged-files-are-read-or-refused",
                       test_damaged_files_are_read_or_refused);
  g_test_add_func("/heightmap/a-hole-in-a-slope-is-filled-by-the-slope",
                  test_a_hole_in_a_slope_is_filled_by_the_slope);
  g_test_add_func("/heightmap/cells-in-degrees", test_cells_in_degrees);
  g_test_add_data_func("/heightmap/real/holes", "heightmaps/hugo_site.asc", test_real_file);
  g_test_add_data_func("/heightmap/real/degrees", "heightmaps/srtm_colorado.asc", test_real_file);
  g_test_add_data_func("/heightmap/real/matrix", "heightmaps/srtm_colorado_matrix.csv",
                       test_real_file);
  g_test_add_data_func("/heightmap/real/8-bits", "heightmaps/jacksboro_8bit.png", test_real_file);
  g_test_add_data_func("/heightmap/real/16-bits", "heightmaps/jacksboro_16bit.png", test_real_file);
  return g_test_run();
}
