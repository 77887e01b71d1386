/* What a form does along with an edit, so that rows can be filled in from the top. */
#pragma once

#include "edit/edit.h"
#include "sim/scenario.h"

/* Adds the edit, and those that go with it. Fails if something else has to be done first. */
gboolean lift_assist_complete(const LiftScenario *scenario, const LiftEdit *edit, LiftEdits *edits,
                              GError **error);
