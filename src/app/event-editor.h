/* The rows for the time and the actions of one event, with the means to add more. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_EVENT_EDITOR (lift_event_editor_get_type())
G_DECLARE_FINAL_TYPE(LiftEventEditor, lift_event_editor, LIFT, EVENT_EDITOR, GtkListBoxRow)

LiftEventEditor *lift_event_editor_new(LiftSession *session);

/* Shows the draft's event at an index in the file, or hides for -1. */
void lift_event_editor_show(LiftEventEditor *self, int index);

/* Puts the focus on the event's first action. */
void lift_event_editor_focus(LiftEventEditor *self);
