#include "support/asserts.h"
#include "support/folder.h"
#include "support/process.h"

static void assert_prints(LiftOutcome *taken, const char *expected) {
  g_autoptr(LiftOutcome) outcome = lift_outcome_expect(taken, 0);
  lift_assert_contains(outcome->out, expected);
  g_assert_cmpstr(outcome->err, ==, "");
}

static void assert_fails(LiftOutcome *taken, int status, const char *expected) {
  g_autoptr(LiftOutcome) outcome = lift_outcome_expect(taken, status);
  lift_assert_contains(outcome->err, expected);
  g_assert_cmpstr(outcome->out, ==, "");
}

static LiftSamples *table_of(LiftOutcome *taken) {
  g_autoptr(LiftOutcome) outcome = lift_outcome_expect(taken, 0);
  return lift_samples_new(outcome->out);
}

static void test_help_version_and_list(void) {
  assert_prints(lift_run("--version"), "liftscope 0.");
  assert_prints(lift_run("--help"), "liftscope run SCENARIO");
  assert_prints(lift_run("run --help"), "--signals");
  g_autoptr(LiftOutcome) list = lift_outcome_expect(lift_run("list"), 0);
  g_auto(GStrv) names =
      g_strsplit("tour hover rotor-sliders step backflip motor-failure camera-quad "
                 "lecture-quad crazyflie hummingbird x500 firefly earth",
                 " ", -1);
  for (char **name = names; *name; name++) {
    g_autofree char *line = g_strconcat("\n  ", *name, " ", NULL);
    lift_assert_contains(list->out, line);
  }
}

static void test_bad_usage(void) {
  assert_fails(lift_run("run"), 2, "SCENARIO is missing");
  assert_fails(lift_run("run hover step"), 2, "one argument too many");
  assert_fails(lift_run("run hover --fast"), 2, "liftscope run --help");
  assert_fails(lift_run("run hover --rate 0"), 2, "--rate");
  assert_fails(lift_run("run hover --duration 25h"), 2, "86400 s");
  assert_fails(lift_run("run hover --frame xyz"), 2, "enu or ned");
  assert_fails(lift_run("run hover --set vehicle.mass"), 2, "PATH=VALUE");
  assert_fails(lift_run("rnu hover"), 2, "Did you mean “run”?");
  assert_fails(lift_run("--size 10"), 2, "1280x720");
  assert_fails(lift_run("--speed 100"), 2, "from 0.05 to 50");
}

static void test_bad_input(void) {
  lift_folder_write("a.lift.yaml", "vehicle:\n  base: x500\n  mas: 2\n");
  assert_fails(lift_run("run a.lift.yaml -o out.csv"), 1,
               "a.lift.yaml:3:3: vehicle: unknown key “mas”. Did you mean “mass”?");
  assert_fails(lift_run("info a"), 1, "Did you mean “a.lift.yaml”?");
  assert_fails(lift_run("run hovr"), 1, "Did you mean “hover”?");
  assert_fails(lift_run("run hover --signals postion.z"), 1, "Did you mean “position.z”?");
  assert_fails(lift_run("run hover -o absent/out.csv"), 1, "absent/out.csv: cannot write: No such");
  assert_fails(lift_run("run hover -o out.xlsx"), 1, "End the name in .csv");
  assert_fails(lift_run("run hover >/dev/full"), 1, "No space left");
  assert_fails(lift_run("info hover >/dev/full"), 1, "cannot write");
  g_assert_cmpint(lift_folder_count_files(), ==, 1);
}

static void test_an_input_is_never_overwritten(void) {
  lift_folder_write("base.txt", "vehicle: x500\n");
  lift_folder_write("a.yaml", "vehicle: base.txt\n");
  assert_fails(lift_run("run a.yaml -o ./base.txt"), 1, "also an input");
}

static void test_rows_run_from_start_to_end(void) {
  assert_prints(lift_run("run hover --duration 0 --signals quaternion.w,position.z,time"),
                "time [s],quaternion.w,position.z [m]\n0,1,2\n");
  g_autoptr(LiftSamples) usual = table_of(lift_run("run hover --signals height"));
  g_assert_cmpint(usual->row_count, ==, 6001);

  g_autoptr(LiftSamples) odd = table_of(lift_run("run hover --duration 1.01 --rate 30"));
  g_assert_cmpint(odd->row_count, ==, 32);
  g_assert_cmpfloat(lift_samples_get(odd, 2, "time [s]"), ==, 0.067);
  g_assert_cmpfloat(lift_samples_get(odd, -1, "time [s]"), ==, 1.01);

  g_autoptr(LiftSamples) coarse = table_of(lift_run("run hover --duration 1 --set step=0.02"));
  g_autoptr(LiftSamples) sparse = table_of(lift_run("run hover --duration 50 --rate 1e-9"));
  g_assert_cmpint(coarse->row_count, ==, 51);
  g_assert_cmpint(sparse->row_count, ==, 2);
}

static void test_ned(void) {
  assert_prints(
      lift_run("run hover --duration 0 --frame ned --set initial.position=1,2,3 "
               "--set initial.attitude=0,-10,90 --signals position,attitude.pitch,height"),
      "time [s],position.x [m NED],position.y [m NED],position.z [m NED],"
      "attitude.pitch [deg NED],height [m]\n0,2,1,-3,10,3\n");
  assert_prints(lift_run("run hover --duration 0 --frame ned --summary"), "\"frame\": \"NED\"");
}

static void test_summary_agrees_with_the_samples(void) {
  g_autoptr(LiftOutcome) run = lift_outcome_expect(lift_run("run backflip --summary -o a.csv"), 0);
  g_autofree char *csv = lift_folder_read("a.csv");
  g_autoptr(LiftSamples) table = lift_samples_new(csv);
  double highest = -HUGE_VAL;
  double lowest = HUGE_VAL;
  double sum = 0;
  for (int row = 0; row < table->row_count; row++) {
    double z = lift_samples_get(table, row, "position.z [m]");
    highest = fmax(highest, z);
    lowest = fmin(lowest, z);
    sum += z;
  }
  g_assert_cmpfloat(lift_outcome_get_number(run, "duration"), ==, 10);
  g_assert_cmpfloat(lift_outcome_get_number(run, "steps"), ==, 10000);
  g_assert_cmpfloat(lift_outcome_get_number(run, "events/0/time"), ==, 2);
  g_assert_cmpstr(json_node_get_string(lift_outcome_get_node(run, "events/0/name")), ==, "flip");
  g_assert_cmpstr(json_node_get_string(lift_outcome_get_node(run, "signals/rate.q/unit")), ==,
                  "deg/s");
  g_assert_cmpfloat(lift_outcome_get_number(run, "signals/position.z/count"), ==, 1001);
  g_assert_cmpfloat(lift_outcome_get_number(run, "signals/position.z/max"), ==, highest);
  g_assert_cmpfloat(lift_outcome_get_number(run, "signals/position.z/min"), ==, lowest);
  lift_assert_near(lift_outcome_get_number(run, "signals/position.z/mean"), sum / 1001, 1e-8);
  g_assert_cmpfloat(lift_outcome_get_number(run, "signals/position.z/final"), ==,
                    lift_samples_get(table, -1, "position.z [m]"));
}

static void assert_old_output_survives(LiftOutcome *taken, const char *cause) {
  lift_assert_contains(taken->err, "a.partial.csv");
  assert_fails(taken, 1, cause);
  g_autofree char *old = lift_folder_read("a.csv");
  g_assert_cmpstr(old, ==, "old");
  g_assert_no_errno(remove("a.partial.csv"));
}

static void test_a_failed_run_leaves_the_old_output(void) {
  lift_folder_write("a.csv", "old");
  assert_old_output_survives(lift_run("run hover -o a.csv --set vehicle.drag.rate_damping=500 "
                                      "--set initial.rates=9,0,0 --set initial.position=0,0,99"),
                             "broke down in “");
  assert_old_output_survives(lift_run_shell("ulimit -f 64; exec \"$LIFTSCOPE\" run hover -o a.csv"),
                             "File too large");
  assert_old_output_survives(
      lift_run_shell("\"$LIFTSCOPE\" run hover --duration 24h -o a.csv & "
                     "until [ -s a.partial.csv ]; do sleep 0.01; done; kill $!; wait $!"),
      "interrupted");
}

static void test_info(void) {
  g_autoptr(LiftOutcome) info = lift_outcome_expect(
      lift_run("info lecture-quad --json --set vehicle.battery=none --set 'vehicle.name=\"a\\'"),
      0);
  double speed = sqrt(9.81 / 4e-5);
  lift_assert_near(lift_outcome_get_number(info, "hover_speed"), speed * 30 / G_PI, 1e-5);
  lift_assert_near(lift_outcome_get_number(info, "thrust_to_weight"), pow(300 * G_PI / speed, 2),
                   1e-8);
  lift_assert_near(lift_outcome_get_number(info, "hover_power"), 8e-7 * pow(speed, 3), 1e-7);
  g_assert_true(JSON_NODE_HOLDS_NULL(lift_outcome_get_node(info, "endurance")));
  g_assert_cmpstr(json_node_get_string(lift_outcome_get_node(info, "name")), ==, "\"a\\");

  g_autoptr(LiftOutcome) thin =
      lift_outcome_expect(lift_run("info rotor-sliders --json --set world.density=0.6125"), 0);
  lift_assert_near(lift_outcome_get_number(thin, "hover_speed"), G_SQRT2 * speed * 30 / G_PI, 1e-5);
  assert_prints(lift_run("info camera-quad"), "4775 rpm");
  assert_prints(lift_run("info step"), "Events                   3\n");
  assert_prints(lift_run("info earth"), "1.225 kg/m³");
}

static void test_a_decimal_comma_locale_changes_nothing(void) {
  assert_prints(lift_run_shell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8 && "
                               "LOCPATH=. LC_ALL=de_DE.UTF-8 locale decimal_point"),
                ",");
  lift_folder_write("a.yaml", "vehicle: x500\ninitial: {position: [20.66, 0, 2]}\n");
  assert_prints(lift_run_shell("LOCPATH=. LC_ALL=de_DE.UTF-8 \"$LIFTSCOPE\" run a.yaml "
                               "--duration 0.01 --signals position.x"),
                "0,20.66\n0.01,20.66\n");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/commands/help-version-and-list", test_help_version_and_list);
  lift_folder_add_test("/commands/bad-usage", test_bad_usage);
  lift_folder_add_test("/commands/bad-input", test_bad_input);
  lift_folder_add_test("/commands/an-input-is-never-overwritten",
                       test_an_input_is_never_overwritten);
  lift_folder_add_test("/commands/rows-run-from-start-to-end", test_rows_run_from_start_to_end);
  lift_folder_add_test("/commands/ned", test_ned);
  lift_folder_add_test("/commands/summary-agrees-with-the-samples",
                       test_summary_agrees_with_the_samples);
  lift_folder_add_test("/commands/a-failed-run-leaves-the-old-output",
                       test_a_failed_run_leaves_the_old_output);
  lift_folder_add_test("/commands/info", test_info);
  lift_folder_add_test("/commands/a-decimal-comma-locale-changes-nothing",
                       test_a_decimal_comma_locale_changes_nothing);
  return g_test_run();
}
