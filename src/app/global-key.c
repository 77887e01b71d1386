#include "app/global-key.h"

#include "app/widgets.h"

typedef struct {
  GtkWidget *window;
  GtkShortcutTrigger *trigger;
  const char *action; /* interned */
  gulong hook;
  guint32 last_time; /* an input method may send an event a second time */
} Key;

static gboolean on_event(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
                         const GValue *arguments, void *data) {
  Key *key = data;
  GdkEvent *event = g_value_peek_pointer(&arguments[1]);
  if (gdk_event_get_event_type(event) != GDK_KEY_PRESS ||
      gdk_event_get_time(event) == key->last_time ||
      gtk_shortcut_trigger_trigger(key->trigger, event, FALSE) == GDK_KEY_MATCH_NONE)
    return TRUE;
  key->last_time = gdk_event_get_time(event);
  gtk_widget_activate_action(key->window, key->action, NULL);
  return TRUE;
}

static void free_key(void *data, GObject *window G_GNUC_UNUSED) {
  g_autofree Key *key = data;
  g_signal_remove_emission_hook(lift_surface_get_event_signal(), key->hook);
  g_object_unref(key->trigger);
}

void lift_global_key_add(GtkWindow *window, const char *keys, const char *action) {
  Key *key = g_new(Key, 1);
  *key =
      (Key){GTK_WIDGET(window), gtk_shortcut_trigger_parse_string(keys), g_intern_string(action),
            g_signal_add_emission_hook(lift_surface_get_event_signal(), 0, on_event, key, NULL), 0};
  g_object_weak_ref(G_OBJECT(window), free_key, key);
}
