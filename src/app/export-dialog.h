/* Asks how a window's flight is to be rendered, and then where to. The video gets the window's
 * style, frame and speed. */
#pragma once

#include "app/take-task.h"
#include "app/window.h"

#define LIFT_TYPE_EXPORT_DIALOG (lift_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(LiftExportDialog, lift_export_dialog, LIFT, EXPORT_DIALOG, AdwWindow)

/* The stem is that of the name to suggest. The window gets the result, as for a render job. */
GtkWindow *lift_export_dialog_new(LiftWindow *window, const char *stem, LiftTakeSavedFunc exported);
