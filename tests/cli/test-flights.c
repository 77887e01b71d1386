/* `liftscope run` against the trajectories of another simulator; see flights/README.md. */
#include "support/asserts.h"
#include "support/folder.h"
#include "support/process.h"

static double find_error(const LiftSamples *ours, const LiftSamples *theirs, const char *prefix) {
  double largest = 0;
  int compared = 0;
  for (char **column = theirs->header; *column; column++)
    for (int row = 0; g_str_has_prefix(*column, prefix) && row < theirs->row_count; row++) {
      double error =
          fabs(lift_samples_get(ours, row, *column) - lift_samples_get(theirs, row, *column));
      largest = error <= largest ? largest : error;
      g_assert_true(isfinite(error));
      compared++;
    }
  g_assert_cmpint(compared, >, 100);
  g_test_message("%s is within %.2g", prefix, largest);
  return largest;
}

static void test_flight(const void *name) {
  g_autofree char *stem = g_test_build_filename(G_TEST_DIST, "cli", "flights", name, NULL);
  g_autofree char *path = g_strconcat(stem, ".csv", NULL);
  g_autofree char *expected = lift_folder_read(path);
  g_autoptr(LiftOutcome) run =
      lift_outcome_expect(lift_run("run '%s.lift.yaml' --rate 50", stem), 0);
  g_autoptr(LiftSamples) ours = lift_samples_new(run->out);
  g_autoptr(LiftSamples) theirs = lift_samples_new(expected);

  g_assert_cmpint(ours->row_count, ==, theirs->row_count);
  g_assert_cmpfloat(find_error(ours, theirs, "time"), ==, 0);
  g_assert_cmpfloat(find_error(ours, theirs, "position"), <=, 1e-5);
  g_assert_cmpfloat(find_error(ours, theirs, "quaternion"), <=, 1e-6);
  g_assert_cmpfloat(find_error(ours, theirs, "rotor"), <=, 0.01);
}

int main(int count, char **arguments) {
  static const char *const names[] = {"climb",         "drag-wind",    "intermediate-axis",
                                      "pitch-doublet", "roll-doublet", "tumble",
                                      "yaw-step"};
  g_test_init(&count, &arguments, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path = g_strconcat("/flights/", names[i], NULL);
    g_test_add_data_func(path, names[i], test_flight);
  }
  return g_test_run();
}
