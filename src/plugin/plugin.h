/* Controllers of the user's own, as shared objects (liftscope.h). Only what the user has named may
 * come here, and never a name from a file. */
#pragma once

#include <glib.h>

/* Makes it one more control law for the rest of the process, and returns its name. The same file
 * may be loaded again. No other thread may be using Liftscope. */
const char *lift_plugin_load(const char *path, GError **error);

/* The absolute path of each that is loaded, from index 0 on; then NULL. */
const char *lift_plugin_get_path(int index);
