#include "app/gamepads.h"

#include "app/gamepad-file.h"

#include <libmanette.h>

static const guint start_delay = 300; /* milliseconds */

typedef struct {
  char *name;
  LiftGamepad gamepad;
  bool is_unsaved; /* its map is newer than the file, which could not be written */
} Device;

struct _LiftGamepads {
  GObject parent_instance;
  guint start;
  ManetteMonitor *monitor;
  GHashTable *devices; /* by their ManetteDevice, which the monitor owns */
  Device *current;
};

G_DEFINE_FINAL_TYPE(LiftGamepads, lift_gamepads, G_TYPE_OBJECT)

static void free_device(void *data) {
  Device *device = data;
  g_free(device->name);
  g_free(device);
}

static gboolean load_map(Device *device, GError **error) {
  g_autofree char *path = lift_gamepad_file_dup_path();
  return lift_gamepad_file_load(path, device->name, &device->gamepad.map, error);
}

static void use(LiftGamepads *self, Device *device) {
  if (self->current == device)
    return;
  if (self->current)
    lift_gamepad_sleep(&self->current->gamepad);
  self->current = device;
  g_signal_emit_by_name(self, "switched");
}

/* libmanette gives the sticks of a gamepad that it knows their standard numbers, and passes on the
 * axes of any other device as they are. It reports changes only, some even after unplugging. */
static void on_axis(LiftGamepads *self, ManetteEvent *event, ManetteDevice *source) {
  Device *device = g_hash_table_lookup(self->devices, source);
  guint16 channel = 0;
  double value = 0;
  if (!device || !manette_event_get_absolute(event, &channel, &value))
    return;
  if (lift_gamepad_feed(&device->gamepad, channel, value))
    use(self, device);
  if (device == self->current)
    g_signal_emit_by_name(self, "moved");
}

static void on_connected(LiftGamepads *self, ManetteDevice *source) {
  const char *name = manette_device_get_name(source);
  g_autoptr(GError) error = NULL;
  Device *device = g_new0(Device, 1);
  device->name = g_utf8_make_valid(name && *name ? name : _("Gamepad"), -1);
  device->gamepad = lift_gamepad_make(lift_gamepad_map_guess(device->name));
  g_hash_table_insert(self->devices, source, device);
  if (!load_map(device, &error))
    g_signal_emit_by_name(self, "failed", error->message);
  g_signal_connect_object(source, "absolute-axis-event", G_CALLBACK(on_axis), self,
                          G_CONNECT_SWAPPED);
  if (!self->current)
    use(self, device);
}

static void on_disconnected(LiftGamepads *self, ManetteDevice *source) {
  Device *device = g_hash_table_lookup(self->devices, source);
  if (!g_hash_table_steal(self->devices, source))
    return;
  if (device == self->current) {
    g_autoptr(GList) others = g_hash_table_get_values(self->devices);
    use(self, others ? others->data : NULL);
  }
  free_device(device);
}

static gboolean start(void *data) {
  LiftGamepads *self = data;
  self->start = 0;
  self->monitor = manette_monitor_new();
  g_signal_connect_object(self->monitor, "device-connected", G_CALLBACK(on_connected), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->monitor, "device-disconnected", G_CALLBACK(on_disconnected), self,
                          G_CONNECT_SWAPPED);
  g_autoptr(ManetteMonitorIter) present = manette_monitor_iterate(self->monitor);
  for (ManetteDevice *source = NULL; manette_monitor_iter_next(present, &source);)
    on_connected(self, source);
  return G_SOURCE_REMOVE;
}

static void finalize(GObject *object) {
  LiftGamepads *self = LIFT_GAMEPADS(object);
  g_clear_handle_id(&self->start, g_source_remove);
  g_clear_object(&self->monitor);
  g_hash_table_unref(self->devices);
  G_OBJECT_CLASS(lift_gamepads_parent_class)->finalize(object);
}

static void lift_gamepads_class_init(LiftGamepadsClass *class) {
  GType type = LIFT_TYPE_GAMEPADS;
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("switched", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void lift_gamepads_init(LiftGamepads *self) {
  self->devices = g_hash_table_new_full(NULL, NULL, NULL, free_device);
  self->start = g_timeout_add(start_delay, start, self);
}

LiftGamepads *lift_gamepads_new(void) {
  return g_object_new(LIFT_TYPE_GAMEPADS, NULL);
}

LiftGamepad *lift_gamepads_get_current(LiftGamepads *self) {
  return self->current ? &self->current->gamepad : NULL;
}

const char *lift_gamepads_get_name(LiftGamepads *self) {
  return self->current ? self->current->name : NULL;
}

gboolean lift_gamepads_store(LiftGamepads *self, GError **error) {
  g_autofree char *path = lift_gamepad_file_dup_path();
  Device *device = self->current;
  device->is_unsaved = !lift_gamepad_file_save(path, device->name, &device->gamepad.map, error);
  return !device->is_unsaved;
}

void lift_gamepads_reload(LiftGamepads *self) {
  g_autoptr(GList) devices = g_hash_table_get_values(self->devices);
  for (GList *link = devices; link; link = link->next) {
    Device *device = link->data;
    if (!device->is_unsaved)
      load_map(device, NULL);
  }
}
