/* A scenario's phases, with their names looked up and their conditions read. It never changes, so
 * threads can share it. */
#pragma once

#include "schema/problems.h"
#include "sim/condition.h"

typedef struct {
  const LiftPhaseParams *params;
  const LiftBehaviourTraits *traits;
  const char *name;         /* interned */
  guint32 targets, focuses; /* a bit for each actor */
  int towards;              /* an actor, or -1 */
  bool looks_at_centre;     /* of its own circle, if there is nothing else to look at */
  LiftCondition until, when;
} LiftPhase;

typedef struct {
  const char *actor_names[LIFT_MAX_ACTORS]; /* interned, for events */
  int count;
  LiftPhase phases[];
} LiftPlan;

/* It borrows the setup, which must have passed its checks. What is wrong is added to the problems.
 * Free it with g_free(). */
LiftPlan *lift_plan_new(const LiftSetup *setup, LiftProblems *problems);

static inline bool lift_phase_is_rule(const LiftPhase *phase) {
  return phase->when.count > 0;
}

/* The phase that starts when this one ends, or -1. The first comes after -1. */
int lift_plan_get_next(const LiftPlan *plan, int phase);

/* Whether there is a way for it to end a flight. */
bool lift_plan_has_end(const LiftPlan *plan);
