#include "sim/scenario.h"

#include "base/error.h"
#include "base/input-file.h"
#include "base/pages.h"
#include "mesh/library.h"
#include "mesh/loading.h"
#include "sim/advice.h"
#include "sim/check.h"
#include "sim/figures.h"
#include "sim/ground.h"
#include "sim/kind.h"
#include "sim/layers.h"
#include "sim/override.h"
#include "sim/roles.h"
#include "sim/signals.h"

#include <string.h>

static LiftOverrider get_overrider(const LiftScenario *scenario) {
  return (LiftOverrider){scenario->pool, {"--set", 0, 0}, scenario->problems};
}

/* Returns whether all layers were there, so that what is missing is really missing. */
static bool read_setup(LiftScenario *scenario, LiftShelf *shelf, const LiftNode *root) {
  LiftOverrider overrider = get_overrider(scenario);
  for (char **override = scenario->overrides; *override; override++)
    root = lift_override_tree(&overrider, root, *override);
  scenario->root = root;

  LiftDocument document = {scenario->document.source, root};
  LiftReader reader;
  lift_layers_init_reader(&reader, &scenario->setup, scenario->problems);
  bool whole = lift_layers_inherit(&reader, &document, scenario->topic, shelf);
  lift_section_copy(&lift_setup_section, &scenario->inherited, &scenario->setup);
  lift_reader_read(&reader, root);
  for (char **override = scenario->overrides; *override; override++)
    lift_override_setup(&overrider, &reader, *override);

  if (lift_node_find(root, "vehicle"))
    return whole;
  if (!lift_problems_has_errors(scenario->problems))
    lift_problems_error(scenario->problems, NULL, "",
                        _("there is no vehicle. Add one, such as “vehicle: camera-quad”."));
  return false;
}

/* A world alone opens with a vehicle that can fly there. A vehicle alone opens in its home world,
 * and high up unless it can hover. Gives the document's tree with that added. */
static const LiftNode *stage(const LiftScenario *scenario) {
  static const char *const natives[] = {[LIFT_PLANET_EARTH] = "vehicle=" LIFT_DEFAULT_VEHICLE,
                                        [LIFT_PLANET_MARS] = "vehicle=ingenuity"};
  const LiftNode *root = scenario->document.root;
  const LiftSystem *system = &scenario->setup.system;
  LiftOverrider overrider = get_overrider(scenario);
  if (scenario->topic == LIFT_TOPIC_SCENARIO)
    return root;
  if (scenario->topic == LIFT_TOPIC_WORLD)
    return lift_override_tree(&overrider, root, natives[system->world.planet]);

  g_autofree char *home = g_strconcat("world=", LIFT_PLANET_CHOICES[system->vehicle.home], NULL);
  if (system->vehicle.home != LIFT_PLANET_EARTH)
    root = lift_override_tree(&overrider, root, home);
  if (!lift_vehicle_can(&system->vehicle, LIFT_CAN_HOVER))
    root = lift_node_put(scenario->pool, root, LIFT_WORDS("initial", "position"),
                         lift_node_new_scalar(scenario->pool, overrider.place, "none"));
  return root;
}

/* What decides the staging may come from a base or an override, so that takes a second reading. */
static bool read_staged(LiftScenario *scenario, LiftShelf *shelf) {
  bool whole = read_setup(scenario, shelf, scenario->document.root);
  const LiftNode *staged = stage(scenario);
  if (staged == scenario->document.root)
    return whole;
  lift_pages_clear(&scenario->setup, sizeof scenario->setup);
  lift_pages_clear(&scenario->inherited, sizeof scenario->inherited);
  lift_problems_free(scenario->problems);
  scenario->problems = lift_problems_new();
  lift_document_report(scenario->parsed, scenario->problems);
  return read_setup(scenario, shelf, staged);
}

/* Only warnings, since a flight can do without a chart, and another vehicle has other signals. */
static void check_charts(const LiftSetup *setup, LiftProblems *problems) {
  g_autoptr(LiftSignals) signals = setup->charts.count > 0 ? lift_signals_new(setup) : NULL;
  for (int i = 0; i < setup->charts.count; i++) {
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_strdup_printf("charts.%d.signals", i + 1);
    g_strfreev(
        lift_chart_params_expand(&setup->charts.items[i], signals->list, signals->count, &error));
    const char *text = setup->charts.items[i].signals.text;
    if (error && !strstr(text, "log.") && !strstr(text, ".output")) /* those are for a log */
      lift_problems_warning(problems, NULL, path, "%s", error->message);
  }
}

static void read_scenario(LiftScenario *scenario, const LiftScenario *kin, LiftShelf *shelf) {
  scenario->topic = lift_layers_find_topic(scenario->document.root);
  bool whole = read_staged(scenario, shelf);
  LiftProblems *problems = scenario->problems;
  if (whole)
    lift_check_setup(&scenario->setup, problems);
  if (!lift_problems_has_errors(problems))
    lift_ground_lay(scenario, kin);
  if (!lift_problems_has_errors(problems))
    lift_advise(&scenario->setup, &scenario->inherited, scenario->terrain, problems);
  if (!lift_problems_has_errors(problems))
    lift_roles_check(&scenario->setup, problems);
  if (!lift_problems_has_errors(problems))
    scenario->plan = lift_plan_new(&scenario->setup, problems);
  if (!lift_problems_has_errors(problems))
    check_charts(&scenario->setup, problems);
  scenario->script = lift_script_new(lift_node_find(scenario->root, "events"), &scenario->setup,
                                     scenario->terrain, problems);
}

LiftScenario *lift_scenario_new(const LiftSource *source, const LiftScenario *kin,
                                const char *const *overrides, bool placed, GError **error) {
  g_autoptr(LiftScenario) scenario = lift_pages_new(sizeof *scenario);
  g_autoptr(LiftShelf) shelf = lift_shelf_new(kin ? kin->bases : NULL);
  g_atomic_ref_count_init(&scenario->references);
  scenario->problems = lift_problems_new();
  scenario->pool = lift_node_pool_new();
  scenario->overrides = overrides ? g_strdupv((char **)overrides) : g_new0(char *, 1);
  scenario->parsed = kin && source == &kin->document.source ? lift_document_ref(kin->parsed)
                                                            : lift_document_new(source);
  scenario->document = *scenario->parsed;
  lift_document_report(scenario->parsed, scenario->problems);
  if (scenario->document.root)
    read_scenario(scenario, kin, shelf);
  scenario->bases = lift_shelf_lend(shelf);
  scenario->warnings = lift_problems_dup_warnings(scenario->problems);
  return (placed ? lift_problems_check : lift_problems_check_unplaced)(scenario->problems, error)
             ? g_steal_pointer(&scenario)
             : NULL;
}

bool lift_scenario_names_model(const char *source) {
  return !lift_builtin_exists(source) && lift_model_recognize(source);
}

LiftScenario *lift_scenario_load(const char *source, const char *const *overrides, GError **error) {
  if (lift_scenario_names_model(source)) {
    g_autofree char *name = g_filename_display_name(source);
    lift_fail(
        error, LIFT_ERROR_INPUT,
        _("%s: this is a 3D model, which needs a vehicle to fly. Name it as “vehicle.model”."),
        name);
    return NULL;
  }
  g_autoptr(LiftProblems) problems = lift_problems_new();
  g_auto(LiftSource) found = !lift_builtin_exists(source) && lift_heightmap_recognize(source)
                                 ? lift_ground_make_source(source)
                                 : lift_source_read(source, LIFT_TOPIC_ANY, ".", NULL, problems);
  return lift_problems_check(problems, error)
             ? lift_scenario_new(&found, NULL, overrides, true, error)
             : NULL;
}

LiftScenario *lift_scenario_parse(const char *text, const char *name, const char *const *overrides,
                                  GError **error) {
  g_auto(LiftSource) source = {g_ref_string_new(text), g_intern_string(name), NULL,
                               g_intern_string(".")};
  return lift_scenario_new(&source, NULL, overrides, true, error);
}

LiftScenario *lift_scenario_vary(const LiftScenario *scenario, const char *const *overrides,
                                 GError **error) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_addv(builder, (const char **)scenario->overrides);
  g_strv_builder_addv(builder, (const char **)overrides);
  g_auto(GStrv) all = g_strv_builder_end(builder);
  return lift_scenario_new(&scenario->document.source, scenario, (const char *const *)all, false,
                           error);
}

LiftScenario *lift_scenario_ref(LiftScenario *scenario) {
  g_atomic_ref_count_inc(&scenario->references);
  return scenario;
}

void lift_scenario_unref(LiftScenario *scenario) {
  if (!g_atomic_ref_count_dec(&scenario->references))
    return;
  g_clear_pointer(&scenario->script, lift_script_free);
  lift_terrain_unref(scenario->terrain);
  lift_heightmap_unref(scenario->heightmap);
  g_free(scenario->plan);
  g_strfreev(scenario->warnings);
  lift_problems_free(scenario->problems);
  lift_document_unref(scenario->parsed);
  g_ptr_array_unref(scenario->bases);
  lift_node_pool_free(scenario->pool);
  g_strfreev(scenario->overrides);
  lift_pages_free(scenario, sizeof *scenario);
}

void lift_scenario_keep(LiftScenario **kept, LiftScenario *scenario) {
  g_autoptr(LiftScenario) old G_GNUC_UNUSED = *kept;
  *kept = scenario ? lift_scenario_ref(scenario) : NULL;
}

LiftSystem lift_scenario_get_site(const LiftScenario *scenario) {
  return lift_figures_find_site(&scenario->setup, scenario->terrain);
}

static bool have_same(const LiftScenario *scenario, const LiftScenario *other, const char *key) {
  LiftSlot slot = lift_section_find(&lift_setup_section, key);
  return lift_param_equal(slot.param, lift_slot_get(slot, &scenario->setup),
                          lift_slot_get(slot, &other->setup));
}

bool lift_scenario_plays_like(const LiftScenario *scenario, const LiftScenario *other) {
  return scenario == other ||
         (have_same(scenario, other, "actors") && have_same(scenario, other, "phases") &&
          lift_script_agrees(scenario->script, other->script, G_MAXINT64, scenario->setup.step));
}

bool lift_scenario_flies_like(const LiftScenario *scenario, const LiftScenario *other) {
  g_autofree LiftSetup *setup = g_memdup2(&scenario->setup, sizeof *setup);
  setup->title = other->setup.title;
  setup->description = other->setup.description;
  setup->overlays = other->setup.overlays;
  setup->charts = other->setup.charts;
  return lift_section_equal(&lift_setup_section, setup, &other->setup) &&
         lift_scenario_plays_like(scenario, other) &&
         lift_terrain_equal(scenario->terrain, other->terrain);
}

const char *lift_scenario_get_title(const LiftScenario *scenario) {
  const char *vehicle = scenario->setup.system.vehicle.name.text;
  if (*scenario->setup.title.text)
    return scenario->setup.title.text;
  if (*vehicle && scenario->topic == LIFT_TOPIC_VEHICLE)
    return vehicle;
  const char *name = scenario->document.source.name;
  const char *slash = strrchr(name, '/');
  return slash ? slash + 1 : name;
}

GPtrArray *lift_scenario_list_files(const LiftScenario *scenario) {
  GPtrArray *files = g_ptr_array_new();
  for (guint i = 0; i <= scenario->bases->len; i++) {
    const LiftDocument *document = i > 0 ? scenario->bases->pdata[i - 1] : &scenario->document;
    if (document->source.path)
      g_ptr_array_add(files, (void *)document->source.path);
  }
  g_auto(GStrv) keys = lift_section_list_file_keys(&lift_setup_section);
  for (char **key = keys; *key; key++) {
    const char *name =
        lift_slot_get(lift_section_find_path(&lift_setup_section, *key), &scenario->setup);
    const char *path = lift_library_locate(name);
    if (path && !g_ptr_array_find(files, path, NULL))
      g_ptr_array_add(files, (void *)path);
  }
  return files;
}

gboolean lift_scenario_check_output(const LiftScenario *scenario, const char *path,
                                    GError **error) {
  g_autoptr(GPtrArray) files = lift_scenario_list_files(scenario);
  for (guint i = 0; i < files->len; i++)
    if (!lift_input_file_protect(files->pdata[i], path, error))
      return FALSE;
  return TRUE;
}
