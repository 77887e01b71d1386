#include "app/model-files.h"

#include "app/banner.h"
#include "app/chooser.h"
#include "app/model-task.h"
#include "app/question.h"
#include "mesh/library.h"

struct _LiftModelFiles {
  GtkBox parent_instance;
  LiftModelTask *loader, *writer;
  LiftBanner *banner;
  LiftWorkbench *bench;
  GtkWindow *question; /* weak */

  /* What is to follow a save or a release; NULL for nothing. */
  LiftSequelFunc sequel;
  char *detail;
};

G_DEFINE_FINAL_TYPE(LiftModelFiles, lift_model_files, GTK_TYPE_BOX)

static guint busy_signal, saved_signal, loaded_signal;

static LiftWorkpiece *get_workpiece(LiftModelFiles *self) {
  return lift_workbench_get_workpiece(self->bench);
}

static bool is_modified(LiftModelFiles *self) {
  return get_workpiece(self) && lift_workpiece_is_modified(get_workpiece(self));
}

static void plan(LiftModelFiles *self, LiftSequelFunc sequel, const char *detail) {
  g_free(self->detail);
  self->sequel = sequel;
  self->detail = g_strdup(detail);
}

static void go_on(LiftModelFiles *self) {
  LiftSequelFunc sequel = self->sequel;
  g_autofree char *detail = g_steal_pointer(&self->detail);
  self->sequel = NULL;
  if (sequel)
    sequel(gtk_widget_get_root(GTK_WIDGET(self)), detail);
}

void lift_model_files_show_fault(LiftModelFiles *self, const GError *error) {
  lift_banner_show(self->banner, error ? error->message : NULL, true);
}

bool lift_model_files_is_busy(LiftModelFiles *self) {
  return lift_model_task_is_busy(self->loader) || lift_model_task_is_busy(self->writer);
}

static void ask(LiftModelFiles *self, const char *heading, const char *body,
                const char *const *answers, GCallback on_answer) {
  g_set_weak_pointer(&self->question, lift_question_ask(self, heading, body, answers, on_answer));
}

/* Opening */

static void on_loaded(LiftModelFiles *self, LiftModel *model, const GError *error) {
  if (model) {
    lift_workbench_open(self->bench, model);
    lift_banner_show(self->banner, model->origin.warnings, false);
  } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    lift_model_files_show_fault(self, error);
  }
  if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit(self, loaded_signal, 0, error);
  g_signal_emit(self, busy_signal, 0);
}

void lift_model_files_open(LiftModelFiles *self, const char *source) {
  lift_banner_hide(self->banner);
  lift_model_task_load(self->loader, source, lift_model_load_for_repair);
  g_signal_emit(self, busy_signal, 0);
}

/* Saving */

static void finish_saving(LiftModelFiles *self, const GError *error) {
  lift_model_files_show_fault(self, error);
  if (error) {
    plan(self, NULL, NULL);
    return;
  }
  lift_workbench_workpiece_changed(self->bench);
  g_autofree char *source = lift_workpiece_dup_source(get_workpiece(self));
  g_autofree char *name = g_path_is_absolute(source)
                              ? g_filename_display_name(source)
                              : lift_model_dup_title(lift_workbench_get_model(self->bench));
  g_autofree char *text = g_strdup_printf(
      g_path_is_absolute(source) ? _("Saved in %s") : _("Saved among your models as “%s”"), name);
  g_signal_emit(self, saved_signal, 0, text);
  go_on(self);
}

static void write_manifest(LiftModelFiles *self) {
  g_autoptr(GError) error = NULL;
  lift_workpiece_save(get_workpiece(self), &error);
  finish_saving(self, error);
}

static void on_written(LiftModelFiles *self, LiftModel *model, const GError *error) {
  if (model)
    lift_workpiece_move(get_workpiece(self), model);
  g_signal_emit(self, busy_signal, 0);
  finish_saving(self, error);
}

static void write_bundle(LiftModelFiles *self, const char *name, const char *folder) {
  const LiftModel *model = lift_workbench_get_model(self->bench);
  LiftManifest *manifest = lift_manifest_copy(model->manifest);
  lift_name_set(&manifest->params.name, name);
  g_autoptr(LiftModel) named = lift_model_new(model->mesh, manifest, &model->origin, NULL);
  lift_model_task_write(self->writer, named, folder);
  g_signal_emit(self, busy_signal, 0);
}

static void write_to_library(LiftModelFiles *self) {
  g_autofree char *title = lift_model_dup_title(lift_workbench_get_model(self->bench));
  g_autofree char *name = lift_library_dup_free_name(title);
  g_autofree char *library = lift_library_dup_folder();
  g_autofree char *folder = lift_library_dup_place(name);
  g_mkdir_with_parents(library, 0700); /* a failure shows when the bundle is written */
  write_bundle(self, name, folder);
}

static void on_place_answered(LiftModelFiles *self, const char *answer) {
  if (g_str_equal(answer, "save"))
    write_to_library(self);
  else if (g_str_equal(answer, "cancel"))
    plan(self, NULL, NULL);
  else
    write_manifest(self);
}

static void save(LiftModelFiles *self, bool may_ask_where) {
  LiftHome home = lift_workpiece_find_home(get_workpiece(self));
  if (home == LIFT_HOME_OWN)
    write_manifest(self);
  else if (home == LIFT_HOME_STALE)
    ask(self, _("Replace “manifest.xml”?"),
        _("Another program has changed it, and saving would undo those changes."),
        LIFT_WORDS("lose", _("_Replace")), G_CALLBACK(on_place_answered));
  else if (home == LIFT_HOME_BESIDE && may_ask_where)
    ask(self, _("Save as a Bundle"),
        _("Its manifest.xml can go beside the model's file. Or a copy of all of it can go among "
          "your models, which the menus list by name."),
        LIFT_WORDS("beside", _("_Beside the File"), "save", _("Among _My Models")),
        G_CALLBACK(on_place_answered));
  else
    write_to_library(self);
}

void lift_model_files_save(LiftModelFiles *self) {
  plan(self, NULL, NULL);
  save(self, true);
}

void lift_model_files_save_to_library(LiftModelFiles *self) {
  plan(self, NULL, NULL);
  write_to_library(self);
}

static void on_folder_chosen(void *data, const char *folder) {
  LiftModelFiles *self = data;
  g_autofree char *title = lift_model_dup_title(lift_workbench_get_model(self->bench));
  plan(self, NULL, NULL);
  if (folder)
    write_bundle(self, title, folder);
}

void lift_model_files_save_elsewhere(LiftModelFiles *self) {
  g_autofree char *title = lift_model_dup_title(lift_workbench_get_model(self->bench));
  lift_choose_file(
      self, &(LiftFileQuestion){_("Save as a New Folder"), .name = g_strdelimit(title, "/", '-')},
      on_folder_chosen);
}

void lift_model_files_secure(LiftModelFiles *self, LiftSequelFunc sequel, const char *detail) {
  plan(self, sequel, detail);
  if (is_modified(self))
    save(self, false);
  else
    go_on(self);
}

static void on_save_answered(LiftModelFiles *self, const char *answer) {
  if (g_str_equal(answer, "save"))
    save(self, true);
  else if (g_str_equal(answer, "lose"))
    go_on(self);
  else
    plan(self, NULL, NULL);
}

void lift_model_files_release(LiftModelFiles *self, LiftSequelFunc sequel, const char *detail) {
  plan(self, sequel, detail);
  lift_model_task_drop(self->loader); /* or it could arrive during a save */
  g_signal_emit(self, busy_signal, 0);
  if (lift_model_task_is_busy(self->writer) ||
      (self->question && gtk_widget_get_visible(GTK_WIDGET(self->question))))
    return; /* its end will do */
  if (!is_modified(self)) {
    go_on(self);
    return;
  }
  g_autofree char *title = lift_model_dup_title(lift_workbench_get_model(self->bench));
  g_autofree char *body = g_strdup_printf(_("“%s” has edits that are not saved."), title);
  ask(self, _("Save Changes?"), body, LIFT_WORDS("lose", _("_Discard"), "save", _("_Save")),
      G_CALLBACK(on_save_answered));
}

static void finalize(GObject *object) {
  g_clear_weak_pointer(&LIFT_MODEL_FILES(object)->question);
  g_free(LIFT_MODEL_FILES(object)->detail);
  G_OBJECT_CLASS(lift_model_files_parent_class)->finalize(object);
}

static void lift_model_files_class_init(LiftModelFilesClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  busy_signal = g_signal_new("busy-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                             NULL, NULL, G_TYPE_NONE, 0);
  loaded_signal = g_signal_new("loaded", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  saved_signal = g_signal_new("saved", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static LiftModelTask *add_task(LiftModelFiles *self, GCallback on_finished) {
  LiftModelTask *task = g_object_new(LIFT_TYPE_MODEL_TASK, NULL);
  g_signal_connect_swapped(task, "finished", on_finished, self);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(task));
  return task;
}

static void lift_model_files_init(LiftModelFiles *self) {
  self->loader = add_task(self, G_CALLBACK(on_loaded));
  self->writer = add_task(self, G_CALLBACK(on_written));
  self->banner = lift_banner_new();
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->banner));
}

LiftModelFiles *lift_model_files_new(LiftWorkbench *bench) {
  LiftModelFiles *self =
      g_object_new(LIFT_TYPE_MODEL_FILES, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->bench = bench;
  return self;
}
