/* Finds what is worth reporting in a step that has just been taken. */
#pragma once

#include "sim/event.h"
#include "sim/scenario.h"

enum {
  LIFT_MOST_EVENTS_IN_A_STEP = LIFT_EVENT_INVALID_STATE
};

/* The name of a signal that is no longer a usable number, or NULL. */
const char *lift_watch_find_invalid(const LiftState *state);

/* Fills in events and returns their count. `before` is the body at the start of the step. */
int lift_watch_step(LiftState *state, const LiftTerrain *terrain, const LiftScenario *scenario,
                    const LiftBody *before, LiftEvent *events);
