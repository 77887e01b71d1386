/* A multirotor from above, with its rotors numbered. Rotors count from 0. Main thread only.
 *
 * An editable view only asks for changes, and its owner answers with lift_top_view_show():
 *   "selected" ()      the user has selected another rotor
 *   "moved" (int rotor, double x, double y, gboolean continues)
 *                      to a place in metres in the body frame; `continues` is true for all but the
 *                      first move of a drag, and false for each press of an arrow key
 *   "reversed" (int rotor) */
#pragma once

#include "physics/airframe.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_TOP_VIEW (lift_top_view_get_type())
G_DECLARE_FINAL_TYPE(LiftTopView, lift_top_view, LIFT, TOP_VIEW, GtkWidget)

GtkWidget *lift_top_view_new(bool editable);

/* Copies what it needs and emits nothing. The selection stays if its rotor still exists. */
void lift_top_view_show(LiftTopView *self, const LiftAirframe *airframe);

/* Emits nothing. -1, like any rotor that does not exist, selects none. */
void lift_top_view_select(LiftTopView *self, int rotor);
int lift_top_view_get_selected(LiftTopView *self);
