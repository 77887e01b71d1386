/* A scenario's events as a list shows them, and the new ones that it offers. */
#pragma once

#include "sim/scenario.h"

/* One key of an event, or one path of its `set`. */
typedef struct {
  char *path;             /* for an edit */
  const LiftParam *param; /* one for plain text, if the path is only a part of a parameter */
  void *value;            /* of that parameter */
} LiftAction;

/* The LiftActions of the event at an index in the file; the first is its time. */
GArray *lift_agenda_list_actions(const LiftScenario *scenario, int index);

/* What the event does, on one line. */
char *lift_agenda_describe(const LiftScenario *scenario, int index);

/* The index at which an event of this time goes into the file. */
int lift_agenda_find_room(const LiftScenario *scenario, double time);

typedef struct {
  const char *name;
  const char *label;   /* to be translated */
  const char *actions; /* as YAML between braces */
  const char *ending;  /* the same for a second event that takes the first back; may be NULL */
} LiftEventPattern;

extern const LiftEventPattern lift_event_patterns[]; /* ends with a NULL name */
