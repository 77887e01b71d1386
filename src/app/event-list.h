/* The part of the scenario's form that lists its events in the order of time, with one of them open
 * for editing. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_EVENT_LIST (lift_event_list_get_type())
G_DECLARE_FINAL_TYPE(LiftEventList, lift_event_list, LIFT, EVENT_LIST, GtkBox)

GtkWidget *lift_event_list_new(LiftSession *session);
