#include "app/loader.h"

#include "app/banner.h"
#include "app/import-dialog.h"
#include "app/import-memory.h"
#include "app/run-task.h"
#include "app/widgets.h"
#include "base/input-file.h"
#include "live/replay.h"
#include "log/open.h"

enum {
  TICK = 100 /* ms, so that a small file shows no bar */
};

struct _LiftLoader {
  GtkBox parent_instance;
  GtkWidget *bar;
  GtkProgressBar *progress;
  LiftBanner *banner;

  LiftSession *session;
  LiftRunTask *task;
  guint timer;
  GtkWindow *dialog; /* weak */

  /* Of what is being opened. */
  char *path;
  LiftTable *head; /* NULL unless it is a table */
  LiftCsvOptions options;
  bool is_ghost, is_settled;
};

G_DEFINE_FINAL_TYPE(LiftLoader, lift_loader, GTK_TYPE_BOX)

static guint loaded_signal;

static void hide_bar(LiftLoader *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  gtk_widget_set_visible(self->bar, FALSE);
}

void lift_loader_cancel(LiftLoader *self) {
  g_clear_pointer(&self->task, lift_run_task_cancel);
  hide_bar(self);
  lift_banner_hide(self->banner);
}

static void forget(LiftLoader *self) {
  g_clear_pointer(&self->path, g_free);
  g_clear_pointer(&self->head, lift_table_free);
  lift_csv_options_clear(&self->options);
  if (self->dialog)
    gtk_window_destroy(self->dialog);
  g_clear_weak_pointer(&self->dialog);
}

/* A ghost has no panel to say what was assumed. */
static void deliver(void *data, LiftRun *run) {
  LiftLoader *self = data;
  g_autofree char *warnings = run->log && run->log->warnings->len > 0
                                  ? g_strjoinv("\n", (char **)run->log->warnings->pdata)
                                  : NULL;
  g_autofree char *text = warnings ? g_strconcat(run->log->name, ": ", warnings, NULL) : NULL;
  if (!self->is_ghost) {
    g_signal_emit(self, loaded_signal, 0, run);
    return;
  }
  lift_banner_show(self->banner, text, false);
  lift_session_add_ghost(self->session, run);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.compare", NULL);
}

static void ask(LiftLoader *self, LiftRun *run, const GError *error) {
  GtkWindow *dialog = lift_import_dialog_new(self->path, g_steal_pointer(&self->head),
                                             &self->options, deliver, self);
  lift_import_dialog_show(LIFT_IMPORT_DIALOG(dialog), run, error);
  g_set_weak_pointer(&self->dialog, dialog);
  lift_dialog_present(dialog, self);
}

static void on_opened(void *data, LiftRun *run, const char *doubt, const GError *error) {
  LiftLoader *self = data;
  self->task = NULL;
  hide_bar(self);
  if (self->head && (!run || (!self->is_settled && run->log->assumptions->len > 0))) {
    ask(self, run, error);
    return;
  }
  if (run)
    deliver(self, run);
  if (error || doubt)
    lift_banner_show(self->banner, error ? error->message : doubt, error != NULL);
}

static gboolean on_tick(void *data) {
  LiftLoader *self = data;
  gtk_progress_bar_set_fraction(self->progress, lift_run_task_get_progress(self->task));
  gtk_widget_set_visible(self->bar, TRUE);
  return G_SOURCE_CONTINUE;
}

static void prepare(LiftLoader *self, const char *source, bool is_log, bool is_ghost) {
  lift_loader_cancel(self);
  forget(self);
  self->path = g_strdup(source);
  self->is_ghost = is_ghost;
  self->head = is_log ? lift_log_dup_head(source) : NULL;
}

static void start(LiftLoader *self, const char *source, bool is_log, bool is_ghost) {
  prepare(self, source, is_log, is_ghost);
  self->is_settled = self->head && lift_import_memory_recall(self->head, &self->options);
  g_autofree char *name = g_filename_display_basename(source);
  g_autofree char *text = g_strdup_printf(_("Opening %s"), name);
  gtk_progress_bar_set_text(self->progress, text);
  self->task = lift_run_task_start(source, is_log ? &self->options : NULL, on_opened, self);
  self->timer = g_timeout_add(TICK, on_tick, self);
}

void lift_loader_open(LiftLoader *self, const char *path) {
  start(self, path, true, false);
}

void lift_loader_add_ghost(LiftLoader *self, const char *source) {
  start(self, source, !lift_input_file_is_yaml(source), true);
}

void lift_loader_revise_columns(LiftLoader *self) {
  const LiftRun *run = lift_session_get_run(self->session);
  prepare(self, run->log->path, true, false);
  self->options = lift_csv_options_copy(&run->log->options);
  if (self->head)
    ask(self, lift_replay_new(run->log, run->start), NULL);
  else
    lift_banner_show(self->banner, _("The file is no longer there. Open it again."), true);
}

static void dispose(GObject *object) {
  LiftLoader *self = LIFT_LOADER(object);
  g_clear_pointer(&self->task, lift_run_task_cancel);
  g_clear_handle_id(&self->timer, g_source_remove);
  forget(self);
  G_OBJECT_CLASS(lift_loader_parent_class)->dispose(object);
}

static void lift_loader_class_init(LiftLoaderClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(LIFT_TYPE_BANNER);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("loader.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftLoader, bar);
  gtk_widget_class_bind_template_child(widget_class, LiftLoader, progress);
  gtk_widget_class_bind_template_child(widget_class, LiftLoader, banner);
  gtk_widget_class_bind_template_callback(widget_class, lift_loader_cancel);
  loaded_signal = g_signal_new("loaded", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void lift_loader_init(LiftLoader *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

LiftLoader *lift_loader_new(LiftSession *session) {
  LiftLoader *self = g_object_new(LIFT_TYPE_LOADER, NULL);
  self->session = session;
  return self;
}
