#include "base/error.h"
#include "base/input-file.h"
#include "base/text-file.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/sources.h"
#include "live/reenactment.h"
#include "log/export.h"
#include "log/open.h"

typedef struct {
  LiftOptions common;
  char *output, *patterns, *rate, *from, *to, *orders;
} Options;

static void options_clear(Options *options) {
  lift_options_clear(&options->common);
  char *texts[] = {options->output, options->patterns, options->rate,
                   options->from,   options->to,       options->orders};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    g_free(texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean parse_options(Options *options, char **arguments, GError **error) {
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
       N_("A .csv, or a .lift.yaml that flies the log"), N_("FILE")},
      {"rate", 0, 0, G_OPTION_ARG_FILENAME, &options->rate,
       N_("Rows a second, or a row for each sample (100; for a table, logged)"), N_("HZ|logged")},
      {"signals", 0, 0, G_OPTION_ARG_FILENAME, &options->patterns,
       N_("Only these signals, such as 'position.*,log.ATT.*'"), N_("GLOB,…")},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &options->from, N_("The first time (0)"), N_("T")},
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &options->to, N_("The last (the log's end)"), N_("T")},
      {"orders", 0, 0, G_OPTION_ARG_FILENAME, &options->orders,
       N_("That a scenario takes from the log"), "position|attitude|path"},
      G_OPTION_ENTRY_NULL};
  LiftUsage usage = {
      .name = "convert",
      .operand = _("LOG"),
      .needs_operand = true,
      .takes_logs = true,
      .summary = _("Writes a PX4, ArduPilot or CSV log as Liftscope's CSV, or as a scenario that "
                   "flies its setpoints."),
      .examples =
          _("Examples:\n"
            "  liftscope convert flight.ulg -o flight.csv --signals 'position,attitude'\n"
            "  liftscope convert raw.csv --column time=stamp:ms --log-frame ned -o clean.csv\n"
            "  liftscope convert flight.bin --from 30 --set vehicle=x500 -o again.lift.yaml\n"),
      .entries = entries,
  };
  return lift_options_parse(&options->common, &usage, arguments, error);
}

/* A flight of ours gives its own scenario, unless other orders are asked for. */
static gboolean write_scenario(const Options *options, LiftReenactment wish, GError **error) {
  g_autoptr(LiftRun) run =
      lift_options_open_replay(&options->common, options->common.source, error);
  if (!run || !lift_run_check_output(run, options->output, error))
    return FALSE;
  if (run->log->scenario && !options->orders && !options->from && !options->to &&
      !options->common.overrides)
    return lift_text_file_write(options->output, run->log->scenario, NULL, error);
  g_autofree char *folder = g_path_get_dirname(options->output);
  g_autoptr(LiftScenario) scenario =
      lift_reenactment_new(&wish, run->log, run->start, folder, error);
  return scenario &&
         lift_text_file_write(options->output, scenario->document.source.text, NULL, error);
}

static gboolean write_rows(const LiftLog *log, const LiftLogExport *export, const char *path,
                           GError **error) {
  g_autoptr(LiftOutput) output =
      !path || lift_log_check_output(log, path, error) ? lift_output_new(path, error) : NULL;
  if (!output)
    return FALSE;
  LiftProgress progress;
  lift_progress_start(&progress, !lift_output_get_partial_path(output));
  gboolean ok = lift_log_write_csv(log, export, output, lift_progress_goes_on, &progress, error);
  if (!ok && !*error)
    lift_progress_update(&progress, 1, error);
  lift_progress_clear(&progress);
  return lift_output_finish(output, ok, error);
}

static gboolean write_csv(const Options *options, double from, double to, GError **error) {
  static const LiftParam rates = {.unit = LIFT_HERTZ, .max = 1e6, .flags = LIFT_ABOVE_MIN};
  LiftFrame frame = options->common.frame;
  double rate = g_strcmp0(options->rate, "logged") == 0 ? LIFT_AS_LOGGED : (double)NAN;
  if (isnan(rate) && !lift_options_read_number("--rate", options->rate, &rates, &rate, error))
    return FALSE;
  g_autoptr(LiftLog) log =
      lift_options_open_log(&options->common, options->common.source, true, error);
  if (!log)
    return FALSE;
  g_autofree char *patterns = options->patterns ? g_utf8_make_valid(options->patterns, -1) : NULL;
  g_autoptr(GArray) choice = lift_log_select(log, patterns, frame, error);
  g_prefix_error(error, "--signals: ");
  if (!choice)
    return FALSE;
  if (from > log->duration)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("the log ends before --from. Give an earlier time."));
  LiftLogExport export = {lift_log_make_columns(log, choice, frame),
                          lift_given_or(rate, lift_log_get_usual_rate(log)), lift_given_or(from, 0),
                          fmin(to, log->duration)};
  return write_rows(log, &export, g_strcmp0(options->output, "-") == 0 ? NULL : options->output,
                    error);
}

gboolean lift_cli_convert(char **arguments, GError **error) {
  g_auto(Options) options = {0};
  LiftReenactment wish = {NAN, NAN, LIFT_ORDERS_AUTO, false};
  int orders = 0;
  if (!parse_options(&options, arguments, error) ||
      !lift_options_read_stretch(options.from, options.to, LIFT_LATEST_LOG_TIME, &wish.from,
                                 &wish.to, error) ||
      !lift_options_read_word("--orders", options.orders, LIFT_ORDERS_CHOICES, &orders, error))
    return FALSE;
  wish.orders = orders;
  bool is_scenario = options.output && lift_input_file_is_yaml(options.output);
  if (is_scenario ? options.rate || options.patterns : options.orders || options.common.overrides)
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("--rate and --signals are for CSV, and --orders and --set for a scenario. "
                       "Leave them out, or change the name after -o."));
  if (!is_scenario && options.output && !lift_options_names_csv(options.output))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("%s: a log becomes CSV or a scenario. End the name in .csv or .lift.yaml."),
                     options.output);
  return is_scenario ? write_scenario(&options, wish, error)
                     : write_csv(&options, wish.from, wish.to, error);
}
