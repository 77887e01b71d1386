/* Turns a file's events into a script's commands. Only script.c uses it. */
#pragma once

#include "sim/script.h"

/* An event's time, and its place in the file. */
typedef struct {
  double time;
  int index;
} LiftScriptEntry;

struct LiftScript {
  GArray *entries; /* of the events, in the order of time */
  GArray *cues;
  GPtrArray *captions;
  GPtrArray *values; /* that the commands borrow */
};

/* Fills an empty script from a list. */
void lift_script_compile(LiftScript *script, const LiftNode *events, const LiftSetup *setup,
                         const LiftTerrain *terrain, LiftProblems *problems);
