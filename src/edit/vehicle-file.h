/* A scenario's vehicle as a file that others can be based on. */
#pragma once

#include "sim/scenario.h"

/* The file that the vehicle is based on; NULL if that is built in, or there is none. Interned. */
const char *lift_vehicle_file_find_base(const LiftScenario *scenario);

/* Writes a file with only the vehicle. If the path is that of its base, that file takes what the
 * scenario changes, and keeps all else. The battery's charge belongs to a flight, and is left out.
 */
gboolean lift_vehicle_file_save(const LiftScenario *scenario, const char *path, GError **error);
