/* `liftscope plot`. It needs no display, and is here because this executable has PLplot. */
#pragma once

#include <glib.h>

/* The first argument is the command's name. */
gboolean lift_plotting_run(char **arguments, GError **error);
