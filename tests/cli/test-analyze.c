/* `liftscope analyze`, and its agreement with Octave's control package. */
#include "support/asserts.h"
#include "support/folder.h"
#include "support/process.h"

#include <complex.h>

static double get_number(JsonArray *array, guint index) {
  return json_array_get_double_element(array, index);
}

static double compare_margins(JsonObject *own, JsonObject *theirs) {
  double largest = 0;
  for (const char *const *loop =
           (const char *const[]){"roll", "pitch", "yaw", "height", "position", NULL};
       *loop; loop++) {
    JsonObject *found = json_object_get_object_member(own, *loop);
    JsonObject *wanted = json_object_get_object_member(theirs, *loop);
    g_autoptr(GList) keys = json_object_get_members(wanted);
    g_assert_cmpuint(g_list_length(keys), ==, 5);
    for (GList *key = keys; key; key = key->next) {
      bool is_null = json_object_get_null_member(wanted, key->data);
      g_assert_true(is_null == json_object_get_null_member(found, key->data));
      if (!is_null)
        largest = fmax(largest, fabs(json_object_get_double_member(found, key->data) /
                                         json_object_get_double_member(wanted, key->data) -
                                     1));
    }
  }
  return largest;
}

static double complex get_pole(JsonArray *poles, guint index) {
  JsonArray *pair = json_array_get_array_element(poles, index);
  return get_number(pair, 0) + I * get_number(pair, 1);
}

static double compare_poles(JsonArray *own, JsonArray *theirs) {
  double largest = 0;
  g_assert_cmpuint(json_array_get_length(theirs), >=, 16);
  for (guint i = 0; i < json_array_get_length(theirs); i++) {
    double nearest = INFINITY;
    for (guint j = 0; j < json_array_get_length(own); j++)
      nearest = fmin(nearest, cabs(get_pole(own, j) / get_pole(theirs, i) - 1));
    largest = fmax(largest, nearest);
  }
  return largest;
}

static double compare_gains(JsonArray *own, JsonArray *theirs) {
  double largest = 0;
  for (guint i = 0; i < 4 * 16; i++)
    largest = fmax(largest, fabs(get_number(json_array_get_array_element(own, i / 16), i % 16) -
                                 get_number(json_array_get_array_element(theirs, i / 16), i % 16)));
  return largest;
}

static void test_it_agrees_with_octave(void) {
  static const char *const cases[][2] = {
      {"geometric", "law=geometric"}, {"delayed", "delay=0.02"}, {"lqr", "law=lqr"}};
  g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "analysis", "octave", NULL);
  g_autoptr(LiftOutcome) values =
      lift_outcome_expect(lift_run_shell("cat '%s/values.json'", folder), 0);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) outcome = lift_outcome_expect(
        lift_run("analyze '%s/quad.lift.yaml' --json --set vehicle.controller.%s", folder,
                 cases[i][1]),
        0);
    JsonObject *theirs = json_node_get_object(lift_outcome_get_node(values, cases[i][0]));
    double margins =
        compare_margins(json_node_get_object(lift_outcome_get_node(outcome, "margins")),
                        json_object_get_object_member(theirs, "margins"));
    double poles =
        compare_poles(json_node_get_array(lift_outcome_get_node(outcome, "closed_loop_poles")),
                      json_object_get_array_member(theirs, "closed_loop_poles"));
    g_test_message("%s: margins within %.1e of Octave's, poles within %.1e", cases[i][0], margins,
                   poles);
    g_assert_cmpfloat(fmax(margins, poles), <, 1e-4);
    if (!json_object_has_member(theirs, "lqr_gain"))
      continue;
    double gains = compare_gains(json_node_get_array(lift_outcome_get_node(outcome, "lqr_gain")),
                                 json_object_get_array_member(theirs, "lqr_gain"));
    g_test_message("the gain is within %.1e", gains);
    g_assert_cmpfloat(gains, <, 1e-6);
  }
}

static void test_tables_and_json(void) {
  g_autoptr(LiftOutcome) text =
      lift_outcome_expect(lift_run("analyze x500 --locus vehicle.controller.rate_gain"), 0);
  for (const char *const *part =
           (const char *const[]){"Stable\n", "Motor lag (4×)", "Gain up, dB", "Stable from", NULL};
       *part; part++)
    lift_assert_contains(text->out, *part);
  g_autoptr(LiftOutcome) json =
      lift_outcome_expect(lift_run("analyze lecture-quad --json --set world.atmosphere=uniform "
                                   "--locus vehicle.inertia.1=0.001:0.5"),
                          0);
  g_assert_cmpstr(json_node_get_string(lift_outcome_get_node(json, "states/7")), ==,
                  "attitude.pitch");
  g_assert_cmpstr(json_node_get_string(lift_outcome_get_node(json, "inputs/0")), ==,
                  "rotor.1.command");
  lift_assert_near(lift_outcome_get_number(json, "A/3/7"), 9.81, 1e-6);
  lift_assert_near(lift_outcome_get_number(json, "B/5/0"), sqrt(9.81e-5), 1e-8);
  lift_assert_near(lift_outcome_get_number(json, "C/4/4"), 1, 1e-12);
  lift_assert_near(lift_outcome_get_number(json, "locus/points/0/value"), 0.001, 1e-12);
  g_assert_cmpfloat(lift_outcome_get_number(json, "margins/roll/gain_db"), ==,
                    lift_outcome_get_number(json, "margins/roll/gain_down_db"));
}

/* A title stays in its comment, whatever is in it. */
static void test_scripts(void) {
  lift_folder_write("a.lift.yaml", "title: \"one\\nexit(3) # %{\"\nvehicle: lecture-quad\n");
  g_autoptr(LiftOutcome) made =
      lift_outcome_expect(lift_run_shell("for s in m py json; do \"$LIFTSCOPE\" analyze "
                                         "a.lift.yaml -o a.$s || exit; done; cat a.json"),
                          0);
  lift_assert_near(lift_outcome_get_number(made, "A/3/7"), 9.81, 1e-6);
  g_autofree char *octave = lift_folder_read("a.m");
  lift_assert_contains(octave, "% Of: one exit(3)");
  lift_assert_contains(octave, "sys = ss(A, B, C, D");
  g_autoptr(LiftOutcome) python = lift_outcome_expect(
      lift_run_shell("echo 'def ss(A, B, C, D, **names): print(round(A[3][7], 6), "
                     "len(B), names[\"inputs\"][3])' > control.py;"
                     "echo 'array = list' > numpy.py; python3 -B a.py"),
      0);
  g_assert_cmpstr(python->out, ==, "9.81 12 rotor_4_command\n");
}

static void test_refusals(void) {
  static const struct {
    const char *arguments, *part;
    int status;
  } cases[] = {
      {"x500 --set vehicle.mass=9 -o a.m", "of its weight", 1},
      {"x500 --locus vehicle.controller.rate_gian", "“vehicle.controller.rate_gain”", 1},
      {"x500 --locus vehicle.mass=2", "is no range", 2},
      {"x500 --locus vehicle.mass=-1:2", "--locus", 2},
      {"x500 -o a.txt", ".json, .m or .py", 2},
      {"x500 --plot bode", "for a figure", 2},
      {"x500 --loop rol -o a.svg", "“roll”", 2},
      {"x500 --json -o a.m", "Use one", 2},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) outcome =
        lift_outcome_expect(lift_run("analyze %s", cases[i].arguments), cases[i].status);
    lift_assert_contains(outcome->err, cases[i].part);
    g_assert_true(!*outcome->out && lift_folder_count_files() == 0);
  }
}

static void test_a_script_needs_no_controller(void) {
  const char *gale =
      "analyze camera-quad --set world.wind=[9,0,0] --set vehicle.controller.max_tilt=1";
  lift_outcome_free(lift_outcome_expect(lift_run("%s -o model.json", gale), 1));
  lift_outcome_free(lift_outcome_expect(lift_run("%s -o model.m", gale), 0));
  g_assert_cmpint(lift_folder_count_files(), ==, 1);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/analyze/agrees-with-octave", test_it_agrees_with_octave);
  g_test_add_func("/analyze/tables-and-json", test_tables_and_json);
  lift_folder_add_test("/analyze/scripts", test_scripts);
  lift_folder_add_test("/analyze/refusals", test_refusals);
  lift_folder_add_test("/analyze/no-controller", test_a_script_needs_no_controller);
  return g_test_run();
}
