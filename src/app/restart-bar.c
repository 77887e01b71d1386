#include "app/restart-bar.h"

#include <glib/gi18n-lib.h>

static void refresh(GtkWidget *bar, LiftSession *session) {
  gtk_widget_set_visible(bar, lift_session_get_update(session)->course.needs_restart);
}

GtkWidget *lift_restart_bar_new(LiftSession *session) {
  GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "spacing", 6, "visible", FALSE, NULL);
  gtk_widget_add_css_class(bar, "restart-bar");
  gtk_widget_add_css_class(bar, "panel-head");
  gtk_box_append(GTK_BOX(bar),
                 g_object_new(GTK_TYPE_LABEL, "label", _("Some changes need a restart."), "xalign",
                              0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              NULL));
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Restart"), "action-name",
                                   "win.restart", "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class(button, "suggested-action");
  gtk_box_append(GTK_BOX(bar), button);
  lift_session_follow(session, "revised", refresh, bar);
  return bar;
}
