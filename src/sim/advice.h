/* Warnings of what can fly, but is probably not meant. */
#pragma once

#include "physics/hover.h"
#include "schema/problems.h"
#include "sim/state.h"

/* The setup must have passed its checks; `inherited` is what its bases make of it. */
void lift_advise(const LiftSetup *setup, const LiftSetup *inherited, const LiftTerrain *terrain,
                 LiftProblems *problems);

/* For a system as an event at a place leaves it, or at the start if that is NULL. */
void lift_advise_on_wind(const LiftSystem *system, const LiftPlace *place, const char *path,
                         LiftProblems *problems);

/* Likewise, for speeds that are asked of its rotors. */
void lift_advise_on_speeds(const LiftSystem *system, const LiftNumbers *speeds,
                           const LiftPlace *place, const char *path, LiftProblems *problems);

/* For the kinds of vehicle, each for a flight at its start. The first says that it cannot hover,
 * with this remedy unless thin air is the cause. */
void lift_advise_on_lift(const LiftState *state, const LiftHover *hover, const char *remedy,
                         LiftProblems *problems);
void lift_advise_on_inertia(const LiftState *state, LiftProblems *problems);
