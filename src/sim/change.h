/* A change to the parameters of a flight that is under way, as an event or a form makes it. */
#pragma once

#include "schema/node.h"
#include "sim/command.h"

/* Reads a value into a dotted path, which stands at `place`, and appends a LiftCommand for each
 * parameter that it touched; they borrow the system. Returns whether all can change in flight. */
bool lift_change_read(LiftSystem *system, const char *path, const LiftPlace *place,
                      const LiftNode *value, LiftProblems *problems, GArray *commands);

/* The same for what was typed into a form, with the result checked. Fails on an error; otherwise
 * `commands` stays empty if the change takes a restart. */
gboolean lift_change_type(LiftSystem *system, const char *path, const char *text, GArray *commands,
                          GError **error);
