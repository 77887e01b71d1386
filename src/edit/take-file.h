/* Saves a take as a scenario that flies the same flight. Any thread. */
#pragma once

#include "sim/take.h"

/* Flies the new scenario before it is written, which takes about a second for each half hour.
 * `miss` gets the distance in m between its end and the take's. That is 0 unless the phases or the
 * actors were edited in flight, which a file cannot tell. */
gboolean lift_take_save(const LiftTake *take, const char *path, double *miss, GError **error);

/* The text of that scenario, to be kept in another file (links.h). It is not flown. */
char *lift_take_pack(const LiftTake *take, GError **error);

/* The same for a flight that nobody touched. Its duration may be NaN. */
char *lift_take_pack_scenario(LiftScenario *scenario, double duration, GError **error);
