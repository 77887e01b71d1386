#include "app/model-store.h"

#include "app/alarm.h"
#include "app/model-task.h"
#include "base/input-file.h"
#include "mesh/library.h"

/* Exporters save in several steps. */
static const gint64 quiet_time = 300 * G_TIME_SPAN_MILLISECOND;

typedef struct {
  LiftModelStore *store;
  char *source;
  LiftModel *model;
  char *fault;
  bool is_due;
  GFileMonitor *monitor; /* of its folder; may be NULL */
} Entry;

struct _LiftModelStore {
  AdwBin parent_instance;
  LiftModelTask *task;
  GPtrArray *entries;
  Entry *loading;
  GSource *alarm;
};

G_DEFINE_FINAL_TYPE(LiftModelStore, lift_model_store, ADW_TYPE_BIN)

static guint changed_signal;

static void stop_watching(Entry *entry) {
  if (!entry->monitor)
    return;
  g_signal_handlers_disconnect_by_data(entry->monitor, entry);
  g_file_monitor_cancel(entry->monitor);
  g_clear_object(&entry->monitor);
}

static void free_entry(void *data) {
  Entry *entry = data;
  stop_watching(entry);
  g_clear_pointer(&entry->model, lift_model_unref);
  g_free(entry->source);
  g_free(entry->fault);
  g_free(entry);
}

static Entry *find(LiftModelStore *self, const char *source) {
  for (guint i = 0; i < self->entries->len; i++)
    if (g_str_equal(((Entry *)self->entries->pdata[i])->source, source))
      return self->entries->pdata[i];
  return NULL;
}

static void on_file_changed(Entry *entry, GFile *file) {
  const char *path = g_file_peek_path(file);
  g_autofree char *name = g_file_get_basename(file);
  bool is_own = entry->model ? lift_input_file_is_same(path, entry->model->origin.geometry)
                             : lift_model_file_get_format(path) != LIFT_FORMAT_UNKNOWN;
  if (!is_own && !g_regex_match_simple("^manifest\\.xml$|\\.(mtl|bin|tga|png|jpe?g|webp|bmp)$",
                                       name, G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return;
  entry->is_due = true;
  g_source_set_ready_time(entry->store->alarm, g_get_monotonic_time() + quiet_time);
}

static void watch(Entry *entry) {
  stop_watching(entry);
  const char *path = lift_library_locate(entry->source);
  if (!path)
    return;
  g_autofree char *folder =
      g_file_test(path, G_FILE_TEST_IS_DIR) ? g_strdup(path) : g_path_get_dirname(path);
  g_autoptr(GFile) file = g_file_new_for_path(folder);
  entry->monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (entry->monitor)
    g_signal_connect_swapped(entry->monitor, "changed", G_CALLBACK(on_file_changed), entry);
}

static gboolean load_next(void *data) {
  LiftModelStore *self = data;
  for (guint i = 0; !self->loading && i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];
    if (!entry->is_due)
      continue;
    entry->is_due = false;
    self->loading = entry;
    watch(entry);
    lift_model_task_load(self->task, entry->source, lift_model_load);
  }
  return G_SOURCE_CONTINUE;
}

static void on_finished(LiftModelStore *self, LiftModel *model, const GError *error) {
  Entry *entry = g_steal_pointer(&self->loading);
  g_clear_pointer(&entry->fault, g_free);
  if (model) {
    g_clear_pointer(&entry->model, lift_model_unref);
    entry->model = lift_model_ref(model);
  } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    entry->fault = g_strdup(error->message);
  }
  load_next(self);
  g_signal_emit(self, changed_signal, 0);
}

void lift_model_store_want(LiftModelStore *self, const char *const *sources) {
  if (self->loading && !g_strv_contains(sources, self->loading->source)) {
    lift_model_task_drop(self->task);
    self->loading = NULL;
  }
  for (guint i = self->entries->len; i > 0; i--)
    if (!g_strv_contains(sources, ((Entry *)self->entries->pdata[i - 1])->source))
      g_ptr_array_remove_index(self->entries, i - 1);
  for (; *sources; sources++)
    if (!find(self, *sources))
      g_ptr_array_add(self->entries,
                      g_memdup2(&(Entry){self, g_strdup(*sources), .is_due = true}, sizeof(Entry)));
  if (g_source_get_ready_time(self->alarm) < 0)
    load_next(self);
}

void lift_model_store_retry(LiftModelStore *self) {
  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];
    entry->is_due |= entry != self->loading && (!entry->model || entry->fault);
  }
  load_next(self);
}

LiftModel *lift_model_store_get(LiftModelStore *self, const char *source) {
  const Entry *entry = find(self, source);
  return entry ? entry->model : NULL;
}

const char *lift_model_store_get_fault(LiftModelStore *self, const char *source) {
  const Entry *entry = find(self, source);
  return entry ? entry->fault : NULL;
}

bool lift_model_store_is_loading(LiftModelStore *self) {
  return self->loading != NULL;
}

static void dispose(GObject *object) {
  LiftModelStore *self = LIFT_MODEL_STORE(object);
  g_clear_pointer(&self->task, lift_model_task_drop);
  g_clear_pointer(&self->entries, g_ptr_array_unref);
  g_clear_pointer(&self->alarm, lift_alarm_free);
  G_OBJECT_CLASS(lift_model_store_parent_class)->dispose(object);
}

static void lift_model_store_class_init(LiftModelStoreClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void lift_model_store_init(LiftModelStore *self) {
  self->entries = g_ptr_array_new_with_free_func(free_entry);
  self->alarm = lift_alarm_new(load_next, self);
  self->task = g_object_new(LIFT_TYPE_MODEL_TASK, NULL);
  g_signal_connect_swapped(self->task, "finished", G_CALLBACK(on_finished), self);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->task));
}
