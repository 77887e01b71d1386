/* A scenario as one text that stands alone as far as it can. */
#pragma once

#include "sim/scenario.h"

/* The files of its bases are written into it, and its data has absolute paths. Returns a
 * GRefString. */
char *lift_pack(const LiftScenario *scenario, GError **error);
