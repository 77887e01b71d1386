/* liftscope sweep */
#include "cli/commands.h"

#include "base/crew.h"
#include "base/error.h"
#include "base/output.h"
#include "cli/options.h"
#include "cli/program.h"
#include "cli/progress.h"
#include "schema/formula.h"
#include "sweep/sweep.h"

typedef struct {
  LiftOptions common;
  char *output;
  char **variations, **reports;
  double from, to, rate, runs, jobs;
  guint64 shard, shard_count; /* the first from 1 */
} Options;

static void options_clear(Options *options) {
  lift_options_clear(&options->common);
  g_free(options->output);
  g_strfreev(options->variations);
  g_strfreev(options->reports);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean read_shard(Options *options, const char *text, GError **error) {
  g_auto(GStrv) parts = g_strsplit(text ? text : "1/1", "/", -1);
  return (g_strv_length(parts) == 2 &&
          g_ascii_string_to_unsigned(parts[1], 10, 1, LIFT_MOST_RUNS, &options->shard_count,
                                     NULL) &&
          g_ascii_string_to_unsigned(parts[0], 10, 1, options->shard_count, &options->shard,
                                     NULL)) ||
         lift_fail(error, LIFT_ERROR_USAGE,
                   _("--shard: “%s” is not I/N with I from 1 to N. Write it like 2/8."), text);
}

static gboolean check(const Options *options, GError **error) {
  if (!options->variations && options->runs == 0)
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("--vary is missing. Say what to vary, as in --vary vehicle.mass=1:2:5."));
  if (options->output && !lift_options_names_csv(options->output))
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("%s: a sweep is written as CSV. End the name in .csv, and draw that with "
                       "“liftscope plot”."),
                     options->output);
  return TRUE;
}

static gboolean parse_options(Options *options, char **arguments, GError **error) {
  static const LiftParam rates = {.unit = LIFT_HERTZ, .min = 1e-5, .max = 1000};
  static const LiftParam run_counts = {.min = 1, .max = LIFT_MOST_RUNS, .flags = LIFT_WHOLE};
  static const LiftParam job_counts = {.min = 1, .max = 4096, .flags = LIFT_WHOLE};
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  g_autofree char *rate = NULL;
  g_autofree char *runs = NULL;
  g_autofree char *jobs = NULL;
  g_autofree char *shard = NULL;
  const GOptionEntry entries[] = {
      {"vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->variations,
       N_("FROM:TO:COUNT[:log], a list, uniform:LOW:HIGH or normal:MEAN:DEVIATION; repeatable"),
       N_("PATH=VALUES")},
      {"report", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->reports,
       N_("SIGNAL:min|max|mean|rms|final|rise|overshoot|settling, an event or a figure; "
          "repeatable"),
       N_("WHAT,…")},
      {"runs", 0, 0, G_OPTION_ARG_FILENAME, &runs,
       N_("At each point, each with its own seed and draws"), "N"},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &from, N_("The first time that counts (0)"), N_("T")},
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &to, N_("The last (the scenario's end, or else 60)"),
       N_("T")},
      {"rate", 0, 0, G_OPTION_ARG_FILENAME, &rate, N_("Samples a second (100)"), N_("HZ")},
      {"jobs", 'j', 0, G_OPTION_ARG_FILENAME, &jobs, N_("Runs at a time (one on each core)"), "N"},
      {"shard", 0, 0, G_OPTION_ARG_FILENAME, &shard, N_("Only part I of N, counting from 1"),
       "I/N"},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output, N_("Write the table to a file"),
       N_("FILE.csv")},
      G_OPTION_ENTRY_NULL};
  LiftUsage usage = {
      .name = "sweep",
      .operand = _("SCENARIO"),
      .needs_operand = true,
      .summary = _("Runs a scenario many times, and prints one CSV row for each run."),
      .examples = _(
          "Examples:\n"
          "  liftscope sweep x500 --vary vehicle.mass=1.5:3:7 --report endurance,thrust_to_weight\n"
          "  liftscope sweep step --vary vehicle.controller.law=geometric,pid,lqr --report "
          "position.x:max\n"
          "  liftscope sweep hover --vary world.wind.1=normal:5:2 --runs 100 --report "
          "attitude.pitch:rms\n"),
      .entries = entries,
  };
  options->common.keeps_warnings = true;
  options->to = NAN;
  options->rate = LIFT_USUAL_RATE;
  return lift_options_parse(&options->common, &usage, arguments, error) &&
         lift_options_read_stretch(from, to, LIFT_MAX_DURATION, &options->from, &options->to,
                                   error) &&
         lift_options_read_number("--rate", rate, &rates, &options->rate, error) &&
         lift_options_read_number("--runs", runs, &run_counts, &options->runs, error) &&
         lift_options_read_number("--jobs", jobs, &job_counts, &options->jobs, error) &&
         read_shard(options, shard, error) && check(options, error);
}

static gboolean add_variation(LiftSweep *sweep, const char *text, GError **error) {
  LiftVariation *variation = lift_variation_new(text, sweep->scenario, error);
  if (!variation)
    return FALSE;
  g_ptr_array_add(sweep->variations, variation);
  for (guint i = 0; i + 1 < sweep->variations->len; i++)
    if (lift_words_equal(((LiftVariation *)sweep->variations->pdata[i])->path, variation->path))
      return lift_fail(error, LIFT_ERROR_USAGE, _("“%s” is varied twice. Remove one."),
                       variation->path);
  if (sweep->repeats > 0 && lift_words_equal(variation->path, "seed"))
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("--runs varies the seed itself. Give the first one with --set seed=N."));
  return !lift_variation_is_drawn(variation) || sweep->repeats > 0 ||
         lift_fail(error, LIFT_ERROR_USAGE,
                   _("“%s” is drawn at random. Say how often, with --runs."), variation->path);
}

static gboolean add_reports(LiftSweep *sweep, const char *text, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_auto(GStrv) items = lift_formula_split_list(valid);
  for (char **item = items; *item; item++) {
    LiftReport *report = lift_report_new(*item, sweep->scenario, error);
    if (!report)
      return FALSE;
    g_ptr_array_add(sweep->plan.reports, report);
  }
  return *items ||
         lift_fail(error, LIFT_ERROR_USAGE, _("it is empty. Give one such as position.z:max."));
}

static gboolean plan(LiftSweep *sweep, const Options *options, GError **error) {
  for (char **text = options->variations; text && *text; text++)
    if (!add_variation(sweep, *text, error)) {
      g_prefix_error(error, "--vary: ");
      return FALSE;
    }
  for (const char *const *text = options->reports ? (const char *const *)options->reports
                                                  : LIFT_WORDS("time:final", "crash");
       *text; text++)
    if (!add_reports(sweep, *text, error)) {
      g_prefix_error(error, "--report: ");
      return FALSE;
    }
  return lift_sweep_count_rows(sweep) <= LIFT_MOST_RUNS ||
         lift_fail(error, LIFT_ERROR_INPUT,
                   _("that is more than the limit of %d runs. Take fewer values."), LIFT_MOST_RUNS);
}

static gboolean write_table(LiftSweep *sweep, const Options *options, LiftOutput *output,
                            GError **error) {
  guint64 total = (guint64)lift_sweep_count_rows(sweep);
  int first = (int)(total * (options->shard - 1) / options->shard_count);
  int count = (int)(total * options->shard / options->shard_count) - first;
  int failures = 0;
  g_auto(GStrv) warnings = lift_sweep_dup_warnings(sweep);
  for (char **text = warnings; text && *text; text++)
    lift_program_say(_("warning"), *text);
  LiftProgress progress = {0};
  lift_progress_start(&progress, !lift_output_get_partial_path(output));
  lift_sweep_write_header(sweep, lift_output_get_stream(output));
  LiftSweepShare share = {first, count, lift_crew_count((int)options->jobs), lift_progress_goes_on,
                          &progress};
  bool is_whole = lift_sweep_write_rows(sweep, &share, lift_output_get_stream(output), &failures);
  gboolean ok =
      lift_output_check(output, error) && (is_whole || lift_progress_update(&progress, 1, error));
  lift_progress_clear(&progress);
  g_autofree char *warning =
      g_strdup_printf(_("%d of %d runs failed. The column “error” says why."), failures, count);
  lift_program_say(_("warning"), ok && failures > 0 ? warning : NULL);
  return ok && lift_output_commit(output, error);
}

gboolean lift_cli_sweep(char **arguments, GError **error) {
  g_auto(Options) options = {0};
  g_autoptr(LiftScenario) scenario =
      parse_options(&options, arguments, error) ? lift_options_load(&options.common, error) : NULL;
  if (!scenario)
    return FALSE;
  g_autoptr(GPtrArray) variations =
      g_ptr_array_new_with_free_func((GDestroyNotify)lift_variation_free);
  g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func((GDestroyNotify)lift_report_free);
  LiftSweep sweep = {
      scenario,
      variations,
      (int)options.runs,
      {reports, options.common.frame, options.from, options.to, options.rate, false}};
  const char *path = g_strcmp0(options.output, "-") == 0 ? NULL : options.output;
  if (!plan(&sweep, &options, error) ||
      (path && !lift_scenario_check_output(scenario, path, error)))
    return FALSE;
  g_autoptr(LiftOutput) output = lift_output_new(path, error);
  if (!output || write_table(&sweep, &options, output, error))
    return output != NULL;
  lift_output_name_remains(output, error);
  return FALSE;
}
