#include "cli/commands.h"
#include "cli/options.h"

static gboolean list_topic(LiftTopic topic, const char *heading, GError **error) {
  g_auto(GStrv) names = lift_builtin_list(topic);
  g_print("%s\n", heading);
  for (char **name = names; *name; name++) {
    g_autoptr(LiftScenario) scenario = lift_scenario_load(*name, NULL, error);
    if (!scenario)
      return FALSE;
    g_print("  %-14s %s\n", *name, scenario->setup.description.text);
  }
  return TRUE;
}

gboolean lift_cli_list(char **arguments, GError **error) {
  g_auto(LiftOptions) options = {0};
  LiftUsage usage = {.name = "list",
                     .summary = _("Lists the built-in scenarios, vehicles and worlds.")};
  return lift_options_parse(&options, &usage, arguments, error) &&
         list_topic(LIFT_TOPIC_SCENARIO, _("Scenarios:"), error) &&
         list_topic(LIFT_TOPIC_VEHICLE, _("Vehicles:"), error) &&
         list_topic(LIFT_TOPIC_WORLD, _("Worlds:"), error);
}
