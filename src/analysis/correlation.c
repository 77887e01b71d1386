#include "analysis/correlation.h"

#include <glib.h>
#include <math.h>

typedef struct {
  double count, both, first, second; /* sums of products about the means */
} Spread;

/* From the first pair, so that an offset costs no digits. */
static Spread find_spread(const double *a, const double *b, int count) {
  double sums[2] = {0};
  Spread spread = {0};
  int start = 0;
  while (start < count && !isfinite(a[start] + b[start]))
    start++;
  for (int i = start; i < count; i++) {
    double x = a[i] - a[start];
    double y = b[i] - b[start];
    if (!isfinite(x + y))
      continue;
    sums[0] += x;
    sums[1] += y;
    spread = (Spread){spread.count + 1, spread.both + x * y, spread.first + x * x,
                      spread.second + y * y};
  }
  double share = 1 / fmax(spread.count, 1);
  return (Spread){spread.count, spread.both - sums[0] * sums[1] * share,
                  spread.first - sums[0] * sums[0] * share,
                  spread.second - sums[1] * sums[1] * share};
}

/* A short overlap is alike by chance more easily, so the choice weighs it a little. */
LiftMatch lift_correlation_match(const LiftSequences *a, const LiftSequences *b, int least_lag,
                                 int most_lag, int least_overlap) {
  LiftMatch best = {0, NAN};
  double best_merit = -INFINITY;
  for (int lag = least_lag; lag <= most_lag; lag++) {
    int first = MAX(-lag, 0);
    int count = MIN(b->length, a->length - lag) - first;
    Spread all = {0};
    for (int i = 0; i < a->signal_count && count >= least_overlap; i++) {
      Spread own = find_spread(a->signals[i] + first + lag, b->signals[i] + first, count);
      all = (Spread){fmax(all.count, own.count), all.both + own.both, all.first + own.first,
                     all.second + own.second};
    }
    double likeness = all.both / sqrt(all.first * all.second);
    double merit = likeness * pow(all.count, 0.05);
    if (all.count >= MAX(least_overlap, 3) && isfinite(likeness) && merit > best_merit) {
      best = (LiftMatch){lag, likeness};
      best_merit = merit;
    }
  }
  return best;
}
