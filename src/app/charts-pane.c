#include "app/charts-pane.h"

#include "app/alarm.h"
#include "app/chart-edits.h"
#include "app/chart-gestures.h"
#include "app/widgets.h"
#include "app/xy-view.h"
#include "live/curves.h"
#include "plot/panel.h"

/* In µs: how long the view rests before old flight is flown again for it, and the slice of a frame
 * that formulas get to catch up in. */
static const gint64 focus_delay = 150000, catching_up = 6000;

enum {
  LARGE_SHARE = 3,
};

/* Of text, that a share of the height and the time axis have room for. Four charts then fit above
 * the lower pane when presenting at 1280 x 720. */
static const double least_lines = 3.75, ruler_lines = 2;

struct _LiftChartsPane {
  GtkWidget parent_instance;
  LiftScope *scope;
  LiftSession *session;
  LiftChartList *charts;
  LiftChartsView *strips;
  LiftXyView *panels[LIFT_MAX_CHARTS]; /* by chart; NULL for those against time */
  double pointer_x;

  LiftExtent focus; /* for which the strips were built; NaN for the latest flight */
  GSource *focus_alarm, *work_alarm;
  bool is_behind; /* some formula is */
  bool panels_are_stale;
  gint64 panels_tick; /* the run's last, when they were drawn */
};

G_DEFINE_FINAL_TYPE(LiftChartsPane, lift_charts_pane, GTK_TYPE_WIDGET)

static bool is_strip(LiftChartsPane *self, int chart) {
  return self->charts->items[chart].kind == LIFT_CHART_TIME;
}

/* Strips. */

static void build_strips(LiftChartsPane *self) {
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(self->session);
  g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func((GDestroyNotify)lift_chart_free);
  LiftExtent everything = {0, INFINITY}; /* which needs no closer look */
  LiftShowing showing =
      lift_scope_make_showing(self->scope, runs, isnan(self->focus.low) ? everything : self->focus);
  LiftChart charts[LIFT_MAX_CHARTS];
  for (int i = 0; i < self->charts->count; i++) {
    if (!is_strip(self, i))
      continue;
    showing.names_frame = owned->len == 0; /* the topmost names it for all */
    g_autoptr(LiftChartPlan) plan = lift_chart_plan_new(&self->charts->items[i], &showing);
    g_ptr_array_add(owned, lift_chart_plan_dup_chart(plan));
    charts[owned->len - 1] = *(const LiftChart *)owned->pdata[owned->len - 1];
  }
  lift_charts_view_set_charts(self->strips, lift_session_get_history(self->session), charts,
                              (int)owned->len);
  gtk_widget_set_visible(GTK_WIDGET(self->strips), owned->len > 0);
}

static bool catch_up(LiftChartsPane *self) {
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(self->session);
  gint64 longest = lift_session_is_filmed(self->session) ? G_MAXINT64 : catching_up;
  bool is_done = true;
  for (guint i = 0; i < runs->len && is_done; i++) {
    LiftRun *run = runs->pdata[i];
    is_done = (!run->detail || lift_run_catch_up(run->detail, longest)) &&
              lift_run_catch_up(run, longest);
  }
  return is_done;
}

/* The strips take a ghost for finished, so they start over once all is there. */
static gboolean work(void *data) {
  LiftChartsPane *self = data;
  bool was_behind = self->is_behind;
  self->is_behind = !catch_up(self);
  if (self->is_behind)
    g_source_set_ready_time(self->work_alarm, g_get_monotonic_time() + catching_up);
  else if (was_behind)
    build_strips(self);
  if (was_behind)
    gtk_widget_queue_draw(GTK_WIDGET(self->strips));
  return G_SOURCE_CONTINUE;
}

/* Whether a run has forgotten the timing of a stretch that could be flown again. */
static bool needs_focus(LiftChartsPane *self, LiftExtent shown) {
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(self->session);
  bool needs = false;
  for (guint i = 0; i < runs->len; i++) {
    const LiftRun *run = runs->pdata[i];
    needs |= shown.low < lift_run_get_duration(run) &&
             !lift_history_has_row(run->history, (gint64)(shown.low / run->end.step)) &&
             shown.high - shown.low < LIFT_HISTORY_ROWS * run->end.step;
  }
  return needs && !lift_scope_is_following(self->scope);
}

static void show_marks(LiftChartsPane *self) {
  LiftExtent selection = lift_scope_get_selection(self->scope);
  double pointer = lift_charts_view_get_time_at(self->strips, self->pointer_x);
  LiftExtent shown = lift_scope_get_shown(self->scope);
  lift_charts_view_set_marks(
      self->strips,
      (LiftChartMarks){lift_session_is_rewound(self->session)
                           ? lift_state_get_time(lift_session_get_state(self->session))
                           : (double)NAN,
                       pointer >= shown.low &&
                               pointer <= fmin(shown.high, lift_scope_get_length(self->scope))
                           ? pointer
                           : (double)NAN,
                       {selection.low, selection.high}});
}

/* Other charts. */

static void draw_panels(LiftChartsPane *self) {
  gint64 tick = lift_session_get_run(self->session)->end.tick;
  LiftExtent stretch = lift_scope_get_selection(self->scope);
  bool moves =
      isnan(stretch.low) && lift_scope_is_following(self->scope) && tick != self->panels_tick;
  if (!self->panels_are_stale && !moves)
    return;
  self->panels_are_stale = false;
  self->panels_tick = tick;
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(self->session);
  LiftShowing showing =
      lift_scope_make_showing(self->scope, runs, lift_scope_get_shown(self->scope));
  for (int i = 0; i < self->charts->count; i++)
    if (self->panels[i])
      lift_xy_view_set_chart(self->panels[i],
                             lift_panel_new(&self->charts->items[i], &showing, NULL));
}

static void remove_panels(LiftChartsPane *self) {
  for (int i = 0; i < LIFT_MAX_CHARTS; i++)
    if (self->panels[i])
      gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->panels[i])));
}

static void make_panels(LiftChartsPane *self) {
  remove_panels(self);
  for (int i = 0; i < self->charts->count; i++) {
    if (is_strip(self, i))
      continue;
    self->panels[i] =
        g_object_new(LIFT_TYPE_XY_VIEW, "css-classes", LIFT_WORDS("panel-chart"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->panels[i]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   self->charts->items[i].signals.text, -1);
    gtk_widget_set_parent(GTK_WIDGET(self->panels[i]), GTK_WIDGET(self));
  }
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

/* Following the session. */

static bool choose_charts(LiftChartsPane *self) {
  g_autofree LiftChartList *charts = lift_chart_list_dup_shown(self->session);
  if (lift_param_equal(lift_section_find(&lift_setup_section, "charts").param, charts,
                       self->charts))
    return false;
  *self->charts = *charts;
  make_panels(self);
  return true;
}

void lift_charts_pane_rebuild(LiftChartsPane *self) {
  choose_charts(self);
  build_strips(self);
  self->is_behind = false;
  work(self);
  self->panels_are_stale = true;
  draw_panels(self);
}

static void on_edited(LiftChartsPane *self) {
  if (choose_charts(self))
    lift_charts_pane_rebuild(self);
}

static void on_advanced(LiftChartsPane *self) {
  if (!self->is_behind)
    work(self);
  lift_charts_view_refresh(self->strips);
  show_marks(self);
  lift_widget_set_style(GTK_WIDGET(self), "stale", lift_session_is_stale(self->session));
}

static gboolean on_rested(void *data) {
  LiftChartsPane *self = data;
  LiftExtent shown = lift_scope_get_shown(self->scope);
  if (needs_focus(self, shown)) {
    self->focus = shown;
    lift_charts_pane_rebuild(self);
  } else {
    self->panels_are_stale = true;
    draw_panels(self);
  }
  return G_SOURCE_CONTINUE;
}

static void on_selected(LiftChartsPane *self) {
  show_marks(self);
  g_source_set_ready_time(self->focus_alarm, g_get_monotonic_time() + focus_delay);
}

static void on_moved(LiftChartsPane *self) {
  LiftExtent shown = lift_scope_get_shown(self->scope);
  lift_charts_view_set_time_span(self->strips, shown.high - shown.low);
  lift_charts_view_set_end(self->strips,
                           lift_scope_is_following(self->scope) ? (double)NAN : shown.high);
  if (shown.low < self->focus.low || shown.high > self->focus.high ||
      (lift_scope_is_following(self->scope) && !isnan(self->focus.low))) {
    self->focus = (LiftExtent){NAN, NAN};
    lift_charts_pane_rebuild(self);
  }
  on_selected(self);
}

/* For its owners. */

LiftScope *lift_charts_pane_get_scope(LiftChartsPane *self) {
  return self->scope;
}

LiftChartsView *lift_charts_pane_get_strips(LiftChartsPane *self) {
  return self->strips;
}

const LiftChartList *lift_charts_pane_get_charts(LiftChartsPane *self) {
  return self->charts;
}

int lift_charts_pane_get_chart_at(LiftChartsPane *self, double y) {
  int strip = lift_charts_view_get_chart_at(self->strips, y);
  int found = 0;
  for (int i = 0; i < self->charts->count; i++)
    if (is_strip(self, i) && strip-- == 0)
      found = i;
  for (int i = 0; i < self->charts->count; i++) {
    graphene_rect_t bounds;
    if (self->panels[i] &&
        gtk_widget_compute_bounds(GTK_WIDGET(self->panels[i]), GTK_WIDGET(self), &bounds) &&
        y >= bounds.origin.y)
      found = i;
  }
  return found;
}

bool lift_charts_pane_get_range(LiftChartsPane *self, int chart, LiftExtent *range) {
  int strip = 0;
  for (int i = 0; i < chart; i++)
    strip += is_strip(self, i);
  return is_strip(self, chart) && lift_charts_view_get_range(self->strips, strip, range);
}

void lift_charts_pane_set_pointer(LiftChartsPane *self, double x) {
  self->pointer_x = x;
  show_marks(self);
}

/* The widget. */

/* One with axes of its own needs twice the height. */
static int get_share(LiftChartsPane *self, int chart) {
  return self->charts->items[chart].large ? LARGE_SHARE + !is_strip(self, chart)
                                          : 1 + !is_strip(self, chart);
}

static int place(GtkWidget *child, int top, int width, int height) {
  GtkRequisition least;
  gtk_widget_get_preferred_size(child, &least, NULL);
  height = MAX(height, least.height);
  gtk_widget_size_allocate(child, &(GtkAllocation){0, top, MAX(width, least.width), height}, -1);
  return top + height;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED) {
  LiftChartsPane *self = LIFT_CHARTS_PANE(widget);
  int all = 0;
  int of_strips = 0;
  for (int i = 0; i < self->charts->count; i++) {
    all += get_share(self, i);
    of_strips += is_strip(self, i) ? get_share(self, i) : 0;
  }
  int top = of_strips > 0 ? place(GTK_WIDGET(self->strips), 0, width, height * of_strips / all) : 0;
  int room = height - top;
  for (int i = 0; i < self->charts->count; i++)
    if (self->panels[i] && gtk_widget_get_visible(GTK_WIDGET(self->panels[i])))
      top = place(GTK_WIDGET(self->panels[i]), top, width,
                  room * get_share(self, i) / MAX(all - of_strips, 1));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (GTK_IS_POPOVER(child))
      gtk_popover_present(GTK_POPOVER(child));
}

/* Where the window has less room than this, it scrolls. */
static int measure_height(LiftChartsPane *self) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), "0");
  int line = 0;
  pango_layout_get_pixel_size(layout, NULL, &line);
  double lines = ruler_lines;
  for (int i = 0; i < self->charts->count; i++)
    lines += least_lines * get_share(self, i);
  return (int)(lines * line);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int across, int *least,
                    int *natural, int *least_baseline G_GNUC_UNUSED,
                    int *natural_baseline G_GNUC_UNUSED) {
  LiftChartsPane *self = LIFT_CHARTS_PANE(widget);
  GTK_WIDGET_GET_CLASS(self->strips)
      ->measure(GTK_WIDGET(self->strips), orientation, across, least, natural, &(int){0},
                &(int){0});
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *least = *natural = measure_height(self);
}

static void dispose(GObject *object) {
  LiftChartsPane *self = LIFT_CHARTS_PANE(object);
  g_clear_pointer(&self->focus_alarm, lift_alarm_free);
  g_clear_pointer(&self->work_alarm, lift_alarm_free);
  remove_panels(self);
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
    gtk_widget_unparent(child);
  g_clear_pointer(&self->charts, g_free);
  G_OBJECT_CLASS(lift_charts_pane_parent_class)->dispose(object);
}

static void lift_charts_pane_class_init(LiftChartsPaneClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  gtk_widget_class_set_css_name(widget_class, "chartspane");
}

static void lift_charts_pane_init(LiftChartsPane *self) {
  self->charts = g_new0(LiftChartList, 1);
  self->strips = g_object_new(LIFT_TYPE_CHARTS_VIEW, NULL);
  self->pointer_x = NAN;
  self->focus = (LiftExtent){NAN, NAN};
  self->focus_alarm = lift_alarm_new(on_rested, self);
  self->work_alarm = lift_alarm_new(work, self);
  gtk_widget_set_parent(GTK_WIDGET(self->strips), GTK_WIDGET(self));
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

LiftChartsPane *lift_charts_pane_new(LiftScope *scope) {
  LiftChartsPane *self = g_object_new(LIFT_TYPE_CHARTS_PANE, NULL);
  self->scope = scope;
  self->session = lift_scope_get_session(scope);
  lift_session_follow(self->session, "runs-changed", lift_charts_pane_rebuild, self);
  lift_session_follow(self->session, "notify::ned", lift_charts_pane_rebuild, self);
  lift_session_follow(self->session, "edited", on_edited, self);
  lift_session_follow(self->session, "advanced", on_advanced, self);
  lift_session_follow(self->session, "readout", draw_panels, self);
  g_signal_connect_object(scope, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(scope, "selected", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
  lift_chart_gestures_add(self);
  return self;
}
