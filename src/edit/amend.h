/* Turns what a form asks for into the tree of a file that says so. */
#pragma once

#include "edit/edit.h"
#include "sim/scenario.h"

/* What the parameter at a path is compared with and reset to: its base if its section has one, and
 * otherwise the file as it was saved. */
const LiftSetup *lift_amend_get_reference(const LiftScenario *scenario, const LiftScenario *saved,
                                          const char *path);

/* The scenario's tree with its overrides and then the edits, in which no other value has changed.
 * NULL if an edit cannot be read; the tree as a whole is not checked. */
const LiftNode *lift_amend(LiftNodePool *pool, const LiftScenario *scenario,
                           const LiftScenario *saved, const LiftEdit *edits, int count,
                           GError **error);
