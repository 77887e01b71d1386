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

/* How much of the latest flight is shown; 10 s at first. */
void lift_charts_view_set_time_span(LiftChartsView *self, double seconds);
