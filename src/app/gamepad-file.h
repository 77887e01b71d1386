/* The maps of all devices, by name, in one file that is replaced atomically. A file that is
 * damaged or of a later version is an error, and is left as it is. */
#pragma once

#include "app/gamepad.h"

/* In the user's configuration folder. */
char *lift_gamepad_file_dup_path(void);

/* Leaves the map alone on an error, or if none is stored for the device. */
gboolean lift_gamepad_file_load(const char *path, const char *device, LiftGamepadMap *map,
                                GError **error);
gboolean lift_gamepad_file_save(const char *path, const char *device, const LiftGamepadMap *map,
                                GError **error);
