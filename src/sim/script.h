/* A scenario's events as commands in the order of time. It never changes, so threads can share it.
 */
#pragma once

#include "schema/node.h"
#include "sim/command.h"

typedef struct {
  double time;
  const char *key; /* of the event, on the first of its commands; NULL on the rest */
  LiftCommand command;
} LiftCue;

typedef struct LiftScript LiftScript;

/* The keys of one event. */
extern const LiftSection lift_script_event_section;

/* Compiles a list of events, which may be NULL, for a setup that has passed its checks. What is
 * wrong is added to the problems and left out. */
LiftScript *lift_script_new(const LiftNode *events, const LiftSetup *setup, LiftProblems *problems);
void lift_script_free(LiftScript *script);

/* NULL past the last one. */
const LiftCue *lift_script_get_cue(const LiftScript *script, int index);

/* Empty for -1. */
const char *lift_script_get_caption(const LiftScript *script, int index);

int lift_script_count_events(const LiftScript *script);

/* The time of the last event, or 0. */
double lift_script_get_end(const LiftScript *script);
