#include "app/selection-card.h"

#include "app/alarm.h"
#include "app/chart-edits.h"
#include "app/run-list.h"
#include "app/widgets.h"
#include "plot/gauging.h"

enum {
  MOST_COLUMNS = 6,
};

static const gint64 refresh_period = G_USEC_PER_SEC / 10;

static const struct {
  const char *label, *help;
} lines[] = {
    [LIFT_GAUGE_FIRST] = {N_("At A"), NULL},
    [LIFT_GAUGE_LAST] = {N_("At B"), NULL},
    [LIFT_GAUGE_CHANGE] = {N_("B − A"), NULL},
    [LIFT_GAUGE_LOWEST] = {N_("Minimum"), NULL},
    [LIFT_GAUGE_HIGHEST] = {N_("Maximum"), NULL},
    [LIFT_GAUGE_MEAN] = {N_("Mean"), NULL},
    [LIFT_GAUGE_RMS] = {N_("RMS"), N_("The root mean square, with the mean")},
    [LIFT_GAUGE_RISE] = {N_("Rise, s"),
                         /* xgettext:no-c-format */
                         N_("From 10 to 90 % of the step from A to B")},
    [LIFT_GAUGE_OVERSHOOT] = {N_("Overshoot, %"),
                              N_("Beyond the value at B, as a share of the step")},
    [LIFT_GAUGE_SETTLING] = {N_("Settling, s"),
                             /* xgettext:no-c-format */
                             N_("From A until it stays within 2 % of the step")},
};

struct _LiftSelectionCard {
  GtkBox parent_instance;
  LiftScope *scope;
  GtkLabel *title, *times;
  GtkLabel *cells[1 + LIFT_GAUGE_COUNT][MOST_COLUMNS];
  GSource *alarm;
};

G_DEFINE_FINAL_TYPE(LiftSelectionCard, lift_selection_card, GTK_TYPE_BOX)

static char *name_run(const LiftShowing *showing, int index) {
  const LiftRun *run = showing->runs[index];
  if (run->name || run->log || run->is_foreign || (index > 0 && showing->run_count > 2))
    return lift_run_list_name(run);
  return g_strdup(index > 0 ? _("Ghost") : _("This run"));
}

static void show_column(LiftSelectionCard *self, int column, const LiftChartPlan *plan,
                        const LiftLine *line, const LiftShowing *showing, bool names_run) {
  LiftGauging figures = lift_line_gauge(plan, line, showing);
  const double *values = figures.values;
  g_autofree char *run = name_run(showing, line->run);
  g_autofree char *head =
      g_strconcat(names_run ? run : "", names_run && *line->label ? "\n" : "", line->label, NULL);
  gtk_label_set_text(self->cells[0][column], head);
  for (int i = 0; i < LIFT_GAUGE_COUNT; i++) {
    int decimals = i == LIFT_GAUGE_OVERSHOOT ? 1 : i >= LIFT_GAUGE_RISE ? 3 : plan->decimals + 1;
    LiftDigits digits = fabs(values[i]) < 1e7 ? lift_number_fixed(values[i], decimals)
                                              : lift_number_format(values[i], 3);
    g_autofree char *text = g_strconcat(figures.is_rough[i] ? "≈ " : "", digits.text, NULL);
    gtk_label_set_text(self->cells[1 + i][column], isnan(values[i]) ? "–" : text);
  }
}

static gboolean refresh(void *data) {
  LiftSelectionCard *self = data;
  LiftSession *session = lift_scope_get_session(self->scope);
  LiftExtent selection = lift_scope_get_selection(self->scope);
  gtk_widget_set_visible(data, !isnan(selection.low));
  if (isnan(selection.low))
    return G_SOURCE_CONTINUE;

  g_autofree LiftChartList *charts = lift_chart_list_dup_shown(session);
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(session);
  LiftShowing showing = lift_scope_make_showing(self->scope, runs, (LiftExtent){0, INFINITY});
  g_autoptr(LiftChartPlan) plan = lift_chart_plan_new(
      &charts->items[MIN(lift_scope_get_chart(self->scope), charts->count - 1)], &showing);
  g_autofree char *times =
      g_strdup_printf(_("A %s s, B %s s, %s s apart"), lift_number_fixed(selection.low, 3).text,
                      lift_number_fixed(selection.high, 3).text,
                      lift_number_fixed(selection.high - selection.low, 3).text);
  gtk_label_set_text(self->title, plan->title);
  gtk_label_set_text(self->times, times);

  /* Ghosts get the columns that are left, each whole or not at all. */
  int per_run = 0;
  int count = 0;
  const LiftLine *columns[MOST_COLUMNS];
  for (guint i = 0; i < plan->lines->len && count < MOST_COLUMNS; i++) {
    const LiftLine *line = lift_chart_plan_get_line(plan, i);
    per_run += line->run == 0 && line->label;
    if (line->label && (line->run + 1) * per_run <= MAX(MOST_COLUMNS, per_run))
      columns[count++] = line;
  }
  for (int i = 0; i < count; i++)
    show_column(self, i, plan, columns[i], &showing, columns[count - 1]->run > 0);
  for (int row = 0; row <= LIFT_GAUGE_COUNT; row++)
    for (int column = 0; column < MOST_COLUMNS; column++)
      gtk_widget_set_visible(GTK_WIDGET(self->cells[row][column]), column < count);
  return G_SOURCE_CONTINUE;
}

static void refresh_soon(LiftSelectionCard *self) {
  if (g_source_get_ready_time(self->alarm) < 0)
    g_source_set_ready_time(self->alarm, g_get_monotonic_time() + refresh_period);
}

static void on_close(LiftSelectionCard *self) {
  lift_scope_select(self->scope, NAN, NAN, 0);
}

static GtkWidget *make_button(const char *icon, const char *tip, const char *action) {
  return g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tip, "action-name",
                      action, "has-frame", FALSE, "focus-on-click", FALSE, "valign",
                      GTK_ALIGN_START, NULL);
}

static GtkWidget *make_head(LiftSelectionCard *self) {
  GtkBox *texts = GTK_BOX(
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL));
  self->title = GTK_LABEL(lift_label_new(NULL, "heading"));
  self->times = GTK_LABEL(lift_label_new(NULL, "caption"));
  gtk_label_set_max_width_chars(self->title, 24);
  gtk_box_append(texts, GTK_WIDGET(self->title));
  gtk_box_append(texts, GTK_WIDGET(self->times));
  GtkWidget *close = make_button("window-close-symbolic", _("Remove the Cursors"), NULL);
  g_signal_connect_swapped(close, "clicked", G_CALLBACK(on_close), self);
  GtkBox *head = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  gtk_box_append(head, GTK_WIDGET(texts));
  gtk_box_append(head, make_button("system-search-symbolic", _("Zoom to the Selection"),
                                   "win.charts-zoom-to-selection"));
  gtk_box_append(head, close);
  return GTK_WIDGET(head);
}

static GtkWidget *make_grid(LiftSelectionCard *self) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, NULL);
  for (int row = 0; row <= LIFT_GAUGE_COUNT; row++) {
    if (row > 0)
      gtk_grid_attach(grid,
                      g_object_new(GTK_TYPE_LABEL, "label", _(lines[row - 1].label), "xalign", 0.0,
                                   "tooltip-text",
                                   lines[row - 1].help ? _(lines[row - 1].help) : NULL, NULL),
                      0, row, 1, 1);
    for (int column = 0; column < MOST_COLUMNS; column++) {
      self->cells[row][column] = g_object_new(
          GTK_TYPE_LABEL, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "hexpand", TRUE, "ellipsize",
          row == 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, "max-width-chars", 12,
          "css-classes", LIFT_WORDS(row == 0 ? "heading" : "numeric"), NULL);
      gtk_grid_attach(grid, GTK_WIDGET(self->cells[row][column]), 1 + column, row, 1, 1);
    }
  }
  return GTK_WIDGET(grid);
}

static void dispose(GObject *object) {
  g_clear_pointer(&LIFT_SELECTION_CARD(object)->alarm, lift_alarm_free);
  G_OBJECT_CLASS(lift_selection_card_parent_class)->dispose(object);
}

static void lift_selection_card_class_init(LiftSelectionCardClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
}

static void lift_selection_card_init(LiftSelectionCard *self) {
  self->alarm = lift_alarm_new(refresh, self);
  gtk_widget_add_css_class(GTK_WIDGET(self), "selection-card");
  gtk_box_append(GTK_BOX(self), make_head(self));
  gtk_box_append(GTK_BOX(self), make_grid(self));
}

GtkWidget *lift_selection_card_new(LiftScope *scope) {
  LiftSelectionCard *self =
      g_object_new(LIFT_TYPE_SELECTION_CARD, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                   "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "visible", FALSE, NULL);
  self->scope = scope;
  g_signal_connect_object(scope, "selected", G_CALLBACK(refresh_soon), self, G_CONNECT_SWAPPED);
  for (const char *const *signal = LIFT_WORDS("runs-changed", "notify::ned", "edited"); *signal;
       signal++)
    lift_session_follow(lift_scope_get_session(scope), *signal, refresh_soon, self);
  return GTK_WIDGET(self);
}
