/* Saves a take as a scenario that flies the same flight. Any thread. */
#pragma once

#include "sim/take.h"

/* Flies the new scenario before it is written, which takes about a second for each half hour.
 * `miss` gets the distance in m between its end and the take's. That is 0 unless the phases or the
 * actors were edited in flight, which a file cannot tell. */
gboolean lift_take_save(const LiftTake *take, const char *path, double *miss, GError **error);
