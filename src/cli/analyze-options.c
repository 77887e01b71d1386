#include "cli/analyze-options.h"

#include "analysis/model-export.h"
#include "base/error.h"
#include "cli/window-options.h"

/* The options as typed. */
typedef struct {
  char *plot, *loop, *amplitude, *locus, *size;
} Texts;

static void clear_texts(Texts *texts) {
  g_free(texts->plot);
  g_free(texts->loop);
  g_free(texts->amplitude);
  g_free(texts->locus);
  g_free(texts->size);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Texts, clear_texts)

static gboolean check(const LiftAnalyzeOptions *options, const Texts *texts, GError **error) {
  LiftPlot plot = options->inquiry.plot;
  if (options->as_json && options->output)
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("--json prints, and -o writes a file. Use one; -o takes a .json too."));
  if (options->draws && !g_regex_match_simple("\\.(svg|pdf|png)$", options->output,
                                              G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("-o: choose a name that ends in .json, .m or .py for the model, or in .svg, "
                       ".pdf or .png for a figure."));
  if (!options->draws && (texts->plot || texts->loop || texts->amplitude || texts->size))
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("--plot, --loop, --amplitude and --size are for a figure. Name one, as in "
                       "“-o bode.svg”."));
  if (texts->locus && (plot != LIFT_PLOT_LOCUS || (options->output && !options->draws)))
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("--locus goes with neither another plot nor a model. Leave one out."));
  if (texts->loop && plot != LIFT_PLOT_BODE && plot != LIFT_PLOT_STEP)
    return lift_fail(error, LIFT_ERROR_USAGE, _("--loop needs --plot bode or --plot step."));
  return !texts->amplitude || (plot == LIFT_PLOT_STEP && texts->loop) ||
         lift_fail(error, LIFT_ERROR_USAGE, _("--amplitude needs --plot step and --loop."));
}

static gboolean read_inquiry(LiftAnalyzeOptions *options, const Texts *texts, GError **error) {
  LiftInquiry *inquiry = &options->inquiry;
  int plot = texts->locus ? LIFT_PLOT_LOCUS : texts->loop ? LIFT_PLOT_BODE : LIFT_PLOT_POLES;
  if ((texts->plot &&
       !lift_options_read_word("--plot", texts->plot, LIFT_PLOT_CHOICES, &plot, error)) ||
      (texts->loop &&
       !lift_options_read_word("--loop", texts->loop, LIFT_LOOP_CHOICES, &inquiry->loop, error)))
    return FALSE;
  inquiry->plot = plot;
  if (texts->locus) {
    g_autofree char *valid = g_utf8_make_valid(texts->locus, -1);
    g_auto(GStrv) parts = g_strsplit(valid, "=", 2);
    lift_name_set(&inquiry->path, *parts ? g_strstrip(parts[0]) : "");
    options->range = *parts ? g_strdup(parts[1]) : NULL;
  }
  LiftParam sizes = lift_step_response_get_range(MAX(inquiry->loop, 0));
  return lift_options_read_number("--amplitude", texts->amplitude, &sizes, &inquiry->amplitude,
                                  error);
}

gboolean lift_analyze_options_parse(LiftAnalyzeOptions *options, char **arguments, GError **error) {
  g_auto(Texts) texts = {0};
  const GOptionEntry entries[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &options->as_json, N_("Print JSON, with A, B, C and D"),
       NULL},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
       N_("The model as .json, .m or .py, or a figure as .svg, .pdf or .png"), N_("FILE")},
      {"plot", 0, 0, G_OPTION_ARG_FILENAME, &texts.plot, N_("What the figure shows (poles)"),
       "poles|bode|step|locus"},
      {"loop", 0, 0, G_OPTION_ARG_FILENAME, &texts.loop,
       N_("Of a Bode plot or a step: roll, pitch, yaw, height or position"), N_("LOOP")},
      {"amplitude", 0, 0, G_OPTION_ARG_FILENAME, &texts.amplitude, N_("Of the step (5° or 0.1 m)"),
       N_("SIZE")},
      {"locus", 0, 0, G_OPTION_ARG_FILENAME, &texts.locus,
       N_("Add a root locus (from a tenth to ten times the value)"), N_("PATH[=FROM:TO]")},
      {"size", 0, 0, G_OPTION_ARG_FILENAME, &texts.size, N_("Of the figure, in pixels"), N_("WxH")},
      G_OPTION_ENTRY_NULL};
  LiftUsage usage = {
      .name = "analyze",
      .operand = _("VEHICLE|SCENARIO"),
      .needs_operand = true,
      .summary = _("Trims a vehicle in a hover, and gives its linear model, poles and margins."),
      .examples = _("Examples:\n"
                    "  liftscope analyze x500 --set world.wind=[8,0,0]\n"
                    "  liftscope analyze lecture-quad -o model.m\n"
                    "  liftscope analyze ingenuity --plot bode --loop height -o heave.pdf\n"
                    "  liftscope analyze x500 --locus vehicle.controller.rate_gain=2:200\n"),
      .entries = entries,
  };
  options->inquiry = LIFT_USUAL_INQUIRY;
  if (!lift_options_parse(&options->common, &usage, arguments, error))
    return FALSE;
  options->draws = options->output && !lift_model_export_takes(options->output);
  return read_inquiry(options, &texts, error) &&
         lift_window_options_read_size(texts.size, &options->width, &options->height, error) &&
         check(options, &texts, error);
}

void lift_analyze_options_clear(LiftAnalyzeOptions *options) {
  lift_options_clear(&options->common);
  g_free(options->output);
  g_free(options->range);
}

static gboolean read_range(LiftAnalyzeOptions *options, const LiftState *subject, GError **error) {
  LiftInquiry *inquiry = &options->inquiry;
  const LiftParam *param = lift_locus_find_param(subject, inquiry->path.text, error);
  g_prefix_error(error, "--locus: ");
  if (!param || !options->range)
    return param != NULL;
  g_auto(GStrv) ends = g_strsplit(options->range, ":", -1);
  LiftParam range = {.unit = param->unit, .min = param->min, .max = param->max};
  if (g_strv_length(ends) != 2)
    return lift_fail(error, LIFT_ERROR_USAGE, _("--locus: “%s” is no range. Write one like 2:200."),
                     options->range);
  if (!lift_options_read_number("--locus", ends[0], &range, &inquiry->from, error) ||
      !lift_options_read_number("--locus", ends[1], &range, &inquiry->to, error))
    return FALSE;
  return inquiry->from != inquiry->to ||
         lift_fail(error, LIFT_ERROR_USAGE, _("--locus: its ends are the same. Move one."));
}

LiftFindings *lift_analyze_options_inquire(LiftAnalyzeOptions *options, LiftScenario **scenario,
                                           GError **error) {
  *scenario = lift_options_load(&options->common, error);
  if (!*scenario ||
      (options->output && !lift_scenario_check_output(*scenario, options->output, error)))
    return NULL;
  g_autofree LiftState *subject = lift_trim_dup_subject(*scenario, NULL);
  if ((*options->inquiry.path.text || options->range) && !read_range(options, subject, error))
    return NULL;
  LiftFindings *findings =
      lift_findings_new(subject, options->common.frame, &options->inquiry, error);
  g_autofree char *name = g_filename_display_name(options->common.source);
  g_prefix_error(error, "%s: ", name);
  return findings;
}
