#include "app/selection-card.h"

#include "analysis/measures.h"
#include "app/alarm.h"
#include "app/chart-edits.h"
#include "app/run-list.h"
#include "app/widgets.h"
#include "live/curves.h"

enum {
  MOST_COLUMNS = 6,
  MOST_SAMPLES = LIFT_HISTORY_ROWS,
};

static const gint64 refresh_period = G_USEC_PER_SEC / 10;

enum {
  FIRST,
  LAST,
  CHANGE,
  LOWEST,
  HIGHEST,
  MEAN,
  RMS,
  RISE,
  OVERSHOOT,
  SETTLING,
  LINE_COUNT
};

static const struct {
  const char *label, *help;
} lines[] = {
    [FIRST] = {N_("At A"), NULL},
    [LAST] = {N_("At B"), NULL},
    [CHANGE] = {N_("B − A"), NULL},
    [LOWEST] = {N_("Minimum"), NULL},
    [HIGHEST] = {N_("Maximum"), NULL},
    [MEAN] = {N_("Mean"), NULL},
    [RMS] = {N_("RMS"), N_("The root mean square, with the mean")},
    [RISE] = {N_("Rise, s"),
              /* xgettext:no-c-format */
              N_("From 10 to 90 % of the step from A to B")},
    [OVERSHOOT] = {N_("Overshoot, %"), N_("Beyond the value at B, as a share of the step")},
    [SETTLING] = {N_("Settling, s"),
                  /* xgettext:no-c-format */
                  N_("From A until it stays within 2 % of the step")},
};

struct _LiftSelectionCard {
  GtkBox parent_instance;
  LiftScope *scope;
  GtkLabel *title, *times;
  GtkLabel *cells[1 + LINE_COUNT][MOST_COLUMNS];
  GSource *alarm;
};

G_DEFINE_FINAL_TYPE(LiftSelectionCard, lift_selection_card, GTK_TYPE_BOX)

typedef struct {
  double values[LINE_COUNT];
  bool is_rough[LINE_COUNT];
} Column;

static double read_step(const LiftLine *line, const LiftShowing *showing, double time) {
  LiftRun *run = showing->runs[line->run];
  time = fmin(floor(time / run->end.step + 1e-6) * run->end.step, lift_run_get_duration(run));
  g_auto(LiftSampling) one = lift_run_sample(run, line->quantity, showing->frame, time, time, 1);
  return one.values->len > 0 ? g_array_index(one.values, double, 0) : (double)NAN;
}

/* Thinned samples get their ends exactly. */
static LiftSampling sample(const LiftChartPlan *plan, const LiftLine *line,
                           const LiftShowing *showing) {
  LiftSampling sampling =
      lift_run_sample(showing->runs[line->run], line->quantity, showing->frame,
                      showing->selection.low, showing->selection.high, MOST_SAMPLES);
  double *all = (double *)sampling.values->data;
  guint count = sampling.values->len;
  if (count > 0 && !sampling.is_exact) {
    all[0] = read_step(line, showing, sampling.start);
    all[count - 1] = read_step(line, showing, showing->selection.high);
  }
  if (plan->params.unwrap)
    lift_sampling_unwrap(&sampling, line->period);
  if (line->trace.unwraps && count > 0) {
    double turns =
        360 * round((lift_trace_read(&line->trace, NULL, sampling.start) - all[0]) / 360);
    for (guint i = 0; i < count; i++)
      all[i] += turns;
  }
  return sampling;
}

/* From the history, which never loses them. That cannot tell those of an angle that wraps. */
static bool find_extremes(const LiftLine *line, const LiftShowing *showing, LiftMeasures *taken) {
  if (!line->trace.history)
    return false;
  LiftSpan span =
      lift_trace_read_span(&line->trace, NULL, showing->selection.low, showing->selection.high);
  if (line->trace.period != 0 && fmax(-span.low, span.high) > line->trace.period / 2)
    return false;
  taken->min = fmin(taken->min, span.low);
  taken->max = fmax(taken->max, span.high);
  return true;
}

static Column measure(const LiftChartPlan *plan, const LiftLine *line, const LiftShowing *showing) {
  g_auto(LiftSampling) sampling = sample(plan, line, showing);
  LiftMeasures taken = lift_measures_take((const double *)sampling.values->data,
                                          (int)sampling.values->len, sampling.step);
  bool has_extremes = sampling.is_exact || find_extremes(line, showing, &taken);
  /* A change too small to show is rounding, and no step. */
  double step = fabs(taken.last - taken.first) >= pow(10, -plan->decimals) ? 1 : (double)NAN;
  Column column = {.values = {taken.first, taken.last, taken.last - taken.first, taken.min,
                              taken.max, taken.mean, taken.rms, step * taken.rise_time,
                              step * 100 * taken.overshoot, step * taken.settling_time}};
  for (int i = LOWEST; i < LINE_COUNT; i++)
    column.is_rough[i] = i <= HIGHEST
                             ? !has_extremes
                             : !sampling.is_exact || (i >= RISE && isnan(taken.settling_time));
  return column;
}

static char *name_run(const LiftShowing *showing, int index) {
  const LiftRun *run = showing->runs[index];
  if (run->name || run->log || run->is_foreign || (index > 0 && showing->run_count > 2))
    return lift_run_list_name(run);
  return g_strdup(index > 0 ? _("Ghost") : _("This run"));
}

static void show_column(LiftSelectionCard *self, int column, const LiftChartPlan *plan,
                        const LiftLine *line, const LiftShowing *showing, bool names_run) {
  Column figures = measure(plan, line, showing);
  const double *values = figures.values;
  g_autofree char *run = name_run(showing, line->run);
  g_autofree char *head =
      g_strconcat(names_run ? run : "", names_run && *line->label ? "\n" : "", line->label, NULL);
  gtk_label_set_text(self->cells[0][column], head);
  for (int i = 0; i < LINE_COUNT; i++) {
    int decimals = i == OVERSHOOT ? 1 : i >= RISE ? 3 : plan->decimals + 1;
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
  for (int row = 0; row <= LINE_COUNT; row++)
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
  for (int row = 0; row <= LINE_COUNT; row++) {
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
