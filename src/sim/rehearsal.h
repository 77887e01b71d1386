/* Tries a scenario's 3D models on, without a window. */
#pragma once

#include "sim/scenario.h"

/* Loads those that it starts with, and returns what is wrong with them and their bindings, one
 * fault on each line. Those that are missing are among the scenario's own warnings instead. */
char *lift_rehearsal_dup_faults(const LiftScenario *scenario);
