#include "cli/plot-options.h"

#include "base/error.h"
#include "cli/sources.h"
#include "cli/window-options.h"

static void make_valid(char **text) {
  g_autofree char *raw = *text;
  *text = raw ? g_utf8_make_valid(raw, -1) : NULL;
}

static gboolean check(const LiftPlotOptions *options, GError **error) {
  if (!options->output)
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("-o is missing. Name the figure to write, as in “-o flight.svg”."));
  if (options->kind != LIFT_CHART_TIME && !options->signals)
    return lift_fail(error, LIFT_ERROR_USAGE, _("--kind needs --signals to say of what."));
  return TRUE;
}

gboolean lift_plot_options_parse(LiftPlotOptions *options, char **arguments, GError **error) {
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  g_autofree char *size = NULL;
  g_autofree char *kind = NULL;
  g_autofree char *shift = NULL;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output, N_("A .svg, .pdf or .png"),
       N_("FILE")},
      {"signals", 0, 0, G_OPTION_ARG_FILENAME, &options->signals,
       N_("Signals and formulas, in place of the scenario's charts"), N_("GLOB,…")},
      {"kind", 0, 0, G_OPTION_ARG_FILENAME, &kind, N_("Of chart for those (time)"),
       "time|xy|spectrum"},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &from, N_("The first time shown (0)"), N_("T")},
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &to, N_("The last (the scenario's end, or else 60)"),
       N_("T")},
      {"shift", 0, 0, G_OPTION_ARG_FILENAME, &shift,
       N_("Move each log after the first source later, or by correlation (0)"), N_("T|auto")},
      {"unwrap", 0, 0, G_OPTION_ARG_NONE, &options->unwrap,
       N_("Let angles count on past half a turn"), NULL},
      {"title", 0, 0, G_OPTION_ARG_FILENAME, &options->title, N_("Above all charts"), N_("TEXT")},
      {"size", 0, 0, G_OPTION_ARG_FILENAME, &size, N_("In pixels"), N_("WxH")},
      G_OPTION_ENTRY_NULL};
  LiftUsage usage = {
      .name = "plot",
      .operand = _("SOURCE…"),
      .needs_operand = true,
      .takes_many = true,
      .takes_logs = true,
      .summary = _("Draws the charts of scenarios and logs as a figure, with several laid over "
                   "each other; or the table of a sweep."),
      .examples =
          _("Examples:\n"
            "  liftscope plot step -o step.pdf --signals position.x --to 6\n"
            "  liftscope plot light.lift.yaml heavy.lift.yaml -o both.svg\n"
            "  liftscope plot again.lift.yaml flight.ulg --shift auto -o both.pdf\n"
            "  liftscope plot tour -o track.png --kind xy --signals position.x,position.y\n"
            "  liftscope plot tour -o speed.svg --signals 'hypot(velocity.x, velocity.y)'\n"),
      .entries = entries,
  };
  int choice = 0;
  options->to = NAN;
  if (!lift_options_parse(&options->common, &usage, arguments, error) ||
      !lift_options_read_stretch(from, to, LIFT_MAX_DURATION, &options->from, &options->to,
                                 error) ||
      !lift_options_read_shift(shift, &options->shift, error) ||
      !lift_options_read_word("--kind", kind, LIFT_CHART_CHOICES, &choice, error) ||
      !lift_window_options_read_size(size, &options->width, &options->height, error))
    return FALSE;
  options->kind = choice;
  make_valid(&options->signals);
  make_valid(&options->title);
  return check(options, error);
}

void lift_plot_options_clear(LiftPlotOptions *options) {
  lift_options_clear(&options->common);
  g_free(options->output);
  g_free(options->signals);
  g_free(options->title);
}
