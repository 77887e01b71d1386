/* The right-hand pane: a scenario's charts of the runs that are shown. Those against time come
 * first, on one axis, and the others below them. Charts count as the scenario lists them. */
#pragma once

#include "app/charts-view.h"
#include "app/scope.h"

#define LIFT_TYPE_CHARTS_PANE (lift_charts_pane_get_type())
G_DECLARE_FINAL_TYPE(LiftChartsPane, lift_charts_pane, LIFT, CHARTS_PANE, GtkWidget)

/* Borrows the scope. */
LiftChartsPane *lift_charts_pane_new(LiftScope *scope);

LiftScope *lift_charts_pane_get_scope(LiftChartsPane *self);
LiftChartsView *lift_charts_pane_get_strips(LiftChartsPane *self);
const LiftChartList *lift_charts_pane_get_charts(LiftChartsPane *self);

/* The chart at a height in the pane. */
int lift_charts_pane_get_chart_at(LiftChartsPane *self, double y);

/* Of a chart against time, as it is drawn; false for any other. */
bool lift_charts_pane_get_range(LiftChartsPane *self, int chart, LiftExtent *range);

/* Where the pointer is over the strips; NaN if it is not. */
void lift_charts_pane_set_pointer(LiftChartsPane *self, double x);

/* Reads the runs anew, as it must after another has focused them. */
void lift_charts_pane_rebuild(LiftChartsPane *self);
