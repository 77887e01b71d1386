/* An artificial horizon, with speed, height and heading, to lay over the 3D view. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_COCKPIT (lift_cockpit_get_type())
G_DECLARE_FINAL_TYPE(LiftCockpit, lift_cockpit, LIFT, COCKPIT, GtkWidget)

void lift_cockpit_follow(LiftCockpit *self, LiftSession *session);
