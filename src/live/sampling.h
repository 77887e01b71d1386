/* A run's quantities at even times, for measures, spectra and comparisons. */
#pragma once

#include "live/curves.h"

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
