/* The RMS differences between a session's run and one of its ghosts, over the selection if there is
 * one, and the time shift of whichever is a log. It follows the session while it is open. */
#pragma once

#include "app/scope.h"

#include <adwaita.h>

#define LIFT_TYPE_COMPARE_DIALOG (lift_compare_dialog_get_type())
G_DECLARE_FINAL_TYPE(LiftCompareDialog, lift_compare_dialog, LIFT, COMPARE_DIALOG, AdwWindow)

GtkWindow *lift_compare_dialog_new(LiftScope *scope);
