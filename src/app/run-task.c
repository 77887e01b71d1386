#include "app/run-task.h"

#include "cli/options.h"
#include "live/replay.h"
#include "live/stand-in.h"
#include "log/open.h"

#include <gio/gio.h>

enum {
  WHOLE = 1000
};

struct LiftRunTask {
  char *source;
  bool is_log;
  LiftCsvOptions options;
  LiftRunOpenedFunc opened;
  void *owner;
  int progress, is_cancelled; /* atomic */
  LiftRun *run;
  char *doubt;
  GError *error;
};

static bool go_on(double share, void *data) {
  LiftRunTask *task = data;
  g_atomic_int_set(&task->progress, (int)(share * WHOLE));
  return !g_atomic_int_get(&task->is_cancelled);
}

static LiftRun *open_log(LiftRunTask *task) {
  g_autoptr(LiftLog) log = lift_log_open(task->source, &task->options, go_on, task, &task->error);
  g_autoptr(LiftScenario) stand_in =
      log ? lift_stand_in_new(log, NULL, &task->doubt, &task->error) : NULL;
  return stand_in ? lift_replay_new(log, stand_in) : NULL;
}

static LiftRun *fly(LiftRunTask *task) {
  g_autoptr(LiftScenario) scenario = lift_scenario_load(task->source, NULL, &task->error);
  return scenario ? lift_run_fly(scenario,
                                 lift_scenario_has_end(scenario) ? LIFT_MAX_DURATION
                                                                 : LIFT_USUAL_DURATION,
                                 0, go_on, task)
                  : NULL;
}

static void work(GTask *thread, void *object G_GNUC_UNUSED, void *data,
                 GCancellable *cancellable G_GNUC_UNUSED) {
  LiftRunTask *task = data;
  task->run = (task->is_log ? open_log : fly)(task);
  g_task_return_boolean(thread, TRUE);
}

static void end(GObject *object G_GNUC_UNUSED, GAsyncResult *result G_GNUC_UNUSED, void *data) {
  g_autofree LiftRunTask *task = data;
  if (!task->is_cancelled)
    task->opened(task->owner, g_steal_pointer(&task->run), task->doubt, task->error);
  g_clear_pointer(&task->run, lift_run_free);
  g_clear_error(&task->error);
  lift_csv_options_clear(&task->options);
  g_free(task->doubt);
  g_free(task->source);
}

LiftRunTask *lift_run_task_start(const char *source, const LiftCsvOptions *options,
                                 LiftRunOpenedFunc opened, void *owner) {
  LiftRunTask *task = g_new(LiftRunTask, 1);
  *task = (LiftRunTask){g_strdup(source), options != NULL,
                        options ? lift_csv_options_copy(options) : (LiftCsvOptions){0}, opened,
                        .owner = owner};
  g_autoptr(GTask) thread = g_task_new(NULL, NULL, end, task);
  g_task_set_task_data(thread, task, NULL);
  g_task_run_in_thread(thread, work);
  return task;
}

double lift_run_task_get_progress(const LiftRunTask *task) {
  return (double)g_atomic_int_get(&task->progress) / WHOLE;
}

void lift_run_task_cancel(LiftRunTask *task) {
  g_atomic_int_set(&task->is_cancelled, TRUE);
}
