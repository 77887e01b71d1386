#include "edit/vehicle-file.h"

#include "base/error.h"
#include "base/text-file.h"
#include "edit/graft.h"
#include "edit/links.h"
#include "schema/yaml-rewrite.h"
#include "schema/yaml-tree.h"
#include "sim/layers.h"

#define VEHICLE "vehicle"

static const LiftDocument *open_base(const LiftScenario *scenario, LiftShelf *shelf) {
  g_autoptr(LiftProblems) problems = lift_problems_new();
  return lift_heir_open_base(lift_heir_find(VEHICLE ".base"),
                             &(LiftDocument){scenario->document.source, scenario->root}, shelf,
                             problems);
}

const char *lift_vehicle_file_find_base(const LiftScenario *scenario) {
  g_autoptr(LiftShelf) shelf = lift_shelf_new(scenario->bases);
  const LiftDocument *base = open_base(scenario, shelf);
  return base ? base->source.path : NULL;
}

/* Returns a GRefString, for a file in the folder. */
static char *cut_out(const LiftScenario *scenario, const char *folder, GError **error) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  const LiftNode *root = lift_graft_put(pool, scenario->root, VEHICLE ".battery.charge", NULL);
  for (int i = root->count - 2; i >= 0; i -= 2)
    if (!lift_node_is(root->items[i], VEHICLE) && !lift_node_is(root->items[i], "liftscope"))
      root = lift_node_splice(pool, root, i, 2, NULL, 0);
  return lift_links_move(scenario, root, folder, error);
}

/* Returns a GRefString: the base's text with what another file in its folder changes; or NULL. */
static char *take_changes(const LiftDocument *base, const LiftSource *other) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  const LiftNode *over = lift_node_find(lift_source_parse(other, pool, problems), VEHICLE);
  const LiftNode *under = lift_node_find(base->root, VEHICLE);
  if (!over)
    return NULL;
  const LiftNode *root =
      lift_graft_put(pool, base->root, VEHICLE, lift_graft_merge(pool, under, over));
  g_autofree char *text = lift_yaml_rewrite(base->source.text, base->root, root);
  return text ? g_ref_string_new(text) : NULL;
}

static bool has_vehicle_of(const LiftSource *source, const LiftScenario *scenario) {
  g_autoptr(LiftScenario) read =
      source->text ? lift_scenario_new(source, scenario, NULL, false, NULL) : NULL;
  if (!read)
    return false;
  const LiftVehicle *wanted = &scenario->setup.system.vehicle;
  g_autofree LiftVehicle *found = g_memdup2(&read->setup.system.vehicle, sizeof *found);
  found->airframe.battery.charge = wanted->airframe.battery.charge;
  return lift_section_equal(&lift_vehicle_section, found, wanted);
}

static bool is_as_read(const LiftSource *source) {
  g_autofree char *text = lift_text_file_read(source->path, LIFT_YAML_MAX_BYTES, NULL);
  return !text || g_str_equal(text, source->text);
}

gboolean lift_vehicle_file_save(const LiftScenario *scenario, const char *path, GError **error) {
  g_autoptr(LiftShelf) shelf = lift_shelf_new(scenario->bases);
  const LiftDocument *base = open_base(scenario, shelf);
  g_auto(LiftSource) source = lift_source_locate(path);
  bool is_base = base && base->source.path == source.path;
  if (!is_base && !lift_scenario_check_output(scenario, path, error))
    return FALSE;
  if (is_base && !is_as_read(&base->source))
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("%s has changed on disk since it was read. Save the vehicle under a new "
                       "name."),
                     source.name);
  source.text = cut_out(scenario, source.folder, error);
  if (!source.text)
    return FALSE;
  if (is_base) {
    char *changed = take_changes(base, &source);
    g_ref_string_release(source.text);
    source.text = changed;
  }
  if (!has_vehicle_of(&source, scenario))
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("%s cannot take these changes safely. Save the vehicle under a new name."),
                     source.name);
  return lift_text_file_write(path, source.text, is_base ? path : scenario->document.source.path,
                              error);
}
