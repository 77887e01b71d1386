/* One line of large digits, from rotor speed through forces to height. It shows only for a vehicle
 * that tilts its lift. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_FORCE_STRIP (lift_force_strip_get_type())
G_DECLARE_FINAL_TYPE(LiftForceStrip, lift_force_strip, LIFT, FORCE_STRIP, GtkWidget)

GtkWidget *lift_force_strip_new(LiftSession *session);
