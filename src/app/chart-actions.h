/* The actions "chart-…" on the chart whose menu was last opened, and "charts-…" on all of them. The
 * map must have the prefix "win". A right click on a chart opens its menu. */
#pragma once

#include "app/charts-pane.h"

void lift_chart_actions_add(LiftChartsPane *pane, GActionMap *actions);
