/* Estimates the vehicle's inertia and mass from the masses of its parts. It is not modal, and
 * follows the session's edits. */
#pragma once

#include "app/session.h"

#include <adwaita.h>

#define LIFT_TYPE_INERTIA_DIALOG (lift_inertia_dialog_get_type())
G_DECLARE_FINAL_TYPE(LiftInertiaDialog, lift_inertia_dialog, LIFT, INERTIA_DIALOG, AdwWindow)

/* The caller makes it transient for the session's window, with which it then goes. */
GtkWindow *lift_inertia_dialog_new(LiftSession *session);
