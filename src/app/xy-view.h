/* An x-y chart as a widget, in the window's font and colours. */
#pragma once

#include "plot/xy-chart.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_XY_VIEW (lift_xy_view_get_type())
G_DECLARE_FINAL_TYPE(LiftXyView, lift_xy_view, LIFT, XY_VIEW, GtkWidget)

/* Takes the chart. Without one, or without PLplot's driver, the widget hides. */
void lift_xy_view_set_chart(LiftXyView *self, LiftXyChart *chart);

/* The same for an array that owns several. They stand one above the other if there is room. */
void lift_xy_view_set_charts(LiftXyView *self, GPtrArray *charts);
