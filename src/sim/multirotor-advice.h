/* Warnings of a multirotor that can fly, but is probably not as meant. */
#pragma once

#include "physics/hover.h"
#include "schema/problems.h"
#include "sim/state.h"

void lift_multirotor_advise(const LiftState *state, const LiftHover *hover, LiftProblems *problems);
