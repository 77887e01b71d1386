/* How far a flight has come through its phases. Part of its state. */
#pragma once

#include "base/vec3.h"

#include <glib.h>
#include <stdbool.h>

typedef enum {
  LIFT_ENDING_NONE,
  LIFT_ENDING_DONE, /* the phases have run out */
  LIFT_ENDING_CRASH,
  LIFT_ENDING_FINAL, /* a shutdown, or an airplane's crash: no duration outlasts it */
} LiftEnding;

typedef struct {
  int phase;         /* -1 before the first */
  gint64 start_tick; /* later by as long as the user has flown since */
  bool ruled;        /* a rule has broken in, and events no longer fly the vehicle */
  bool overruled;    /* an event has given an order since the phase began */
  bool turned;       /* an event has given a heading since */
  bool engaged;      /* the phase has the controls */
  bool arrived;

  /* Settled when it takes them. */
  bool anchored;
  LiftVec3 anchor; /* the place, for a phase without a target */
  double distance, height;
  double side; /* the bearing of the vehicle's station from the centre */

  LiftEnding ending;
  gint64 ending_tick;
} LiftPlanState;
