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

static LiftNode *allocate(LiftNodePool *pool, LiftPlace place, LiftNodeKind kind, int count,
                          size_t extra) {
  LiftNode *node = g_malloc0(sizeof *node + count * sizeof *node->items + extra);
  *node = (LiftNode){.kind = kind, .count = count, .place = place};
  g_ptr_array_add(pool->nodes, node);
  return node;
}

const LiftNode *lift_node_new_scalar(LiftNodePool *pool, LiftPlace place, const char *text) {
  LiftNode *node = allocate(pool, place, LIFT_NODE_SCALAR, 0, 0);
  node->text = g_string_chunk_insert(pool->texts, text);
  return node;
}

LiftNode *lift_node_new(LiftNodePool *pool, LiftPlace place, LiftNodeKind kind,
                        const LiftNode *const *items, const LiftByteRange *spans, int count) {
  LiftNode *node = allocate(pool, place, kind, count, spans ? count * sizeof *spans : 0);
  for (int i = 0; i < count; i++)
    node->items[i] = items[i];
  if (spans)
    node->spans = memcpy(node->items + count, spans, count * sizeof *spans);
  return node;
}

const LiftNode *lift_node_splice(LiftNodePool *pool, const LiftNode *node, int index, int removed,
                                 const LiftNode *const *items, int count) {
  LiftNode *copy = allocate(pool, node->place, node->kind, node->count - removed + count, 0);
  copy->is_copy = true;
  copy->origin = lift_node_get_origin(node);
  for (int i = 0; i < copy->count; i++)
    copy->items[i] = i < index           ? node->items[i]
                     : i < index + count ? items[i - index]
                                         : node->items[i - count + removed];
  return copy;
}

bool lift_node_equal(const LiftNode *a, const LiftNode *b) {
  if (a == b)
    return true;
  if (!a || !b || a->kind != b->kind || a->count != b->count)
    return false;
  for (int i = 0; i < a->count; i++)
    if (!lift_node_equal(a->items[i], b->items[i]))
      return false;
  return a->kind != LIFT_NODE_SCALAR || strcmp(a->text, b->text) == 0;
}

bool lift_node_is(const LiftNode *node, const char *word) {
  return node->kind == LIFT_NODE_SCALAR && lift_words_equal(node->text, word);
}

int lift_node_find_key(const LiftNode *map, const char *key) {
  for (int i = 0; map && map->kind == LIFT_NODE_MAP && i < map->count; i += 2)
    if (lift_node_is(map->items[i], key))
      return i;
  return -1;
}

const LiftNode *lift_node_find(const LiftNode *map, const char *key) {
  int index = lift_node_find_key(map, key);
  return index < 0 ? NULL : map->items[index + 1];
}

const LiftNode *lift_node_find_path(const LiftNode *root, const char *const *path) {
  if (!root || !*path)
    return root;
  int index = root->kind == LIFT_NODE_LIST ? lift_node_parse_index(*path, root->count) : -1;
  return lift_node_find_path(index < 0 ? lift_node_find(root, *path) : root->items[index],
                             path + 1);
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
    root = allocate(pool, value->place, g_ascii_isdigit(**path) ? LIFT_NODE_LIST : LIFT_NODE_MAP, 0,
                    0);

  bool is_map = root->kind == LIFT_NODE_MAP;
  int index =
      is_map ? lift_node_find_key(root, *path) : lift_node_parse_index(*path, root->count + 1);
  if (index < 0 && !is_map)
    return NULL;
  bool is_new = index < 0 || index == root->count;
  const LiftNode *item =
      lift_node_put(pool, is_new ? NULL : root->items[index + is_map], path + 1, value);
  if (!item)
    return NULL;
  if (!is_new)
    return lift_node_splice(pool, root, index + is_map, 1, &item, 1);
  const LiftNode *pair[] = {lift_node_new_scalar(pool, value->place, *path), item};
  return lift_node_splice(pool, root, root->count, 0, pair + !is_map, 1 + is_map);
}
