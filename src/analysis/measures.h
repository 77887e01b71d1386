/* Figures of evenly spaced samples. One that is not finite is a gap. All are NaN without samples.
 */
#pragma once

#include <glib.h>

typedef struct {
  double first, last; /* NaN in a gap */
  double min, max, mean, rms;

  /* Of the step from the first sample to the last; NaN unless it is more than a fifth of all
   * movement. Crossings are interpolated between samples. */
  double rise_time;     /* s, from 10 to 90 % */
  double overshoot;     /* as a share of the step */
  double settling_time; /* s from the first sample until it stays within 2 % of the step; NaN unless
                           it then stays for a tenth of all samples */
} LiftMeasures;

/* The step is in s. */
LiftMeasures lift_measures_take(const double *samples, int count, double step);
