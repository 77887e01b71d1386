/* Warnings of what can fly, but is probably not meant. */
#pragma once

#include "physics/terrain.h"
#include "schema/problems.h"
#include "sim/setup.h"

/* The setup must have passed its checks. */
void lift_advise(const LiftSetup *setup, const LiftTerrain *terrain, LiftProblems *problems);

/* For a system as an event at a place leaves it, or at the start if that is NULL. */
void lift_advise_on_wind(const LiftSystem *system, const LiftPlace *place, const char *path,
                         LiftProblems *problems);
