/* One live recording: pictures of an area and a microphone's sound, laid on one clock. That is the
 * wall clock less the pauses, whether the window is busy, still or hidden. Main thread only. */
#pragma once

#include "video/microphone.h"
#include "video/video.h"

#include <gtk/gtk.h>

typedef struct LiftRecording LiftRecording;

typedef struct {
  double seconds;
  gint64 byte_count;
  gint64 frame_count;
  gint64 repeat_count; /* of frames that show the one before again */
  gint64 late_count;   /* of those among them for which the machine was too busy */
  bool has_sound;
} LiftTally;

/* It starts paused. Takes the microphone, which may be NULL, and keeps no reference to the area.
 * `done` is as for lift_video_new(). A single picture ends by itself. */
LiftRecording *lift_recording_new(const char *path, GtkWidget *area, bool shows_pointer,
                                  LiftMicrophone *microphone, LiftVideoDone done, void *data,
                                  GError **error);

/* For a window that had not been shown yet, its clock first starts with the first paint. */
void lift_recording_set_running(LiftRecording *self, bool runs);

/* Returns at once; `done` follows. */
void lift_recording_end(LiftRecording *self);

/* Ends it if need be, and waits for the file. */
gboolean lift_recording_finish(LiftRecording *self, GError **error);

LiftTally lift_recording_get_tally(const LiftRecording *self);

/* Whether its area is a pane that the user has folded away. */
bool lift_recording_is_blind(const LiftRecording *self);

/* NULL if there is none, and after the end. */
LiftMicrophone *lift_recording_get_microphone(const LiftRecording *self);

void lift_recording_free(LiftRecording *self);
