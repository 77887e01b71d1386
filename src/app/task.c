#include "app/task.h"

#include <gio/gio.h>

typedef struct {
  GWeakRef owner;
  LiftWorkFunc work;
  LiftEndFunc end;
  void *data;
} Task;

static void run(GTask *task, void *object G_GNUC_UNUSED, void *data,
                GCancellable *cancellable G_GNUC_UNUSED) {
  const Task *own = data;
  GError *error = NULL;
  own->work(own->data, &error);
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_boolean(task, TRUE);
}

static void on_done(GObject *application, GAsyncResult *result, void *data) {
  g_autofree Task *own = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GObject) owner = g_weak_ref_get(&own->owner);
  g_task_propagate_boolean(G_TASK(result), &error);
  own->end(owner, own->data, error);
  g_weak_ref_clear(&own->owner);
  g_application_release(G_APPLICATION(application));
}

void lift_task_start(void *owner, LiftWorkFunc work, LiftEndFunc end, void *data) {
  GApplication *application = g_application_get_default();
  Task *own = g_new(Task, 1);
  *own = (Task){.work = work, .end = end, .data = data};
  g_weak_ref_init(&own->owner, owner);
  g_application_hold(application);
  g_autoptr(GTask) task = g_task_new(application, NULL, on_done, own);
  g_task_set_task_data(task, own, NULL);
  g_task_run_in_thread(task, run);
}
