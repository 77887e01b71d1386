/* A rotary dial for a direction over the ground, with north at the top. Directions are in radians,
 * like yaw in ENU; only its digits are in the frame that is shown.
 *
 * The signal "turned" (double direction) comes only from the user's own changes. */
#pragma once

#include "base/frame.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_DIAL (lift_dial_get_type())
G_DECLARE_FINAL_TYPE(LiftDial, lift_dial, LIFT, DIAL, GtkWidget)

void lift_dial_show(LiftDial *self, double direction, LiftFrame frame);
