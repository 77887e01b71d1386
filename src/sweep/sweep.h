/* Many runs of a scenario as the rows of a table. A row depends on nothing but its number, so the
 * table is the same however the work is shared. */
#pragma once

#include "base/go-on.h"
#include "sweep/trial.h"
#include "sweep/variation.h"

#include <stdio.h>

typedef struct {
  const LiftScenario *scenario;
  GPtrArray *variations; /* LiftVariation; the last changes from row to row */
  int repeats; /* of each point, each with a seed and draws of its own; 0 for just one run */
  LiftTrialPlan plan;
} LiftSweep;

/* It may be more than LIFT_MOST_RUNS. */
double lift_sweep_count_rows(const LiftSweep *sweep);

/* Of the first run; may be NULL. */
char **lift_sweep_dup_warnings(const LiftSweep *sweep);

void lift_sweep_write_header(const LiftSweep *sweep, FILE *stream);

typedef struct {
  int first, count; /* of the rows */
  int threads;
  LiftGoOnFunc go_on; /* called on the caller's thread */
  void *data;
} LiftSweepShare;

/* Writes each row as soon as those before it are done, and counts the runs that failed. Returns
 * false if it was stopped. */
bool lift_sweep_write_rows(LiftSweep *sweep, const LiftSweepShare *share, FILE *stream,
                           int *failures);
