/* Sliders for rotor speed, collective and cyclic. They show what the autopilot asks until one is
 * moved. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_BLADE_PANEL (lift_blade_panel_get_type())
G_DECLARE_FINAL_TYPE(LiftBladePanel, lift_blade_panel, LIFT, BLADE_PANEL, GtkBox)

GtkWidget *lift_blade_panel_new(LiftSession *session);
