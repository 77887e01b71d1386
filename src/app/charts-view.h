/* The live strip charts as a widget. Main thread only. */
#pragma once

#include "plot/chart.h"
#include "series/history.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_CHARTS_VIEW (lift_charts_view_get_type())
G_DECLARE_FINAL_TYPE(LiftChartsView, lift_charts_view, LIFT, CHARTS_VIEW, GtkWidget)

/* Copies the charts with their texts, and borrows the history until the next call. NULL, NULL and 0
 * clear the view. */
void lift_charts_view_set_charts(LiftChartsView *self, const LiftHistory *history,
                                 const LiftChart *charts, int count);

/* Queues a draw if the history has grown since the last one. Meant to be called every frame. */
void lift_charts_view_refresh(LiftChartsView *self);

/* How much of the flight is shown, 10 s at first, and up to what time: NaN for the latest. */
void lift_charts_view_set_time_span(LiftChartsView *self, double seconds);
void lift_charts_view_set_end(LiftChartsView *self, double time);

/* Lines across all charts, at times that are NaN for none. The legends read the pointer's, or else
 * the playhead's. */
typedef struct {
  double playhead, pointer;
  double cursors[2];
} LiftChartMarks;

void lift_charts_view_set_marks(LiftChartsView *self, LiftChartMarks marks);

/* As last drawn, in logical pixels. */

/* The time at a place, also beyond the plots; NaN if nothing is drawn. */
double lift_charts_view_get_time_at(LiftChartsView *self, double x);
double lift_charts_view_locate(LiftChartsView *self, double time);

/* The chart whose heading or plot is at a height, or the nearest. */
int lift_charts_view_get_chart_at(LiftChartsView *self, double y);

/* Of a chart's value axis. False if nothing is drawn. */
bool lift_charts_view_get_range(LiftChartsView *self, int chart, LiftExtent *range);
