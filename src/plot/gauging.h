/* The figures of a chart's line between the two cursors. */
#pragma once

#include "plot/chart-plan.h"

enum {
  LIFT_GAUGE_FIRST,
  LIFT_GAUGE_LAST,
  LIFT_GAUGE_CHANGE,
  LIFT_GAUGE_LOWEST,
  LIFT_GAUGE_HIGHEST,
  LIFT_GAUGE_MEAN,
  LIFT_GAUGE_RMS,
  LIFT_GAUGE_RISE,
  LIFT_GAUGE_OVERSHOOT,
  LIFT_GAUGE_SETTLING,
  LIFT_GAUGE_COUNT
};

typedef struct {
  double values[LIFT_GAUGE_COUNT]; /* NaN where one does not apply; the overshoot in percent */
  bool is_rough[LIFT_GAUGE_COUNT];
} LiftGauging;

LiftGauging lift_line_gauge(const LiftChartPlan *plan, const LiftLine *line,
                            const LiftShowing *showing);
