#include "cli/render-options.h"

#include "base/error.h"
#include "cli/window-options.h"

/* What was typed for the options that need reading. */
typedef struct {
  char *size, *rate, *at, *from, *duration, *speed, *area, *pane, *style;
} Texts;

static void clear_texts(Texts *texts) {
  char *all[] = {texts->size,  texts->rate, texts->at,   texts->from, texts->duration,
                 texts->speed, texts->area, texts->pane, texts->style};
  for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
    g_free(all[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Texts, clear_texts)

static gboolean read_texts(LiftRenderOptions *options, Texts *texts, GError **error) {
  static const LiftParam rates = {.min = 1, .max = 120, .flags = LIFT_WHOLE};
  static const LiftParam times = {.unit = LIFT_SECOND, .max = LIFT_MAX_DURATION};
  const LiftParam *durations = lift_section_find(&lift_setup_section, "duration").param;
  double rate = 30;
  int area = 0;
  int style = 0;
  if (!lift_window_options_read_size(texts->size, &options->width, &options->height, error) ||
      !lift_window_options_read_speed(texts->speed, &options->speed, error) ||
      !lift_options_read_number("--fps", texts->rate, &rates, &rate, error) ||
      !lift_options_read_number("--at", texts->at, &times, &options->at, error) ||
      !lift_options_read_number("--from", texts->from, &times, &options->from, error) ||
      !lift_options_read_number("--duration", texts->duration, durations, &options->duration,
                                error) ||
      !lift_options_read_word("--area", texts->area, LIFT_AREA_CHOICES, &area, error) ||
      !lift_pane_option_read(&options->pane, texts->pane, error) ||
      !lift_options_read_word("--style", texts->style, LIFT_WORDS("light", "dark"), &style, error))
    return FALSE;
  options->rate = (int)rate;
  options->area = area;
  options->is_dark = style == 1;
  return options->output ||
         lift_fail(error, LIFT_ERROR_USAGE,
                   _("-o is missing. Name the video to write, as in “-o flight.mp4”."));
}

gboolean lift_render_options_parse(LiftRenderOptions *options, char **arguments, GError **error) {
  g_auto(Texts) texts = {0};
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
       /* xgettext:no-c-format */
       N_("A .mp4, .webm or .gif; DIR/%05d.png; or one .png with --at"), N_("FILE")},
      {"size", 0, 0, G_OPTION_ARG_FILENAME, &texts.size, N_("In pixels (1280x720)"), N_("WxH")},
      {"fps", 0, 0, G_OPTION_ARG_FILENAME, &texts.rate, N_("Frames a second (30)"), N_("N")},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &texts.from, N_("The time of the first frame (0)"),
       N_("T")},
      {"duration", 0, 0, G_OPTION_ARG_FILENAME, &texts.duration,
       N_("Seconds to fly (to the scenario's end, or else 60)"), N_("S")},
      {"at", 0, 0, G_OPTION_ARG_FILENAME, &texts.at, N_("The time of a single picture"), N_("T")},
      {"speed", 0, 0, G_OPTION_ARG_FILENAME, &texts.speed,
       N_("Simulated seconds in each of the video, 0.05 to 50 (1)"), N_("X")},
      {"area", 0, 0, G_OPTION_ARG_FILENAME, &texts.area, N_("What fills the picture (window)"),
       "window|view|charts"},
      LIFT_PANE_ENTRY(&texts.pane),
      {"style", 0, 0, G_OPTION_ARG_FILENAME, &texts.style, N_("The colours (light)"), "light|dark"},
      {"presenting", 0, 0, G_OPTION_ARG_NONE, &options->presenting,
       N_("Large type and thick lines"), NULL},
      G_OPTION_ENTRY_NULL};
  LiftUsage usage = {
      .name = "render",
      .operand = _("SCENARIO|LOG"),
      .takes_logs = true,
      .needs_operand = true,
      .summary = _("Draws the window frame by frame in simulated time, to a video or to pictures."),
      .examples = _("Examples:\n"
                    "  liftscope render backflip -o flip.mp4 --size 3840x2160 --fps 60\n"
                    "  liftscope render backflip -o flip.gif --area view --speed 0.5\n"
                    "  liftscope render step -o step.png --at 4\n"),
      .entries = entries,
  };
  *options =
      (LiftRenderOptions){.width = 1280, .height = 720, .at = NAN, .duration = NAN, .speed = 1};
  return lift_options_parse(&options->common, &usage, arguments, error) &&
         read_texts(options, &texts, error);
}

void lift_render_options_clear(LiftRenderOptions *options) {
  lift_options_clear(&options->common);
  g_free(options->output);
}
