#include "app/viewing.h"

#define KEY "lift-viewing"

LiftViewing lift_viewing_get(GtkWidget *widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  const LiftViewing *own = root ? g_object_get_data(G_OBJECT(root), KEY) : NULL;
  LiftViewing viewing = own ? *own : (LiftViewing){0};
  if (viewing.density == 0)
    viewing.density = gtk_widget_get_scale_factor(widget);
  return viewing;
}

static void redraw_all(GtkWidget *widget) {
  gtk_widget_queue_draw(widget);
  if (GTK_IS_GL_AREA(widget))
    gtk_gl_area_queue_render(GTK_GL_AREA(widget));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    redraw_all(child);
}

void lift_viewing_set(GtkWindow *window, LiftViewing viewing) {
  g_object_set_data_full(G_OBJECT(window), KEY, g_memdup2(&viewing, sizeof viewing), g_free);
  redraw_all(GTK_WIDGET(window));
}
