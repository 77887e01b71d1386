/* Makes live recordings, one after the other: it counts down, finds the microphone and a name for
 * the file, and watches over the disk and the sound. Main thread only.
 *
 * Property "state" (LiftRecorderState, read-only) notifies of every change.
 *
 * Signals:
 *   "counted"   (int seconds) So long until it records; 0 when it does, or is stopped before.
 *   "warning"   (const char *message, gboolean is_urgent) Something that the user should know.
 *   "finished"  (const char *path, GError *error) Follows each successful start exactly once, when
 *               the state is idle again. The error is NULL if the file is in its place; both are if
 *               the countdown was stopped. A recording that fails stops by itself. A recorder that
 * is disposed of before then waits for its file, and emits nothing.
 */
#pragma once

#include "app/recording.h"

#define LIFT_NO_MICROPHONE "none"

typedef enum {
  LIFT_RECORDER_IDLE,
  LIFT_RECORDER_COUNTING,
  LIFT_RECORDER_RECORDING,
  LIFT_RECORDER_PAUSED,
  LIFT_RECORDER_FINISHING, /* stopped, and still writing the file */
} LiftRecorderState;

typedef struct {
  GtkWidget *area;               /* a window, which need not be shown yet, or a widget in one */
  const char *path;              /* NULL for a new, dated name in the Videos folder */
  const LiftVideoFormat *format; /* only for such a name */
  const char *microphone;        /* its name, LIFT_NO_MICROPHONE, or NULL for the system's choice */
  int countdown;                 /* s */
  bool shows_pointer;
} LiftRecordRequest;

#define LIFT_TYPE_RECORDER_STATE (lift_recorder_state_get_type())
GType lift_recorder_state_get_type(void);

#define LIFT_TYPE_RECORDER (lift_recorder_get_type())
G_DECLARE_FINAL_TYPE(LiftRecorder, lift_recorder, LIFT, RECORDER, GObject)

LiftRecorder *lift_recorder_new(void);

/* Starts an idle recorder, or fails at once if the video cannot be made. */
gboolean lift_recorder_start(LiftRecorder *self, const LiftRecordRequest *request, GError **error);

/* Both do nothing in a state in which they mean nothing. After stopping, "finished" follows. */
void lift_recorder_set_paused(LiftRecorder *self, bool is_paused);
void lift_recorder_stop(LiftRecorder *self);

LiftRecorderState lift_recorder_get_state(LiftRecorder *self);

/* Of the recording so far, or of the last one. */
LiftTally lift_recorder_get_tally(LiftRecorder *self);

/* As lift_microphone_get_level(); negative while no sound is being taken. */
double lift_recorder_get_level(LiftRecorder *self);
