/* What holds for a whole model: its name, its unit and which way up it is. */
#pragma once

#include "app/workbench.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_BUNDLE_PANEL (lift_bundle_panel_get_type())
G_DECLARE_FINAL_TYPE(LiftBundlePanel, lift_bundle_panel, LIFT, BUNDLE_PANEL, GtkBox)

GtkWidget *lift_bundle_panel_new(LiftWorkbench *bench);

/* Such as "0.53 × 0.48 × 0.14 m": length, width and height when it is upright. */
char *lift_bundle_panel_describe_size(const LiftModel *model);
