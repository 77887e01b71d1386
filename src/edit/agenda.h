/* A scenario's events as a list shows them, and the new ones that it offers. */
#pragma once

#include "edit/amend.h"

/* One key of an event, one axis of its `stick`, or one path of its `set`. */
typedef struct {
  char *path;             /* for an edit */
  const LiftParam *param; /* one for plain text, if the path is only a part of a parameter */
  void *value;            /* of that parameter */
} LiftAction;

/* The LiftActions of the event at an index in the file; the first is its time. */
GArray *lift_agenda_list_actions(const LiftScenario *scenario, int index);

/* What the event does, on one line. */
char *lift_agenda_describe(const LiftScenario *scenario, int index);

/* What a form adds for a key or a `set` path of an event. A parameter starts from the value that
 * it has by then. */
char *lift_agenda_suggest_value(const LiftScenario *scenario, int index, const char *path);

typedef struct {
  const char *name;
  const char *label;   /* to be translated */
  const char *actions; /* as YAML between braces; NULL for a gust, which is two events */
} LiftEventPattern;

extern const LiftEventPattern lift_event_patterns[]; /* ends with a NULL name */

bool lift_event_pattern_suits(const LiftEventPattern *pattern, const LiftVehicle *vehicle);

/* Seconds that a gust lasts, and that suit the gap between two events. */
#define LIFT_EVENT_SPACING 4.0

/* Adds the edits that insert a pattern at a time. Returns the index of its first event. */
int lift_agenda_insert(const LiftScenario *scenario, const LiftEventPattern *pattern, double time,
                       LiftEdits *edits);
