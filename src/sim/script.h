/* A scenario's events as commands in the order of time. It never changes, so threads can share it.
 */
#pragma once

#include "physics/terrain.h"
#include "schema/node.h"
#include "sim/script-event.h"

typedef struct {
  double time;
  const char *key; /* of the event, on the first of its commands; NULL on the rest */
  LiftCommand command;
  bool by_hand; /* it acts as the user's own command would */
} LiftCue;

typedef struct LiftScript LiftScript;

/* Compiles a list of events, which may be NULL. What is wrong is added to the problems and left
 * out. If those hold errors of the setup, it looks only for faults that do not follow from them. */
LiftScript *lift_script_new(const LiftNode *events, const LiftSetup *setup,
                            const LiftTerrain *terrain, LiftProblems *problems);
void lift_script_free(LiftScript *script);

/* NULL past the last one. */
const LiftCue *lift_script_get_cue(const LiftScript *script, int index);

/* Empty for -1. */
const char *lift_script_get_caption(const LiftScript *script, int index);

int lift_script_count_events(const LiftScript *script);

/* The time of the last event, or 0. */
double lift_script_get_end(const LiftScript *script);

/* Of the event that comes at a rank in the order of time: its place in the file, and its time. */
int lift_script_get_event_index(const LiftScript *script, int rank);
double lift_script_get_event_time(const LiftScript *script, int rank);

/* Makes the changes to a system that the script makes up to and at a time. */
void lift_script_change_system(const LiftScript *script, double time, LiftSystem *system);

/* Whether two scripts do the same up to and at a tick, so that a flight can change between them. */
bool lift_script_agrees(const LiftScript *script, const LiftScript *other, gint64 tick,
                        double step);
