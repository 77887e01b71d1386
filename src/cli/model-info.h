/* What `liftscope info` says of a 3D model. */
#pragma once

#include <glib.h>

/* `poses` holds texts of TARGET=VALUE, and may be NULL. */
gboolean lift_model_info_print(const char *source, char **poses, gboolean as_json, GError **error);
