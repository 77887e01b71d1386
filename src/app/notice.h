/* A passing message over the 3D view, in place of the last one. It stands in for AdwToast, which
 * queues messages that should be fresh, and in libadwaita 1.2 crashes if one is dismissed early. */
#pragma once

#include <gtk/gtk.h>

#define LIFT_TYPE_NOTICE (lift_notice_get_type())
G_DECLARE_FINAL_TYPE(LiftNotice, lift_notice, LIFT, NOTICE, GtkBox)

/* Texts are plain. The button, if it is offered, is for the action "win.restart". */
void lift_notice_show(LiftNotice *self, const char *text, gboolean offers_restart);

/* With buttons that give a file, or its folder, to the action "win.launch" as a URI. The details
 * may be NULL. */
void lift_notice_offer_file(LiftNotice *self, const char *text, const char *details,
                            const char *path);

void lift_notice_hide(LiftNotice *self);

/* While it is filmed, it has no buttons and ages only by this. */
void lift_notice_pass_time(LiftNotice *self, double seconds);
