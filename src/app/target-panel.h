/* Sliders for the autopilot's target and heading, in the frame that is shown. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_TARGET_PANEL (lift_target_panel_get_type())
G_DECLARE_FINAL_TYPE(LiftTargetPanel, lift_target_panel, LIFT, TARGET_PANEL, GtkBox)

GtkWidget *lift_target_panel_new(LiftSession *session);
