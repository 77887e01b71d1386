#include "app/import-dialog.h"

#include "app/import-columns.h"
#include "app/import-memory.h"
#include "app/run-task.h"
#include "app/widgets.h"
#include "app/xy-view.h"
#include "base/error.h"
#include "base/number.h"
#include "plot/panel.h"

struct _LiftImportDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  LiftImportColumns *columns;
  GtkDropDown *frame, *order, *mark;
  GtkSpinButton *rate;
  GtkLabel *fault, *notes;
  GtkWidget *open_button, *busy;
  LiftXyView *preview;

  char *path;
  LiftTable *head;
  LiftCsvOptions options;
  LiftImportedFunc imported;
  void *owner;
  LiftRunTask *task;
  LiftRun *run; /* of those options; NULL while there is none */
};

G_DEFINE_FINAL_TYPE(LiftImportDialog, lift_import_dialog, ADW_TYPE_WINDOW)

/* The two that a wrong frame or unit shows in soonest. */
static void draw_preview(LiftImportDialog *self) {
  GPtrArray *charts = g_ptr_array_new_with_free_func((GDestroyNotify)lift_xy_chart_free);
  const LiftChartList *usual = &self->run->start->setup.charts;
  LiftShowing showing = {&self->run, 1, LIFT_FRAME_ENU, true,
                         .to = lift_run_get_duration(self->run)};
  for (int i = 0; i < MIN(usual->count, 2); i++)
    g_ptr_array_add(charts, lift_panel_new(&usual->items[i], &showing, NULL));
  lift_xy_view_set_charts(self->preview, charts);
}

static char *describe(const LiftLog *log) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("It lasts %s s."), lift_number_format(log->duration, 5).text);
  for (guint i = 0; i < log->warnings->len; i++)
    g_string_append_printf(text, "\n%s", (const char *)log->warnings->pdata[i]);
  for (guint i = 0; i < log->assumptions->len; i++)
    g_string_append_printf(text, "\n%s", (const char *)log->assumptions->pdata[i]);
  return g_string_free(text, FALSE);
}

void lift_import_dialog_show(LiftImportDialog *self, LiftRun *run, const GError *error) {
  g_clear_pointer(&self->run, lift_run_free);
  self->run = run;
  g_autofree char *notes = run ? describe(run->log) : NULL;
  bool lacks_time = g_error_matches(error, LIFT_ERROR, LIFT_ERROR_TIMELESS);
  lift_label_show_text(
      self->fault, lacks_time
                       ? _("Choose the column that holds the time, or give the rate of the rows.")
                   : error ? error->message
                           : NULL);
  lift_label_show_text(self->notes, notes);
  gtk_widget_set_visible(self->busy, FALSE);
  gtk_widget_set_sensitive(self->open_button, run != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->preview), FALSE);
  if (!run)
    return;
  lift_import_columns_show(self->columns, run->log);
  draw_preview(self);
}

static void on_read(void *data, LiftRun *run, const char *doubt G_GNUC_UNUSED,
                    const GError *error) {
  LiftImportDialog *self = data;
  self->task = NULL;
  lift_import_dialog_show(self, run, error);
}

static void read_again(LiftImportDialog *self) {
  g_clear_pointer(&self->task, lift_run_task_cancel);
  gtk_widget_set_sensitive(self->open_button, FALSE);
  gtk_widget_set_visible(self->busy, TRUE);
  self->task = lift_run_task_start(self->path, &self->options, on_read, self);
}

static void on_setting(LiftImportDialog *self) {
  if (!self->path)
    return;
  self->options.frame = (int)gtk_drop_down_get_selected(self->frame);
  self->options.order = (int)gtk_drop_down_get_selected(self->order);
  self->options.mark = (int)gtk_drop_down_get_selected(self->mark);
  self->options.rate = gtk_spin_button_get_value(self->rate);
  read_again(self);
}

static gboolean show_rate(GtkSpinButton *button) {
  if (gtk_spin_button_get_value(button) > 0)
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(button), _("By time"));
  return TRUE;
}

static void on_chosen(LiftImportDialog *self, const char *choice) {
  g_autoptr(GStrvBuilder) choices = g_strv_builder_new();
  if (self->options.columns)
    g_strv_builder_addv(choices, (const char **)self->options.columns);
  g_strv_builder_add(choices, choice);
  g_strfreev(self->options.columns);
  self->options.columns = g_strv_builder_end(choices);
  read_again(self);
}

static void on_reset(LiftImportDialog *self) {
  g_clear_pointer(&self->options.columns, g_strfreev);
  gtk_drop_down_set_selected(self->frame, 0);
  gtk_drop_down_set_selected(self->order, 0);
  gtk_drop_down_set_selected(self->mark, 0);
  gtk_spin_button_set_value(self->rate, 0);
  on_setting(self);
}

/* If it cannot be kept, the only loss is that the user is asked again. */
static void on_open(LiftImportDialog *self) {
  if (!self->run || self->task)
    return;
  lift_import_memory_keep(self->head, &self->options, NULL);
  self->imported(self->owner, g_steal_pointer(&self->run));
  lift_window_destroy_soon(GTK_WINDOW(self));
}

static void dispose(GObject *object) {
  LiftImportDialog *self = LIFT_IMPORT_DIALOG(object);
  g_clear_pointer(&self->task, lift_run_task_cancel);
  g_clear_pointer(&self->path, g_free);
  G_OBJECT_CLASS(lift_import_dialog_parent_class)->dispose(object);
  g_clear_pointer(&self->run, lift_run_free);
  g_clear_pointer(&self->head, lift_table_free);
  lift_csv_options_clear(&self->options);
}

static void lift_import_dialog_class_init(LiftImportDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(LIFT_TYPE_IMPORT_COLUMNS);
  g_type_ensure(LIFT_TYPE_XY_VIEW);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("import-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftImportDialog, title);
  gtk_widget_class_bind_template_child(widget_class, LiftImportDialog, columns);
  gtk_widget_class_bind_template_child(widget_class, LiftImportDialog, frame);
  gtk_widget_class_bind_template_child(widget_class, LiftImportDialog, order);
  gtk_widget_class_bind_template_child(widget_class, LiftImportDialog, mark);
  gtk_widget_class_bind_template_child(widget_class, LiftImportDialog, rate);
  gtk_widget_class_bind_template_child(widget_class, LiftImportDialog, fault);
  gtk_widget_class_bind_template_child(widget_class, LiftImportDialog, notes);
  gtk_widget_class_bind_template_child(widget_class, LiftImportDialog, open_button);
  gtk_widget_class_bind_template_child(widget_class, LiftImportDialog, busy);
  gtk_widget_class_bind_template_child(widget_class, LiftImportDialog, preview);
  gtk_widget_class_bind_template_callback(widget_class, on_setting);
  gtk_widget_class_bind_template_callback(widget_class, show_rate);
  gtk_widget_class_bind_template_callback(widget_class, on_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_reset);
  gtk_widget_class_bind_template_callback(widget_class, on_open);
}

static void lift_import_dialog_init(LiftImportDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *lift_import_dialog_new(const char *path, LiftTable *head, const LiftCsvOptions *options,
                                  LiftImportedFunc imported, void *owner) {
  LiftImportDialog *self = g_object_new(LIFT_TYPE_IMPORT_DIALOG, NULL);
  g_autofree char *name = g_filename_display_basename(path);
  adw_window_title_set_subtitle(self->title, name);
  gtk_drop_down_set_selected(self->frame, options->frame);
  gtk_drop_down_set_selected(self->order, options->order);
  gtk_drop_down_set_selected(self->mark, options->mark);
  gtk_spin_button_set_value(self->rate, options->rate);
  lift_import_columns_set_table(self->columns, head);
  self->path = g_strdup(path);
  self->head = head;
  self->options = lift_csv_options_copy(options);
  self->imported = imported;
  self->owner = owner;
  gtk_window_set_focus(GTK_WINDOW(self), self->open_button);
  return GTK_WINDOW(self);
}
