/* Records a window to a video, on the wall clock: the video lasts as long as the recording did,
 * whether the window is busy, still or hidden. Main thread only.
 *
 * Property "state" (LiftRecorderState, read-only) notifies of every change.
 *
 * Signal "finished" (const char *path, GError *error) follows each successful start exactly once,
 * when the state is idle again. The error is NULL if the file is in its place; a recording that
 * fails stops by itself. A recorder disposed of before then waits for its file, and emits nothing.
 */
#pragma once

#include <gtk/gtk.h>

typedef enum {
  LIFT_RECORDER_IDLE,
  LIFT_RECORDER_RECORDING,
  LIFT_RECORDER_FINISHING, /* stopped, and still writing the file */
} LiftRecorderState;

#define LIFT_TYPE_RECORDER_STATE (lift_recorder_state_get_type())
GType lift_recorder_state_get_type(void);

#define LIFT_TYPE_RECORDER (lift_recorder_get_type())
G_DECLARE_FINAL_TYPE(LiftRecorder, lift_recorder, LIFT, RECORDER, GObject)

/* Keeps no reference to the window, so the window may own its recorder. */
LiftRecorder *lift_recorder_new(GtkWindow *window);

/* Starts an idle recorder, or fails at once if the video cannot be made. A NULL path means a new,
 * dated name in the user's Videos folder. The window need not be shown yet: the video begins with
 * the first frame that it paints. */
gboolean lift_recorder_start(LiftRecorder *self, const char *path, GError **error);

/* Returns at once; "finished" follows. Does nothing unless recording. */
void lift_recorder_stop(LiftRecorder *self);

LiftRecorderState lift_recorder_get_state(LiftRecorder *self);

/* The length in s of the recording so far, or of the last one. */
double lift_recorder_get_seconds(LiftRecorder *self);
