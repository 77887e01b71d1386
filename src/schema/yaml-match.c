#include "schema/yaml-match.h"

typedef struct {
  const LiftNode *old, *wanted;
  int *matches; /* for each old item */
  int *sources; /* for each wanted item */
} Matching;

static void pair(Matching *matching, int source, int match) {
  matching->matches[source] = match;
  matching->sources[match] = source;
}

static bool pair_if_same(Matching *matching, int source, int match) {
  bool is_same = lift_node_get_origin(matching->old->items[source]) ==
                 lift_node_get_origin(matching->wanted->items[match]);
  if (is_same)
    pair(matching, source, match);
  return is_same;
}

/* An alias is the same node as its anchor, so only their places tell them apart. */
static void pair_ends(Matching *matching) {
  int old_count = matching->old->count;
  int wanted_count = matching->wanted->count;
  int first = 0;
  while (first < MIN(old_count, wanted_count) && pair_if_same(matching, first, first))
    first++;
  while (first < MIN(old_count, wanted_count) &&
         pair_if_same(matching, old_count - 1, wanted_count - 1)) {
    old_count--;
    wanted_count--;
  }
}

static void pair_moved(Matching *matching) {
  g_autoptr(GHashTable) places =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_queue_free);
  for (int i = 0; i < matching->old->count; i++) {
    if (matching->matches[i] >= 0)
      continue;
    void *origin = (void *)lift_node_get_origin(matching->old->items[i]);
    if (!g_hash_table_contains(places, origin))
      g_hash_table_insert(places, origin, g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(places, origin), &matching->matches[i]);
  }
  for (int i = 0; i < matching->wanted->count; i++) {
    GQueue *queue = g_hash_table_lookup(places, lift_node_get_origin(matching->wanted->items[i]));
    if (matching->sources[i] < 0 && queue && queue->length > 0)
      pair(matching, (int)((int *)g_queue_pop_head(queue) - matching->matches), i);
  }
}

/* A new node where an old one has gone is a new value for that item. */
static void pair_replaced(Matching *matching) {
  for (int i = 0, next = 0; i < matching->wanted->count; i++) {
    if (matching->sources[i] < 0 && next < matching->old->count && matching->matches[next] < 0)
      pair(matching, next, i);
    if (matching->sources[i] >= 0)
      next = matching->sources[i] + 1;
  }
}

static int *new_unmatched(int count) {
  int *indices = g_new(int, count);
  for (int i = 0; i < count; i++)
    indices[i] = -1;
  return indices;
}

int *lift_yaml_match(const LiftNode *old, const LiftNode *wanted) {
  int *matches = new_unmatched(old->count);
  if (old->kind == LIFT_NODE_MAP) {
    for (int i = 0; i < old->count; i += 2)
      matches[i] = lift_node_find_key(wanted, old->items[i]->text);
    return matches;
  }
  g_autofree int *sources = new_unmatched(wanted->count);
  Matching matching = {old, wanted, matches, sources};
  pair_ends(&matching);
  pair_moved(&matching);
  pair_replaced(&matching);
  return matches;
}
