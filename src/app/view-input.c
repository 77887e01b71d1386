#include "app/view-input.h"

#include <stdbool.h>

static const double pixels_per_notch = 25, pixels_per_key = 20;

static const struct {
  guint key;
  int x, y, notches;
} keys[] = {
    {GDK_KEY_Left, -1, 0, 0},   {GDK_KEY_Right, 1, 0, 0}, {GDK_KEY_Up, 0, -1, 0},
    {GDK_KEY_Down, 0, 1, 0},    {GDK_KEY_plus, 0, 0, -1}, {GDK_KEY_equal, 0, 0, -1},
    {GDK_KEY_KP_Add, 0, 0, -1}, {GDK_KEY_minus, 0, 0, 1}, {GDK_KEY_KP_Subtract, 0, 0, 1},
};

typedef struct {
  GtkWidget *view;
  LiftSteerFunc steer;
  GtkEventController *controller; /* of its window, while it is mapped */
} Steering;

double lift_scroll_count_notches(GtkEventControllerScroll *scroll, double distance) {
  bool is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
  return is_wheel ? distance : distance / pixels_per_notch;
}

static gboolean on_key(const Steering *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(self->view));
  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != GDK_CONTROL_MASK ||
      (focus &&
       (GTK_IS_TEXT(focus) || gtk_widget_get_native(focus) != gtk_widget_get_native(self->view))))
    return FALSE;
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    if (keys[i].key == key) {
      self->steer(self->view, keys[i].x * pixels_per_key, keys[i].y * pixels_per_key,
                  keys[i].notches);
      return TRUE;
    }
  return FALSE;
}

static void on_mapped(Steering *self) {
  self->controller = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(self->controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(self->controller, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(self->view)), self->controller);
}

static void on_unmapped(Steering *self) {
  gtk_widget_remove_controller(gtk_event_controller_get_widget(self->controller), self->controller);
}

void lift_view_follow_keys(GtkWidget *view, LiftSteerFunc steer) {
  Steering *self = g_memdup2(&(Steering){view, steer, NULL}, sizeof *self);
  g_object_set_data_full(G_OBJECT(view), "lift-steering", self, g_free);
  g_signal_connect_swapped(view, "map", G_CALLBACK(on_mapped), self);
  g_signal_connect_swapped(view, "unmap", G_CALLBACK(on_unmapped), self);
}
