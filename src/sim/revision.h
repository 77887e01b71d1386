/* How a flight that is under way follows a new version of its setup. */
#pragma once

#include "sim/command.h"

/* Takes as much from `wanted` into `flown` as can change in flight, and appends the commands that
 * do the same to a flight whose system is now `flying`; they borrow `flown`. What still differs
 * afterwards takes a restart. */
void lift_revision_follow(LiftSetup *flown, const LiftSetup *wanted, const LiftSystem *flying,
                          GArray *commands);
