/* `liftscope plot`, and the figures of `liftscope analyze`. They need no display, and are here
 * because this executable has PLplot. */
#pragma once

#include <glib.h>

/* The first argument is the command's name. */
gboolean lift_plotting_run(char **arguments, GError **error);
gboolean lift_plotting_analyze(char **arguments, GError **error);
