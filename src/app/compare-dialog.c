#include "app/compare-dialog.h"

#include "app/alarm.h"
#include "app/run-list.h"
#include "app/widgets.h"
#include "base/number.h"
#include "live/comparison.h"
#include "live/replay.h"

/* In µs, between two tables: after a change, and while the flight goes on. */
static const gint64 short_wait = 100000, long_wait = 1000000;

enum {
  SAMPLES = 4000
};

struct _LiftCompareDialog {
  AdwWindow parent_instance;
  GtkDropDown *ghosts, *by;
  GtkStringList *names;
  GtkWidget *shift_box;
  GtkSpinButton *shift;
  GtkLabel *shifted, *remark, *stretch;
  GtkGrid *table;

  LiftScope *scope;
  LiftSession *session;
  GSource *alarm;
  gint64 measured_tick;
  bool is_showing;
};

G_DEFINE_FINAL_TYPE(LiftCompareDialog, lift_compare_dialog, ADW_TYPE_WINDOW)

/* Its second is NULL if there is no ghost. */
static LiftComparison make_comparison(LiftCompareDialog *self) {
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(self->session);
  LiftExtent selection = lift_scope_get_selection(self->scope);
  bool has_selection = selection.high > selection.low;
  guint index = gtk_drop_down_get_selected(self->ghosts);
  return (LiftComparison){runs->pdata[0],
                          index < runs->len - 1 ? runs->pdata[index + 1] : NULL,
                          0,
                          lift_session_get_frame(self->session),
                          has_selection ? selection.low : 0,
                          has_selection ? selection.high : (double)INFINITY,
                          SAMPLES};
}

/* The one that can move, or NULL. */
static LiftRun *find_log(const LiftComparison *comparison) {
  if (!comparison->second)
    return NULL;
  return comparison->second->log  ? comparison->second
         : comparison->first->log ? comparison->first
                                  : NULL;
}

/* The table. */

static void add_row(LiftCompareDialog *self, int row, const char *const *cells) {
  for (int i = 0; cells[i]; i++)
    gtk_grid_attach(
        self->table,
        g_object_new(GTK_TYPE_LABEL, "label", cells[i], "xalign", i == 0 || i == 4 ? 0.0 : 1.0,
                     "hexpand", i == 0, "css-classes",
                     row == 0 || i == 4 ? LIFT_WORDS("dim-label") : LIFT_WORDS("numeric"), NULL),
        i, row, 1, 1);
}

static gboolean measure(void *data) {
  LiftCompareDialog *self = data;
  LiftComparison comparison = make_comparison(self);
  g_auto(GStrv) quantities =
      comparison.second ? lift_comparison_list_shared(&comparison, NULL, NULL) : NULL;
  const LiftSignals *signals = comparison.first->signals;
  double seconds = 0;
  int row = 0;
  self->measured_tick = comparison.first->end.tick;
  for (GtkWidget *cell; (cell = gtk_widget_get_first_child(GTK_WIDGET(self->table)));)
    gtk_grid_remove(self->table, cell);
  for (char **name = quantities; name && *name; name++) {
    LiftDeviation own = lift_comparison_measure(&comparison, *name);
    seconds = fmax(seconds, own.seconds);
    LiftUnit unit = signals->list[lift_signals_find(signals, *name)].unit;
    int decimals = unit == LIFT_RPM                                      ? 0
                   : unit == LIFT_METRE || unit == LIFT_METRE_PER_SECOND ? 3
                                                                         : 2;
    if (lift_given(own.rms))
      add_row(self, ++row,
              LIFT_WORDS(*name, lift_number_fixed(own.rms, decimals).text,
                         lift_number_fixed(own.mean, decimals).text,
                         lift_number_fixed(own.largest, decimals).text,
                         lift_unit_get_symbol(unit)));
  }
  if (row > 0)
    add_row(self, 0, LIFT_WORDS(_("Signal"), _("RMS"), _("Mean"), _("Largest")));
  g_autofree char *text = g_strdup_printf(
      isinf(comparison.to) ? _("The ghost less the run, over %s s, in %s")
                           : _("The ghost less the run, over %s s of the selection, in %s"),
      lift_number_fixed(seconds, 1).text, lift_frame_get_name(comparison.frame));
  gtk_label_set_text(self->stretch, !comparison.second ? _("There is no ghost to compare with.")
                                    : row == 0         ? _("They have no signal at the same time.")
                                                       : text);
  return G_SOURCE_CONTINUE;
}

static void measure_within(LiftCompareDialog *self, gint64 wait) {
  gint64 due = g_source_get_ready_time(self->alarm);
  if (due < 0 || due > g_get_monotonic_time() + wait)
    g_source_set_ready_time(self->alarm, g_get_monotonic_time() + wait);
}

static void measure_soon(LiftCompareDialog *self) {
  measure_within(self, short_wait);
}

static void on_readout(LiftCompareDialog *self) {
  if (lift_session_get_run(self->session)->end.tick != self->measured_tick)
    measure_within(self, long_wait);
}

/* The shift. */

static void show_shift(LiftCompareDialog *self) {
  LiftComparison comparison = make_comparison(self);
  const LiftRun *log = find_log(&comparison);
  bool was_showing = self->is_showing;
  self->is_showing = true;
  gtk_widget_set_visible(self->shift_box, log != NULL);
  gtk_label_set_text(self->shifted, log == comparison.first ? _("The log starts at, s")
                                                            : _("The ghost starts at, s"));
  if (log)
    gtk_spin_button_set_value(self->shift, log->shift);
  self->is_showing = was_showing;
  measure_soon(self);
}

static void on_shifted(LiftCompareDialog *self) {
  LiftComparison comparison = make_comparison(self);
  if (self->is_showing || !find_log(&comparison))
    return;
  lift_label_show_text(self->remark, NULL);
  lift_session_shift(self->session, find_log(&comparison), gtk_spin_button_get_value(self->shift));
}

/* A log may have been moved so far that its start is cut off, so a copy is matched in its place. */
static void on_align(LiftCompareDialog *self) {
  const char *const lists[] = {NULL, "position", "position.z", "velocity", "attitude.yaw", "rate"};
  LiftComparison comparison = make_comparison(self);
  LiftRun *log = find_log(&comparison);
  g_autoptr(LiftRun) whole = lift_replay_new(log->log, log->start);
  g_autoptr(GError) error = NULL;
  double likeness = NAN;
  comparison.first = log == comparison.first ? comparison.second : comparison.first;
  comparison.second = whole;
  if (lift_comparison_align(&comparison, lists[gtk_drop_down_get_selected(self->by)], &likeness,
                            &error))
    lift_session_shift(self->session, log, comparison.shift);
  g_autofree char *text = g_strdup_printf(
      likeness < LIFT_FAIR_LIKENESS ? _("The correlation is only %s, so check the charts.")
                                    : _("The correlation is %s."),
      lift_number_fixed(likeness, 2).text);
  lift_label_show_text(self->remark, error ? error->message : text);
}

/* A log comes before a ghost of the simulation's own, until the user chooses. */
static void list_ghosts(LiftCompareDialog *self) {
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(self->session);
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(4, g_free, TRUE);
  GtkStringObject *item = gtk_drop_down_get_selected_item(self->ghosts);
  guint count = g_list_model_get_n_items(G_LIST_MODEL(self->names));
  bool is_same = count == runs->len - 1;
  guint chosen = 0;
  for (guint i = runs->len - 1; i > 0; i--)
    chosen = ((LiftRun *)runs->pdata[i])->log ? i - 1 : chosen;
  for (guint i = 1; i < runs->len; i++) {
    g_ptr_array_add(names, lift_run_list_name(runs->pdata[i]));
    is_same =
        is_same && g_str_equal(names->pdata[i - 1], gtk_string_list_get_string(self->names, i - 1));
    if (item && g_str_equal(names->pdata[i - 1], gtk_string_object_get_string(item)))
      chosen = i - 1;
  }
  if (!is_same) {
    gtk_string_list_splice(self->names, 0, count, (const char *const *)names->pdata);
    gtk_drop_down_set_selected(self->ghosts, chosen);
  }
  show_shift(self);
}

static void dispose(GObject *object) {
  LiftCompareDialog *self = LIFT_COMPARE_DIALOG(object);
  if (self->alarm) {
    g_signal_handlers_disconnect_by_data(self->ghosts, self);
    g_signal_handlers_disconnect_by_data(self->shift, self);
    g_signal_handlers_disconnect_by_data(self->session, self);
    g_signal_handlers_disconnect_by_data(self->scope, self);
  }
  g_clear_pointer(&self->alarm, lift_alarm_free);
  g_clear_object(&self->scope);
  g_clear_object(&self->session);
  G_OBJECT_CLASS(lift_compare_dialog_parent_class)->dispose(object);
}

static void lift_compare_dialog_class_init(LiftCompareDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("compare-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftCompareDialog, ghosts);
  gtk_widget_class_bind_template_child(widget_class, LiftCompareDialog, names);
  gtk_widget_class_bind_template_child(widget_class, LiftCompareDialog, by);
  gtk_widget_class_bind_template_child(widget_class, LiftCompareDialog, shift_box);
  gtk_widget_class_bind_template_child(widget_class, LiftCompareDialog, shift);
  gtk_widget_class_bind_template_child(widget_class, LiftCompareDialog, shifted);
  gtk_widget_class_bind_template_child(widget_class, LiftCompareDialog, remark);
  gtk_widget_class_bind_template_child(widget_class, LiftCompareDialog, stretch);
  gtk_widget_class_bind_template_child(widget_class, LiftCompareDialog, table);
  gtk_widget_class_bind_template_callback(widget_class, on_align);
}

static void lift_compare_dialog_init(LiftCompareDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *lift_compare_dialog_new(LiftScope *scope) {
  LiftCompareDialog *self = g_object_new(LIFT_TYPE_COMPARE_DIALOG, NULL);
  self->scope = g_object_ref(scope);
  self->session = g_object_ref(lift_scope_get_session(scope));
  self->alarm = lift_alarm_new(measure, self);
  list_ghosts(self);
  measure(self);
  g_signal_connect_swapped(self->ghosts, "notify::selected", G_CALLBACK(show_shift), self);
  g_signal_connect_swapped(self->shift, "value-changed", G_CALLBACK(on_shifted), self);
  g_signal_connect_swapped(scope, "selected", G_CALLBACK(measure_soon), self);
  lift_session_follow(self->session, "runs-changed", list_ghosts, self);
  lift_session_follow(self->session, "notify::ned", measure_soon, self);
  lift_session_follow(self->session, "readout", on_readout, self);
  return GTK_WINDOW(self);
}
