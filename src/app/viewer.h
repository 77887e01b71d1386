/* The model viewer: a window of its own, which composes panels around a workbench. */
#pragma once

#include "app/model-files.h"
#include "app/window.h"

#include <adwaita.h>

#define LIFT_TYPE_VIEWER (lift_viewer_get_type())
G_DECLARE_FINAL_TYPE(LiftViewer, lift_viewer, LIFT, VIEWER, AdwApplicationWindow)

/* Starts to load a model, and offers to open a dashboard that flies it. */
LiftViewer *lift_viewer_new(GtkApplication *application, const char *source);

/* Shows a model in the viewer that serves a dashboard's vehicle, which is made if there is none. */
void lift_viewer_present(LiftWindow *dashboard, const char *source);

LiftWorkbench *lift_viewer_get_workbench(LiftViewer *self);
LiftModelFiles *lift_viewer_get_files(LiftViewer *self);
