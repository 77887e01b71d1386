/* What stands in place of the controls while a log is shown: what it is, what was assumed, its
 * events, and what can be done with it. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_LOG_PANEL (lift_log_panel_get_type())
G_DECLARE_FINAL_TYPE(LiftLogPanel, lift_log_panel, LIFT, LOG_PANEL, GtkBox)

GtkWidget *lift_log_panel_new(LiftSession *session);
