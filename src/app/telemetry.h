/* The vehicle's state in digits. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_TELEMETRY (lift_telemetry_get_type())
G_DECLARE_FINAL_TYPE(LiftTelemetry, lift_telemetry, LIFT, TELEMETRY, GtkGrid)

GtkWidget *lift_telemetry_new(LiftSession *session);
