/* A change to the model of a flight that is under way, as an event or a form makes it. */
#pragma once

#include "schema/node.h"
#include "sim/setup.h"

/* Reads a value into a dotted path, which stands at `place`, and appends the LiftSlot of each
 * parameter that it touched. Returns whether they can all change in flight. */
bool lift_change_read(LiftModel *model, const char *path, const LiftPlace *place,
                      const LiftNode *value, LiftProblems *problems, GArray *slots);
