/* Logs as runs: their spectra, their comparison, flying them, and our own files. */
#include "analysis/spectrum.h"
#include "base/crew.h"
#include "live/comparison.h"
#include "live/flight-file.h"
#include "live/reenactment.h"
#include "live/replay.h"
#include "live/sampling.h"
#include "live/stand-in.h"
#include "log/logs.h"
#include "support/folder.h"

static LiftRun *open_replay(const char *path) {
  g_autoptr(GError) error = NULL;
  g_autofree char *doubt = NULL;
  g_autoptr(LiftLog) log = lift_log_open(path, &(LiftCsvOptions){0}, NULL, NULL, &error);
  g_assert_no_error(error);
  g_autoptr(LiftScenario) stand_in = lift_stand_in_new(log, NULL, &doubt, &error);
  g_assert_no_error(error);
  g_assert_null(doubt);
  return lift_replay_new(log, stand_in);
}

static void test_a_dropout_leaves_the_peak_in_its_place(void) {
  g_autoptr(GString) text = g_string_new("time_ms,a\n");
  for (int i = 0; i < 10000; i += i == 4000 ? 2000 : 1)
    g_string_append_printf(text, "%d,%.6f\n", i, sin(2 * G_PI * 0.08 * i));
  lift_folder_write("a.csv", text->str);
  g_autoptr(LiftRun) run = open_replay("a.csv");
  g_auto(LiftSampling) samples = lift_run_sample_finely(run, "log.a", LIFT_FRAME_ENU, 0, 10);
  LiftSpectrum spectrum = lift_spectrum_take((const double *)samples.values->data,
                                             (int)samples.values->len, samples.step);
  lift_assert_near(lift_spectrum_find_peak(&spectrum) * spectrum.spacing, 80, 0.1);
  lift_spectrum_clear(&spectrum);
}

static void read_whole_span(int piece G_GNUC_UNUSED, void *data) {
  const LiftRun *run = data;
  LiftSpan span = lift_history_span(run->history, lift_signals_find(run->signals, "log.a"), 0, 20);
  g_assert_true(span.low == -1 && span.high == 6);
}

/* As charts do. The first to ask makes the summaries. */
static void test_threads_read_a_log_together(void) {
  g_autoptr(GString) text = g_string_new("time_ms,a\n");
  for (int i = 0; i < 20000; i++)
    g_string_append_printf(text, "%d,%d\n", i, i == 12345 ? -1 : i % 7);
  lift_folder_write("a.csv", text->str);
  g_autoptr(LiftRun) run = open_replay("a.csv");
  lift_crew_run(64, 4, read_whole_span, run);
}

static void test_a_flown_log_follows_it_and_is_found_in_it(void) {
  write_px4_flight("a.ulg", 20);
  g_autoptr(LiftRun) log = open_replay("a.ulg");
  for (LiftLoggedOrders orders = LIFT_ORDERS_AUTO; orders <= LIFT_ORDERS_PATH; orders++) {
    g_autoptr(GError) error = NULL;
    LiftReenactment wish = {7.25, 17, orders, false};
    g_autoptr(LiftScenario) scenario =
        lift_reenactment_new(&wish, log->log, log->start, ".", &error);
    if (orders == LIFT_ORDERS_ATTITUDE) {
      lift_assert_contains(error->message, "setpoint.roll");
      continue;
    }
    g_assert_no_error(error);
    g_autoptr(LiftRun) run = lift_run_fly(scenario, 100, 0, NULL, NULL);
    LiftComparison comparison = {run, log, -7.25, .to = INFINITY};
    lift_assert_near(lift_run_get_duration(run), 9.75, 1e-9);
    g_assert_cmpfloat(lift_comparison_measure(&comparison, "position.x").rms, <, 0.5);
    g_assert_cmpfloat(lift_comparison_measure(&comparison, "setpoint.y").rms, <, 0.01);
    double likeness = 0;
    comparison.shift = 0;
    g_assert_true(lift_comparison_align(&comparison, "setpoint.x,setpoint.y", &likeness, NULL));
    lift_assert_near(comparison.shift, -7.25, 0.005);
  }
}

static void test_a_flown_log_starts_with_its_charge_where_it_has_a_place(void) {
  lift_folder_write(
      "a.csv", "time [s],position.z [m],battery.charge [%]\n0,,44\n1,,43\n2,,42\n3,9,41\n4,9,40\n");
  g_autoptr(LiftRun) log = open_replay("a.csv");
  LiftReenactment wish = {NAN, NAN, LIFT_ORDERS_AUTO, false};
  g_autoptr(LiftScenario) scenario = lift_reenactment_new(&wish, log->log, log->start, ".", NULL);
  g_assert_cmpfloat(wish.from, ==, 3);
  lift_assert_near(scenario->setup.system.vehicle.airframe.battery.charge, 0.41, 1e-12);
}

static void test_differences_are_as_by_hand(void) {
  lift_folder_write("a.csv", "time [s],position.z [m],attitude.yaw [deg]\n"
                             "0,0,179\n3,3,179\n7,7,179\n10,10,179\n");
  lift_folder_write("b.csv", "time [s],position.z [m],attitude.yaw [deg]\n"
                             "0,0,-179\n5,0,-179\n8,0,-179\n10,0,-179\n");
  g_autoptr(LiftRun) a = open_replay("a.csv");
  g_autoptr(LiftRun) b = open_replay("b.csv");
  LiftComparison comparison = {a, b, 4, .to = INFINITY};
  LiftDeviation height = lift_comparison_measure(&comparison, "position.z");
  lift_assert_near(height.rms, sqrt((1000 - 64) / 18.0), 1e-3);
  lift_assert_near(height.mean, -7, 1e-6);
  lift_assert_near(height.seconds, 6, 1e-9);
  lift_assert_near(lift_comparison_measure(&comparison, "attitude.yaw").rms, 2, 1e-9);
  g_assert_false(lift_comparison_align(&comparison, "attitude.yaw", &(double){0}, NULL));
}

static void test_a_saved_flight_is_whole_without_its_files(void) {
  lift_folder_write("mine.lift.yaml", "vehicle: {base: x500, mass: 2.2}\n");
  lift_folder_write("a.lift.yaml", "vehicle: {base: mine.lift.yaml, name: Heavy}\nduration: 2.505\n"
                                   "phases: [{name: \"=up\", do: goto, position: [0, 0, 3]}]\n"
                                   "events: [{at: 1, caption: Hello, camera: top}]\n");
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) scenario = lift_scenario_load("a.lift.yaml", NULL, &error);
  g_assert_no_error(error);
  g_autoptr(LiftRun) run = lift_run_fly(scenario, 2.505, 0, NULL, NULL);
  g_autoptr(LiftFlightPiece) piece = lift_flight_piece_new(run);
  g_assert_true(lift_flight_piece_save(piece, "a.ulg", NULL) && remove("mine.lift.yaml") == 0);

  g_autoptr(LiftRun) replay = open_replay("a.ulg");
  const LiftFlight *flight = lift_run_recall(replay, replay->end.tick);
  g_assert_cmpint(replay->end.tick, ==, run->end.tick);
  g_assert_cmpint(replay->signals->count, ==, run->signals->count);
  g_assert_cmpuint(replay->events->len, ==, run->events->len);
  g_assert_cmpfloat(replay->start->setup.system.vehicle.airframe.mass, ==, 2.2);
  lift_assert_vec3_near(flight->state.body.position, run->end.body.position, 0);
  g_assert_cmpstr(lift_flight_get_caption(replay->start, &flight->state), ==, "Hello");
  g_assert_true(flight->state.camera == LIFT_CAMERA_TOP && flight->state.plan.phase == 0);
}

static void test_a_growing_file_opens_and_thins_out(void) {
  g_autoptr(LiftScenario) scenario = lift_scenario_load("hover", NULL, NULL);
  g_autoptr(LiftOutput) output = lift_output_new("a.ulg", NULL);
  g_autoptr(LiftFlightFile) file = lift_flight_file_new(output, 200000);
  for (int seconds = 1; seconds <= 16; seconds *= 4) {
    g_autoptr(LiftRun) run = lift_run_fly(scenario, seconds, 0, NULL, NULL);
    g_autoptr(LiftFlightPiece) piece = lift_flight_piece_new(run);
    g_assert_true(lift_flight_file_extend(file, piece, NULL));
    g_autoptr(LiftRun) replay = open_replay("a.partial.ulg");
    lift_assert_near(replay->log->duration, seconds, 0.1);
    lift_assert_near(replay->start->setup.duration, seconds, 1e-9);
    lift_assert_near(value_at(replay->log, "position.z", seconds - 0.25), 2, 0.01);
    g_assert_cmpuint(count_samples(replay->log, "position.z"), <, 800);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/replay/spectrum", test_a_dropout_leaves_the_peak_in_its_place);
  lift_folder_add_test("/replay/threads", test_threads_read_a_log_together);
  lift_folder_add_test("/replay/flying", test_a_flown_log_follows_it_and_is_found_in_it);
  lift_folder_add_test("/replay/start",
                       test_a_flown_log_starts_with_its_charge_where_it_has_a_place);
  lift_folder_add_test("/replay/differences", test_differences_are_as_by_hand);
  lift_folder_add_test("/replay/saved", test_a_saved_flight_is_whole_without_its_files);
  lift_folder_add_test("/replay/growing", test_a_growing_file_opens_and_thins_out);
  return g_test_run();
}
