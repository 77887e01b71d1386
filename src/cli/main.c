#include "base/error.h"
#include "base/words.h"
#include "cli/commands.h"
#include "cli/program.h"
#include "sim/scenario.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const struct {
  const char *name;
  gboolean (*run)(char **arguments, GError **error);
} commands[] = {{"list", lift_cli_list},       {"run", lift_cli_run},
                {"plot", lift_cli_plot},       {"render", lift_cli_render},
                {"info", lift_cli_info},       {"fit", lift_cli_fit},
                {"analyze", lift_cli_analyze}, {"convert", lift_cli_convert},
                {"compare", lift_cli_compare}, {"sweep", lift_cli_sweep}};

/* A first word that is no command names what the window should open, unless it is a slip. */
static const char *find_meant_command(const char *word) {
  const char *names[G_N_ELEMENTS(commands) + 1] = {0};
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
    names[i] = commands[i].name;
  if (!g_str_is_ascii(word) || *word == '-' || g_file_test(word, G_FILE_TEST_EXISTS) ||
      lift_builtin_exists(word) || lift_scenario_names_model(word))
    return NULL;
  return strcmp(word, "help") == 0 ? "--help" : lift_words_nearest(word, names);
}

static gboolean dispatch(char **arguments, GError **error) {
  const char *word = arguments[0] ? arguments[1] : NULL;
  for (size_t i = 0; word && i < G_N_ELEMENTS(commands); i++)
    if (strcmp(word, commands[i].name) == 0)
      return commands[i].run(arguments + 1, error);

  const char *meant = word ? find_meant_command(word) : NULL;
  if (meant)
    return lift_fail(error, LIFT_ERROR_USAGE, _("“%s” is no command. Did you mean “%s”?"), word,
                     meant);
  return lift_cli_window(arguments, error);
}

int main(int count G_GNUC_UNUSED, char **arguments) {
  g_autoptr(GError) error = NULL;
  lift_program_start();
  dispatch(arguments, &error);
  return lift_program_finish(error);
}
