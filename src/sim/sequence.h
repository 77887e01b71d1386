/* Takes a flight through its phases: ends them, lets rules break in, and ends the flight. */
#pragma once

#include "sim/scenario.h"

/* Call at each beat. Returns the phase that has just started, or NULL. */
const LiftPhase *lift_sequence_step(LiftState *state, const LiftScenario *scenario,
                                    const LiftTerrain *terrain);
