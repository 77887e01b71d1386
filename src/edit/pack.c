#include "edit/pack.h"

#include "edit/links.h"
#include "sim/layers.h"

/* As the layers are read: a section adds to the one under it, and all else replaces. */
static const LiftNode *merge(LiftNodePool *pool, const LiftNode *under, const LiftNode *over) {
  if (!under || under->kind != LIFT_NODE_MAP || over->kind != LIFT_NODE_MAP)
    return over;
  for (int i = 0; i < over->count; i += 2) {
    const char *key = over->items[i]->text;
    int rival = lift_node_find_key(under, g_str_equal(key, "rotors")   ? "layout"
                                          : g_str_equal(key, "layout") ? "rotors"
                                                                       : "");
    under = rival < 0 ? under : lift_node_splice(pool, under, rival, 2, NULL, 0);
    if (!g_str_equal(key, "base"))
      under = lift_node_put(pool, under, LIFT_WORDS(key),
                            merge(pool, lift_node_find(under, key), over->items[i + 1]));
  }
  return under;
}

static const LiftNode *unfold_bases(LiftNodePool *pool, const LiftHeir *heir, LiftDocument document,
                                    LiftShelf *shelf) {
  g_autoptr(LiftProblems) problems = lift_problems_new();
  const LiftDocument *base = lift_heir_open_base(heir, &document, shelf, problems);
  const LiftNode *own = lift_node_find(lift_links_anchor_data(pool, &document), heir->key);
  const LiftNode *under = base && base->source.path ? unfold_bases(pool, heir, *base, shelf) : NULL;
  if (!under)
    return own;
  if (under->kind == LIFT_NODE_SCALAR)
    under = lift_node_put(pool, NULL, LIFT_WORDS("base"), under);
  return own->kind == LIFT_NODE_MAP ? merge(pool, under, own) : under;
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
