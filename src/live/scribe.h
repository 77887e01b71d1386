/* Adds a row of signals to a history for each state that it is shown. Doing so costs nearly as much
 * as the step that led there, so past the first few, most of it is left to a thread of its own. */
#pragma once

#include "series/history.h"
#include "sim/signals.h"

typedef struct LiftScribe LiftScribe;

/* It borrows both, and the history is its alone until it is freed. */
LiftScribe *lift_scribe_new(const LiftSignals *signals, LiftHistory *history);
void lift_scribe_note(LiftScribe *scribe, const LiftState *state);

/* Returns once the history has every row. */
void lift_scribe_free(LiftScribe *scribe);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftScribe, lift_scribe_free)
