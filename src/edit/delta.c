#include "edit/delta.h"

#include "schema/value.h"
#include "schema/yaml-write.h"

typedef struct {
  GArray *edits;
  bool only_set;
} Delta;

static void add(const Delta *delta, LiftEditKind kind, const char *path, const LiftNode *value) {
  g_autoptr(GString) text =
      g_string_new(value && value->kind == LIFT_NODE_SCALAR ? value->text : NULL);
  if (value && value->kind != LIFT_NODE_SCALAR)
    lift_yaml_append(text, value);
  lift_edit_array_add(delta->edits, (LiftEdit){path, text->str, kind});
}

static void compare_sections(const Delta *delta, const LiftSection *section, const char *path,
                             const void *from, const void *to);

static const void *get_item(const LiftParam *list, const void *value, int index) {
  return (const char *)value + lift_param_item_offset(list, index);
}

static bool are_alike(const LiftParam *list, const void *from, const void *to) {
  g_autoptr(GArray) edits = lift_delta_list(list->section, "", from, to, false);
  return edits->len == 0;
}

/* Items come or go at the place from which the two lists end alike. */
static void compare_lists(const Delta *delta, const LiftParam *list, const char *path,
                          const void *from, const void *to) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  int old_count = *(const int *)from;
  int new_count = *(const int *)to;
  while (MIN(old_count, new_count) > 0 &&
         are_alike(list, get_item(list, from, old_count - 1), get_item(list, to, new_count - 1))) {
    old_count--;
    new_count--;
  }
  for (int i = 0; i < MAX(old_count, new_count); i++) {
    g_autofree char *item = g_strdup_printf("%s.%d", path, MIN(i, new_count) + 1);
    if (i >= new_count)
      add(delta, LIFT_EDIT_REMOVE, item, NULL);
    else if (i >= old_count)
      add(delta, LIFT_EDIT_INSERT, item, lift_value_write(pool, list, to)->items[i]);
    else
      compare_sections(delta, list->section, item, get_item(list, from, i), get_item(list, to, i));
  }
}

static bool look_alike(const LiftParam *param, const void *a, const void *b) {
  g_autofree char *first = lift_value_format(param, a);
  g_autofree char *second = lift_value_format(param, b);
  return first && g_strcmp0(first, second) == 0;
}

static void compare(const Delta *delta, const LiftParam *param, const char *path, const void *from,
                    const void *to) {
  if (lift_param_equal(param, from, to) || look_alike(param, from, to))
    return;
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  bool is_default = lift_param_is_default(param, to);
  if (lift_param_is_group(param) && !(param->flags & LIFT_OPTIONAL && is_default))
    compare_sections(delta, param->section, path, from, to);
  else if (param->flags & LIFT_LIST && !is_default && !lift_param_is_default(param, from))
    compare_lists(delta, param, path, from, to);
  else if (!is_default || !delta->only_set)
    add(delta, LIFT_EDIT_SET, path, lift_value_write(pool, param, to));
}

static void compare_sections(const Delta *delta, const LiftSection *section, const char *path,
                             const void *from, const void *to) {
  g_autoptr(GArray) slots = lift_section_list(section);
  for (guint i = 0; i < slots->len; i++) {
    LiftSlot slot = g_array_index(slots, LiftSlot, i);
    g_autofree char *inner = lift_path_join(path, lift_param_get_key(slot.param));
    compare(delta, slot.param, inner, lift_slot_get(slot, from), lift_slot_get(slot, to));
  }
}

GArray *lift_delta_list(const LiftSection *section, const char *path, const void *from,
                        const void *to, bool only_set) {
  Delta delta = {lift_edit_array_new(), only_set};
  compare_sections(&delta, section, path, from, to);
  return delta.edits;
}
