/* Ctrl+C asks long work to stop, and at any other time ends the program. */
#include "cli/progress.h"

#include <signal.h>

static void test_work_is_asked_to_stop(void) {
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_passed();
    return;
  }
  LiftProgress progress;
  lift_progress_start(&progress, FALSE);
  g_assert_true(lift_progress_goes_on(0.5, &progress));
  g_assert_cmpint(raise(SIGINT), ==, 0);
  g_assert_false(lift_progress_goes_on(0.5, &progress));
}

static void test_afterwards_the_program_ends(void) {
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_failed();
    g_test_trap_assert_stderr("");
    return;
  }
  LiftProgress progress;
  lift_progress_start(&progress, FALSE);
  lift_progress_end(&progress);
  g_assert_cmpint(raise(SIGINT), ==, 0);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/progress/work-is-asked-to-stop", test_work_is_asked_to_stop);
  g_test_add_func("/progress/afterwards-the-program-ends", test_afterwards_the_program_ends);
  return g_test_run();
}
