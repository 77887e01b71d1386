/* A scenario's vehicle as a file that others can be based on. The battery's charge belongs to a
 * flight, and is never written. */
#pragma once

#include "edit/draft.h"

/* Writes a new file with only the vehicle. */
gboolean lift_vehicle_file_save(const LiftScenario *scenario, const char *path, GError **error);

/* The file that the vehicle is based on; NULL if that is built in, or there is none. Interned. */
const char *lift_vehicle_file_find_base(const LiftScenario *scenario);

/* That file, as it was just read, with unsaved edits that make its vehicle the scenario's. */
LiftDraft *lift_vehicle_file_revise(LiftScenario *base, const LiftScenario *scenario,
                                    GError **error);

/* Once that is saved, takes the values that it now has out of the draft, which flies as before. */
gboolean lift_vehicle_file_rely(LiftDraft *draft, GError **error);
