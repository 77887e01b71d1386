/* Runs programs as a user would, and reads what they print with parsers that are not ours. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct {
  int status;
  char *out, *err;
  JsonNode *json;
} LiftOutcome;

/* A shell command, in which $LIFTSCOPE is the program that was built. It must exit, not crash. */
LiftOutcome *lift_run_shell(const char *format, ...) G_GNUC_PRINTF(1, 2);
void lift_outcome_free(LiftOutcome *outcome);

#define lift_run(...) lift_run_shell("exec \"$LIFTSCOPE\" " __VA_ARGS__)

/* It must have ended with this status; returns it. */
LiftOutcome *lift_outcome_expect(LiftOutcome *outcome, int status);

/* In standard output as JSON, the node at a path such as "signals/position.z/max" or "events/0". */
JsonNode *lift_outcome_get_node(LiftOutcome *outcome, const char *path);
double lift_outcome_get_number(LiftOutcome *outcome, const char *path);

typedef struct {
  char **header;
  int row_count;
  GArray *cells;
  GPtrArray *phases; /* of each row, if there is such a column */
} LiftSamples;

/* CSV in which every cell below the header is a number, but for an unquoted phase, which is NaN. */
LiftSamples *lift_samples_new(const char *text);
void lift_samples_free(LiftSamples *table);

/* By the whole header cell. Row -1 is the last. */
double lift_samples_get(const LiftSamples *table, int row, const char *column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftOutcome, lift_outcome_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftSamples, lift_samples_free)
