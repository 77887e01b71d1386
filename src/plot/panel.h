/* A chart of any kind over a stretch of time, as lines through points. */
#pragma once

#include "plot/chart-plan.h"
#include "plot/xy-chart.h"

/* With a name for each run, the runs get different dashes and a place in the legend. Without, all
 * but the first are faint. */
LiftXyChart *lift_panel_new(const LiftChartParams *params, const LiftShowing *showing,
                            const char *const *names);
