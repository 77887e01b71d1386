#include "cli/window-options.h"

#include "base/error.h"
#include "live/live.h"

#include <string.h>

enum {
  MOST_WIDTH = 7680,
  MOST_HEIGHT = 4320
};

gboolean lift_window_options_read_size(const char *text, int *across, int *down, GError **error) {
  if (!text)
    return TRUE;
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_auto(GStrv) sides = g_regex_split_simple("\\s*[xX×]\\s*", valid, 0, 0);
  guint64 width = 0;
  guint64 height = 0;
  if (g_strv_length(sides) != 2 ||
      !g_ascii_string_to_unsigned(sides[0], 10, 1, MOST_WIDTH, &width, NULL) ||
      !g_ascii_string_to_unsigned(sides[1], 10, 1, MOST_HEIGHT, &height, NULL))
    return lift_fail(
        error, LIFT_ERROR_USAGE,
        _("--size: “%s” is no size. Write one like 1280x720, up to the limit of %dx%d."), text,
        MOST_WIDTH, MOST_HEIGHT);
  *across = (int)width;
  *down = (int)height;
  return TRUE;
}

gboolean lift_window_options_read_speed(char *text, double *speed, GError **error) {
  static const LiftParam speeds = {.min = LIFT_LEAST_SPEED, .max = LIFT_MOST_SPEED};
  for (const char *const *times = LIFT_WORDS("x", "×"); text && *times; times++)
    if (g_str_has_suffix(text, *times))
      text[strlen(text) - strlen(*times)] = '\0';
  return lift_options_read_number("--speed", text, &speeds, speed, error);
}

static gboolean check_record(const LiftWindowOptions *options, GError **error) {
  return !options->record || !options->common.names_model ||
         lift_fail(error, LIFT_ERROR_USAGE,
                   _("--record: the model viewer does not record. Fly the model, as in “liftscope "
                     "hover --set vehicle.model=%s”."),
                   options->common.source);
}

gboolean lift_window_options_parse(LiftWindowOptions *options, char **arguments, GError **error) {
  static const LiftParam waits = {.unit = LIFT_SECOND, .max = 1e6};
  g_autofree char *size = NULL;
  g_autofree char *speed = NULL;
  g_autofree char *quit_after = NULL;
  g_autofree char *pane = NULL;
  const GOptionEntry entries[] = {
      {"size", 0, 0, G_OPTION_ARG_FILENAME, &size, N_("The window's size (1280x720)"), N_("WxH")},
      {"speed", 0, 0, G_OPTION_ARG_FILENAME, &speed,
       N_("Simulated seconds in each real one, 0.05 to 50 (1)"), N_("X")},
      LIFT_PANE_ENTRY(&pane),
      {"record", 0, 0, G_OPTION_ARG_FILENAME, &options->record,
       N_("Record the window from its first frame"), N_("FILE.mp4")},
      {"microphone", 0, 0, G_OPTION_ARG_FILENAME, &options->microphone,
       N_("The sound for --record (the system's choice)"), N_("NAME|none")},
      {"quit-after", 0, 0, G_OPTION_ARG_FILENAME, &quit_after,
       N_("Close this long after the first frame"), N_("SECONDS")},
      {"stats", 0, 0, G_OPTION_ARG_NONE, &options->stats,
       N_("Print frame statistics as JSON at the end"), NULL},
      G_OPTION_ENTRY_NULL};
  LiftUsage usage = {
      .operand = _("[SCENARIO|LOG|MODEL]"),
      .takes_logs = true,
      .summary =
          _("Opens a window and flies a scenario: a file, or a built-in name (tour).\n"
            "A PX4, ArduPilot or CSV log is replayed.\n"
            "A 3D model or a geobundle opens in the model viewer.\n"
            "\n"
            "Commands that need no display, each with its own --help:\n"
            "  liftscope list              Scenarios, vehicles, worlds and models by name\n"
            "  liftscope run SCENARIO      Fly at full speed, to CSV or a JSON summary\n"
            "  liftscope plot SOURCE…      Charts as an SVG, PDF or PNG figure\n"
            "  liftscope render SOURCE     The window frame by frame, to a video of any size\n"
            "  liftscope info FILE|NAME    Describe a vehicle, a scenario, a log or a model\n"
            "  liftscope convert LOG       A log as CSV, or as a scenario that flies it\n"
            "  liftscope compare A B       RMS differences between logs and scenarios\n"
            "  liftscope analyze VEHICLE   Trim, linear model, poles and margins\n"
            "  liftscope sweep SCENARIO    Many runs, one CSV row each\n"
            "  liftscope fit FILE.csv      Rotor coefficients from a thrust-stand table"),
      .examples = _("Examples:\n"
                    "  liftscope rotor-sliders --speed 0.25\n"
                    "  liftscope backflip --record flip.mp4 --quit-after 8\n"),
      .entries = entries,
  };
  options->speed = 1;
  options->quit_after = NAN;
  if (!lift_options_parse(&options->common, &usage, arguments, error))
    return FALSE;
  options->has_pane = pane != NULL;
  return check_record(options, error) && lift_pane_option_read(&options->pane, pane, error) &&
         lift_window_options_read_size(size, &options->width, &options->height, error) &&
         lift_window_options_read_speed(speed, &options->speed, error) &&
         lift_options_read_number("--quit-after", quit_after, &waits, &options->quit_after, error);
}

void lift_window_options_clear(LiftWindowOptions *options) {
  lift_options_clear(&options->common);
  g_free(options->record);
  g_free(options->microphone);
}
