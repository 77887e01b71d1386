#include "schema/node.h"

#include "base/words.h"

#include <string.h>

struct LiftNodePool {
  GPtrArray *nodes;
  GStringChunk *texts;
};

LiftNodePool *lift_node_pool_new(void) {
  LiftNodePool *pool = g_new(LiftNodePool, 1);
  *pool = (LiftNodePool){g_ptr_array_new_with_free_func(g_free), g_string_chunk_new(4096)};
  return pool;
}

void lift_node_pool_free(LiftNodePool *pool) {
  g_ptr_array_unref(pool->nodes);
  g_string_chunk_free(pool->texts);
  g_free(pool);
}

static LiftNode *allocate(LiftNodePool *pool, LiftPlace place, LiftNodeKind kind, int count) {
  LiftNode *node = g_malloc0(sizeof *node + count * sizeof *node->items);
  node->kind = kind;
  node->count = count;
  node->place = place;
  g_ptr_array_add(pool->nodes, node);
  return node;
}

const LiftNode *lift_node_new_scalar(LiftNodePool *pool, LiftPlace place, const char *text) {
  LiftNode *node = allocate(pool, place, LIFT_NODE_SCALAR, 0);
  node->text = g_string_chunk_insert(pool->texts, text);
  return node;
}

LiftNode *lift_node_new(LiftNodePool *pool, LiftPlace place, LiftNodeKind kind,
                        const LiftNode *const *items, int count) {
  LiftNode *node = allocate(pool, place, kind, count);
  for (int i = 0; i < count; i++)
    node->items[i] = items[i];
  return node;
}

bool lift_node_is(const LiftNode *node, const char *word) {
  return node->kind == LIFT_NODE_SCALAR && lift_words_equal(node->text, word);
}

/* The position of a key's value among the items, or -1. */
static int find_value(const LiftNode *map, const char *key) {
  for (int i = 0; i < map->count; i += 2)
    if (lift_node_is(map->items[i], key))
      return i + 1;
  return -1;
}

const LiftNode *lift_node_find(const LiftNode *map, const char *key) {
  int index = map && map->kind == LIFT_NODE_MAP ? find_value(map, key) : -1;
  return index < 0 ? NULL : map->items[index];
}

int lift_node_parse_index(const char *text, int count) {
  guint64 position = 0;
  if (count < 1 || !g_ascii_string_to_unsigned(text, 10, 1, count, &position, NULL))
    return -1;
  return (int)position - 1;
}

const LiftNode *lift_node_put(LiftNodePool *pool, const LiftNode *root, const char *const *path,
                              const LiftNode *value) {
  if (!*path)
    return value;
  if (!root || root->kind == LIFT_NODE_SCALAR)
    root =
        allocate(pool, value->place, g_ascii_isdigit(**path) ? LIFT_NODE_LIST : LIFT_NODE_MAP, 0);

  bool is_map = root->kind == LIFT_NODE_MAP;
  int index = is_map ? find_value(root, *path) : lift_node_parse_index(*path, root->count + 1);
  if (index < 0 && !is_map)
    return NULL;
  if (index < 0)
    index = root->count + 1;

  bool is_new = index >= root->count;
  const LiftNode *item = lift_node_put(pool, is_new ? NULL : root->items[index], path + 1, value);
  if (!item)
    return NULL;

  LiftNode *copy = allocate(pool, root->place, root->kind, MAX(root->count, index + 1));
  memcpy(copy->items, root->items, root->count * sizeof *root->items);
  if (is_map && is_new)
    copy->items[index - 1] = lift_node_new_scalar(pool, value->place, *path);
  copy->items[index] = item;
  return copy;
}
