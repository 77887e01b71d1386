/* Makes or changes one chart: its signals are typed, or picked from a list that can be searched. */
#pragma once

#include "app/session.h"

#include <adwaita.h>

#define LIFT_TYPE_CHART_DIALOG (lift_chart_dialog_get_type())
G_DECLARE_FINAL_TYPE(LiftChartDialog, lift_chart_dialog, LIFT, CHART_DIALOG, AdwWindow)

/* An index past the last chart adds one. */
GtkWindow *lift_chart_dialog_new(LiftSession *session, int index);
