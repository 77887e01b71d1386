#include "plot/range.h"

#include "plot/ticks.h"

#include <math.h>

/* A range is too wide when this part of it would do. */
#define SHRINK_RATIO 0.6
/* Samples have seven digits; a narrower range than this part of their size would show the last. */
#define LEAST_RELATIVE_SPAN 2e-5
#define SMALLEST 1e-30
#define LARGEST 1e300

/* What the range has to cover: the values, widened about their middle to the least span. */
static LiftExtent widen(LiftExtent values, const LiftRangeRules *rules) {
  double size = MAX(fabs(values.low), fabs(values.high));
  double span = MAX(rules->least_span, size * LEAST_RELATIVE_SPAN);
  span = span > SMALLEST ? MIN(span, LARGEST) : 1;
  if (values.high - values.low >= span)
    return values;

  double low = (values.low + values.high - span) / 2;
  /* Speeds and voltages should get no negative ticks. */
  if (rules->period == 0 && values.low >= 0)
    low = MAX(low, 0);
  if (rules->period >= span)
    low = CLAMP(low, -rules->period / 2, rules->period / 2 - span);
  return (LiftExtent){low, low + span};
}

static double get_span(const LiftRange *range) {
  return range->step * range->step_count;
}

/* The tidy range with the finest ticks that there is room for. */
static LiftRange fit(LiftExtent values, const LiftRangeRules *rules) {
  LiftExtent needed = widen(values, rules);
  double span = needed.high - needed.low;
  /* Half the slack stays in reserve, so that the new range lasts. */
  double slack = span * LIFT_RANGE_SLACK / 2;
  double least = (span - 2 * slack) / rules->most_steps;
  for (;;) {
    double step =
        rules->period == 360 ? lift_ticks_degree_step(least) : lift_ticks_decimal_step(least);
    double first = floor((needed.low + slack) / step);
    LiftRange range = {step, first, (int)(ceil((needed.high - slack) / step) - first), 0};
    if (get_span(&range) < MIN(rules->least_span, span) * (1 - 1e-9))
      range.step_count++;
    if (range.step_count <= rules->most_steps)
      return range;
    least = step * 1.1;
  }
}

static bool holds(const LiftRange *range, LiftExtent values) {
  double slack = get_span(range) * LIFT_RANGE_SLACK;
  return values.low >= lift_range_get_low(range) - slack &&
         values.high <= lift_range_get_high(range) + slack;
}

bool lift_range_follow(LiftRange *range, const LiftRangeRules *rules, LiftExtent values,
                       double time) {
  g_assert(rules->most_steps >= 2);
  bool chosen = range->step_count > 0;
  if (!(values.low <= values.high)) {
    if (chosen)
      return false;
    values = (LiftExtent){0, 0};
  }
  values.low = CLAMP(values.low, -LARGEST, LARGEST);
  values.high = CLAMP(values.high, -LARGEST, LARGEST);

  LiftRange fitted = fit(values, rules);
  if (chosen && holds(range, values)) {
    if (get_span(&fitted) > SHRINK_RATIO * get_span(range))
      range->fitted_at = time;
    if (time - range->fitted_at <= rules->patience)
      return false;
  }
  *range = fitted;
  range->fitted_at = time;
  return true;
}

LiftDigits lift_range_label(const LiftRange *range, int tick) {
  double largest = MAX(fabs(lift_range_get_low(range)), fabs(lift_range_get_high(range)));
  return lift_ticks_value_label((range->first + tick) * range->step, range->step, largest);
}
