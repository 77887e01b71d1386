/* Changes to the parameters of a flight that is under way, as an event or an edit makes them. */
#pragma once

#include "schema/node.h"
#include "sim/command.h"

/* Reads a value into a dotted path, which stands at `place`, and appends a LiftCommand for each
 * parameter that it touched; they borrow the system. It is an error if one cannot change in flight.
 */
void lift_change_read(LiftSystem *system, const char *path, const LiftPlace *place,
                      const LiftNode *value, LiftProblems *problems, GArray *commands);

/* Whether a flight could go on as the other system: it has the same rotors and signals. */
bool lift_change_keeps_build(const LiftSystem *before, const LiftSystem *after);

/* Adds an error at a place unless a flight can go on so. The first must have passed its checks. */
void lift_change_check(const LiftSystem *before, const LiftSystem *after, const LiftPlace *place,
                       const char *path, LiftProblems *problems);
