/* Gradual changes. */
#pragma once

#include <math.h>

static inline double lift_mix(double from, double to, double share) {
  return from + (to - from) * share;
}

/* Rises from 0 at `low` to 1 at `high`, with no slope at either end. */
static inline double lift_ease(double low, double high, double value) {
  double share = fmin(fmax((value - low) / (high - low), 0), 1);
  return share * share * (3 - 2 * share);
}
