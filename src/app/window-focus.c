/* Keeps the window's single keys working, where GTK would leave them to whatever has the focus. */
#include "app/window-private.h"

#include "app/widgets.h"

/* Space would otherwise press a button, which Enter still does; plus and minus would move a slider,
 * which the arrows still do. */
static const struct {
  guint key;
  const char *action;
  int direction;
} taken_keys[] = {{GDK_KEY_space, "win.play", 0},
                  {GDK_KEY_plus, "win.change-speed", 1},
                  {GDK_KEY_minus, "win.change-speed", -1}};

static bool is_typing(GtkWidget *window) {
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
  return focus && GTK_IS_TEXT(focus) && gtk_widget_get_native(focus) == GTK_NATIVE(window);
}

static gboolean on_taken_key(GtkWidget *window, GVariant *arguments G_GNUC_UNUSED, void *data) {
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
  int index = GPOINTER_TO_INT(data);
  if (focus && (GTK_IS_TEXT(focus) || gtk_widget_get_native(focus) != GTK_NATIVE(window)))
    return FALSE;
  return gtk_widget_activate_action(window, taken_keys[index].action,
                                    taken_keys[index].direction ? "i" : NULL,
                                    taken_keys[index].direction);
}

static void stop_typing(GtkWidget *window) {
  if (is_typing(window))
    gtk_root_set_focus(GTK_ROOT(window), NULL);
}

/* A value's field would enter its old text in the new file. */
static void leave_search(GtkWidget *window) {
  if (is_typing(window) &&
      GTK_IS_SEARCH_ENTRY(gtk_widget_get_parent(gtk_root_get_focus(GTK_ROOT(window)))))
    stop_typing(window);
}

/* The side pane's and the header's buttons may act on what is being typed, unless it is a search.
 */
static void on_pressed(LiftWindow *self, int count G_GNUC_UNUSED, double x, double y) {
  GtkWidget *window = GTK_WIDGET(self);
  GtkWidget *hit = is_typing(window) ? gtk_widget_pick(window, x, y, GTK_PICK_DEFAULT) : NULL;
  if (!hit)
    return;
  GtkWidget *entry = gtk_widget_get_parent(gtk_root_get_focus(GTK_ROOT(self)));
  bool is_near = gtk_widget_is_ancestor(hit, self->sidebar) ||
                 gtk_widget_is_ancestor(hit, GTK_WIDGET(self->header));
  if (hit != entry && !gtk_widget_is_ancestor(hit, entry) &&
      (GTK_IS_SEARCH_ENTRY(entry) || !is_near))
    stop_typing(window);
}

/* Each press ends one thing. */
static gboolean on_escape(GtkWidget *window, GVariant *arguments G_GNUC_UNUSED,
                          void *data G_GNUC_UNUSED) {
  LiftWindow *self = LIFT_WINDOW(window);
  if (is_typing(window))
    stop_typing(window);
  else if (!isnan(lift_scope_get_selection(self->scope).low))
    lift_scope_select(self->scope, NAN, NAN, 0);
  else if (lift_action_is_on(G_ACTION_MAP(self), "present"))
    lift_window_stop_presenting(self);
  else
    return FALSE;
  return TRUE;
}

void lift_window_mind_focus(LiftWindow *self) {
  GtkWidget *window = GTK_WIDGET(self);
  for (int i = 0; i < (int)G_N_ELEMENTS(taken_keys); i++) {
    GtkEventController *key =
        lift_key_controller_new(taken_keys[i].key, 0, on_taken_key, GINT_TO_POINTER(i));
    gtk_event_controller_set_propagation_phase(key, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(window, key);
  }
  gtk_widget_add_controller(window, lift_key_controller_new(GDK_KEY_Escape, 0, on_escape, NULL));

  GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
  gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  gtk_widget_add_controller(window, click);
  lift_session_follow(self->session, "opened", leave_search, self);
}
