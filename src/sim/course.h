/* What a flight has taken on of a scenario that is edited while it flies. */
#pragma once

#include "sim/flight.h"
#include "sim/scenario.h"

typedef struct {
  LiftScenario *scenario; /* whose events, phases and actors the flight follows */
  LiftScenario *revision; /* the last that it was offered */
  LiftTerrain *terrain;   /* that it started over; NULL for flat ground */
  LiftSetup flown;        /* as it started, with the edits that could act in flight */
  bool needs_restart;     /* to fly all of the revision */
} LiftCourse;

void lift_course_init(LiftCourse *course, LiftScenario *scenario);
/* That of a flight that began with `start`, follows `scenario`, and has had the deeds up to a tick.
 * The next revision brings it up to date. */
void lift_course_recall(LiftCourse *course, LiftScenario *start, LiftScenario *scenario,
                        const GPtrArray *deeds, gint64 tick);
/* Over one that is zeroed or in use. */
void lift_course_copy(LiftCourse *course, const LiftCourse *from);
void lift_course_clear(LiftCourse *course);

/* Changes the flight as far as physics allows. Events, phases and actors change together, if the
 * flight can adopt them. */
void lift_course_revise(LiftCourse *course, LiftFlight *flight, LiftScenario *revision);
