/* The application: its style, its shortcuts and the actions that belong to no window. Each process
 * has its own, because each command line has its own output and exit status. */
#pragma once

#include <adwaita.h>

#define LIFT_TYPE_APPLICATION (lift_application_get_type())
G_DECLARE_FINAL_TYPE(LiftApplication, lift_application, LIFT, APPLICATION, AdwApplication)

/* Opens the display and starts up, so that windows can be made. */
LiftApplication *lift_application_new(GError **error);
