#include "schema/reader.h"

#include "base/words.h"
#include "schema/key-advice.h"
#include "schema/matrix.h"
#include "schema/value.h"

#include <string.h>

/* A struct of parameters somewhere within the reader's. */
typedef struct {
  const LiftSection *section;
  size_t offset;
  const char *path;
} Scope;

static void read_param(const LiftReader *reader, Scope scope, LiftSlot slot, const LiftNode *node);

static void refuse(const LiftReader *reader, const LiftNode *node, const char *path,
                   const char *message) {
  lift_problems_error(reader->problems, &node->place, path, "%s", message);
}

static void tell(const LiftReader *reader, LiftSlot slot, const char *path, const LiftNode *node) {
  if (reader->heard)
    reader->heard(slot, path, node, reader->data);
}

static LiftSlot find_key(Scope scope, const char *key) {
  LiftSlot slot = lift_section_find(scope.section, key);
  slot.offset += scope.offset;
  return slot;
}

static void refuse_key(const LiftReader *reader, Scope scope, const char *key,
                       const LiftPlace *place) {
  g_autofree char *remedy = lift_key_advise((LiftKeyHome){scope.section, scope.path},
                                            (LiftKeyHome){reader->section, reader->prefix}, key);
  lift_problems_error(reader->problems, place, scope.path, _("unknown key “%s”. %s"),
                      lift_words_excerpt(key).text, remedy);
}

static void reset_param(const LiftReader *reader, LiftSlot slot, const char *path,
                        const LiftNode *node) {
  const LiftParam *param = slot.param;
  if (!lift_param_is_group(param)) {
    lift_param_reset(param, lift_slot_get(slot, reader->values));
    tell(reader, slot, path, node);
    return;
  }
  g_autoptr(GArray) slots = lift_section_list(param->section);
  for (guint i = 0; i < slots->len; i++) {
    LiftSlot inner = g_array_index(slots, LiftSlot, i);
    g_autofree char *inner_path = lift_path_join(path, lift_param_get_key(inner.param));
    reset_param(reader, (LiftSlot){inner.param, slot.offset + inner.offset}, inner_path, node);
  }
}

static void reset_neighbour(const LiftReader *reader, Scope scope, const char *key,
                            const LiftNode *node) {
  g_autofree char *path = key ? lift_path_join(scope.path, key) : NULL;
  if (key)
    reset_param(reader, find_key(scope, key), path, node);
}

static bool is_reset(const LiftParam *param, const LiftNode *node) {
  return node->kind == LIFT_NODE_SCALAR && lift_value_is_reset(param, node->text);
}

static bool is_said_twice(const LiftReader *reader, Scope scope, const LiftNode *map, int index,
                          const LiftParam *param) {
  const char *key = lift_param_get_key(param);
  const LiftPlace *place = &map->items[index]->place;
  for (int i = 0; i < index; i += 2) {
    if (lift_node_is(map->items[i], key)) {
      lift_problems_error(reader->problems, place, scope.path,
                          _("“%s” is given twice, first on line %d. Remove one."), key,
                          MAX(map->items[i]->place.line, 1));
      return true;
    }
    if (param->cancels && lift_node_is(map->items[i], param->cancels) &&
        !is_reset(find_key(scope, param->cancels).param, map->items[i + 1]) &&
        !is_reset(param, map->items[index + 1])) {
      lift_problems_error(reader->problems, place, scope.path,
                          _("“%s” and “%s” cancel each other. Remove one."), param->cancels, key);
      return true;
    }
  }
  return false;
}

/* Between braces, "caption: Up, then down" reads as a caption and a key without a value. */
static bool is_rest_of_text(Scope scope, const LiftNode *previous_key, const LiftNode *value) {
  const LiftParam *previous = find_key(scope, previous_key->text).param;
  return previous && previous->type == LIFT_PARAM_TEXT && lift_node_is(value, "") &&
         value->place.line == previous_key->place.line;
}

static void read_map(const LiftReader *reader, Scope scope, const LiftNode *node) {
  if (node->kind != LIFT_NODE_MAP) {
    if (!lift_node_is(node, ""))
      refuse(reader, node, scope.path,
             _("keys with values belong here. Write “key: value”, with a space after the colon."));
    return;
  }
  for (int i = 0; i < node->count && !lift_problems_is_full(reader->problems); i += 2) {
    const LiftNode *key = node->items[i];
    LiftSlot slot = find_key(scope, key->text);
    if (!slot.param && i > 0 && is_rest_of_text(scope, node->items[i - 2], node->items[i + 1]))
      refuse(reader, key, scope.path, _("a comma ends the text before this. Put that in quotes."));
    else if (!slot.param)
      refuse_key(reader, scope, key->text, &key->place);
    else if (!is_said_twice(reader, scope, node, i, slot.param))
      read_param(reader, scope, slot, node->items[i + 1]);
  }
}

static bool check_count(const LiftReader *reader, const LiftNode *node, const char *path, int count,
                        int least, int most) {
  if (count >= least && count <= most)
    return true;
  if (least == most)
    lift_problems_error(reader->problems, &node->place, path,
                        _("%d values belong here, not %d. Put them in square brackets, with commas "
                          "between them and decimal points in them."),
                        least, count);
  else if (count > most)
    lift_problems_error(reader->problems, &node->place, path,
                        _("it has %d items, more than the limit of %d. Use fewer."), count, most);
  else
    lift_problems_error(reader->problems, &node->place, path,
                        _("a list of %d to %d items belongs here, not of %d. Put them in square "
                          "brackets, with commas between them."),
                        least, most, count);
  return false;
}

static Scope item_scope(LiftSlot list, int index, const char *item_path) {
  size_t offset = list.offset + lift_param_item_offset(list.param, index);
  return (Scope){list.param->section, offset, item_path};
}

static bool read_list(const LiftReader *reader, LiftSlot slot, const char *path,
                      const LiftNode *node) {
  const LiftParam *param = slot.param;
  if (node->kind != LIFT_NODE_LIST) {
    refuse(reader, node, path, _("a list belongs here. Start each item with “- ”."));
    return false;
  }
  if (!check_count(reader, node, path, node->count, param->least_count, param->most_count))
    return false;

  int *count = lift_slot_get(slot, reader->values);
  lift_param_reset(param, count);
  *count = node->count;
  for (int i = 0; i < node->count; i++) {
    g_autofree char *item_path = g_strdup_printf("%s.%d", path, i + 1);
    Scope scope = item_scope(slot, i, item_path);
    lift_problems_set_origin(reader->problems, item_path, node->items[i]->place);
    lift_section_reset(param->section, (char *)reader->values + scope.offset);
    read_map(reader, scope, node->items[i]);
  }
  return true;
}

static bool is_single_value(const LiftReader *reader, const LiftNode *node, const char *path) {
  if (node->kind != LIFT_NODE_SCALAR)
    refuse(reader, node, path, _("a single value belongs here. If it is text, put it in quotes."));
  return node->kind == LIFT_NODE_SCALAR;
}

static bool read_number(const LiftReader *reader, const LiftParam *param, const char *path,
                        const LiftNode *node, double *number) {
  g_autoptr(GError) error = NULL;
  if (!is_single_value(reader, node, path))
    return false;
  if (!lift_value_parse_number(param, node->text, number, &error))
    refuse(reader, node, path, error->message);
  return !error;
}

/* In "[4000,5, 4000,5]" some commas may be decimal ones. How many numbers are there if so? */
static int count_with_decimal_commas(const LiftNode *list) {
  int count = list->count;
  for (int i = 1; list->is_flow && i < list->count; i++) {
    const LiftNode *left = list->items[i - 1];
    const LiftNode *right = list->items[i];
    if (left->kind == LIFT_NODE_SCALAR && right->kind == LIFT_NODE_SCALAR &&
        list->spans[i].start == list->spans[i - 1].end + 1 && g_ascii_isdigit(*right->text) &&
        !strchr(left->text, '.') && !strchr(right->text, '.'))
      count--;
  }
  return count;
}

static bool read_numbers(const LiftReader *reader, LiftSlot slot, const char *path,
                         const LiftNode *node) {
  const LiftParam *param = slot.param;
  bool is_vector = param->type == LIFT_PARAM_VECTOR;
  bool is_list = node->kind == LIFT_NODE_LIST;
  LiftNumbers numbers = {.count = is_list ? node->count : 1};
  if (!check_count(reader, node, path, numbers.count, is_vector ? 3 : param->least_count,
                   is_vector ? 3 : param->most_count))
    return false;

  int other_count = is_list && !is_vector ? count_with_decimal_commas(node) : 1;
  if (other_count > 1 && other_count < numbers.count && other_count >= param->least_count) {
    lift_problems_error(reader->problems, &node->place, path,
                        _("this could be %d numbers or %d. Use decimal points, and a space after "
                          "each comma."),
                        other_count, numbers.count);
    return false;
  }

  bool good = true;
  for (int i = 0; i < numbers.count; i++)
    good &= read_number(reader, param, path, is_list ? node->items[i] : node, &numbers.values[i]);
  if (good)
    memcpy(lift_slot_get(slot, reader->values), is_vector ? (void *)numbers.values : &numbers,
           param->size);
  return good;
}

static bool read_value(const LiftReader *reader, LiftSlot slot, const char *path,
                       const LiftNode *node) {
  const LiftParam *param = slot.param;
  if (param->type == LIFT_PARAM_DIRECTIVE)
    return true;
  if (param->type != LIFT_PARAM_TEXT && lift_node_is(node, "")) {
    refuse(reader, node, path, _("the value is missing. Write one, or remove the key."));
    return false;
  }
  if (param->flags & LIFT_LIST)
    return read_list(reader, slot, path, node);
  if (param->type == LIFT_PARAM_VECTOR || param->type == LIFT_PARAM_NUMBERS)
    return read_numbers(reader, slot, path, node);
  if (param->type == LIFT_PARAM_MATRIX)
    return lift_matrix_read(param, path, node, lift_slot_get(slot, reader->values),
                            reader->problems);
  if (param->refers_to && node->kind == LIFT_NODE_LIST) {
    refuse(reader, node, path,
           _("write several names as one text in quotes, such as \"boat, car\"."));
    return false;
  }

  g_autoptr(GError) error = NULL;
  if (!is_single_value(reader, node, path))
    return false;
  g_autofree char *file =
      param->patterns ? lift_value_find_file(param, node, reader->folder) : NULL;
  if (!lift_value_parse(param, file ? file : node->text, lift_slot_get(slot, reader->values),
                        &error))
    refuse(reader, node, path, error->message);
  return !error;
}

static void read_section(const LiftReader *reader, Scope scope, const LiftNode *node) {
  /* "vehicle: x500" is short for "vehicle: {base: x500}". */
  const char *key = lift_section_find_short_key(scope.section);
  if (key && node->kind == LIFT_NODE_SCALAR && !lift_node_is(node, ""))
    read_param(reader, scope, find_key(scope, key), node);
  else
    read_map(reader, scope, node);
}

static void read_param(const LiftReader *reader, Scope scope, LiftSlot slot, const LiftNode *node) {
  const LiftParam *param = slot.param;
  g_autofree char *path = lift_path_join(scope.path, lift_param_get_key(param));
  if (is_reset(param, node)) {
    reset_param(reader, slot, path, node);
  } else if (lift_param_is_group(param)) {
    read_section(reader, (Scope){param->section, slot.offset, path}, node);
  } else if (read_value(reader, slot, path, node)) {
    tell(reader, slot, path, node);
    reset_neighbour(reader, scope, param->cancels, node);
    reset_neighbour(reader, scope, param->voids, node);
  }
}

static Scope whole(const LiftReader *reader) {
  return (Scope){reader->section, 0, reader->prefix};
}

void lift_reader_read(const LiftReader *reader, const LiftNode *node) {
  read_map(reader, whole(reader), node);
}

static void read_keys(const LiftReader *reader, Scope scope, char **keys, const LiftPlace *place,
                      const LiftNode *node);

/* Reads into one item of a list or one number of several, which keys[0] counts to. */
static void read_item(const LiftReader *reader, LiftSlot slot, const char *path, char **keys,
                      const LiftPlace *place, const LiftNode *node) {
  const LiftParam *param = slot.param;
  void *value = lift_slot_get(slot, reader->values);
  bool is_list = param->flags & LIFT_LIST;
  int count = 0;
  double *numbers = lift_param_get_numbers(param, value, &count);
  if (is_list)
    count = *(int *)value;

  int index = lift_node_parse_index(keys[0], count);
  if (index < 0 && param->type == LIFT_PARAM_VECTOR && param->unit != LIFT_DEGREE)
    index = lift_words_find(keys[0], LIFT_WORDS("x", "y", "z"));
  if (param->type == LIFT_PARAM_NUMBER || (!numbers && !is_list) ||
      !lift_param_is_set(param, value)) {
    lift_problems_error(reader->problems, place, path, _("it has no part “%s”. Set it as a whole."),
                        lift_words_excerpt(keys[0]).text);
  } else if (index < 0 || (numbers && keys[1])) {
    lift_problems_error(reader->problems, place, path,
                        _("it has no item “%s”. Count its items from 1 to %d."),
                        lift_words_excerpt(keys[index >= 0]).text, count);
  } else if (is_list) {
    g_autofree char *item_path = lift_path_join(path, keys[0]);
    read_keys(reader, item_scope(slot, index, item_path), keys + 1, place, node);
  } else if (read_number(reader, param, path, node, &numbers[index])) {
    tell(reader, slot, path, node);
  }
}

static void read_keys(const LiftReader *reader, Scope scope, char **keys, const LiftPlace *place,
                      const LiftNode *node) {
  if (!keys[0]) {
    read_map(reader, scope, node);
    return;
  }
  LiftSlot slot = find_key(scope, keys[0]);
  if (!slot.param) {
    refuse_key(reader, scope, keys[0], place);
    return;
  }
  g_autofree char *path = lift_path_join(scope.path, lift_param_get_key(slot.param));
  if (!keys[1])
    read_param(reader, scope, slot, node);
  else if (lift_param_is_group(slot.param))
    read_keys(reader, (Scope){slot.param->section, slot.offset, path}, keys + 1, place, node);
  else
    read_item(reader, slot, path, keys + 1, place, node);
}

void lift_reader_read_path(const LiftReader *reader, const char *path, const LiftPlace *place,
                           const LiftNode *node) {
  g_auto(GStrv) keys = g_strsplit(path, ".", 16);
  read_keys(reader, whole(reader), keys, place, node);
}

static void require(const LiftReader *reader, LiftCountsFunc counts, Scope scope) {
  for (const LiftParam *param = scope.section->params; param->field; param++) {
    LiftSlot slot = {param, scope.offset + param->offset};
    if (param->flags & LIFT_INLINE) {
      require(reader, counts, (Scope){param->section, slot.offset, scope.path});
      continue;
    }
    const void *value = lift_slot_get(slot, reader->values);
    bool is_missing = param->flags & LIFT_REQUIRED && !lift_param_is_set(param, value);
    if (!is_missing && !param->section)
      continue;
    g_autofree char *path = lift_path_join(scope.path, lift_param_get_key(param));
    if (!counts(path, reader->data))
      continue;
    if (lift_problems_find(reader->problems, LIFT_SEVERITY_ERROR, path))
      continue; /* it is there, and has been refused */
    if (is_missing)
      lift_problems_error(reader->problems, NULL, scope.path, _("“%s” is missing. Add it: %s"),
                          lift_param_get_key(param), _(param->help));
    if (!param->section || (param->flags & LIFT_OPTIONAL && lift_param_is_default(param, value)))
      continue;

    if (!(param->flags & LIFT_LIST))
      require(reader, counts, (Scope){param->section, slot.offset, path});
    for (int item = 0; param->flags & LIFT_LIST && item < *(const int *)value; item++) {
      g_autofree char *item_path = g_strdup_printf("%s.%d", path, item + 1);
      require(reader, counts, item_scope(slot, item, item_path));
    }
  }
}

void lift_reader_require(const LiftReader *reader, LiftCountsFunc counts) {
  require(reader, counts, whole(reader));
}
