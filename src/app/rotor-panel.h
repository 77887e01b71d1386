/* A slider for each rotor. They show the autopilot's commands until the user moves one. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_ROTOR_PANEL (lift_rotor_panel_get_type())
G_DECLARE_FINAL_TYPE(LiftRotorPanel, lift_rotor_panel, LIFT, ROTOR_PANEL, GtkBox)

GtkWidget *lift_rotor_panel_new(LiftSession *session);
