/* A small picture of a scenario, which appears once another thread has flown it. Main thread only.
 */
#pragma once

#include "sim/scenario.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_PREVIEW_VIEW (lift_preview_view_get_type())
G_DECLARE_FINAL_TYPE(LiftPreviewView, lift_preview_view, LIFT, PREVIEW_VIEW, GtkWidget)

GtkWidget *lift_preview_view_new(LiftScenario *scenario);
