/* Warnings of what can fly, but is probably not meant. */
#pragma once

#include "schema/problems.h"
#include "sim/setup.h"

/* The setup must have passed its checks. */
void lift_advise(const LiftSetup *setup, LiftProblems *problems);
