/* A passing message over the 3D view, in place of the last one. It stands in for AdwToast, which
 * queues messages that should be fresh, and in libadwaita 1.2 crashes if one is dismissed early. */
#pragma once

#include <gtk/gtk.h>

#define LIFT_TYPE_NOTICE (lift_notice_get_type())
G_DECLARE_FINAL_TYPE(LiftNotice, lift_notice, LIFT, NOTICE, GtkBox)

/* The text is plain. The button, if it is offered, is for the action "win.restart". */
void lift_notice_show(LiftNotice *self, const char *text, gboolean offers_restart);
void lift_notice_hide(LiftNotice *self);
