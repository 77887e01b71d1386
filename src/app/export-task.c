#include "app/export-task.h"

#include "app/task.h"
#include "edit/export.h"

typedef struct {
  LiftScenario *scenario;
  char *folder;
  LiftExportedFunc exported;
  char *path;
} Export;

static void work(void *data, GError **error) {
  Export *export = data;
  export->path = lift_export(export->scenario, export->folder, error);
  g_prefix_error(error, "%s\n", _("Nothing was exported."));
}

static void end(void *owner, void *data, const GError *error) {
  g_autofree Export *export = data;
  if (owner)
    export->exported(owner, export->path, error);
  lift_scenario_unref(export->scenario);
  g_free(export->folder);
  g_free(export->path);
}

void lift_export_task_start(void *owner, LiftScenario *scenario, const char *folder,
                            LiftExportedFunc exported) {
  Export export = {lift_scenario_ref(scenario), g_strdup(folder), exported, NULL};
  lift_task_start(owner, work, end, g_memdup2(&export, sizeof export));
}
