/* The pointer over the strip charts: hovering reads, a drag rewinds, one with Shift selects, one
 * with Ctrl or the middle button pans, and the wheel zooms. */
#pragma once

#include "app/charts-pane.h"

void lift_chart_gestures_add(LiftChartsPane *pane);
