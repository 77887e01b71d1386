#include "edit/vehicle-file.h"

#include "base/error.h"
#include "base/text-file.h"
#include "edit/delta.h"
#include "edit/graft.h"
#include "edit/links.h"
#include "schema/yaml-write.h"
#include "sim/kind.h"
#include "sim/layers.h"

#define VEHICLE "vehicle"
#define CHARGE VEHICLE ".battery.charge"

gboolean lift_vehicle_file_save(const LiftScenario *scenario, const char *path, GError **error) {
  if (!lift_scenario_check_output(scenario, path, error))
    return FALSE;
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  g_auto(LiftSource) moved = lift_source_locate(path);
  moved.text = lift_links_move(scenario, scenario->root, moved.folder, error);
  const LiftNode *root = moved.text ? lift_source_parse(&moved, pool, problems) : NULL;
  if (!lift_problems_check(problems, error) || !root)
    return FALSE;
  root = lift_graft_put(pool, root, CHARGE, NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "liftscope: %d\n", LIFT_FORMAT_VERSION);
  lift_yaml_append_entry(text, root, lift_node_find_key(root, VEHICLE), 0);
  g_string_append_c(text, '\n');
  return lift_text_file_write(path, text->str, scenario->document.source.path, error);
}

const char *lift_vehicle_file_find_base(const LiftScenario *scenario) {
  g_autoptr(LiftShelf) shelf = lift_shelf_new(scenario->bases);
  g_autoptr(LiftProblems) problems = lift_problems_new();
  const LiftDocument *base = lift_heir_open_base(
      lift_heir_find(CHARGE), &(LiftDocument){scenario->document.source, scenario->root}, shelf,
      problems);
  return base ? base->source.path : NULL;
}

static GArray *list_edits(const LiftDraft *draft, const LiftVehicle *wanted, bool only_set) {
  return lift_delta_list(&lift_vehicle_section, VEHICLE,
                         &lift_draft_get_scenario(draft)->setup.system.vehicle, wanted, only_set);
}

static gboolean make_edits(LiftDraft *draft, const GArray *edits, bool continues, GError **error) {
  return edits->len == 0 ||
         lift_draft_edit(draft, (const LiftEdit *)edits->data, (int)edits->len, continues, error);
}

static gboolean make_like(LiftDraft *draft, const LiftVehicle *wanted, bool continues,
                          GError **error) {
  g_autoptr(GArray) set = list_edits(draft, wanted, true);
  if (!make_edits(draft, set, continues, error))
    return FALSE;
  g_autoptr(GArray) unset = list_edits(draft, wanted, false);
  if (!make_edits(draft, unset, true, error))
    return FALSE;
  g_autoptr(GArray) left = list_edits(draft, wanted, false);
  return left->len == 0 ||
         lift_fail(error, LIFT_ERROR_FAILED, _("“%s” cannot be changed safely here."),
                   g_array_index(left, LiftEdit, 0).path);
}

LiftDraft *lift_vehicle_file_revise(LiftScenario *base, const LiftScenario *scenario,
                                    GError **error) {
  g_autofree LiftVehicle *wanted = g_memdup2(&scenario->setup.system.vehicle, sizeof *wanted);
  if (lift_vehicle_has_battery(wanted))
    wanted->airframe.battery.charge = base->setup.system.vehicle.airframe.battery.charge;
  g_autoptr(LiftDraft) draft = lift_draft_new(base, error);
  return draft && make_like(draft, wanted, false, error) ? g_steal_pointer(&draft) : NULL;
}

gboolean lift_vehicle_file_rely(LiftDraft *draft, GError **error) {
  g_autoptr(LiftScenario) before = lift_scenario_ref(lift_draft_get_scenario(draft));
  const LiftNode *own = lift_node_find(before->root, VEHICLE);
  g_autoptr(GArray) resets = lift_edit_array_new();
  for (int i = 0; own->kind == LIFT_NODE_MAP && i < own->count; i += 2) {
    if (lift_node_is(own->items[i], "base"))
      continue;
    g_autofree char *path = lift_path_join(VEHICLE, own->items[i]->text);
    lift_edit_array_add(resets, (LiftEdit){path, NULL, LIFT_EDIT_RESET});
  }
  return lift_draft_reload(draft, false, error) && make_edits(draft, resets, false, error) &&
         make_like(draft, &before->setup.system.vehicle, true, error);
}
