/* How a window is being looked at, for the widgets that draw themselves. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* How much thicker lines are for a room. */
#define LIFT_PRESENTING_BOLDNESS 0.6

typedef struct {
  int density;     /* device pixels to a logical one; set 0 for the display's */
  double boldness; /* the share by which lines and their labels are larger than usual */
  bool is_filmed;  /* frame by frame: nothing may follow the wall clock, or save on quality */
} LiftViewing;

/* That of the widget's window. */
LiftViewing lift_viewing_get(GtkWidget *widget);

void lift_viewing_set(GtkWindow *window, LiftViewing viewing);
