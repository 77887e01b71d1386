/* Works out the rotors' thrust and torque coefficients from a propeller's C_T and C_P, one measured
 * point or a thrust-stand table. It is not modal, and follows the session's edits. */
#pragma once

#include "app/session.h"

#include <adwaita.h>

#define LIFT_TYPE_PROPELLER_DIALOG (lift_propeller_dialog_get_type())
G_DECLARE_FINAL_TYPE(LiftPropellerDialog, lift_propeller_dialog, LIFT, PROPELLER_DIALOG, AdwWindow)

/* The caller makes it transient for the session's window, with which it then goes. */
GtkWindow *lift_propeller_dialog_new(LiftSession *session);
