/* The commands that read and write logs. */
#include "log/logs.h"
#include "support/folder.h"
#include "support/process.h"

#define L "\"$LIFTSCOPE\" "
#define SUCCEED(...) lift_outcome_free(lift_outcome_expect(lift_run_shell(__VA_ARGS__), 0))

static void test_our_own_files_read_back_the_same(void) {
  for (const char *const *name = LIFT_WORDS("backflip", "island", "mars-lift", "stick-flying");
       *name; name++) {
    SUCCEED(L "run %s --duration 2.5 -o a.csv && " L
              "convert a.csv -o b.csv 2>err && cmp a.csv b.csv && ! test -s err",
            *name);
    SUCCEED(L "run %s --duration 2.5 -o a.ulg && " L "convert a.ulg -o b.csv && cmp a.csv b.csv",
            *name);
    SUCCEED(L "convert a.ulg -o a.lift.yaml && " L "run a.lift.yaml -o b.csv && cmp a.csv b.csv");
  }
  SUCCEED(L "run tour --duration 20 --frame ned -o ned.csv && " L
            "run tour --duration 20 -o enu.csv");
  g_autoptr(LiftOutcome) same =
      lift_outcome_expect(lift_run("compare enu.csv ned.csv --json --signals '*'"), 0);
  for (const char *const *name = LIFT_WORDS("position.x", "attitude.yaw", "quaternion.z", "rate.q");
       *name; name++) {
    g_autofree char *path = g_strconcat("signals/", *name, "/largest", NULL);
    g_assert_cmpfloat(lift_outcome_get_number(same, path), <, 1e-4);
  }
}

static void test_a_flight_of_format_1_opens(void) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "log", "formats", "1.ulg", NULL);
  g_autoptr(LiftOutcome) info = lift_outcome_expect(lift_run("info --json '%s'", path), 0);
  g_assert_cmpfloat(lift_outcome_get_number(info, "duration"), ==, 3);
  g_assert_cmpfloat(lift_outcome_get_number(info, "signals/position.z/count"), ==, 7);
  g_assert_cmpstr(json_node_get_string(lift_outcome_get_node(info, "events/0/source")), ==,
                  "script");
  g_assert_cmpstr(info->err, ==, "");
  SUCCEED(L "convert '%s' -o a.lift.yaml && grep -q flip a.lift.yaml && " L "info a.lift.yaml",
          path);
}

static void test_convert_resamples_and_keeps_integers(void) {
  write_px4_flight("a.ulg", 2);
  g_autoptr(LiftOutcome) grid = lift_outcome_expect(
      lift_run("convert a.ulg --frame ned --rate 7 --signals position,log.vehicle_attitude.q[0]"),
      0);
  g_autoptr(LiftSamples) table = lift_samples_new(grid->out);
  g_assert_cmpint(table->row_count, ==, 15);
  g_assert_cmpfloat(lift_samples_get(table, -1, "time [s]"), ==, 2);
  g_assert_cmpfloat(lift_samples_get(table, 3, "position.z [m NED]"), ==, -5);
  g_assert_cmpfloat(lift_samples_get(table, 3, "log.vehicle_attitude.q[0]"), >, 0.99);

  lift_folder_write(
      "b.csv",
      "time_ns,\"=cmd|' /C x'!A0;\",note\n1772421496948165178,1,=1+1\n1772421496958165179,,@x\n"
      "1772421496968165179,2,-y\n");
  g_autoptr(LiftOutcome) own = lift_outcome_expect(lift_run("convert b.csv"), 0);
  g_assert_cmpstr(
      own->out, ==,
      "time [s],log.time_ns,\"log.=cmd|'_/C_x'!A0;\",log.note\n0,1772421496948165178,1,\"'=1+1\"\n"
      "0.010000001,1772421496958165179,,\"'@x\"\n0.020000001,1772421496968165179,2,\"'-y\"\n");
}

static void test_refusals(void) {
  static const struct {
    const char *arguments, *part;
    int status;
  } cases[] = {{"convert a.csv -o a.csv", "also an input", 1},
               {"convert a.csv -o b.ulg", ".lift.yaml", 1},
               {"convert a.csv --signals nothing", "no signal", 1},
               {"convert a.csv --from 9", "ends before", 1},
               {"convert a.csv --orders path", "--orders", 2},
               {"convert a.csv --log-frame nwu", "ned", 2},
               {"convert missing.ulg", "missing.ulg", 1},
               {"run a.csv", "this is a log", 1},
               {"info page.ulg", "web page", 1},
               {"compare a.csv", "two", 2},
               {"compare a.csv a.csv --from 5 --to 2", "later than --from", 2},
               {"compare a.csv a.csv --shift 50", "same time", 1},
               {"run hover --duration 20h -o b.ulg", "4 GiB", 1}};
  lift_folder_write("a.csv", "time [s],position.z [m]\n0,1\n1,2\n");
  lift_folder_write("page.ulg", "<!DOCTYPE html>");
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) outcome =
        lift_outcome_expect(lift_run("%s", cases[i].arguments), cases[i].status);
    lift_assert_contains(outcome->err, cases[i].part);
    g_assert_cmpint(lift_folder_count_files(), ==, 2);
  }
}

static void test_a_goto_moves_on_at_its_velocity(void) {
  g_autoptr(LiftOutcome) outcome =
      lift_outcome_expect(lift_run("run hover --duration 8 --summary --set 'events=[{at: 0, goto: "
                                   "[0, 0, 2], velocity: [2, 0, 0], "
                                   "yaw: 10, follower: off}]'"),
                          0);
  lift_assert_near(lift_outcome_get_number(outcome, "signals/setpoint.x/final"), 16, 0.01);
  lift_assert_near(lift_outcome_get_number(outcome, "signals/position.x/final"), 16, 0.05);
  g_autoptr(LiftOutcome) alone = lift_outcome_expect(
      lift_run("run hover --duration 8 --summary --set 'events=[{at: 3, velocity: [2, 0, 0]}]'"),
      0);
  lift_assert_near(lift_outcome_get_number(alone, "signals/target.x/final"), 10, 1e-6);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/logs/reading-back", test_our_own_files_read_back_the_same);
  lift_folder_add_test("/logs/format-1", test_a_flight_of_format_1_opens);
  lift_folder_add_test("/logs/convert", test_convert_resamples_and_keeps_integers);
  lift_folder_add_test("/logs/refusals", test_refusals);
  lift_folder_add_test("/logs/velocity", test_a_goto_moves_on_at_its_velocity);
  return g_test_run();
}
