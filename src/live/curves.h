/* The past of a run's quantities: each the name of a signal, or a formula. */
#pragma once

#include "live/run.h"
#include "schema/formula.h"

/* A column of a history, which counts as value * scale + offset. */
typedef struct {
  const LiftHistory *history; /* NULL if the run has no such quantity */
  int column;
  double scale, offset;
  const LiftSignal *signal; /* NULL for a formula */
} LiftCurve;

/* A formula gets a history of its own, which fills as the run catches up. It lasts at least until
 * as many others have been asked for as all charts can hold. */
LiftCurve lift_run_get_curve(LiftRun *run, const char *quantity, LiftFrame frame);

/* Works on those histories for about so many µs. Returns whether they are complete. */
bool lift_run_catch_up(LiftRun *run, gint64 longest);

/* Completes just one of them, of the run or of its focus. Any other history is complete already. */
void lift_run_complete(LiftRun *run, const LiftHistory *history);

/* Spares a new branch the work that its run has done. */
void lift_run_copy_curves(LiftRun *branch, const LiftRun *run);

/* At any time, as finely as the history knows it. */
double lift_run_read(const LiftRun *run, const LiftFormula *formula, LiftFrame frame, double time);
