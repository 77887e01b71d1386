/* The dashboard. It only composes panels around a session; its actions are in window-actions.c. */
#pragma once

#include "app/recorder.h"
#include "app/session.h"

#include <adwaita.h>

#define LIFT_TYPE_WINDOW (lift_window_get_type())
G_DECLARE_FINAL_TYPE(LiftWindow, lift_window, LIFT, WINDOW, AdwApplicationWindow)

/* Takes the draft, and starts paused, laid out as the last window was. Closing it asks about
 * unsaved edits, and finishes any video. */
LiftWindow *lift_window_new(GtkApplication *application, LiftDraft *draft);

/* In place of the size that it remembers, and for this once. */
void lift_window_force_size(LiftWindow *self, int width, int height);

/* Closes it without asking. Unsaved edits are offered back at the next start. */
void lift_window_end(LiftWindow *self);

LiftSession *lift_window_get_session(LiftWindow *self);
LiftRecorder *lift_window_get_recorder(LiftWindow *self);
