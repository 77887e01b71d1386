/* The page from which the vehicle is flown: who is flying, the sliders and the telemetry. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_CONTROLS (lift_controls_get_type())
G_DECLARE_FINAL_TYPE(LiftControls, lift_controls, LIFT, CONTROLS, GtkBox)

GtkWidget *lift_controls_new(LiftSession *session);
