/* The application: its style, its shortcuts and the actions that belong to no window. Each process
 * has its own, because each command line has its own output and exit status. */
#pragma once

#include <adwaita.h>

#define LIFT_TYPE_APPLICATION (lift_application_get_type())
G_DECLARE_FINAL_TYPE(LiftApplication, lift_application, LIFT, APPLICATION, AdwApplication)

/* Opens the display and starts up, so that windows can be made. */
LiftApplication *lift_application_new(GError **error);

/* Whether there is one. A new application opens it too. */
bool lift_application_open_display(void);

/* How much larger text is for a room, on a screen of 1280 × 720. */
#define LIFT_PRESENTING_TEXT 1.25

/* Makes all text at least so much larger than the user's own, until the factor is 1 again. */
void lift_application_magnify(LiftApplication *self, double factor);

/* The command line with which the program is to start over when this has ended; NULL for none. */
void lift_application_set_sequel(LiftApplication *self, const char *const *arguments);
char **lift_application_get_sequel(LiftApplication *self);
