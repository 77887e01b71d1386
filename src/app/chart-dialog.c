#include "app/chart-dialog.h"

#include "app/chart-edits.h"
#include "app/widgets.h"
#include "plot/chart-plan.h"

#define WORDS "lift-words"

struct _LiftChartDialog {
  AdwWindow parent_instance;
  GtkEditable *signals, *title, *search;
  GtkDropDown *kind;
  GtkLabel *fault;
  GtkListBox *list;
  GtkButton *done_button;

  LiftSession *session;
  int index;
  LiftChartParams chart; /* with what the dialog does not show */
};

G_DEFINE_FINAL_TYPE(LiftChartDialog, lift_chart_dialog, ADW_TYPE_WINDOW)

static LiftChartParams read_chart(LiftChartDialog *self) {
  LiftChartParams chart = lift_chart_plan_make_chart(gtk_editable_get_text(self->signals),
                                                     gtk_drop_down_get_selected(self->kind));
  lift_name_set(&chart.title, gtk_editable_get_text(self->title));
  chart.unwrap = self->chart.unwrap;
  chart.large = self->chart.large;
  if (chart.kind == self->chart.kind && g_str_equal(chart.signals.text, self->chart.signals.text))
    chart.range = self->chart.range;
  return chart;
}

static void check(LiftChartDialog *self) {
  const LiftSignals *all = lift_session_get_signals(self->session);
  LiftChartParams chart = read_chart(self);
  g_autoptr(GError) error = NULL;
  g_strfreev(lift_chart_params_expand(&chart, all->list, all->count, &error));
  lift_label_show_text(self->fault, error && *chart.signals.text ? error->message : NULL);
  gtk_widget_set_sensitive(GTK_WIDGET(self->done_button), !error);
}

static void on_done(LiftChartDialog *self) {
  LiftChartParams chart = read_chart(self);
  g_autoptr(GError) error = NULL;
  if (lift_chart_edit_put(self->session, self->index, &chart, &error))
    lift_window_destroy_soon(GTK_WINDOW(self));
  else
    lift_label_show_text(self->fault, error->message);
}

/* It continues a formula that waits for a value, and is otherwise one more signal. */
static void on_picked(LiftChartDialog *self, GtkWidget *row) {
  g_autofree char *before = g_strchomp(g_strdup(gtk_editable_get_text(self->signals)));
  const char *last = *before ? before + strlen(before) - 1 : "(";
  const char *joint = *last == '(' ? "" : strchr(",+-*/^", *last) ? " " : ", ";
  g_autofree char *text = g_strconcat(before, joint, gtk_widget_get_name(row), NULL);
  gtk_editable_set_text(self->signals, text);
  gtk_editable_set_position(self->signals, -1);
}

static gboolean matches(GtkListBoxRow *row, void *self) {
  return g_str_match_string(gtk_editable_get_text(LIFT_CHART_DIALOG(self)->search),
                            g_object_get_data(G_OBJECT(row), WORDS), TRUE);
}

static void on_search(LiftChartDialog *self) {
  gtk_list_box_invalidate_filter(self->list);
}

static GtkWidget *make_row(const LiftSignal *signal) {
  const char *unit = lift_unit_get_symbol(signal->unit);
  g_autofree char *name = g_strconcat(signal->name, *unit ? ", " : "", unit, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *help = lift_label_new(_(signal->help), "caption");
  gtk_widget_add_css_class(help, "dim-label");
  gtk_box_append(GTK_BOX(box), lift_label_new(name, NULL));
  gtk_box_append(GTK_BOX(box), help);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "name", signal->name, NULL);
  g_object_set_data_full(G_OBJECT(row), WORDS, g_strjoin(" ", name, _(signal->help), NULL), g_free);
  return row;
}

static void lift_chart_dialog_class_init(LiftChartDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("chart-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftChartDialog, signals);
  gtk_widget_class_bind_template_child(widget_class, LiftChartDialog, title);
  gtk_widget_class_bind_template_child(widget_class, LiftChartDialog, search);
  gtk_widget_class_bind_template_child(widget_class, LiftChartDialog, kind);
  gtk_widget_class_bind_template_child(widget_class, LiftChartDialog, fault);
  gtk_widget_class_bind_template_child(widget_class, LiftChartDialog, list);
  gtk_widget_class_bind_template_child(widget_class, LiftChartDialog, done_button);
  gtk_widget_class_bind_template_callback(widget_class, on_done);
  gtk_widget_class_bind_template_callback(widget_class, on_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_search);
  gtk_widget_class_bind_template_callback(widget_class, gtk_window_close);
}

static void lift_chart_dialog_init(LiftChartDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_list_box_set_filter_func(self->list, matches, self, NULL);
}

GtkWindow *lift_chart_dialog_new(LiftSession *session, int index) {
  LiftChartDialog *self = g_object_new(LIFT_TYPE_CHART_DIALOG, NULL);
  g_autofree LiftChartList *charts = lift_chart_list_dup_shown(session);
  bool is_new = index >= charts->count;
  self->session = session;
  self->index = index;
  self->chart = is_new ? lift_chart_plan_make_chart("", LIFT_CHART_TIME) : charts->items[index];
  gtk_window_set_title(GTK_WINDOW(self), is_new ? _("Add a Chart") : _("Edit the Chart"));
  gtk_button_set_label(self->done_button, is_new ? _("_Add") : _("_Apply"));
  gtk_editable_set_text(self->signals, self->chart.signals.text);
  gtk_editable_set_text(self->title, self->chart.title.text);
  gtk_drop_down_set_selected(self->kind, self->chart.kind);

  const LiftSignals *all = lift_session_get_signals(session);
  for (int i = 0; i < all->count; i++)
    if (!all->list[i].labels)
      gtk_list_box_append(self->list, make_row(&all->list[i]));
  g_signal_connect_object(self->signals, "changed", G_CALLBACK(check), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->kind, "notify::selected", G_CALLBACK(check), self,
                          G_CONNECT_SWAPPED);
  check(self);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->signals));
  return GTK_WINDOW(self);
}
