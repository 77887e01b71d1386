/* Takes a flight through its phases: ends them, lets rules break in, and ends the flight. */
#pragma once

#include "sim/scenario.h"

/* Call at each beat. Returns the phase that has just started, or NULL. */
const LiftPhase *lift_sequence_step(LiftState *state, const LiftScenario *scenario,
                                    const LiftTerrain *terrain);

/* For a flight that goes on with another scenario, whose phases have the same names. */
void lift_sequence_revise(LiftState *state, const LiftScenario *old, const LiftScenario *later);

/* Leaves to an event's order what that decides, until the next phase starts. */
void lift_sequence_yield(LiftState *state, const LiftCommand *command);
