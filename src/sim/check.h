/* What is wrong with values that are each in range, but do not go together. */
#pragma once

#include "schema/problems.h"
#include "sim/setup.h"

/* Adds an error for all that keeps the system from flying. */
void lift_check_system(const LiftSystem *system, LiftProblems *problems);

/* The same for a whole setup. */
void lift_check_setup(const LiftSetup *setup, LiftProblems *problems);

/* 0 if errors leave that unknown. */
int lift_check_count_rotors(const LiftSystem *system, const LiftProblems *problems);

/* There must be none, one for all rotors, or one for each. */
void lift_check_rotor_speeds(const LiftNumbers *speeds, int rotor_count, const LiftPlace *place,
                             const char *path, LiftProblems *problems);

/* Whether a value was refused, in which case nothing more is to be said of it. */
bool lift_check_was_refused(const LiftProblems *problems, const char *const *paths);

/* For kinds that need a rotor's radius. */
void lift_check_radius(const LiftAirframe *airframe, LiftProblems *problems);
