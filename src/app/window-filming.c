/* A window that is never shown, and lends its content to a video. */
#include "app/window-private.h"

#include "app/application.h"
#include "app/widgets.h"

LiftWindow *lift_window_new_for_filming(GtkApplication *application, LiftDraft *draft,
                                        LiftLog *log) {
  LiftWindow *self = g_object_new(LIFT_TYPE_WINDOW, "application", application, NULL);
  g_object_set(self->header, "show-start-title-buttons", FALSE, "show-end-title-buttons", FALSE,
               NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->record_bar), FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->banners), FALSE);
  lift_session_open(self->session, draft, log);
  lift_session_start_filming(self->session);
  lift_window_show_title(self);
  return self;
}

GtkWidget *lift_window_get_area(LiftWindow *self, LiftArea area) {
  return area == LIFT_AREA_WINDOW
             ? adw_application_window_get_content(ADW_APPLICATION_WINDOW(self))
             : GTK_WIDGET(area == LIFT_AREA_VIEW ? self->stage : self->charts_pane);
}

/* GTK 4.8 fails on a menu item that loses its shortcut, as it would in another window. */
static void empty_menus(GtkWidget *widget) {
  if (GTK_IS_MENU_BUTTON(widget))
    gtk_menu_button_set_popover(GTK_MENU_BUTTON(widget), gtk_popover_new());
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    empty_menus(child);
}

GtkWidget *lift_window_lend(LiftWindow *self, LiftArea area, bool is_presenting) {
  GtkWidget *widget = g_object_ref(lift_window_get_area(self, area));
  GtkWidget *parent = gtk_widget_get_parent(widget);
  empty_menus(widget);
  if (area == LIFT_AREA_WINDOW)
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), NULL);
  else
    g_object_set(parent, area == LIFT_AREA_VIEW ? "child" : "end-child", NULL, NULL);
  lift_widget_set_style(widget, "alone", area != LIFT_AREA_WINDOW);
  lift_widget_set_style(widget, "presenting", is_presenting);
  if (is_presenting)
    gtk_paned_set_position(self->outer_panes,
                           (int)(LIFT_PRESENTING_SIDEBAR * LIFT_PRESENTING_TEXT));
  return widget;
}
