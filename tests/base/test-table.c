#include "base/column-title.h"
#include "base/table.h"
#include "support/asserts.h"
#include "support/folder.h"
#include "support/real-data.h"

static LiftTable *parse(const char *text) {
  g_autoptr(GError) error = NULL;
  LiftTable *table = lift_table_parse(text, &error);
  if (!table)
    g_error("%s\nin:\n%s", error->message, text);
  return table;
}

static double *read_column(const LiftTable *table, const char *name, LiftUnit kind,
                           GError **error) {
  int column = lift_table_find_column(table, name, error);
  if (column < 0)
    return NULL;
  LiftReading reading = {.kind = kind, .unit = lift_table_get_column(table, column)->unit};
  return lift_table_dup_numbers(table, column, &reading, error);
}

/* The column in SI, such as "1 2.5 nan"; or else the error's message. */
static char *describe(const char *text, const char *name, LiftUnit kind) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftTable) table = lift_table_parse(text, &error);
  g_autofree double *values = table ? read_column(table, name, kind, &error) : NULL;
  if (!values)
    return g_strdup(error->message);
  GString *list = g_string_new(NULL);
  for (int row = 0; row < lift_table_count_rows(table); row++)
    g_string_append_printf(list, "%s%.9g", row ? " " : "", values[row]);
  return g_string_free(list, FALSE);
}

static void expect(const char *text, const char *name, LiftUnit kind, const char *expected) {
  g_autofree char *found = describe(text, name, kind);
  if (strcmp(found, expected) != 0)
    g_error("expected “%s”, not “%s”, in: %s", expected, found, text);
}

static void expect_refusal(const char *text, const char *name, const char *part) {
  g_autofree char *found = describe(text, name, LIFT_UNITLESS);
  lift_assert_contains(found, part);
}

static void test_ways_of_saving(void) {
  static const char *const texts[] = {
      "Speed,Thrust (N)\n950,2.5\n2400,1250.75",
      "Speed;Thrust (N)\n950;2,5\n2400;1250,75\n",
      "Speed;Thrust (N)\n950;2,5\n2.400;1.250,75\n",
      "Speed;Thrust (N)\n950;2,5\n2\u00a0400;1 250,75\n",
      "Speed;Thrust (N)\n950;2.5\n2'400;1’250.75\n",
      "Speed,Thrust (N)\n950,2.5\n\"2,400\",\"1,250.75\"\n",
      "Speed,Thrust (N)\n950,\"2,5\"\n2400,\"1250,75\"\n",
      "Speed\tThrust (N)\n950\t2,5\n2400\t1250,75\n",
      "Rotor speed\tThrust (N)\n950\t\t2.5\n2400\t\t1250.75\n",
      "  Rotor speed   Thrust (N)\n    950      2.5\n   2400  1250.75\n",
      "Static test at noon\nSpeed Thrust (N)\n950 2,5\n2400 1250,75\n",
      "Speed  Thrust\n(rpm)  (N)\n-----  ------\n950    2.5\n2400   1250.75\n",
      "```\n| Speed | Thrust (N) |\n|:--|--:|\n| 950 | 2.5 |\n| 2400 | 1250.75 |\n```\n",
      "sep=:\nSpeed:Thrust (N)\n950:2.5\n2400:1250.75\n",
      "\"Speed\" , \"Thrust\n(N)\"\n\"950\" , \" 2.5 \"\n\"2400\" , \"1250.75\"\n",
      "# Speed, Thrust [N]\n950, 2.5\n# warm, dry\n2400, 1250.75 # top\n",
      "Test,Monday\n# Speed,thrust_N\n950,2.5\n2400,1250.75\n",
      "Speed,Thrust (N)\n# warm, dry\n950,2.5\n2400,1250.75\n",
      "Motor test,\nVoltage,14.8\n,\nSpeed,Thrust\nrpm,N\n950,2.5\n,\n2400,1250.75\n,\n",
      "Diameter,Pitch\n10,4.5\n\nSpeed,Thrust (N)\n950,2.5\n2400,1250.75\n",
      "Speed,Thrust (N),\n950,2.5,\n2400,1250.75,\nTotal,1253.25,\n2 rows\n",
      "Speed,Thrust (N)\n950,2.5,\n2400,1250.75,\n",
      "Speed,Thrust (N)\n950,2.5\nSpeed,Thrust (N)\n2400,1250.75\n",
      "Speed,Thrust\n950 rpm,2500 mN\n2400 rpm,1250.75N\n",
      "Speed,Thrust（N）\n950,２．５\n2400,1.25075E+03\n",
      "Prop,Speed,Thrust (N),Note\n10\",950,2.5,\n10\",2400,1250.75,\"say \"\"a;b\"\"\"\n",
      "Prop,Speed,Thrust (N),Note\nAPC,950,2.5,\"\n,2400,1250.75,\"\n",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    expect(texts[i], "thrust", LIFT_NEWTON, "2.5 1250.75");
}

static void test_encodings(void) {
  static const char *const encodings[] = {"UTF-16", "WINDOWS-1252", "UTF-8"};
  for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
    size_t size = 0;
    g_autofree char *bytes = g_convert("n\tTorque (N·cm)\r\n1\t2,5\r2\t4\r\n", -1, encodings[i],
                                       "UTF-8", NULL, &size, NULL);
    g_assert_true(g_file_set_contents("table.csv", bytes, (gssize)size, NULL));
    g_autoptr(LiftTable) table = lift_table_read("table.csv", NULL);
    g_autofree double *torque = read_column(table, "torque", LIFT_NEWTON_METRE, NULL);
    lift_assert_near(torque[0], 0.025, 1e-15);
    g_assert_cmpint(lift_table_get_line(table, 1), ==, 3);
  }
}

static void test_titles(void) {
  static const char *const cases[][3] = {
      {"Thrust (gf)", "Thrust", "gf"},
      {"thrust[N]", "thrust", "N"},
      {"thrust_g", "thrust", "g"},
      {"Thrust - kgf", "Thrust", "kgf"},
      {"speed_rad_s", "speed", "rad/s"},
      {"torque_N_m", "torque", "N m"},
      {"Torque / N*m", "Torque", "N*m"},
      {"motorRPM", "motor", "RPM"},
      {"Thrust (g) (mean)", "Thrust (mean)", "g"},
      {"Efficiency (g/W)", "Efficiency", "g/W"},
      {"k [N/(rad/s)^2]", "k", "N/(rad/s)^2"},
      {"position.z", "position.z", ""},
      {"Thrust (", "Thrust", ""},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *name = NULL;
    g_autofree char *unit = NULL;
    lift_column_title_split(cases[i][0], &name, &unit);
    g_assert_cmpstr(name, ==, cases[i][1]);
    g_assert_cmpstr(unit, ==, cases[i][2]);
  }
}

static void test_gaps_are_not_zeros(void) {
  expect("t,a,b\n1,,5\n2,n/a,5\n3,#DIV/0!,5\n4,0,5\n5\n#N/A,7,5\n", "a", LIFT_UNITLESS,
         "nan nan nan 0 nan 7");
  expect("t\ta\tb\n1\t\t5\n2\t3\t6\n", "a", LIFT_UNITLESS, "nan 3");
  expect_refusal("t  a  b\n1     5\n2  3  6\n3  4  7\n", "1", "line 2 has 2 cells");
}

static void test_numbers_with_two_readings(void) {
  expect("a,b\n2950,212 g\n3900,371 g\n", "b", LIFT_KILOGRAM, "0.212 0.371");
  expect("0,1;0,77\n", "2", LIFT_UNITLESS, "0.77");
  expect("a;b\n1,500;1\n2,25;2\n", "a", LIFT_UNITLESS, "1.5 2.25");
  expect("a;b\n1,500;0.5\n900;2\n", "a", LIFT_UNITLESS, "1500 900");
  expect("a;b\n1.500;0,5\n900;2\n", "a", LIFT_UNITLESS, "1500 900");
  expect("a;b\n1,500;0.5\n0,250;2\n", "a", LIFT_UNITLESS, "1.5 0.25");
  expect("a,b\n1.500,1\n900,2\n", "a", LIFT_UNITLESS, "1.5 900");
  expect("a\tb\n1.500\t1\n2.250\t2\n", "a", LIFT_UNITLESS, "1.5 2.25");
  expect_refusal("a;b\n900;1\n1,500;2\n", "a", "line 3, “a”: “1,500” is 1500 with a decimal point");
  expect_refusal("a;b\n900;1\n1.500;2\n", "a", "Choose the decimal mark");
  expect_refusal("a\tb\n900\t1\n1.500\t2\n", "a", "line 3");
  expect_refusal("a;b;c\n1,500;0.5;0,5\n", "a", "line 2");

  g_autoptr(LiftTable) table = parse("a;b\n1,500;2\n");
  g_autofree double *chosen =
      lift_table_dup_numbers(table, 0, &(LiftReading){.mark = LIFT_MARK_COMMA}, NULL);
  g_assert_cmpfloat(chosen[0], ==, 1.5);
}

static void test_refusals(void) {
  expect_refusal("", "1", "no rows of numbers");
  expect_refusal("a,b\n", "1", "no rows of numbers");
  expect_refusal("1,2,3\n4,5\n7,8,9\n", "1", "line 2 has 2 cells, but line 1 has 3");
  expect_refusal("a,b\n1,2\n3,4,5\n", "a", "line 3 has 3 cells, but the header in line 1 has 2");
  expect_refusal("a,b,note\n1,2,\n3,1,250,\n", "b", "line 3 has 4 cells");
  expect_refusal("a,b,c\n1,2,3\n4,about 5,6\n", "b", "line 3, “b”: “about 5” is not a number");
  expect_refusal("a\tb\tc\n1\t2\t3\n4\tabout 5\t6\n", "b", "“about 5” is not a number");
  expect_refusal("a,b,c\n1,2,3\n4,1.2.3,6\n", "b", "“1.2.3” is not a number");
  expect_refusal("a,b\n1,2\n3,1e999\n", "b", "too large");
  expect_refusal("a,b\n1,2\n3,4\nb,a\n5,6\n7,8\n", "a", "a second table");
  expect_refusal("a,b\nm,g\n1,2\n3,4\na,b\nm,kg\n5,6\n7,8\n", "a", "line 7");
  expect_refusal("a,b\n1,2\n", "c", "from 1 to 2, or a title: a, b");
  expect_refusal("a,a\n1,2\n", "a", "columns 1 and 2");

  g_autoptr(GString) wide = g_string_new("1");
  for (int i = 0; i < 32768; i++)
    g_string_append(wide, ",1");
  expect_refusal(wide->str, "1", "limit of 32768");
}

static void test_text_and_skipped_lines(void) {
  g_autoptr(LiftTable) table = parse("Title\n"
                                     "time,ns,z,armed\n"
                                     "2024-05-01 12:00:00,1714564800123456789,1,\"a\nb\"\n"
                                     "paused\n"
                                     "2024-05-01 12:00:01,1714564801123456789,2,True\n"
                                     "Mean:,3,1.5\n");
  g_assert_cmpint(lift_table_count_rows(table), ==, 2);
  g_assert_cmpstr(lift_table_get_text(table, 0, 0), ==, "2024-05-01 12:00:00");
  g_assert_cmpstr(lift_table_get_text(table, 1, 1), ==, "1714564801123456789");
  g_assert_cmpint(lift_table_get_line(table, 1), ==, 6);
  int count = 0;
  const int *lines = lift_table_get_skipped_lines(table, &count);
  g_assert_cmpmem(lines, count * sizeof *lines, ((int[]){5, 7}), sizeof(int[2]));
}

#define PICK(random, ...) \
  ((const char *[]){      \
      __VA_ARGS__})[g_rand_int_range(random, 0, G_N_ELEMENTS(((const char *[]){__VA_ARGS__})))]

typedef struct {
  const char *separator, *mark, *grouper, *quote, *end;
} Dialect;

static Dialect pick_dialect(GRand *random) {
  Dialect dialect = {.separator = PICK(random, ",", ", ", ";", "\t", " | ", "   ", " ")};
  dialect.mark = PICK(random, ".", ",");
  dialect.grouper = PICK(random, "", "\u00a0", *dialect.mark == '.' ? "," : ".");
  bool needs_quotes = *dialect.separator == *dialect.mark || *dialect.separator == *dialect.grouper;
  dialect.quote = needs_quotes ? "\"" : PICK(random, "", "\"");
  dialect.end = PICK(random, "", dialect.separator);
  return dialect;
}

static void append_hundredths(GString *text, const Dialect *dialect, int value) {
  int whole = abs(value) / 100;
  g_string_append_printf(text, "%s%s", dialect->quote, value < 0 ? "-" : "");
  if (whole >= 1000)
    g_string_append_printf(text, "%d%s%03d", whole / 1000, dialect->grouper, whole % 1000);
  else
    g_string_append_printf(text, "%d", whole);
  g_string_append_printf(text, "%s%02d%s", dialect->mark, abs(value) % 100, dialect->quote);
}

static void check_random_table(GRand *random) {
  int values[6][5];
  int rows = g_rand_int_range(random, 1, 7);
  int columns = g_rand_int_range(random, 2, 6);
  Dialect dialect = pick_dialect(random);
  g_autoptr(GString) text = g_string_new(PICK(random, "", "Report\n\n", "# made, by; 2 hands\n"));
  bool has_header = g_rand_boolean(random);
  for (int row = has_header ? -1 : 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      g_string_append(text, column ? dialect.separator : "");
      if (row < 0) {
        g_string_append_printf(text, "x%d (m)", column);
        continue;
      }
      values[row][column] = g_rand_int_range(random, -999999, 999999) >> (row % 3 * 6);
      append_hundredths(text, &dialect, values[row][column]);
    }
    g_string_append_printf(text, "%s%s", dialect.end, PICK(random, "\n", "\n", "\n \n"));
  }

  g_autoptr(LiftTable) table = parse(text->str);
  if (lift_table_count_rows(table) != rows || lift_table_count_columns(table) != columns)
    g_error("wrong shape of:\n%s", text->str);
  for (int column = 0; column < columns; column++) {
    g_autofree double *read = lift_table_dup_numbers(table, column, &(LiftReading){0}, NULL);
    if (has_header)
      g_assert_cmpstr(lift_table_get_column(table, column)->unit, ==, "m");
    for (int row = 0; row < rows; row++)
      if (!read || read[row] != values[row][column] / 100.0)
        g_error("wrong value in:\n%s", text->str);
  }
}

static void test_any_dialect_round_trips(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int i = 0; i < 2000; i++)
    check_random_table(random);
}

static void test_any_text_gives_a_table_or_an_error(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  int table_count = 0;
  for (int i = 0; i < 5000; i++) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int length = g_rand_int_range(random, 0, 30); length > 0; length--)
      g_string_append(text, PICK(random, "1", "20", "500", ",", ",", ";", "\t", " ", "\n", "\n",
                                 "\"", ".", "#", "e", "-", "(", ")", "g", "é", "\u00a0", "sep="));
    g_autoptr(GError) error = NULL;
    g_autoptr(LiftTable) table = lift_table_parse(text->str, &error);
    g_assert_true(!table != !error);
    table_count += table != NULL;
    for (int column = 0; table && column < lift_table_count_columns(table); column++) {
      g_assert_true(g_utf8_validate(lift_table_get_column(table, column)->name, -1, NULL));
      g_assert_true(g_utf8_validate(lift_table_get_text(table, 0, column), -1, NULL));
      g_free(lift_table_dup_numbers(table, column, &(LiftReading){.kind = LIFT_NEWTON}, NULL));
    }
  }
  g_assert_cmpint(table_count, >, 100);
}

static void test_real_files(void) {
  static const struct {
    const char *name, *column;
    int rows, columns;
    double first;
  } files[] = {
      {"heightmaps/srtm_colorado_matrix.csv", "3", 144, 240, 2573},
      {"csv/px4_gazebo_quad_sim.csv", "timestamp", 5564, 30, 13550000},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *path = lift_real_data_find(files[i].name);
    if (!path)
      return;
    g_autoptr(LiftTable) table = lift_table_read(path, NULL);
    g_assert_cmpint(lift_table_count_rows(table), ==, files[i].rows);
    g_assert_cmpint(lift_table_count_columns(table), ==, files[i].columns);
    g_autofree double *values = read_column(table, files[i].column, LIFT_UNITLESS, NULL);
    g_assert_cmpfloat(values[0], ==, files[i].first);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/table/ways-of-saving", test_ways_of_saving);
  lift_folder_add_test("/table/encodings", test_encodings);
  g_test_add_func("/table/titles", test_titles);
  g_test_add_func("/table/gaps-are-not-zeros", test_gaps_are_not_zeros);
  g_test_add_func("/table/numbers-with-two-readings", test_numbers_with_two_readings);
  g_test_add_func("/table/refusals", test_refusals);
  g_test_add_func("/table/text-and-skipped-lines", test_text_and_skipped_lines);
  g_test_add_func("/table/any-dialect-round-trips", test_any_dialect_round_trips);
  g_test_add_func("/table/any-text-gives-a-table-or-an-error",
                  test_any_text_gives_a_table_or_an_error);
  g_test_add_func("/table/real-files", test_real_files);
  return g_test_run();
}
