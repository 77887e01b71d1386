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

/* Evenly spaced values, as doubles. */
typedef struct {
  GArray *values; /* empty if the run has no such quantity, or none in that time */
  double start, step;
  bool is_exact; /* every sample is there */
} LiftSampling;

/* Every sample between two times, flown again if need be; or if those are more than `most`, that
 * many from the history. `most` is LIFT_HISTORY_ROWS or less. */
LiftSampling lift_run_sample(LiftRun *run, const char *quantity, LiftFrame frame, double from,
                             double to, int most);

/* As many as LIFT_HISTORY_ROWS from the end of a stretch, as close as the samples themselves are.
 */
LiftSampling lift_run_sample_finely(LiftRun *run, const char *quantity, LiftFrame frame,
                                    double from, double to);

/* So many, as lift_run_read() gives them. */
LiftSampling lift_run_sample_at(const LiftRun *run, const LiftFormula *formula, LiftFrame frame,
                                double from, double step, int count);

void lift_sampling_clear(LiftSampling *samples);

/* Adds whole turns to angles, so that each is the short way from the one before. */
void lift_sampling_unwrap(LiftSampling *samples, double period);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftSampling, lift_sampling_clear)
