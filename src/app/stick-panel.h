/* Flying by stick: its mode, two pads, and the keys and gamepads that move the same stick. The keys
 * work while the panel is the chosen page; a gamepad works while its window is active. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_STICK_PANEL (lift_stick_panel_get_type())
G_DECLARE_FINAL_TYPE(LiftStickPanel, lift_stick_panel, LIFT, STICK_PANEL, GtkBox)

GtkWidget *lift_stick_panel_new(LiftSession *session);
