/* PATH=VALUE texts, as --set and forms give them, that override a scenario file. */
#pragma once

#include "schema/reader.h"

typedef struct {
  LiftNodePool *pool;
  LiftPlace place; /* that messages give for them */
  LiftProblems *problems;
} LiftOverrider;

/* Whether a text has that form at all. */
gboolean lift_override_check(const char *text, GError **error);

/* Bases and events are not parameters, so their overrides change the tree before it is read. */
const LiftNode *lift_override_tree(const LiftOverrider *overrider, const LiftNode *root,
                                   const char *text);

/* All other overrides change the LiftSetup that the reader has read. */
void lift_override_setup(const LiftOverrider *overrider, const LiftReader *reader,
                         const char *text);
