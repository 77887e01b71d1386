/* A folder that appears whole or not at all. It is filled under another name. */
#pragma once

#include <glib.h>

typedef gboolean (*LiftFillFunc)(const char *partial, void *data, GError **error);

/* Fails if the folder exists and is not empty. After a failure nothing is left. */
gboolean lift_new_folder_make(const char *folder, LiftFillFunc fill, void *data, GError **error);
