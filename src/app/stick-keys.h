/* The arrows and W, A, S and D as a stick. They work anywhere in the window of a panel while that
 * is the chosen page, unless the widget with the focus has a use for them.
 *
 * Signal "moved": the axes have changed. */
#pragma once

#include <gtk/gtk.h>

#define LIFT_TYPE_STICK_KEYS (lift_stick_keys_get_type())
G_DECLARE_FINAL_TYPE(LiftStickKeys, lift_stick_keys, LIFT, STICK_KEYS, GObject)

/* The panel must stay in its window for as long as the keys last. */
LiftStickKeys *lift_stick_keys_new(GtkWidget *panel);

/* One for each LiftStickAxis. */
const double *lift_stick_keys_get_axes(LiftStickKeys *self);

/* Centres the axes at once. Keys that are down do nothing until they are pressed anew. */
void lift_stick_keys_let_go(LiftStickKeys *self);
