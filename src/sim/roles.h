/* Who in a flight can wear a 3D model: the vehicle, and after it each of the cast. */
#pragma once

#include "schema/problems.h"
#include "sim/seat.h"
#include "sim/state.h"

enum {
  LIFT_MAX_ROLES = 1 + LIFT_MAX_ACTORS
};

/* It borrows from the system and the actors. */
typedef struct {
  const LiftFitting *fitting;
  const LiftBindings *bindings; /* NULL for a prop */
  char path[32];                /* of its model's section */
  bool is_sized;                /* it is an actor whose size is given */
} LiftRole;

/* Returns how many there are. */
int lift_roles_list(const LiftSystem *system, const LiftActorList *actors,
                    LiftRole roles[LIFT_MAX_ROLES]);

/* For one of those roles in a flight. It points into the state. */
LiftWearer lift_roles_get_wearer(const LiftRole *roles, int index, const LiftState *state);

/* Warns of models and signals that are not there. Neither keeps a scenario from flying. */
void lift_roles_check(const LiftSetup *setup, LiftProblems *problems);

/* Whether that check has found its model to be missing. */
bool lift_role_is_missing(const LiftRole *role, const LiftProblems *problems);

/* The rotor, from 0, that a binding's signal names for its angle; or -1. */
int lift_roles_read_rotor(const char *signal);
