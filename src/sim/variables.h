/* The numbers of a flight's state that a linear model has beside the body's. */
#pragma once

#include "control/law.h"
#include "physics/shape.h"

#include <stddef.h>

enum {
  LIFT_MAX_VARIABLES = LIFT_LAW_NUMBERS + 16 /* in a list: a law's, and the autopilot's own */
};

typedef struct {
  char name[32];
  size_t offset;      /* of a double in LiftState */
  double scale;       /* a usual change in it */
  const char *family; /* to be translated; the name of its own motion */
  bool flips_in_ned;
  LiftVec3 kick; /* of an input: the jump in body rate that a unit jump in it makes */
} LiftVariable;

typedef struct {
  int count;
  LiftVariable items[LIFT_MAX_VARIABLES];
} LiftVariableList;

typedef struct {
  LiftVariableList states, inputs;
  LiftVariableList memories; /* all else that one step leaves to the next */
} LiftVariables;

/* The field lies within the state. */
static inline LiftVariable *lift_variables_add(LiftVariableList *list, const void *state,
                                               const double *field, double scale,
                                               const char *family) {
  LiftVariable *variable = &list->items[list->count++];
  *variable = (LiftVariable){
      .offset = (const char *)field - (const char *)state, .scale = scale, .family = family};
  return variable;
}

static inline double *lift_variable_get(const LiftVariable *variable, const void *state) {
  return (double *)((char *)state + variable->offset);
}
