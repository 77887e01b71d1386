#include "cli/progress.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* A signal handler can reach nothing but a global. */
static volatile sig_atomic_t interrupted;

static void interrupt(int number G_GNUC_UNUSED) {
  interrupted = 1;
}

void lift_progress_start(LiftProgress *progress, gboolean work_prints) {
  /* A second signal ends the program at once. */
  struct sigaction action = {.sa_handler = interrupt, .sa_flags = SA_RESETHAND | SA_RESTART};
  sigaction(SIGINT, &action, NULL);
  sigaction(SIGTERM, &action, NULL);
  signal(SIGXFSZ, SIG_IGN); /* so that the write fails with a message instead */
  *progress = (LiftProgress){
      .wanted = isatty(STDERR_FILENO) && !(work_prints && isatty(STDOUT_FILENO)),
      .next_time = g_get_monotonic_time() + G_USEC_PER_SEC,
  };
}

void lift_progress_end(LiftProgress *progress) {
  lift_progress_clear(progress);
  signal(SIGINT, SIG_DFL);
  signal(SIGTERM, SIG_DFL);
}

gboolean lift_progress_update(LiftProgress *progress, double fraction, GError **error) {
  static const char bar[] = "========================================";
  if (interrupted)
    return lift_fail(error, LIFT_ERROR_FAILED, _("interrupted."));
  if (progress->wanted && g_get_monotonic_time() >= progress->next_time) {
    int width = sizeof bar - 1;
    fprintf(stderr, "\r[%-*.*s] %3d %%", width, (int)(fraction * width), bar,
            (int)(fraction * 100));
    progress->showing = TRUE;
    progress->next_time = g_get_monotonic_time() + G_USEC_PER_SEC / 10;
  }
  return TRUE;
}

void lift_progress_clear(LiftProgress *progress) {
  if (progress->showing)
    fputs("\r\033[K", stderr);
  progress->showing = FALSE;
}

bool lift_progress_goes_on(double fraction, void *progress) {
  return lift_progress_update(progress, fraction, NULL);
}
