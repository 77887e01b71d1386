#include "app/disk-watch.h"

#include "app/alarm.h"
#include "app/banner.h"

/* Editors save in several steps. */
static const gint64 quiet_time = 200 * G_TIME_SPAN_MILLISECOND;

struct _LiftDiskWatch {
  GtkBox parent_instance;
  LiftSession *session;
  LiftBanner *conflict, *fault;
  GPtrArray *paths, *monitors;
  GSource *alarm;
  bool base_changed;
};

G_DEFINE_FINAL_TYPE(LiftDiskWatch, lift_disk_watch, GTK_TYPE_BOX)

/* It says nothing of a base that leaves the flight as it is, as after Save Vehicle. */
static void reload(LiftDiskWatch *self, bool own_file) {
  g_autoptr(LiftScenario) before = lift_scenario_ref(lift_session_get_scenario(self->session));
  g_autoptr(GError) error = NULL;
  if (!lift_draft_reload(lift_session_get_draft(self->session), own_file, &error)) {
    g_autofree char *text = g_strdup_printf(
        _("A file has changed on disk, and its last good version flies on.\n%s"), error->message);
    lift_banner_show(self->fault, text, true);
    return;
  }
  self->base_changed = false;
  lift_banner_hide(self->fault);
  lift_session_draft_changed(self->session);
  if (own_file || !lift_scenario_flies_like(before, lift_session_get_scenario(self->session)))
    lift_session_tell(self->session, _("Reloaded from disk."));
}

static void on_reload(LiftDiskWatch *self) {
  reload(self, true);
}

static gboolean look_at_disk(void *data) {
  LiftDiskWatch *self = data;
  const LiftDraft *draft = lift_session_get_draft(self->session);
  bool stale = lift_draft_is_stale(draft);
  bool conflicts = stale && lift_draft_is_modified(draft);
  lift_banner_show(self->conflict,
                   conflicts ? _("The file has changed on disk, and you have unsaved edits. After "
                                 "a reload, Undo brings them back.")
                             : NULL,
                   false);
  lift_banner_hide(self->fault);
  if (stale != conflicts || self->base_changed)
    reload(self, stale && !conflicts);
  return G_SOURCE_CONTINUE;
}

static void look_soon(LiftDiskWatch *self) {
  g_source_set_ready_time(self->alarm, g_get_monotonic_time() + quiet_time);
}

static void on_base_changed(LiftDiskWatch *self) {
  self->base_changed = true;
  look_soon(self);
}

/* Paths are interned. */
static bool are_same(const GPtrArray *a, const GPtrArray *b) {
  return a->len == b->len &&
         (a->len == 0 || memcmp(a->pdata, b->pdata, a->len * sizeof(void *)) == 0);
}

static void on_edited(LiftDiskWatch *self) {
  const LiftDraft *draft = lift_session_get_draft(self->session);
  if (gtk_widget_get_visible(GTK_WIDGET(self->conflict)) && !lift_draft_is_modified(draft))
    look_soon(self);
  g_autoptr(GPtrArray) paths = lift_scenario_list_files(lift_draft_get_scenario(draft));
  if (are_same(paths, self->paths))
    return;

  g_ptr_array_set_size(self->monitors, 0);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GFile) file = g_file_new_for_path(paths->pdata[i]);
    GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor)
      continue; /* saving still looks before it replaces anything */
    bool is_own = paths->pdata[i] == lift_draft_get_path(draft);
    g_signal_connect_object(monitor, "changed",
                            is_own ? G_CALLBACK(look_soon) : G_CALLBACK(on_base_changed), self,
                            G_CONNECT_SWAPPED);
    g_ptr_array_add(self->monitors, monitor);
  }
  g_ptr_array_unref(self->paths);
  self->paths = g_steal_pointer(&paths);
}

/* A draft may have waited for an answer while its file changed. */
static void on_opened(LiftDiskWatch *self) {
  self->base_changed = false;
  look_soon(self);
}

static void free_monitor(void *monitor) {
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

static void dispose(GObject *object) {
  LiftDiskWatch *self = LIFT_DISK_WATCH(object);
  g_clear_pointer(&self->monitors, g_ptr_array_unref);
  g_clear_pointer(&self->paths, g_ptr_array_unref);
  g_clear_pointer(&self->alarm, lift_alarm_free);
  G_OBJECT_CLASS(lift_disk_watch_parent_class)->dispose(object);
}

static void lift_disk_watch_class_init(LiftDiskWatchClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
}

static void lift_disk_watch_init(LiftDiskWatch *self) {
  self->paths = g_ptr_array_new();
  self->monitors = g_ptr_array_new_with_free_func(free_monitor);
  self->alarm = lift_alarm_new(look_at_disk, self);
  self->conflict = lift_banner_new();
  self->fault = lift_banner_new();
  lift_banner_add_button(self->conflict, _("Reload"), G_CALLBACK(on_reload), self);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->conflict));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->fault));
}

GtkWidget *lift_disk_watch_new(LiftSession *session) {
  LiftDiskWatch *self =
      g_object_new(LIFT_TYPE_DISK_WATCH, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = session;
  lift_session_follow(session, "opened", on_opened, self);
  lift_session_follow(session, "edited", on_edited, self);
  return GTK_WIDGET(self);
}
