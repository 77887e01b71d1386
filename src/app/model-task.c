#include "app/model-task.h"

#include "app/widgets.h"
#include "mesh/bundle.h"

enum {
  TICK_MILLISECONDS = 100,
  QUIET_TICKS = 3
};

typedef struct {
  LiftModelTask *owner; /* NULL once it is dropped; for the main thread */
  char *path;
  LiftModelLoadFunc load;
  LiftModel *model; /* to write, in place of that */
  LiftImportWatch watch;
} Work;

struct _LiftModelTask {
  GtkBox parent_instance;
  GtkLabel *label;
  GtkProgressBar *bar;
  GtkWidget *cancel_button;

  Work *work; /* its GTask's; NULL while idle */
  guint timer;
  int ticks;
};

G_DEFINE_FINAL_TYPE(LiftModelTask, lift_model_task, GTK_TYPE_BOX)

static guint finished_signal;

static void free_work(void *data) {
  Work *work = data;
  g_free(work->path);
  g_clear_pointer(&work->model, lift_model_unref);
  g_object_unref(work->watch.cancellable);
  g_free(work);
}

static void run(GTask *task, void *object G_GNUC_UNUSED, void *data,
                GCancellable *cancellable G_GNUC_UNUSED) {
  Work *work = data;
  GError *error = NULL;
  LiftModel *model = work->model ? lift_bundle_write(work->model, work->path, &error)
                                 : work->load(work->path, &work->watch, &error);
  if (model)
    g_task_return_pointer(task, model, (GDestroyNotify)lift_model_unref);
  else
    g_task_return_error(task, error);
}

void lift_model_task_drop(LiftModelTask *self) {
  if (!self->work)
    return;
  g_cancellable_cancel(self->work->watch.cancellable);
  self->work->owner = NULL;
  self->work = NULL;
  g_clear_handle_id(&self->timer, g_source_remove);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void on_done(GObject *object G_GNUC_UNUSED, GAsyncResult *result, void *data) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftModel) model = g_task_propagate_pointer(G_TASK(result), &error);
  if (((Work *)data)->model)
    g_application_release(g_application_get_default());
  if (!((Work *)data)->owner)
    return;
  g_autoptr(LiftModelTask) self = g_object_ref(((Work *)data)->owner);
  lift_model_task_drop(self);
  g_signal_emit(self, finished_signal, 0, model, error);
}

static gboolean on_tick(void *data) {
  LiftModelTask *self = data;
  int percent = g_atomic_int_get(&self->work->watch.percent);
  if (percent > 0)
    gtk_progress_bar_set_fraction(self->bar, percent / 100.0);
  else
    gtk_progress_bar_pulse(self->bar);
  gtk_widget_set_visible(GTK_WIDGET(self), ++self->ticks >= QUIET_TICKS);
  return G_SOURCE_CONTINUE;
}

static void start(LiftModelTask *self, const char *path, LiftModelLoadFunc load, LiftModel *model) {
  lift_model_task_drop(self);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name =
      g_filename_display_basename(g_str_has_suffix(path, "/" LIFT_MANIFEST_NAME) ? folder : path);
  g_autofree char *text = g_strdup_printf(model ? _("Saving %s") : _("Loading %s"), name);
  gtk_label_set_text(self->label, text);
  gtk_widget_set_visible(self->cancel_button, !model);
  self->ticks = 0;
  self->timer = g_timeout_add(TICK_MILLISECONDS, on_tick, self);

  self->work = g_new(Work, 1);
  *self->work = (Work){
      self, g_strdup(path), load, model ? lift_model_ref(model) : NULL, {g_cancellable_new(), 0}};
  if (model) /* so that it is written to its end */
    g_application_hold(g_application_get_default());
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_done, self->work);
  g_task_set_task_data(task, self->work, free_work);
  g_task_run_in_thread(task, run);
}

void lift_model_task_load(LiftModelTask *self, const char *source, LiftModelLoadFunc load) {
  start(self, source, load, NULL);
}

void lift_model_task_write(LiftModelTask *self, LiftModel *model, const char *folder) {
  start(self, folder, NULL, model);
}

bool lift_model_task_is_busy(LiftModelTask *self) {
  return self->work != NULL;
}

static void on_cancel(LiftModelTask *self) {
  if (self->work)
    g_cancellable_cancel(self->work->watch.cancellable);
}

static void dispose(GObject *object) {
  lift_model_task_drop(LIFT_MODEL_TASK(object));
  G_OBJECT_CLASS(lift_model_task_parent_class)->dispose(object);
}

static void lift_model_task_class_init(LiftModelTaskClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  finished_signal = g_signal_new("finished", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("model-task.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftModelTask, label);
  gtk_widget_class_bind_template_child(widget_class, LiftModelTask, bar);
  gtk_widget_class_bind_template_child(widget_class, LiftModelTask, cancel_button);
  gtk_widget_class_bind_template_callback(widget_class, on_cancel);
}

static void lift_model_task_init(LiftModelTask *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
