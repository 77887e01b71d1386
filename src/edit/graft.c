#include "edit/graft.h"

#include "sim/script.h"

const LiftParam *lift_graft_find_param(const char *path) {
  g_auto(GStrv) keys = lift_setup_split_path(path);
  if (g_strv_length(keys) == 4 && lift_words_equal(keys[0], "events") &&
      lift_words_equal(keys[2], "set"))
    return lift_section_find_path(&lift_system_section, keys[3]).param;
  if (g_strv_length(keys) == 3 && lift_words_equal(keys[0], "events"))
    return lift_section_find(&lift_script_event_section, keys[2]).param;
  if (g_strv_length(keys) == 4 && lift_words_equal(keys[0], "events")) {
    g_autofree char *within = lift_path_join(keys[2], keys[3]);
    return lift_section_find_path(&lift_script_event_section, within).param;
  }
  return lift_section_find_path(&lift_setup_section, path).param;
}

const LiftNode *lift_graft_get(const LiftNode *root, const char *path) {
  g_auto(GStrv) keys = lift_setup_split_path(path);
  return lift_node_find_path(root, (const char *const *)keys);
}

static const LiftSection *find_inner(const LiftSection *section, const char *key) {
  if (section == &lift_setup_section && lift_words_equal(key, "events"))
    return &lift_script_event_section;
  const LiftParam *param = section ? lift_section_find(section, key).param : NULL;
  return param ? param->section : NULL;
}

/* After the last key that the table has before this one. */
static int find_room(const LiftSection *section, const LiftNode *map, const char *key) {
  if (!section)
    return map->count;
  size_t offset = lift_section_find(section, key).offset;
  int room = map->count;
  while (room > 0 && lift_section_find(section, map->items[room - 2]->text).offset > offset)
    room -= 2;
  return room;
}

/* The node as a map that can take a key. */
static const LiftNode *open_up(LiftNodePool *pool, const LiftSection *section,
                               const LiftNode *node) {
  if (node && node->kind == LIFT_NODE_MAP)
    return node;
  const char *key = section ? lift_section_find_short_key(section) : NULL;
  bool is_short = key && node && !lift_node_is(node, "") && !lift_node_is(node, "none");
  const LiftNode *pair[] = {lift_node_new_scalar(pool, (LiftPlace){0}, is_short ? key : ""), node};
  return lift_node_new(pool, (LiftPlace){0}, LIFT_NODE_MAP, pair, NULL, is_short ? 2 : 0);
}

static const LiftNode *put(LiftNodePool *pool, const LiftSection *section, const LiftNode *node,
                           char **keys, const LiftNode *value) {
  if (!*keys)
    return value;
  if (node && node->kind == LIFT_NODE_LIST) {
    int index = lift_node_parse_index(*keys, node->count);
    if (index < 0)
      return node;
    const LiftNode *item = put(pool, section, node->items[index], keys + 1, value);
    node = lift_node_splice(pool, node, index, 1, &item, item != NULL);
    return node->count > 0 ? node : NULL;
  }

  const LiftNode *map = open_up(pool, section, node);
  int index = lift_node_find_key(map, *keys);
  const LiftNode *old = index < 0 ? NULL : map->items[index + 1];
  const LiftNode *item = put(pool, find_inner(section, *keys), old, keys + 1, value);
  if (item == old)
    return node;
  const LiftNode *pair[] = {
      index < 0 ? lift_node_new_scalar(pool, (LiftPlace){0}, *keys) : map->items[index], item};
  map = lift_node_splice(pool, map, index < 0 ? find_room(section, map, *keys) : index, old ? 2 : 0,
                         pair, item ? 2 : 0);
  return map->count > 0 || section == &lift_setup_section ? map : NULL;
}

const LiftNode *lift_graft_put(LiftNodePool *pool, const LiftNode *root, const char *path,
                               const LiftNode *value) {
  g_auto(GStrv) keys = lift_setup_split_path(path);
  return put(pool, &lift_setup_section, root, keys, value);
}
