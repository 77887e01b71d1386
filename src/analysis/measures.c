#include "analysis/measures.h"

#include <math.h>

static const double rise_start = 0.1, rise_end = 0.9, settling_band = 0.02;
static const double least_share = 0.2; /* of all movement, that makes a step */
static const double least_rest = 0.1;  /* of all time, that shows it to have settled */

/* Where the line from one share of the step to the next reaches a level, from 0 to 1. */
static double cross(double before, double after, double level) {
  return (level - before) / (after - before);
}

static void measure_step(LiftMeasures *measures, const double *samples, int count, double step) {
  double size = measures->last - measures->first;
  if (!(fabs(size) > least_share * (measures->max - measures->min)))
    return;
  double start = NAN;
  double end = NAN;
  double settled = 0;
  double before = 0;
  for (int i = 0, last = -1; i < count; i++) {
    double share = (samples[i] - measures->first) / size;
    if (!isfinite(share))
      continue;
    if (isnan(start) && share >= rise_start)
      start = last + (i - last) * cross(before, share, rise_start);
    if (isnan(end) && share >= rise_end)
      end = last + (i - last) * cross(before, share, rise_end);
    if (fabs(before - 1) > settling_band && fabs(share - 1) <= settling_band)
      settled = last + (i - last) * cross(before, share, 1 + copysign(settling_band, before - 1));
    before = share;
    last = i;
  }
  measures->rise_time = (end - start) * step;
  measures->overshoot = ((size > 0 ? measures->max : measures->min) - measures->last) / size + 0.0;
  measures->settling_time = settled <= (1 - least_rest) * count ? settled * step : (double)NAN;
}

LiftMeasures lift_measures_take(const double *samples, int count, double step) {
  LiftMeasures measures = {NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN};
  double sum = 0;
  double squares = 0;
  int known = 0;
  for (int i = 0; i < count; i++) {
    if (!isfinite(samples[i]))
      continue;
    measures.first = i == 0 ? samples[i] : measures.first;
    measures.last = i == count - 1 ? samples[i] : measures.last;
    known++;
    measures.min = fmin(measures.min, samples[i]);
    measures.max = fmax(measures.max, samples[i]);
    sum += samples[i];
    squares += samples[i] * samples[i];
  }
  if (known == 0)
    return measures;
  measures.mean = sum / known;
  measures.rms = sqrt(squares / known);
  measure_step(&measures, samples, count, step);
  return measures;
}
