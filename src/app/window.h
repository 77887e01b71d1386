/* The dashboard. It only composes panels around a session; its actions are in window-actions.c. */
#pragma once

#include "app/recorder.h"
#include "app/session.h"

#include <adwaita.h>

#define LIFT_TYPE_WINDOW (lift_window_get_type())
G_DECLARE_FINAL_TYPE(LiftWindow, lift_window, LIFT, WINDOW, AdwApplicationWindow)

/* Starts paused. Closing it while it records first finishes the video. */
LiftWindow *lift_window_new(GtkApplication *application, LiftScenario *scenario);

LiftSession *lift_window_get_session(LiftWindow *self);
LiftRecorder *lift_window_get_recorder(LiftWindow *self);

/* Flies a built-in name or a file; if that fails, says why and flies on. */
void lift_window_open(LiftWindow *self, const char *source);
