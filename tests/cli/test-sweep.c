/* liftscope sweep */
#include "base/words.h"
#include "support/asserts.h"
#include "support/folder.h"
#include "support/process.h"

#define L "\"$LIFTSCOPE\" "
#define SUCCEED(...) lift_outcome_free(lift_outcome_expect(lift_run_shell(__VA_ARGS__), 0))

/* Without the column of errors, which must be empty. */
static LiftSamples *sweep(const char *arguments) {
  g_autoptr(LiftOutcome) outcome = lift_outcome_expect(
      lift_run_shell(L "sweep %s -o a.csv && sed 's/,error$//; s/,$//' a.csv", arguments), 0);
  return lift_samples_new(outcome->out);
}

static void test_rows_are_what_the_other_commands_give(void) {
  g_autoptr(LiftSamples) table =
      sweep("step --vary vehicle.mass=1200g:1.6:3 --vary world.wind.1=0,7.2km/h --report "
            "position.x:max,position.z:mean "
            "--report 'hover_speed, margins.roll.phase_deg,yaw,time:final'");
  g_assert_cmpint(table->row_count, ==, 6);
  g_assert_true(lift_samples_get(table, 3, "vehicle.mass [kg]") == 1.4 &&
                lift_samples_get(table, 3, "world.wind.1 [m/s]") == 2);
  static const char *const cases[][3] = {
      {"run --summary", "signals/position.x/max", "position.x:max [m]"},
      {"run --summary", "signals/position.z/mean", "position.z:mean [m]"},
      {"run --summary", "events/4/time", "yaw [s]"},
      {"run --summary", "duration", "time:final [s]"},
      {"info --json", "hover_speed", "hover_speed [rpm]"},
      {"analyze --json", "margins/roll/phase_deg", "margins.roll.phase_deg"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) own = lift_outcome_expect(
        lift_run("%s step --set vehicle.mass=1.4 --set world.wind=2,0,0", cases[i][0]), 0);
    double wanted = lift_outcome_get_number(own, cases[i][1]);
    lift_assert_near(lift_samples_get(table, 3, cases[i][2]), wanted, 1e-9 * wanted);
  }
}

/* A rotor's speed follows a step with its lag alone. */
static void test_step_figures_count_from_the_first_time(void) {
  lift_folder_write("a.lift.yaml", "vehicle: lecture-quad\ninitial: {position: [0, 0, "
                                   "900]}\nevents: [{at: 1, rotor_speeds: 3000}]\n");
  g_autoptr(LiftSamples) table = sweep(
      "a.lift.yaml --vary vehicle.rotor.time_constant=0.02:0.08:3:log --from 1 --to 3 --rate 1000 "
      "--report rotor.1.speed:rise,rotor.1.speed:settling,rotor.1.speed:overshoot,time:min");
  lift_assert_near(lift_samples_get(table, 1, "rotor.1.speed:rise [s]"), 0.04 * log(9), 1e-4);
  lift_assert_near(lift_samples_get(table, 1, "rotor.1.speed:settling [s]"), 0.04 * log(50), 1e-4);
  g_assert_true(lift_samples_get(table, 1, "rotor.1.speed:overshoot [%]") == 0 &&
                lift_samples_get(table, 1, "time:min [s]") == 1);
}

#define MIXED                                                                    \
  "sweep hover --set world.turbulence=on --vary world.wind.1=normal:4:1 --vary " \
  "vehicle.mass=-1,1.5,9 --runs 7 --to 1 "                                       \
  "--report 'hypot(velocity.x, velocity.y):rms,crash,roll.phase_deg'"

static void test_the_table_is_the_same_however_it_is_shared(void) {
  SUCCEED(L MIXED " --jobs 1 -o one.csv && " L MIXED " --jobs 5 | cmp - one.csv");
  SUCCEED("PARALLEL_HOME=$PWD parallel --will-cite -q " L MIXED
          " --jobs 1 --shard {}/4 -o part-{}.csv ::: 1 2 3 4 && "
          "awk 'NR == 1 || FNR > 1' part-1.csv part-2.csv part-3.csv part-4.csv | cmp - one.csv");
  g_autoptr(LiftOutcome) outcome = lift_outcome_expect(lift_run(MIXED), 0);
  g_auto(GStrv) lines = g_strsplit(outcome->out, "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), ==, 23);
  g_assert_null(strstr(outcome->err, "there is none")); /* of wind, which every run has */
  lift_assert_contains(outcome->err, "14 of 21 runs failed");
  lift_assert_contains(lines[1], ",-1,0,,,,");
  lift_assert_contains(lines[1], "vehicle.mass: ");
  g_assert_true(g_str_has_suffix(lines[8], ",") && !g_str_has_suffix(lines[15], ","));
  g_assert_cmpint(strncmp(lines[2], lines[9], 8), ==, 0); /* each point has the same draws */
}

static void test_draws_have_their_distribution(void) {
  g_autoptr(LiftSamples) table = sweep("x500 --runs 400 --vary vehicle.mass=normal:2:100g --vary "
                                       "vehicle.arm_length=uniform:0.2:0.3 --report mass");
  double sums[3] = {0};
  for (int row = 0; row < table->row_count; row++) {
    double arm = lift_samples_get(table, row, "vehicle.arm_length [m]");
    g_assert_true(arm >= 0.2 && arm < 0.3 && lift_samples_get(table, row, "seed") == row);
    sums[0] += lift_samples_get(table, row, "mass [kg]") / 400;
    sums[1] += pow(lift_samples_get(table, row, "mass [kg]") - 2, 2) / 400;
    sums[2] += arm / 400;
  }
  lift_assert_near(sums[0], 2, 0.015);
  lift_assert_near(sqrt(sums[1]), 0.1, 0.011);
  lift_assert_near(sums[2], 0.25, 0.0045);
}

static void test_the_manual_finds_the_best_battery(void) {
  g_autoptr(LiftOutcome) outcome = lift_outcome_expect(
      lift_run_shell("PATH=\"${LIFTSCOPE%%/*}:$PATH\" && sed -n '/^liftscope sweep "
                     "x500/,/^liftscope plot/p' \"$G_TEST_SRCDIR/../docs/sweeps.md\" | "
                     "grep -v ^liftscope.plot | sh -e && sed 's/,error$//; s/,$//' battery.csv"),
      0);
  g_autoptr(LiftSamples) table = lift_samples_new(outcome->out);
  int best = 0;
  for (int row = 0; row < table->row_count; row++)
    best = lift_samples_get(table, row, "endurance [s]") >
                   lift_samples_get(table, best, "endurance [s]")
               ? row
               : best;
  g_assert_true(best > 0 && best + 1 < table->row_count);
  g_autofree char *claim = g_strdup_printf("longest on %.0f Ah, for %.0f min",
                                           lift_samples_get(table, best, *table->header),
                                           lift_samples_get(table, best, "endurance [s]") / 60);
  SUCCEED("grep '%s' \"$G_TEST_SRCDIR/../docs/sweeps.md\"", claim);
}

static void test_a_wreck_has_not_settled(void) {
  g_autoptr(LiftOutcome) outcome = lift_outcome_expect(
      lift_run(
          "sweep motor-failure --runs 1 --to 20 --report position.z:settling,position.z:min,crash"),
      0);
  g_assert_true(
      g_regex_match_simple("^\\d+,,[-\\d.e]+,[\\d.]+,$", outcome->out, G_REGEX_MULTILINE, 0));
}

static void test_a_table_is_no_terrain(void) {
  SUCCEED("\"$LIFTSCOPE\" sweep x500 --vary vehicle.mass=1:2:5 --report endurance,hover_power -o "
          "a.csv");
  g_autoptr(LiftOutcome) outcome = lift_outcome_expect(lift_run("run a.csv"), 1);
  lift_assert_contains(outcome->err, "a table of named columns");
}

static void test_slips_are_refused_before_any_run(void) {
  static const char *const cases[][2] = {{"", "--vary is missing"},
                                         {"--vary vehicle.mas=1:2:3", "“mass”"},
                                         {"--vary vehicle.mass=1:2", "FROM:TO:COUNT"},
                                         {"--vary vehicle.mass=1:2:0", "vehicle.mass: "},
                                         {"--vary vehicle.mass=0:2:3:log", "cross 0"},
                                         {"--vary vehicle.mass=uniform:1:2", "--runs"},
                                         {"--vary world.wind=1:2:3", "world.wind.1"},
                                         {"--vary seed=1,2 --vary seed=3", "twice"},
                                         {"--vary duration=1:9999:9999 --runs 9999", "limit"},
                                         {"--vary seed=1,2 --runs 2", "--set seed"},
                                         {"--runs 1 --report ,", "empty"},
                                         {"--runs 1 --report position.z:maks", "min, max"},
                                         {"--runs 1 --report positon.z:max", "position.z"},
                                         {"--runs 1 --report endurence", "“endurance”"},
                                         {"--runs 1 --shard 0/2", "I/N"},
                                         {"--runs 1 -o a.svg", "liftscope plot"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) refused = lift_run("sweep hover %s", cases[i][0]);
    g_assert_true(refused->status > 0 && !*refused->out);
    lift_assert_contains(refused->err, cases[i][1]);
  }
}

static void test_a_stopped_sweep_keeps_its_rows_aside(void) {
  lift_folder_write("a.csv", "old");
  g_autoptr(LiftOutcome) stopped = lift_outcome_expect(
      lift_run_shell(L "sweep hover --vary duration=0.1,86400 -o a.csv & until grep -qs '^0.1,' "
                       "a.partial.csv; do sleep 0.02; done; kill $! && wait $!"),
      1);
  g_autofree char *kept = lift_folder_read("a.csv");
  lift_assert_contains(stopped->err, "a.partial.csv");
  g_assert_cmpstr(kept, ==, "old");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/sweep/rows", test_rows_are_what_the_other_commands_give);
  lift_folder_add_test("/sweep/step", test_step_figures_count_from_the_first_time);
  lift_folder_add_test("/sweep/shared", test_the_table_is_the_same_however_it_is_shared);
  lift_folder_add_test("/sweep/draws", test_draws_have_their_distribution);
  lift_folder_add_test("/sweep/manual", test_the_manual_finds_the_best_battery);
  lift_folder_add_test("/sweep/slips", test_slips_are_refused_before_any_run);
  lift_folder_add_test("/sweep/stopped", test_a_stopped_sweep_keeps_its_rows_aside);
  lift_folder_add_test("/sweep/a-wreck-has-not-settled", test_a_wreck_has_not_settled);
  lift_folder_add_test("/sweep/a-table-is-no-terrain", test_a_table_is_no_terrain);
  return g_test_run();
}
