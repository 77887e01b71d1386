#include "app/export-task.h"

#include "edit/export.h"

#include <gtk/gtk.h>

typedef struct {
  LiftScenario *scenario;
  char *folder;
  GWeakRef owner;
  LiftExportedFunc exported;
} Export;

static void free_export(void *data) {
  Export *export = data;
  lift_scenario_unref(export->scenario);
  g_free(export->folder);
  g_weak_ref_clear(&export->owner);
  g_free(export);
}

static void run_export(GTask *task, void *object G_GNUC_UNUSED, void *data,
                       GCancellable *cancellable G_GNUC_UNUSED) {
  const Export *export = data;
  GError *error = NULL;
  char *path = lift_export(export->scenario, export->folder, &error);
  g_prefix_error(&error, "%s\n", _("Nothing was exported."));
  if (path)
    g_task_return_pointer(task, path, g_free);
  else
    g_task_return_error(task, error);
}

static void on_done(GObject *application, GAsyncResult *result, void *data) {
  Export *export = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *path = g_task_propagate_pointer(G_TASK(result), &error);
  g_autoptr(GObject) owner = g_weak_ref_get(&export->owner);
  if (owner)
    export->exported(owner, path, error);
  g_application_release(G_APPLICATION(application));
}

void lift_export_task_start(void *owner, LiftScenario *scenario, const char *folder,
                            LiftExportedFunc exported) {
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(gtk_widget_get_root(owner)));
  Export *export = g_new(Export, 1);
  *export = (Export){lift_scenario_ref(scenario), g_strdup(folder), .exported = exported};
  g_weak_ref_init(&export->owner, owner);
  g_application_hold(G_APPLICATION(application));
  g_autoptr(GTask) task = g_task_new(application, NULL, on_done, export);
  g_task_set_task_data(task, export, free_export);
  g_task_run_in_thread(task, run_export);
}
