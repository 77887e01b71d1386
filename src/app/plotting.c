#include "app/plotting.h"

#include "base/error.h"
#include "base/input-file.h"
#include "cli/analyze-options.h"
#include "cli/plot-options.h"
#include "cli/program.h"
#include "cli/sources.h"
#include "live/comparison.h"
#include "live/replay.h"
#include "plot/illustration.h"
#include "plot/sweep-charts.h"
#include "schema/formula.h"

enum {
  MOST_SOURCES = 8
};

static gboolean shift_log(const LiftPlotOptions *options, LiftRun *first, LiftRun *run,
                          GError **error) {
  LiftComparison comparison = {first, run, options->shift, .from = options->from,
                               .to = lift_given_or(options->to, INFINITY)};
  double likeness = NAN;
  if (isnan(options->shift) && !lift_comparison_align(&comparison, NULL, &likeness, error))
    return FALSE;
  g_autofree char *line =
      g_strdup_printf(_("moved by %s s, with a correlation of %s."),
                      lift_number_text(comparison.shift).text, lift_number_fixed(likeness, 3).text);
  lift_program_say(run->log->name, isnan(options->shift) ? line : NULL);
  lift_options_doubt_shift(likeness);
  lift_replay_set_shift(run, comparison.shift);
  return TRUE;
}

static GPtrArray *open_all(const LiftPlotOptions *options, GError **error) {
  g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func((GDestroyNotify)lift_run_free);
  char **sources = options->common.sources;
  bool has_later_log = false;
  for (char **source = sources + 1; *source; source++)
    has_later_log |= lift_options_names_log(&options->common, *source);
  if (g_strv_length(sources) > MOST_SOURCES) {
    lift_fail(error, LIFT_ERROR_USAGE, _("a figure holds at most %d flights. Name fewer."),
              MOST_SOURCES);
    return NULL;
  }
  if (options->shift != 0 && !has_later_log) {
    lift_fail(error, LIFT_ERROR_USAGE,
              _("--shift moves the logs after the first source. Name the log last."));
    return NULL;
  }
  for (char **source = sources; *source; source++) {
    LiftRun *run =
        lift_options_open_run(&options->common, *source, options->to, options->output, error);
    if (!run)
      return NULL;
    g_ptr_array_add(runs, run);
    if (run->log && runs->len > 1 && !shift_log(options, runs->pdata[0], run, error))
      return NULL;
  }
  return g_steal_pointer(&runs);
}

/* Charts. */

static gboolean add_chart(LiftChartList *charts, const char *signals, LiftChartKind kind,
                          GError **error) {
  if (charts->count == LIFT_MAX_CHARTS || strlen(signals) > LIFT_MAX_TEXT - 2)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("that is more than a figure holds, which is %d charts. Name fewer signals."),
                     LIFT_MAX_CHARTS);
  charts->items[charts->count++] = lift_chart_plan_make_chart(signals, kind);
  return TRUE;
}

/* Signals of one unit share a chart, and each formula has its own. */
static gboolean add_by_unit(LiftChartList *charts, const LiftSignals *all, const char *text,
                            LiftChartKind kind, GError **error) {
  g_auto(GStrv) items = lift_formula_split_list(text);
  g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
  for (char **item = *items ? items : (char *[]){(char *)text, NULL}; *item; item++) {
    g_auto(GStrv) names = lift_formula_expand_list(*item, all->list, all->count, error);
    if (!names)
      return FALSE;
    for (char **name = names; *name; name++) {
      int column = lift_signals_find(all, *name);
      g_autofree char *key =
          column < 0 ? g_strdup(*name) : g_strdup_printf("#%d", all->list[column].unit);
      guint index = 0;
      if (!g_ptr_array_find_with_equal_func(keys, key, g_str_equal, &index)) {
        g_ptr_array_add(keys, g_steal_pointer(&key));
        g_ptr_array_add(groups, g_strdup(*name));
        continue;
      }
      g_autofree char *before = groups->pdata[index];
      groups->pdata[index] = g_strconcat(before, ", ", *name, NULL);
    }
  }
  /* What was typed may be a usual chart, which has a better title. */
  for (guint i = 0; i < groups->len; i++)
    if (!add_chart(charts, groups->len == 1 ? text : groups->pdata[i], kind, error))
      return FALSE;
  return TRUE;
}

static LiftChartList *choose_charts(const LiftPlotOptions *options, const LiftRun *run,
                                    GError **error) {
  g_autofree LiftChartList *charts = lift_chart_plan_dup_charts(&run->start->setup);
  const LiftSignals *all = run->signals;
  charts->count = options->signals ? 0 : charts->count;
  gboolean ok =
      !options->signals || (options->kind == LIFT_CHART_XY
                                ? add_chart(charts, options->signals, options->kind, error)
                                : add_by_unit(charts, all, options->signals, options->kind, error));
  for (int i = 0; ok && i < charts->count; i++) {
    g_auto(GStrv) names = lift_chart_params_expand(&charts->items[i], all->list, all->count,
                                                   options->signals ? error : NULL);
    ok = names || !options->signals;
    charts->items[i].unwrap |= options->unwrap;
  }
  g_prefix_error(error, "--signals: ");
  return ok ? g_steal_pointer(&charts) : NULL;
}

static const char *get_title(const LiftRun *run) {
  return run->log ? run->log->name : lift_scenario_get_title(run->start);
}

/* Their titles, unless two are the same. */
static char **name_runs(const LiftPlotOptions *options, const GPtrArray *runs) {
  g_autoptr(GHashTable) titles = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  for (guint i = 0; i < runs->len; i++)
    g_hash_table_add(titles, (void *)get_title(runs->pdata[i]));
  for (guint i = 0; i < runs->len; i++) {
    g_autofree char *file = g_filename_display_basename(options->common.sources[i]);
    if (g_str_has_suffix(file, LIFT_SUFFIX))
      file[strlen(file) - strlen(LIFT_SUFFIX)] = '\0';
    g_strv_builder_add(names,
                       g_hash_table_size(titles) == runs->len ? get_title(runs->pdata[i]) : file);
  }
  return g_strv_builder_end(names);
}

/* Without a width, the figure keeps its size. */
static gboolean save(LiftIllustration *figure, int width, int height, const char *path,
                     GError **error) {
  if (width && !lift_illustration_set_size(figure, width, height, error))
    return FALSE;
  LiftSheet sheet = lift_illustration_get_sheet(figure);
  return lift_sheet_save(&sheet, path, error);
}

static gboolean plot_sweep(const LiftPlotOptions *options, GError **error) {
  for (char **source = options->common.sources; *source; source++)
    if (!lift_input_file_protect(*source, options->output, error))
      return FALSE;
  g_autoptr(LiftResults) results =
      lift_results_read((const char *const *)options->common.sources, error);
  g_autoptr(GPtrArray) charts =
      results ? lift_sweep_charts_new(results, options->signals, error) : NULL;
  g_autoptr(LiftIllustration) figure =
      charts ? lift_illustration_new_of_charts(charts, options->title, error) : NULL;
  return figure && save(figure, options->width, options->height, options->output, error);
}

gboolean lift_plotting_run(char **arguments, GError **error) {
  g_auto(LiftPlotOptions) options = {0};
  if (!lift_plot_options_parse(&options, arguments, error) ||
      !lift_sheet_check_name(options.output, error))
    return FALSE;
  if (lift_results_recognize(options.common.source))
    return plot_sweep(&options, error);
  g_autoptr(GPtrArray) runs = open_all(&options, error);
  g_autofree LiftChartList *charts = runs ? choose_charts(&options, runs->pdata[0], error) : NULL;
  if (!charts)
    return FALSE;

  LiftShowing showing = {(LiftRun *const *)runs->pdata, (int)runs->len, options.common.frame, true,
                         .from = options.from};
  for (guint i = 0; i < runs->len; i++)
    showing.to = fmax(showing.to, lift_run_get_duration(runs->pdata[i]));
  showing.to = fmin(showing.to, options.to);
  if (showing.to <= showing.from)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("the flight ends at %s s, so there is nothing to draw from %s s on. Give an "
                       "earlier --from, or a longer “duration”."),
                     lift_number_text(showing.to).text, lift_number_text(showing.from).text);
  g_auto(GStrv) names = name_runs(&options, runs);
  g_autoptr(LiftIllustration) figure =
      lift_illustration_new(charts, &showing, (const char *const *)names, options.title, error);
  return figure && save(figure, options.width, options.height, options.output, error);
}

gboolean lift_plotting_analyze(char **arguments, GError **error) {
  g_auto(LiftAnalyzeOptions) options = {0};
  if (!lift_analyze_options_parse(&options, arguments, error) ||
      !lift_sheet_check_name(options.output ? options.output : "", error))
    return FALSE;
  g_autoptr(LiftScenario) scenario = NULL;
  g_autoptr(LiftFindings) findings = lift_analyze_options_inquire(&options, &scenario, error);
  g_autoptr(LiftIllustration) figure =
      findings ? lift_illustration_new_of_findings(findings, NULL, 1,
                                                   lift_scenario_get_title(scenario), error)
               : NULL;
  return figure && save(figure, options.width, options.height, options.output, error);
}
