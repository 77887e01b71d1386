#include "edit/pack.h"

#include "edit/graft.h"
#include "edit/links.h"
#include "sim/layers.h"

static const LiftNode *unfold_bases(LiftNodePool *pool, const LiftHeir *heir, LiftDocument document,
                                    LiftShelf *shelf) {
  g_autoptr(LiftProblems) problems = lift_problems_new();
  const LiftDocument *base = lift_heir_open_base(heir, &document, shelf, problems);
  const LiftNode *own = lift_node_find(lift_links_anchor_data(pool, &document), heir->key);
  const LiftNode *under = base && base->source.path ? unfold_bases(pool, heir, *base, shelf) : NULL;
  return under ? lift_graft_merge(pool, under, own) : own;
}

/* Where layers do more than that, the bases stay files. */
char *lift_pack(const LiftScenario *scenario, GError **error) {
  g_autoptr(LiftShelf) shelf = lift_shelf_new(scenario->bases);
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  const LiftDocument *document = &scenario->document;
  const LiftNode *root = scenario->root;
  for (const LiftHeir *heir = lift_heirs; heir->key; heir++) {
    const LiftNode *whole =
        unfold_bases(pool, heir, (LiftDocument){document->source, scenario->root}, shelf);
    if (whole && whole != lift_node_find(root, heir->key))
      root = lift_node_put(pool, root, LIFT_WORDS(heir->key), whole);
  }
  g_auto(LiftSource) source = {
      lift_links_rewrite(document, root, shelf, lift_links_make_absolute, NULL, NULL),
      document->source.name, NULL, document->source.folder};
  g_autoptr(LiftScenario) packed =
      source.text ? lift_scenario_new(&source, scenario, NULL, false, NULL) : NULL;
  if (packed && lift_scenario_flies_like(packed, scenario))
    return g_steal_pointer(&source.text);
  return lift_links_rewrite(document, scenario->root, shelf, lift_links_make_absolute, NULL, error);
}
