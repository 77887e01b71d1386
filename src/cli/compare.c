#include "base/error.h"
#include "base/json.h"
#include "base/number.h"
#include "cli/commands.h"
#include "cli/sources.h"
#include "live/comparison.h"

typedef struct {
  LiftOptions common;
  char *signals, *by;
  gboolean as_json;
  double shift, from, to;
} Options;

static void options_clear(Options *options) {
  lift_options_clear(&options->common);
  g_free(options->signals);
  g_free(options->by);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean parse_options(Options *options, char **arguments, GError **error) {
  g_autofree char *shift = NULL;
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  const GOptionEntry entries[] = {
      {"shift", 0, 0, G_OPTION_ARG_FILENAME, &shift,
       N_("Move the second later by so much, or by correlation (0)"), N_("T|auto")},
      {"align-by", 0, 0, G_OPTION_ARG_STRING, &options->by,
       N_("The signals to correlate (roll and pitch)"), N_("GLOB,…")},
      {"signals", 0, 0, G_OPTION_ARG_STRING, &options->signals,
       N_("Signals and formulas to compare"), N_("GLOB,…")},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &from, N_("The first time, on the first's clock"),
       N_("T")},
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &to, N_("The last"), N_("T")},
      {"json", 0, 0, G_OPTION_ARG_NONE, &options->as_json, N_("Print JSON"), NULL},
      G_OPTION_ENTRY_NULL};
  LiftUsage usage = {
      .name = "compare",
      .operand = _("SOURCE SOURCE"),
      .needs_operand = true,
      .takes_many = true,
      .takes_logs = true,
      .summary = _("Gives the RMS differences between two flights, each a log or a scenario."),
      .examples = _("Examples:\n  liftscope compare again.lift.yaml flight.ulg --shift auto\n"),
      .entries = entries,
  };
  options->to = INFINITY;
  if (!lift_options_parse(&options->common, &usage, arguments, error) ||
      !lift_options_read_shift(options->by && !shift ? "auto" : shift, &options->shift, error) ||
      !lift_options_read_stretch(from, to, LIFT_LATEST_LOG_TIME, &options->from, &options->to,
                                 error))
    return FALSE;
  return g_strv_length(options->common.sources) == 2 ||
         lift_fail(error, LIFT_ERROR_USAGE, _("a comparison is of two flights. Name two."));
}

static LiftUnit get_unit(const LiftRun *run, const char *quantity) {
  int column = lift_signals_find(run->signals, quantity);
  return column < 0 ? LIFT_UNITLESS : run->signals->list[column].unit;
}

static void write_json(const LiftComparison *comparison, char **quantities, double likeness) {
  LiftJson json = {.stream = stdout};
  lift_json_begin_object(&json, NULL);
  lift_json_add_text(&json, "frame", lift_frame_get_name(comparison->frame));
  lift_json_add_number(&json, "shift", comparison->shift);
  lift_json_add_number(&json, "correlation", likeness);
  lift_json_begin_object(&json, "signals");
  for (char **quantity = quantities; *quantity; quantity++) {
    LiftDeviation deviation = lift_comparison_measure(comparison, *quantity);
    lift_json_begin_object(&json, *quantity);
    lift_json_add_text(&json, "unit", lift_unit_get_name(get_unit(comparison->first, *quantity)));
    lift_json_add_number(&json, "rms", deviation.rms);
    lift_json_add_number(&json, "mean", deviation.mean);
    lift_json_add_number(&json, "largest", deviation.largest);
    lift_json_add_number(&json, "seconds", deviation.seconds);
    lift_json_end_object(&json);
  }
  lift_json_end_object(&json);
  lift_json_end_object(&json);
}

static void print_text(const LiftComparison *comparison, char **quantities, double likeness) {
  g_print(_("The second less the first, in %s, with the second moved by %s s"),
          lift_frame_get_name(comparison->frame), lift_number_text(comparison->shift).text);
  if (lift_given(likeness))
    g_print(_(" (correlation %s)"), lift_number_fixed(likeness, 3).text);
  g_print("\n\n  %-24s %12s %12s %12s %10s\n", _("Signal"), _("RMS"), _("Mean"), _("Largest"),
          _("Over, s"));
  for (char **quantity = quantities; *quantity; quantity++) {
    LiftDeviation own = lift_comparison_measure(comparison, *quantity);
    if (lift_given(own.rms))
      g_print("  %-24s %12s %12s %12s %10s  %s\n", *quantity, lift_number_format(own.rms, 4).text,
              lift_number_format(own.mean, 4).text, lift_number_format(own.largest, 4).text,
              lift_number_format(own.seconds, 4).text,
              lift_unit_get_symbol(get_unit(comparison->first, *quantity)));
  }
}

static bool overlap(const LiftComparison *comparison, char **quantities) {
  for (char **quantity = quantities; *quantity; quantity++)
    if (lift_given(lift_comparison_measure(comparison, *quantity).rms))
      return true;
  return false;
}

gboolean lift_cli_compare(char **arguments, GError **error) {
  g_auto(Options) options = {0};
  if (!parse_options(&options, arguments, error))
    return FALSE;
  char **sources = options.common.sources;
  g_autoptr(LiftRun) first = lift_options_open_run(&options.common, sources[0], NAN, NULL, error);
  g_autoptr(LiftRun) second =
      first ? lift_options_open_run(&options.common, sources[1], NAN, NULL, error) : NULL;
  LiftComparison comparison = {first,        second,          options.shift, options.common.frame,
                               options.from, .to = options.to};
  double likeness = NAN;
  if (!second ||
      (isnan(options.shift) && !lift_comparison_align(&comparison, options.by, &likeness, error)))
    return FALSE;
  g_auto(GStrv) quantities = lift_comparison_list_shared(&comparison, options.signals, error);
  if (!quantities)
    return FALSE;
  if (!overlap(&comparison, quantities))
    return lift_fail(
        error, LIFT_ERROR_INPUT,
        _("the two have no such signal at the same time. Check --signals and --shift."));
  lift_options_doubt_shift(likeness);
  (options.as_json ? write_json : print_text)(&comparison, quantities, likeness);
  return TRUE;
}
