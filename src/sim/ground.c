#include "sim/ground.h"

#include "base/input-file.h"
#include "schema/yaml-write.h"
#include "terrain/recipe.h"

#include <string.h>

#define FILE_PATH LIFT_TERRAIN_PATH ".file"

static const LiftTerrainParams *get_params(const LiftScenario *scenario) {
  return &scenario->setup.system.world.terrain;
}

static LiftRecipe get_recipe(const LiftScenario *scenario) {
  return (LiftRecipe){get_params(scenario), scenario->setup.seed, scenario->heightmap};
}

LiftSource lift_ground_make_source(const char *path) {
  LiftSource source = lift_source_locate(path);
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *marked = g_strconcat(strchr(name, '.') ? "" : "./", name, NULL);
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(GString) text =
      g_string_new("liftscope: " G_STRINGIFY(LIFT_FORMAT_VERSION) "\nworld:\n  terrain: ");
  lift_yaml_append(text, lift_node_new_scalar(pool, (LiftPlace){0}, marked));
  source.text = g_ref_string_new(g_string_append_c(text, '\n')->str);
  source.path = NULL; /* saving must not replace the heights */
  return source;
}

bool lift_ground_stands_alone(const LiftScenario *scenario) {
  const LiftSource *source = &scenario->document.source;
  g_autofree char *named = lift_input_file_resolve(source->name);
  return !source->path && g_str_equal(named, get_params(scenario)->file.text);
}

static char *explain_absence(const char *path) {
  g_autofree char *name = g_filename_display_basename(path);
  if (strstr(path, "://"))
    return g_strdup(_("only local files are read. Download it first."));
  if (lift_words_find(name, lift_section_find(&lift_terrain_section, "generator").param->choices) >=
      0)
    return g_strdup_printf(_("there is no such file. Did you mean “terrain: {generator: %s}”?"),
                           name);
  return g_strdup(_("there is no such file. A path counts from the file that names it."));
}

static LiftHeightmap *load_heights(const LiftScenario *scenario) {
  const char *path = get_params(scenario)->file.text;
  g_autoptr(GError) error = NULL;
  LiftHeightmap *map = lift_heightmap_load(path, &error);
  if (map)
    return map;
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *cause =
      g_file_test(path, G_FILE_TEST_EXISTS) ? g_strdup(error->message) : explain_absence(path);
  if (lift_ground_stands_alone(scenario))
    lift_problems_error(scenario->problems, &(LiftPlace){scenario->document.source.name, 0, 0}, "",
                        "%s", cause);
  else
    lift_problems_error(scenario->problems, NULL, FILE_PATH, "%s: %s", name, cause);
  return NULL;
}

void lift_ground_lay(LiftScenario *scenario, const LiftScenario *kin) {
  const LiftTerrainParams *params = get_params(scenario);
  LiftProblems *problems = scenario->problems;
  if (lift_param_is_default(lift_section_find(&lift_world_section, "terrain").param, params))
    return;
  if (lift_ground_stands_alone(scenario)) /* the lines of its text are not those of the file */
    lift_problems_set_origin(problems, FILE_PATH,
                             (LiftPlace){scenario->document.source.name, 0, 0});

  if (kin && g_str_equal(params->file.text, get_params(kin)->file.text))
    scenario->heightmap = lift_heightmap_ref(kin->heightmap);
  else if (*params->file.text)
    scenario->heightmap = load_heights(scenario);

  LiftRecipe recipe = get_recipe(scenario);
  if (!lift_problems_has_errors(problems))
    lift_recipe_check(&recipe, problems);
  if (lift_problems_has_errors(problems))
    return;
  LiftRecipe earlier = get_recipe(kin ? kin : scenario);
  scenario->terrain = kin && kin->terrain && lift_recipe_equal(&recipe, &earlier)
                          ? lift_terrain_ref(kin->terrain)
                          : lift_recipe_build(&recipe, problems);
}
