/* How two runs differ, of which either may be a log. One thread at a time. */
#pragma once

#include "live/run.h"

/* A correlation below this may well be of the wrong shift. */
#define LIFT_FAIR_LIKENESS 0.6

typedef struct {
  LiftRun *first, *second;
  double shift; /* s, by which the second is taken to be later than it is */
  LiftFrame frame;
  double from, to;  /* of the first; they may be infinite */
  int most_samples; /* to measure by; 0 for a million */
} LiftComparison;

typedef struct {
  double rms, mean, largest; /* of the second less the first; NaN where they never both have one */
  double seconds;            /* in which they both do */
} LiftDeviation;

/* Angles differ the short way round. */
LiftDeviation lift_comparison_measure(const LiftComparison *comparison, const char *quantity);

/* The signals of ours that both have, among a chart's list of them; without one, the usual. */
char **lift_comparison_list_shared(const LiftComparison *comparison, const char *signals,
                                   GError **error);

/* Sets the shift at which they are most alike in a list of up to four quantities, or without one in
 * the first of tilt, position, velocity and rates that match well, or else the best of them.
 * `likeness` gets Pearson's r. */
gboolean lift_comparison_align(LiftComparison *comparison, const char *signals, double *likeness,
                               GError **error);
