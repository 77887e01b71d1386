/* Gives a scenario its terrain. */
#pragma once

#include "sim/scenario.h"

/* For a setup without errors; adds its own to the scenario's problems. It shares the heights of the
 * file and the mesh with the kin, which may be NULL, as far as they are the same. */
void lift_ground_lay(LiftScenario *scenario, const LiftScenario *kin);

/* An unsaved world that has this file of heights as its terrain. */
LiftSource lift_ground_make_source(const char *path);

/* Whether the scenario is such a one. */
bool lift_ground_stands_alone(const LiftScenario *scenario);
