/* A loaded controller as a control law. */
#pragma once

#include "control/law.h"

#include <liftscope.h>

/* It lasts as long as the process. */
typedef struct {
  LiftLaw law; /* first, so that one leads to the other */
  const LiftscopeController *controller;
  char *path;
  struct timespec built; /* when that file was last written */
  LiftBlock block;
  LiftSection section;
  LiftParam params[LIFT_MAX_ADDED_PARAMS + 1];
  const char *paths[LIFT_MAX_ADDED_PARAMS + 3]; /* of the block's parameters */
  LiftSignal signals[LIFT_LAW_SIGNALS];
} LiftPluginLaw;

LiftWrench lift_plugin_law_turn(const LiftLoops *loops, const LiftAttitudeDemand *demand);

/* Runs it on made-up inputs, and fails if it keeps state that it has not declared. */
gboolean lift_plugin_law_check(const LiftPluginLaw *plugin, GError **error);
