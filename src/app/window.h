/* The dashboard. It only composes panels around a session; its actions are in the files window-*.c.
 */
#pragma once

#include "app/chooser.h"
#include "app/flight-view.h"
#include "app/recorder.h"
#include "app/scope.h"
#include "cli/render-options.h"

#include <adwaita.h>

#define LIFT_TYPE_WINDOW (lift_window_get_type())
G_DECLARE_FINAL_TYPE(LiftWindow, lift_window, LIFT, WINDOW, AdwApplicationWindow)

/* Takes the draft, and starts paused, laid out as the last window was. Closing it asks about
 * unsaved edits, and finishes any video. The log is as for lift_session_open(). */
LiftWindow *lift_window_new(GtkApplication *application, LiftDraft *draft, LiftLog *log);

/* One that is never to be shown, with the usual layout. It remembers and rescues nothing, and its
 * session is filmed. */
LiftWindow *lift_window_new_for_filming(GtkApplication *application, LiftDraft *draft,
                                        LiftLog *log);

/* Takes an area out of such a window, and returns a reference. It needs the window's actions. */
GtkWidget *lift_window_lend(LiftWindow *self, LiftArea area, bool is_presenting);

/* In place of the size that it remembers, and for this once. */
void lift_window_force_size(LiftWindow *self, int width, int height);

/* The numbers of its inquiry are not set. */
void lift_window_set_pane(LiftWindow *self, const LiftPaneOption *option);
LiftPaneOption lift_window_get_pane(LiftWindow *self);

/* Asks for a file that comes of the scenario in the window of `owner`, a widget. The name that it
 * suggests ends in the tag, which may be NULL, and in the first suffix. */
void lift_window_choose_result(void *owner, const char *title, const char *tag,
                               const char *const *suffixes, LiftChosenFunc chosen);

/* Offers a file that was written, or says why it was not. */
void lift_window_tell_of_file(LiftWindow *self, const char *path, const GError *error);

/* Offers a recording that a crash has cut short, if there is one. */
void lift_window_rescue_recording(LiftWindow *self);

/* As from its menu. */
void lift_window_open(LiftWindow *self, const char *source);

/* Has a long flight offered back at the next start. */
void lift_window_leave_flight(LiftWindow *self);

/* Closes it without asking. Unsaved edits are offered back at the next start. */
void lift_window_end(LiftWindow *self);

LiftSession *lift_window_get_session(LiftWindow *self);
LiftScope *lift_window_get_scope(LiftWindow *self);
LiftRecorder *lift_window_get_recorder(LiftWindow *self);
LiftFlightView *lift_window_get_view(LiftWindow *self);

/* Tries a controller's shared object out, and then has the program start over with it. */
void lift_window_pick_controller(LiftWindow *self, const char *path);
