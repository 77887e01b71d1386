/* What the charts show, as a figure, on the clipboard or as CSV. Each takes the flight as it is at
 * the moment of asking, and tells of the result in the window. */
#pragma once

#include "app/charts-pane.h"

enum {
  LIFT_ALL_CHARTS = -1
};

void lift_chart_export_figure(LiftChartsPane *pane, int chart);
void lift_chart_export_copy(LiftChartsPane *pane, int chart);
void lift_chart_export_csv(LiftChartsPane *pane, int chart);
