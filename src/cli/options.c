#include "cli/options.h"

#include "base/error.h"
#include "base/words.h"
#include "cli/log-options.h"
#include "cli/program.h"
#include "cli/sources.h"
#include "config.h"
#include "plugin/plugin.h"
#include "schema/value.h"
#include "sim/override.h"

#include <stdlib.h>
#include <string.h>

static gboolean refuse(const LiftUsage *usage, const char *cause, GError **error) {
  g_autofree char *command = g_strjoin(" ", "liftscope", usage->name, NULL);
  return lift_fail(error, LIFT_ERROR_USAGE, _("%s\nSee “%s --help”."), cause, command);
}

static gboolean read_frame(LiftOptions *options, const char *text, GError **error) {
  if (!text)
    return TRUE;
  if (g_ascii_strcasecmp(text, "ned") != 0 && g_ascii_strcasecmp(text, "enu") != 0)
    return lift_fail(error, LIFT_ERROR_USAGE, _("--frame: “%s” is no frame. Use enu or ned."),
                     text);
  options->frame = g_ascii_strcasecmp(text, "ned") == 0 ? LIFT_FRAME_NED : LIFT_FRAME_ENU;
  return TRUE;
}

static gboolean check_overrides(const LiftOptions *options, GError **error) {
  for (char **text = options->overrides; text && *text; text++)
    if (!lift_override_check(*text, error)) {
      g_prefix_error(error, "--set: ");
      return FALSE;
    }
  return TRUE;
}

static gboolean take_operand(LiftOptions *options, const LiftUsage *usage, char **operands,
                             GError **error) {
  guint count = operands ? g_strv_length(operands) : 0;
  guint most = usage->takes_many ? count : usage->operand != NULL;
  g_autofree char *cause = NULL;
  if (count > most)
    cause = g_strdup_printf(_("“%s” is one argument too many. Quote values that hold spaces."),
                            operands[most]);
  else if (count == 0 && usage->reads_table)
    cause =
        g_strdup_printf(_("%s is missing. Give the file that holds the table."), usage->operand);
  else if (count == 0 && usage->needs_operand)
    cause = g_strdup_printf(_("%s is missing. Give a file, or a name from “liftscope list”."),
                            usage->operand);
  else if (count > 0)
    options->source = g_strdup(operands[0]);
  options->sources = g_strdupv(operands);
  return cause ? refuse(usage, cause, error) : TRUE;
}

static gboolean recognize(LiftOptions *options, GError **error) {
  options->names_model = options->source && lift_scenario_names_model(options->source);
  /* One who types the name of a bundle here means that, and not its namesake in the library. */
  g_autofree char *own = options->names_model && !strchr(options->source, '/')
                             ? lift_model_file_find(options->source, LIFT_MANIFEST_NAME)
                             : NULL;
  if (own) {
    g_free(options->source);
    options->source = g_steal_pointer(&own);
  }
  return !options->names_model || !options->overrides ||
         lift_fail(error, LIFT_ERROR_USAGE,
                   _("--set: a 3D model has no parameters. To fly it, name a vehicle or a scenario "
                     "and add --set vehicle.model=%s."),
                   options->source);
}

/* The last one flies, unless --set names another law. */
static gboolean load_controllers(LiftOptions *options, char **paths, GError **error) {
  const char *name = NULL;
  for (; paths && *paths; paths++)
    if (!(name = lift_plugin_load(*paths, error)))
      return FALSE;
  if (!name || options->names_model)
    return TRUE;
  g_autofree char *choice = g_strconcat("vehicle.controller.law=", name, NULL);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add(builder, choice);
  if (options->overrides)
    g_strv_builder_addv(builder, (const char **)options->overrides);
  g_strfreev(options->overrides);
  options->overrides = g_strv_builder_end(builder);
  return TRUE;
}

static GOptionContext *make_context(const LiftUsage *usage) {
  g_autofree char *program = g_strjoin(" ", "liftscope", usage->name, NULL);
  g_set_prgname(program);
  GOptionContext *context = g_option_context_new(NULL);
  g_option_context_set_summary(context, usage->summary);
  g_option_context_set_description(context, usage->examples);
  if (usage->entries)
    g_option_context_add_main_entries(context, usage->entries, GETTEXT_PACKAGE);
  return context;
}

/* Arguments are taken as file names, which GLib leaves as they are, whatever the locale. */
gboolean lift_options_parse(LiftOptions *options, const LiftUsage *usage, char **arguments,
                            GError **error) {
  g_autofree char *frame = NULL;
  g_auto(GStrv) operands = NULL;
  g_auto(GStrv) controllers = NULL;
  g_auto(LiftCsvTexts) csv = {0};
  gboolean version = FALSE;
  const GOptionEntry scenario_entries[] = {
      {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->overrides,
       N_("Override one value, as in vehicle.mass=2kg; repeatable"), N_("PATH=VALUE")},
      {"controller", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &controllers,
       N_("Load a controller of your own, and fly with it"), N_("FILE.so")},
      {"frame", 0, 0, G_OPTION_ARG_FILENAME, &frame,
       N_("Show east-north-up (the default) or north-east-down"), "enu|ned"},
      G_OPTION_ENTRY_NULL};
  const GOptionEntry entries[] = {
      {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Print the version"), NULL},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, usage->operand},
      G_OPTION_ENTRY_NULL};

  g_autoptr(GOptionContext) context = make_context(usage);
  if (usage->operand && !usage->reads_table)
    g_option_context_add_main_entries(context, scenario_entries, GETTEXT_PACKAGE);
  if (usage->takes_logs)
    lift_csv_texts_offer(&csv, &options->csv, context);
  g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);

  g_auto(GStrv) copy = g_strdupv(arguments);
  g_autoptr(GError) cause = NULL;
  if (!g_option_context_parse_strv(context, &copy, &cause))
    return refuse(usage, cause->message, error);
  if (version) {
    g_print("liftscope %s\n", LIFT_VERSION);
    exit(lift_program_finish(NULL));
  }
  options->names_table = csv.frame != NULL;
  return take_operand(options, usage, operands, error) && read_frame(options, frame, error) &&
         lift_csv_texts_read(&csv, &options->csv, error) && check_overrides(options, error) &&
         recognize(options, error) && load_controllers(options, controllers, error);
}

void lift_options_clear(LiftOptions *options) {
  g_free(options->source);
  g_strfreev(options->sources);
  g_strfreev(options->overrides);
  lift_csv_options_clear(&options->csv);
}

gboolean lift_options_read_number(const char *option, const char *text, const LiftParam *range,
                                  double *number, GError **error) {
  g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
  g_autoptr(GError) cause = NULL;
  if (!valid || lift_value_parse_number(range, valid, number, &cause))
    return TRUE;
  return lift_fail(error, LIFT_ERROR_USAGE, "%s: %s", option, cause->message);
}

gboolean lift_options_read_word(const char *option, const char *text, const char *const *words,
                                int *index, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(text ? text : words[0], -1);
  g_autofree char *remedy = lift_words_suggest(valid, words);
  *index = lift_words_find(valid, words);
  return *index >= 0 || lift_fail(error, LIFT_ERROR_USAGE, _("%s: “%s” is no choice here. %s"),
                                  option, lift_words_excerpt(valid).text, remedy);
}

LiftScenario *lift_options_load(const LiftOptions *options, GError **error) {
  if (lift_options_names_log(options, options->source)) {
    g_autofree char *name = g_filename_display_name(options->source);
    lift_fail(error, LIFT_ERROR_INPUT,
              _("%s: this is a log, and no scenario. Make one of it with “liftscope convert -o "
                "NAME.lift.yaml”."),
              name);
    return NULL;
  }
  LiftScenario *scenario =
      lift_scenario_load(options->source ? options->source : LIFT_DEFAULT_SCENARIO,
                         (const char *const *)options->overrides, error);
  for (char **warning = scenario && !options->keeps_warnings ? scenario->warnings : NULL;
       warning && *warning; warning++)
    lift_program_say(_("warning"), *warning);
  return scenario;
}

gboolean lift_options_read_stretch(const char *first, const char *last, double latest, double *from,
                                   double *to, GError **error) {
  const LiftParam times = {.unit = LIFT_SECOND, .max = latest};
  return lift_options_read_number("--from", first, &times, from, error) &&
         lift_options_read_number("--to", last, &times, to, error) &&
         (!(*to <= *from) ||
          lift_fail(error, LIFT_ERROR_USAGE, _("--to must be later than --from.")));
}

bool lift_options_names_csv(const char *path) {
  return !g_regex_match_simple("\\.(?!csv$|txt$)[^./]+$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}
