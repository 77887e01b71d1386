#include "base/error.h"
#include "cli/commands.h"
#include "cli/log-info.h"
#include "cli/model-info.h"
#include "cli/options.h"
#include "cli/print.h"
#include "cli/program.h"
#include "cli/sources.h"
#include "sim/figures.h"
#include "sim/ground.h"
#include "sim/kind.h"
#include "sim/rehearsal.h"
#include "terrain/recipe.h"

static const char *const topic_names[] = {[LIFT_TOPIC_SCENARIO] = "scenario",
                                          [LIFT_TOPIC_VEHICLE] = "vehicle",
                                          [LIFT_TOPIC_WORLD] = "world"};

static const char *const format_keys[] = {[LIFT_HEIGHTMAP_PNG] = "png",
                                          [LIFT_HEIGHTMAP_ASCII_GRID] = "esri-ascii",
                                          [LIFT_HEIGHTMAP_CSV] = "csv"};

static const char *const format_names[] = {[LIFT_HEIGHTMAP_PNG] = N_("grey PNG"),
                                           [LIFT_HEIGHTMAP_ASCII_GRID] = N_("ESRI ASCII grid"),
                                           [LIFT_HEIGHTMAP_CSV] = N_("CSV matrix")};

/* Towards east and north. */
static void write_pair(LiftJson *json, const char *key, double east, double north) {
  lift_json_add_numbers(json, key, (const double[]){east, north}, 2);
}

static void write_heightmap(LiftJson *json, const LiftScenario *scenario) {
  const LiftHeightmap *map = scenario->heightmap;
  LiftCellSize cell = lift_recipe_get_cell_size(&scenario->setup.system.world.terrain, map);
  lift_json_add_text(json, "format", format_keys[map->format]);
  lift_json_add_number(json, "columns", map->columns);
  lift_json_add_number(json, "rows", map->rows);
  lift_json_add_number(json, "min", map->lowest);
  lift_json_add_number(json, "max", map->highest);
  lift_json_add_number(json, "missing", (double)map->missing);
  write_pair(json, "cell_size", cell.east, cell.north);
  write_pair(json, "extent", (map->columns - 1) * cell.east, (map->rows - 1) * cell.north);
}

static void write_terrain(LiftJson *json, const LiftScenario *scenario) {
  const LiftTerrain *terrain = scenario->terrain;
  lift_json_begin_object(json, "terrain");
  lift_json_add_number(json, "columns", terrain->columns);
  lift_json_add_number(json, "rows", terrain->rows);
  lift_json_add_number(json, "min", terrain->lowest);
  lift_json_add_number(json, "max", terrain->highest);
  lift_json_add_number(json, "spacing", terrain->spacing);
  write_pair(json, "extent", -2 * lift_terrain_get_east(terrain, 0, 0),
             -2 * lift_terrain_get_north(terrain, 0));
  if (scenario->heightmap) {
    lift_json_begin_object(json, "file");
    write_heightmap(json, scenario);
    lift_json_end_object(json);
  }
  lift_json_end_object(json);
}

static void write_scenario(LiftJson *json, const LiftScenario *scenario, LiftFrame frame) {
  const LiftSystem site = lift_scenario_get_site(scenario);
  const LiftSystem *system = &site;
  LiftFigures figures = lift_figures_compute(system);
  lift_json_add_text(json, "type", topic_names[scenario->topic]);
  lift_json_add_text(json, "title", lift_scenario_get_title(scenario));
  lift_json_add_text(json, "name", system->vehicle.name.text);
  lift_json_add_text(json, "kind", LIFT_KIND_CHOICES[system->vehicle.kind]);
  lift_json_add_text(json, "frame", lift_frame_get_name(frame));
  lift_json_add_number(json, "duration", scenario->setup.duration);
  lift_json_add_number(json, "gravity", system->world.gravity);
  lift_json_add_number(json, "air_density", lift_world_sample(&system->world, 0).density);
  lift_json_add_number(json, "rotor_count", lift_vehicle_count_rotors(&system->vehicle));
  for (const LiftFigure *figure = figures.items; figure < figures.items + LIFT_FIGURE_COUNT;
       figure++)
    lift_json_add_number(json, figure->key, lift_unit_from_si(figure->unit, figure->value));
  if (scenario->terrain)
    write_terrain(json, scenario);
}

static void write_json(const LiftScenario *scenario, const char *model_faults, LiftFrame frame) {
  g_auto(GStrv) faults = g_strsplit(model_faults, "\n", -1);
  g_autoptr(GStrvBuilder) all = g_strv_builder_new();
  g_strv_builder_addv(all, (const char **)scenario->warnings);
  g_strv_builder_addv(all, (const char **)faults);
  g_auto(GStrv) warnings = g_strv_builder_end(all);
  LiftJson json = {.stream = stdout};
  lift_json_begin_object(&json, NULL);
  if (lift_ground_stands_alone(scenario)) {
    lift_json_add_text(&json, "type", "terrain");
    write_heightmap(&json, scenario);
  } else {
    write_scenario(&json, scenario, frame);
  }
  lift_print_warnings_as_json(&json, warnings);
  lift_json_end_object(&json);
}

static void print_rotors(const LiftShape *shape, LiftFrame frame) {
  g_print("\n%s\n", frame == LIFT_FRAME_NED ? _("Rotors (forward, right, down)")
                                            : _("Rotors (forward, left, up)"));
  for (int i = 0; i < shape->rotor_count; i++) {
    g_autofree char *label = g_strdup_printf(
        "%d, %s", i + 1, shape->spins[i] > 0 ? _("clockwise") : _("counter-clockwise"));
    lift_print_line(label, lift_print_format_vector(
                               LIFT_METRE, lift_frame_convert_body(frame, shape->hubs[i])));
  }
}

static char *describe_battery(const LiftBatteryParams *battery) {
  if (!lift_battery_exists(battery))
    return g_strdup(_("none: an ideal supply"));
  g_autofree char *capacity = lift_unit_format(LIFT_AMPERE_HOUR, battery->capacity, 4);
  g_autofree char *voltage =
      lift_unit_format_round(LIFT_VOLT, lift_battery_resting_voltage(battery, 1));
  return g_strdup_printf(_("%.0fS, %s, %s when full"), battery->cells, capacity, voltage);
}

static void print_vehicle(const LiftSystem *system, LiftFrame frame) {
  const char *name = system->vehicle.name.text;
  LiftFigures figures = lift_figures_compute(system);
  g_print("\n%s%s%s\n", _("Vehicle"), *name ? ": " : "", name);
  const LiftKind *kind = lift_kind_of(&system->vehicle);
  for (const LiftFigure *figure = figures.items; figure < figures.items + LIFT_FIGURE_COUNT;
       figure++)
    if (isfinite(figure->value) || g_strv_contains(kind->figures, figure->key))
      lift_print_line(_(figure->label), lift_figure_format(figure));
  if (lift_vehicle_uses(&system->vehicle, "vehicle.battery"))
    lift_print_line(_("Battery"), describe_battery(&system->vehicle.airframe.battery));
  LiftCraft craft = kind->get_craft(&system->vehicle.airframe);
  if (craft.shape.rotor_count > 0)
    print_rotors(&craft.shape, frame);
}

static void print_world(const LiftWorld *world, LiftFrame frame) {
  g_print("\n%s\n", _("World"));
  lift_print_line(_("Gravity"), lift_unit_format(LIFT_METRE_PER_SECOND_SQUARED, world->gravity, 4));
  lift_print_line(_("Air at the ground"), lift_unit_format(LIFT_KILOGRAM_PER_CUBIC_METRE,
                                                           lift_world_sample(world, 0).density, 4));
  lift_print_line(frame == LIFT_FRAME_NED ? _("Wind (north, east, down)")
                                          : _("Wind (east, north, up)"),
                  lift_print_format_vector(LIFT_METRE_PER_SECOND,
                                           lift_frame_convert_world(frame, world->wind)));
}

static char *format_area(double east, double north) {
  g_autofree char *width = lift_unit_format_round(LIFT_METRE, east);
  g_autofree char *depth = lift_unit_format_round(LIFT_METRE, north);
  return g_strdup_printf(_("%s east by %s north"), width, depth);
}

static char *format_grid(int columns, int rows) {
  return g_strdup_printf(_("%d columns by %d rows"), columns, rows);
}

static void print_heightmap(const LiftScenario *scenario) {
  const LiftHeightmap *map = scenario->heightmap;
  const LiftTerrainParams *params = &scenario->setup.system.world.terrain;
  LiftCellSize cell = lift_recipe_get_cell_size(params, map);
  bool is_known = params->cell_size.count > 0 || lift_given(map->cell_east);
  g_print("\n%s: %s\n", _("Height file"), _(format_names[map->format]));
  lift_print_line(_("Cells"), format_grid(map->columns, map->rows));
  lift_print_line(_("Values"), g_strdup_printf(_("from %.7g to %.7g"), map->lowest, map->highest));
  lift_print_line(_("Missing cells"), g_strdup_printf("%zu", map->missing));
  lift_print_line(is_known ? _("Cell size") : _("Cell size, assumed"),
                  format_area(cell.east, cell.north));
  lift_print_line(_("Extent"),
                  format_area((map->columns - 1) * cell.east, (map->rows - 1) * cell.north));
}

static void print_terrain(const LiftTerrain *terrain) {
  g_autofree char *lowest = lift_unit_format_round(LIFT_METRE, terrain->lowest);
  g_autofree char *highest = lift_unit_format_round(LIFT_METRE, terrain->highest);
  g_print("\n%s\n", _("Terrain"));
  lift_print_line(_("Mesh points"), format_grid(terrain->columns, terrain->rows));
  lift_print_line(_("Spacing"), lift_unit_format_round(LIFT_METRE, terrain->spacing));
  lift_print_line(_("Extent"), format_area(-2 * lift_terrain_get_east(terrain, 0, 0),
                                           -2 * lift_terrain_get_north(terrain, 0)));
  lift_print_line(_("Heights"), g_strdup_printf(_("from %s to %s"), lowest, highest));
}

static void print_flight(const LiftScenario *scenario) {
  const LiftSetup *setup = &scenario->setup;
  g_print("\n%s\n", _("Flight"));
  lift_print_line(_("Duration"), lift_given(setup->duration)
                                     ? lift_unit_format(LIFT_SECOND, setup->duration, 10)
                                     : g_strdup(_("open")));
  lift_print_line(_("Step"), lift_unit_format(LIFT_SECOND, setup->step, 10));
  lift_print_line(_("Events"), g_strdup_printf("%d", lift_script_count_events(scenario->script)));
  if (setup->phases.count + setup->actors.count == 0)
    return;
  lift_print_line(_("Phases"), g_strdup_printf("%d", setup->phases.count));
  lift_print_line(_("Actors"), g_strdup_printf("%d", setup->actors.count));
}

static void print_text(const LiftScenario *scenario, LiftFrame frame) {
  LiftSystem site = lift_scenario_get_site(scenario);
  const char *description = scenario->setup.description.text;
  g_print("%s\n%s%s", lift_scenario_get_title(scenario), description, *description ? "\n" : "");
  if (scenario->topic == LIFT_TOPIC_SCENARIO)
    print_flight(scenario);
  if (scenario->topic != LIFT_TOPIC_WORLD)
    print_vehicle(&site, frame);
  if (!lift_ground_stands_alone(scenario))
    print_world(&site.world, frame);
  if (scenario->heightmap)
    print_heightmap(scenario);
  if (scenario->terrain)
    print_terrain(scenario->terrain);
}

gboolean lift_cli_info(char **arguments, GError **error) {
  gboolean as_json = FALSE;
  g_auto(GStrv) poses = NULL;
  const GOptionEntry entries[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON"), NULL},
      {"pose", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &poses,
       N_("Turn a model's group or part by 0 to 1, a quaternion or a matrix; repeatable"),
       N_("ID=VALUE")},
      G_OPTION_ENTRY_NULL};
  LiftUsage usage = {
      .name = "info",
      .operand = _("FILE|NAME"),
      .needs_operand = true,
      .takes_logs = true,
      .summary = _("Describes a vehicle, a scenario or a world, with the figures of a hover; a "
                   "flight log; a file of terrain heights; or a 3D model."),
      .examples = _("Examples:\n  liftscope info x500 --set vehicle.battery.capacity=8Ah\n"
                    "  liftscope info surveyor --pose gear=1\n"),
      .entries = entries,
  };
  g_auto(LiftOptions) options = {0};
  if (!lift_options_parse(&options, &usage, arguments, error))
    return FALSE;
  if (options.names_model)
    return lift_model_info_print(options.source, poses, as_json, error);
  if (poses)
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("--pose: only a 3D model has parts to turn. Name one, or leave this out."));
  if (lift_options_names_log(&options, options.source))
    return lift_log_info_print(&options, as_json, error);
  g_autoptr(LiftScenario) scenario = lift_options_load(&options, error);
  if (!scenario)
    return FALSE;
  g_autofree char *model_faults = lift_rehearsal_dup_faults(scenario);
  lift_program_say(_("warning"), model_faults);
  if (as_json)
    write_json(scenario, model_faults, options.frame);
  else
    print_text(scenario, options.frame);
  return TRUE;
}
