/* What the 3D views and the charts make of wheels, drags and keys. */
#pragma once

#include <gtk/gtk.h>

#define LIFT_DRAG_THRESHOLD 4.0  /* pixels; less is a click */
#define LIFT_ZOOM_PER_NOTCH 1.18 /* of a 3D view */

/* Of a wheel, or their worth on a touchpad. */
double lift_scroll_count_notches(GtkEventControllerScroll *scroll, double distance);

/* As a drag by so many pixels, and a turn of the wheel. */
typedef void (*LiftSteerFunc)(GtkWidget *view, double x, double y, double notches);

/* Has Ctrl with the arrows, plus and minus steer a view, wherever in its window the focus is but in
 * text. The arrows alone belong to the stick. */
void lift_view_follow_keys(GtkWidget *view, LiftSteerFunc steer);
