/* The progress of long work on standard error, and the user's wish to stop it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  gboolean wanted, showing;
  gint64 next_time;
} LiftProgress;

/* From here on, Ctrl+C and SIGTERM only ask the work to stop. A bar appears after a second, on a
 * terminal, unless the work itself prints there. */
void lift_progress_start(LiftProgress *progress, gboolean work_prints);

/* Fails if the user asked to stop. */
gboolean lift_progress_update(LiftProgress *progress, double fraction, GError **error);

/* The same as a LiftGoOnFunc. */
bool lift_progress_goes_on(double fraction, void *progress);

/* Clears the bar's line, for a message or for good. */
void lift_progress_clear(LiftProgress *progress);

/* Clears it, and lets Ctrl+C and SIGTERM end the program again. */
void lift_progress_end(LiftProgress *progress);
