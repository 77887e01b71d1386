/* The limits of a value axis, which settle rather than twitch. */
#pragma once

#include "base/number.h"

#include <stdbool.h>

/* Values may pass a limit by this part of the range, so that a dip of a millimetre below the ground
 * does not cost a whole tick. Charts leave room for it. */
#define LIFT_RANGE_SLACK 0.02

/* The least and greatest of some values. With none, `low` is above `high`. */
typedef struct {
  double low, high;
} LiftExtent;

typedef struct {
  double least_span;
  int most_steps;  /* that there is room to label; 2 at least */
  double period;   /* of angles, else 0 */
  double patience; /* how long a range must have been too wide before it shrinks, in s */
} LiftRangeRules;

/* Ticks at (first + i) * step, for i from 0 to step_count. All zero is a range not yet chosen. */
typedef struct {
  double step;
  double first; /* a whole number */
  int step_count;
  double fitted_at; /* the last time at which the values made fair use of it */
} LiftRange;

static inline double lift_range_get_low(const LiftRange *range) {
  return range->first * range->step;
}

static inline double lift_range_get_high(const LiftRange *range) {
  return (range->first + range->step_count) * range->step;
}

/* Grows at once to hold the values, and shrinks once they have long needed much less. Returns
 * whether the ticks changed. */
bool lift_range_follow(LiftRange *range, const LiftRangeRules *rules, LiftExtent values,
                       double time);

/* Ticks count from 0 at the low limit. */
LiftDigits lift_range_label(const LiftRange *range, int tick);
