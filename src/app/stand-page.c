#include "app/stand-page.h"

#include "analysis/stand-report.h"
#include "app/chooser.h"
#include "app/form-row.h"
#include "app/input-list.h"
#include "app/widgets.h"

struct _LiftStandPage {
  GtkBox parent_instance;
  GtkLabel *file_name, *fault, *warnings;
  GtkGrid *facts;
  LiftInputList *options;

  char *folder;          /* of the last file */
  GCancellable *reading; /* NULL if no file is being read */
  LiftTable *table;
  LiftStandFit *fit;
};

G_DEFINE_FINAL_TYPE(LiftStandPage, lift_stand_page, GTK_TYPE_BOX)

static guint changed_signal;

static void show_report(LiftStandPage *self) {
  g_auto(LiftStandReport) report = {0};
  if (self->fit)
    report = lift_stand_report_make(self->fit, self->table);
  while (gtk_grid_get_child_at(self->facts, 0, 0))
    gtk_grid_remove_row(self->facts, 0);
  for (int i = 0; i < report.fact_count; i++) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", report.facts[i].label, "xalign", 0.0,
                                    "yalign", 0.0, NULL);
    gtk_widget_add_css_class(label, "dim-label");
    gtk_grid_attach(self->facts, label, 0, i, 1, 1);
    gtk_grid_attach(self->facts, lift_label_new(report.facts[i].text, NULL), 1, i, 1, 1);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->facts), report.fact_count > 0);
  g_autofree char *warnings = self->fit ? g_strjoinv("\n", report.warnings) : NULL;
  lift_label_show_text(self->warnings, warnings);
}

/* The file's name stands right above the fault, which so starts a sentence. */
static void show_result(LiftStandPage *self, const GError *error) {
  g_autofree char *fault = error ? lift_form_capitalize(error->message) : NULL;
  lift_label_show_text(self->fault, fault);
  show_report(self);
  g_signal_emit(self, changed_signal, 0);
}

static void refit(LiftStandPage *self) {
  if (!self->table)
    return;
  g_autoptr(GError) error = NULL;
  lift_stand_fit_free(self->fit);
  self->fit = lift_stand_fit_new(self->table, lift_input_list_get_values(self->options), &error);
  show_result(self, error);
}

static void read_in_thread(GTask *task, void *source G_GNUC_UNUSED, void *path,
                           GCancellable *cancellable G_GNUC_UNUSED) {
  GError *error = NULL;
  LiftTable *table = lift_table_read(path, &error);
  if (table)
    g_task_return_pointer(task, table, (GDestroyNotify)lift_table_free);
  else
    g_task_return_error(task, error);
}

/* After a cancellation the page may be gone. */
static void on_read(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *data) {
  g_autoptr(GError) error = NULL;
  LiftTable *table = g_task_propagate_pointer(G_TASK(result), &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  LiftStandPage *self = data;
  g_clear_object(&self->reading);
  self->table = table;
  if (table)
    refit(self);
  else
    show_result(self, error);
}

static void forget_table(LiftStandPage *self) {
  g_cancellable_cancel(self->reading);
  g_clear_object(&self->reading);
  g_clear_pointer(&self->fit, lift_stand_fit_free);
  g_clear_pointer(&self->table, lift_table_free);
  g_clear_pointer(&self->folder, g_free);
}

void lift_stand_page_open(LiftStandPage *self, const char *path) {
  forget_table(self);
  self->folder = g_path_get_dirname(path);
  g_autofree char *name = g_filename_display_basename(path);
  gtk_label_set_text(self->file_name, name);
  show_result(self, NULL);

  self->reading = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->reading, on_read, self);
  g_task_set_task_data(task, g_strdup(path), g_free);
  g_task_run_in_thread(task, read_in_thread);
}

const LiftStandFit *lift_stand_page_get_fit(LiftStandPage *self) {
  return self->fit;
}

static void on_chosen(void *self, const char *path) {
  if (path)
    lift_stand_page_open(self, path);
}

static void on_open(LiftStandPage *self) {
  LiftFileQuestion question = {.title = _("Open a Thrust-Stand Table"),
                               .kind = _("Tables"),
                               .suffixes = LIFT_WORDS("csv", "tsv", "txt", "dat"),
                               .folder = self->folder};
  lift_choose_file(self, &question, on_chosen);
}

static void dispose(GObject *object) {
  forget_table(LIFT_STAND_PAGE(object));
  G_OBJECT_CLASS(lift_stand_page_parent_class)->dispose(object);
}

static void lift_stand_page_class_init(LiftStandPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(LIFT_TYPE_INPUT_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("stand-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftStandPage, file_name);
  gtk_widget_class_bind_template_child(widget_class, LiftStandPage, fault);
  gtk_widget_class_bind_template_child(widget_class, LiftStandPage, warnings);
  gtk_widget_class_bind_template_child(widget_class, LiftStandPage, facts);
  gtk_widget_class_bind_template_child(widget_class, LiftStandPage, options);
  gtk_widget_class_bind_template_callback(widget_class, on_open);
  gtk_widget_class_bind_template_callback(widget_class, refit);
  changed_signal = g_signal_new("changed", LIFT_TYPE_STAND_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void lift_stand_page_init(LiftStandPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lift_input_list_set_section(self->options, &lift_stand_section);
}
