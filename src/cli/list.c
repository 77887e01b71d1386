#include "cli/commands.h"
#include "cli/options.h"
#include "mesh/files.h"
#include "mesh/library.h"

static gboolean list_topic(LiftTopic topic, const char *heading, GError **error) {
  g_auto(GStrv) names = lift_builtin_list(topic);
  g_print("%s\n", heading);
  for (char **name = names; *name; name++) {
    g_autoptr(LiftScenario) scenario = lift_scenario_load(*name, NULL, error);
    if (!scenario)
      return FALSE;
    g_print("  %-17s %s\n", *name, scenario->setup.description.text);
  }
  return TRUE;
}

static void list_models(void) {
  g_autoptr(GArray) entries = lift_library_list();
  g_print("%s\n", _("3D models:"));
  for (guint i = 0; i < entries->len; i++) {
    const LiftLibraryEntry *entry = &g_array_index(entries, LiftLibraryEntry, i);
    g_autofree char *folder = g_path_get_dirname(entry->manifest);
    g_autofree char *place = g_filename_display_name(folder);
    g_print("  %-17s %s\n", entry->name,
            lift_model_file_is_built_in(folder) ? _("Built in.") : place);
  }
}

gboolean lift_cli_list(char **arguments, GError **error) {
  g_auto(LiftOptions) options = {0};
  LiftUsage usage = {
      .name = "list",
      .summary = _("Lists the built-in scenarios, vehicles and worlds, and all named 3D models.")};
  if (!lift_options_parse(&options, &usage, arguments, error) ||
      !list_topic(LIFT_TOPIC_SCENARIO, _("Scenarios:"), error) ||
      !list_topic(LIFT_TOPIC_VEHICLE, _("Vehicles:"), error) ||
      !list_topic(LIFT_TOPIC_WORLD, _("Worlds:"), error))
    return FALSE;
  list_models();
  return TRUE;
}
