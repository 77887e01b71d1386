/* A virtual display for a process that has none. */
#pragma once

#include <glib.h>

/* Starts an Xvfb that only this process may use and that ends with it, and then starts the program
 * over on that, with these arguments. So it returns only with an error, as it does the second time.
 * Call it on the main thread. */
void lift_own_display_enter(char **arguments, GError **error);
