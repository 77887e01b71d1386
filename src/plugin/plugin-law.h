/* A loaded controller as a control law. */
#pragma once

#include "control/law.h"

#include <liftscope.h>

/* It lasts as long as the process. */
typedef struct {
  LiftLaw law; /* first, so that one leads to the other */
  const LiftscopeController *controller;
  char *path;
  LiftBlock block;
  LiftSection section;
  LiftParam params[LIFT_MAX_ADDED_PARAMS + 1];
  const char *paths[LIFT_MAX_ADDED_PARAMS + 3]; /* of the block's parameters */
  LiftSignal signals[LIFT_LAW_SIGNALS];
} LiftPluginLaw;

LiftWrench lift_plugin_law_turn(const LiftLoops *loops, const LiftAttitudeDemand *demand);

/* Runs it twice on the same inputs, and returns whether it gave the same outputs. */
bool lift_plugin_law_repeats(const LiftPluginLaw *plugin);
