#include "app/chart-export.h"

#include "app/run-list.h"
#include "app/sheet-export.h"
#include "app/task.h"
#include "app/window.h"
#include "live/excerpt.h"

/* What waits for the name of its file. */
#define EXCERPT "lift-excerpt"

static LiftSession *get_session(LiftChartsPane *pane) {
  return lift_scope_get_session(lift_charts_pane_get_scope(pane));
}

static LiftWindow *get_window(void *pane) {
  return LIFT_WINDOW(gtk_widget_get_root(pane));
}

static LiftChartList *dup_charts(LiftChartsPane *pane, int chart) {
  LiftChartList *charts = g_memdup2(lift_charts_pane_get_charts(pane), sizeof *charts);
  if (chart != LIFT_ALL_CHARTS) {
    charts->items[0] = charts->items[chart];
    charts->count = 1;
  }
  return charts;
}

static bool check_flown(LiftChartsPane *pane) {
  bool has_flown = lift_session_get_run(get_session(pane))->end.tick > 0;
  if (!has_flown)
    lift_session_tell(get_session(pane), _("Nothing has been flown yet. Fly, and then export."));
  return has_flown;
}

/* Figures. */

static LiftIllustration *make_figure(LiftChartsPane *pane, int chart) {
  LiftScope *scope = lift_charts_pane_get_scope(pane);
  g_autofree LiftChartList *charts = dup_charts(pane, chart);
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(get_session(pane));
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < runs->len; i++)
    g_ptr_array_add(names, lift_run_list_name_for_legend(runs, i));
  LiftExtent shown = lift_scope_get_shown(scope);
  shown.high = fmin(shown.high, lift_scope_get_length(scope));
  LiftShowing showing = lift_scope_make_showing(scope, runs, shown);

  g_autoptr(GError) error = NULL;
  LiftIllustration *figure =
      lift_illustration_new(charts, &showing, (const char *const *)names->pdata, NULL, &error);
  lift_charts_pane_rebuild(pane);
  if (error)
    lift_session_tell(get_session(pane), error->message);
  return figure;
}

void lift_chart_export_figure(LiftChartsPane *pane, int chart) {
  LiftIllustration *figure = check_flown(pane) ? make_figure(pane, chart) : NULL;
  if (figure)
    lift_sheet_export_save(pane, lift_illustration_get_sheet(figure),
                           (GDestroyNotify)lift_illustration_free, NULL);
}

void lift_chart_export_copy(LiftChartsPane *pane, int chart) {
  LiftIllustration *figure = check_flown(pane) ? make_figure(pane, chart) : NULL;
  if (figure)
    lift_sheet_export_copy(pane, lift_illustration_get_sheet(figure),
                           (GDestroyNotify)lift_illustration_free);
}

/* CSV. */

typedef struct {
  LiftRunExcerpt *excerpt;
  char *path;
} Writing;

static void write_csv(void *data, GError **error) {
  const Writing *writing = data;
  lift_run_excerpt_write(writing->excerpt, writing->path, error);
}

static void on_written(void *window, void *data, const GError *error) {
  g_autofree Writing *writing = data;
  if (window)
    lift_window_tell_of_file(window, writing->path, error);
  lift_run_excerpt_free(writing->excerpt);
  g_free(writing->path);
}

static void on_csv_named(void *pane, const char *path) {
  if (!path) {
    g_object_set_data(pane, EXCERPT, NULL);
    return;
  }
  Writing writing = {g_object_steal_data(pane, EXCERPT), g_strdup(path)};
  lift_task_start(get_window(pane), write_csv, on_written, g_memdup2(&writing, sizeof writing));
}

void lift_chart_export_csv(LiftChartsPane *pane, int chart) {
  if (!check_flown(pane))
    return;
  LiftRun *run = lift_session_get_run(get_session(pane));
  g_autofree LiftChartList *charts = dup_charts(pane, chart);
  g_autoptr(GPtrArray) columns = g_ptr_array_new_null_terminated(8, g_free, TRUE);
  g_ptr_array_add(columns, g_strdup("time"));
  LiftShowing whole = {&run, 1, lift_session_get_frame(get_session(pane)), .to = INFINITY};
  for (int i = 0; i < charts->count; i++) {
    g_autoptr(LiftChartPlan) plan = lift_chart_plan_new(&charts->items[i], &whole);
    for (guint j = 0; j < plan->lines->len; j++) {
      const char *name = lift_chart_plan_get_line(plan, j)->quantity;
      if (!g_strv_contains((const char *const *)columns->pdata, name))
        g_ptr_array_add(columns, g_strdup(name));
    }
  }
  LiftExtent shown = lift_scope_get_shown(lift_charts_pane_get_scope(pane));
  g_object_set_data_full(G_OBJECT(pane), EXCERPT,
                         lift_run_excerpt_new(run, (const char *const *)columns->pdata,
                                              lift_session_get_frame(get_session(pane)), shown.low,
                                              shown.high),
                         (GDestroyNotify)lift_run_excerpt_free);
  lift_window_choose_result(pane, _("Export the Visible Range as CSV"), NULL,
                            LIFT_WORDS("csv", "txt"), on_csv_named);
}
