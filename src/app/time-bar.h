/* The bar along the window's bottom: the timeline, and the buttons for the past, the runs and the
 * charts. */
#pragma once

#include "app/scope.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_TIME_BAR (lift_time_bar_get_type())
G_DECLARE_FINAL_TYPE(LiftTimeBar, lift_time_bar, LIFT, TIME_BAR, GtkBox)

GtkWidget *lift_time_bar_new(LiftScope *scope);
