/* Controllers of the user's own. */
#include "live/run.h"
#include "plugin/plugin.h"
#include "sim/flow.h"
#include "support/asserts.h"
#include "support/folder.h"
#include "support/process.h"

#define IN "\"$G_TEST_BUILDDIR\"/plugin/"

static void test_the_example_flies_with_its_parameters_and_signals(void) {
  const char *command = "run step --controller " IN "mine.so --summary";
  g_autoptr(LiftOutcome) usual = lift_outcome_expect(lift_run("%s", command), 0);
  lift_assert_near(lift_outcome_get_number(usual, "signals/position.x/final"), 1, 0.01);
  g_assert_cmpfloat(lift_outcome_get_number(usual, "signals/controller.pitch_error/max"), >, 5);
  g_autoptr(LiftOutcome) without =
      lift_outcome_expect(lift_run("%s --set vehicle.controller.mine.ki=0", command), 0);
  g_assert_cmpfloat(lift_outcome_get_number(usual, "signals/controller.pitch_integral/max"), >, 1);
  g_assert_cmpfloat(lift_outcome_get_number(without, "signals/controller.pitch_integral/max"), ==,
                    0);
}

/* With no lag, its height loop is s² + 3 s + k. */
static void test_it_is_analysed_and_swept(void) {
  const char *common = "lecture-quad --controller " IN "none.so --set world.atmosphere=uniform";
  g_autoptr(LiftOutcome) swept =
      lift_outcome_expect(lift_run("sweep %s --vary vehicle.controller.whole.stiffness=4,9 "
                                   "--report height.crossover_hz | cut -d, -f1,2",
                                   common),
                          0);
  g_autoptr(LiftSamples) table = lift_samples_new(swept->out);
  for (int row = 0; row < 2; row++) {
    double k = lift_samples_get(table, row, "vehicle.controller.whole.stiffness [1/s^2]");
    lift_assert_near(2 * G_PI * lift_samples_get(table, row, "height.crossover_hz"),
                     sqrt((9 + sqrt(81 + 4 * k * k)) / 2), 0.01);
  }
}

static void test_a_file_never_loads_one(void) {
  lift_outcome_free(lift_outcome_expect(lift_run_shell("cp " IN "mine.so ."), 0));
  for (const char *const *law = LIFT_WORDS("mine", "./mine.so"); *law; law++) {
    g_autofree char *text = g_strdup_printf("vehicle: {base: x500, controller: {law: %s}}\n", *law);
    lift_folder_write("a.lift.yaml", text);
    g_autoptr(LiftOutcome) refused = lift_outcome_expect(lift_run("run a.lift.yaml"), 1);
    lift_assert_contains(refused->err, "a.lift.yaml:1:");
    lift_assert_contains(refused->err, "--controller");
  }
}

static void test_faults_are_named(void) {
  static const char *const cases[][2] = {
      {IN "static.so", "static variables"}, {IN "version.so", "its version is 2"},
      {IN "name.so", "“pid” is taken"},     {IN "memory.so", "“memory_size” to 3"},
      {IN "range.so", "outside its range"}, {IN "nan.so", "at 0.499 s: The controller"},
      {"absent.so", "cannot read"},         {"text.so", "cc -shared"}};
  lift_folder_write("text.so", "int main(void) {}\n");
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) refused =
        lift_outcome_expect(lift_run("run hover --controller %s", cases[i][0]), 1);
    lift_assert_contains(refused->err, cases[i][1]);
  }
}

static void test_it_rewinds_to_the_bit_and_is_in_the_diagram(void) {
  g_autofree char *path = g_test_build_filename(G_TEST_BUILT, "plugin", "mine.so", NULL);
  g_assert_cmpstr(lift_plugin_load(path, NULL), ==, "mine");
  g_assert_cmpstr(lift_plugin_load(path, NULL), ==, "mine");
  g_assert_null(lift_plugin_get_path(1));
  g_autoptr(LiftScenario) scenario =
      lift_scenario_load("step", LIFT_WORDS("vehicle.controller.law=mine"), NULL);
  g_autoptr(LiftRun) whole = lift_run_fly(scenario, 8, 0, NULL, NULL);
  g_autoptr(LiftRun) part = lift_run_fly(scenario, 2.345, 0, NULL, NULL);
  const LiftState *recalled = &lift_run_recall(whole, part->end.tick)->state;
  g_assert_cmpfloat(recalled->pilot.memory.numbers[1], !=, 0);
  g_assert_cmpmem(&recalled->pilot.memory.numbers, 3 * sizeof(double),
                  &part->end.pilot.memory.numbers, 3 * sizeof(double));
  g_assert_cmpmem(&recalled->body, sizeof(LiftBody), &part->end.body, sizeof(LiftBody));

  LiftFlow flow;
  lift_flow_init(&flow, recalled);
  g_assert_cmpstr(flow.blocks[lift_flow_find_block(&flow, LIFT_JOB_RATE)].block->title, ==,
                  "My PID");
  g_assert_cmpstr(flow.wires[flow.wire_count - 1].spec.signals, ==,
                  "controller.roll_error, controller.pitch_error");
}

static void test_a_new_build_is_not_taken_for_the_old(void) {
  g_autoptr(GError) error = NULL;
  lift_outcome_free(lift_outcome_expect(lift_run_shell("cp " IN "none.so a.so"), 0));
  g_assert_nonnull(lift_plugin_load("a.so", NULL));
  lift_outcome_free(lift_outcome_expect(lift_run_shell("touch -d tomorrow a.so"), 0));
  g_assert_null(lift_plugin_load("a.so", &error));
  lift_assert_contains(error->message, "has changed");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/plugin/example", test_the_example_flies_with_its_parameters_and_signals);
  lift_folder_add_test("/plugin/analysis", test_it_is_analysed_and_swept);
  lift_folder_add_test("/plugin/files", test_a_file_never_loads_one);
  lift_folder_add_test("/plugin/faults", test_faults_are_named);
  lift_folder_add_test("/plugin/rewind", test_it_rewinds_to_the_bit_and_is_in_the_diagram);
  lift_folder_add_test("/plugin/new-build", test_a_new_build_is_not_taken_for_the_old);
  return g_test_run();
}
