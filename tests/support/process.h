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
} LiftTable;

/* CSV in which every cell below the header is a number. */
LiftTable *lift_table_new(const char *text);
void lift_table_free(LiftTable *table);

/* By the whole header cell. Row -1 is the last. */
double lift_table_get(const LiftTable *table, int row, const char *column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftOutcome, lift_outcome_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftTable, lift_table_free)
