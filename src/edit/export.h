/* A scenario as one folder that needs nothing outside it but Liftscope. */
#pragma once

#include "sim/scenario.h"

/* Writes its text and each file that it refers to, side by side, into a folder that is new or
 * empty. That appears whole or not at all. Returns the path of the scenario's own file. */
char *lift_export(const LiftScenario *scenario, const char *folder, GError **error);
