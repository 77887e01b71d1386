/* How far one set of evenly spaced signals lags another. */
#pragma once

enum {
  LIFT_MOST_CORRELATED = 4
};

/* What is not finite is a gap. */
typedef struct {
  const double *signals[LIFT_MOST_CORRELATED];
  int signal_count, length;
} LiftSequences;

typedef struct {
  int lag;         /* a[i + lag] goes with b[i] */
  double likeness; /* Pearson's r over all signals where they overlap; NaN if no lag has one */
} LiftMatch;

/* The best of a range of lags at which they overlap by so many samples. Means have no say. */
LiftMatch lift_correlation_match(const LiftSequences *a, const LiftSequences *b, int least_lag,
                                 int most_lag, int least_overlap);
