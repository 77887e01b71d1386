#include "schema/param.h"

#include "base/words.h"
#include "schema/node.h"

#include <string.h>

G_STATIC_ASSERT(sizeof(LiftVec3) == sizeof(double[3]));

void lift_name_set(LiftName *name, const char *text) {
  const char *end = NULL;
  g_utf8_validate_len(text, strnlen(text, LIFT_MAX_NAME), &end);
  *name = (LiftName){0};
  memcpy(name->text, text, end - text);
}

const char *lift_param_get_key(const LiftParam *param) {
  return param->key ? param->key : param->field;
}

double *lift_param_get_numbers(const LiftParam *param, const void *value, int *count) {
  if (param->type == LIFT_PARAM_NUMBERS) {
    LiftNumbers *numbers = (LiftNumbers *)value;
    *count = numbers->count;
    return numbers->values;
  }
  *count = param->type == LIFT_PARAM_NUMBER ? 1 : param->type == LIFT_PARAM_VECTOR ? 3 : 0;
  return *count ? (double *)value : NULL;
}

size_t lift_param_item_offset(const LiftParam *list, int index) {
  return list->size - (size_t)(list->most_count - index) * list->section->size;
}

static bool starts_unset(const LiftParam *param) {
  return param->unset || param->flags & LIFT_REQUIRED;
}

static void init_param(const LiftParam *param, void *value) {
  if (param->type == LIFT_PARAM_SWITCH)
    *(bool *)value = param->fallback != 0;
  else if (param->type == LIFT_PARAM_CHOICE)
    *(LiftChoice *)value = starts_unset(param) ? -1 : (LiftChoice)param->fallback;
  else if (lift_param_is_group(param))
    lift_section_init(param->section, value);

  int count = 0;
  double *numbers = lift_param_get_numbers(param, value, &count);
  for (int i = 0; i < count; i++)
    numbers[i] = starts_unset(param) ? (double)NAN : lift_unit_to_si(param->unit, param->fallback);
}

void lift_param_reset(const LiftParam *param, void *value) {
  init_param(param, memset(value, 0, param->size));
}

bool lift_param_is_set(const LiftParam *param, const void *value) {
  if (param->type == LIFT_PARAM_CHOICE)
    return *(const LiftChoice *)value >= 0;
  if (param->flags & LIFT_LIST)
    return *(const int *)value > 0;
  if (param->type == LIFT_PARAM_TEXT)
    return *(const char *)value != 0;
  if (param->type == LIFT_PARAM_MATRIX)
    return ((const LiftMatrix *)value)->text != 0;
  int count = 0;
  const double *numbers = lift_param_get_numbers(param, value, &count);
  return !numbers || (count > 0 && lift_given(numbers[0]));
}

bool lift_section_equal(const LiftSection *section, const void *a, const void *b) {
  for (const LiftParam *param = section->params; param->field; param++)
    if (!lift_param_equal(param, (const char *)a + param->offset, (const char *)b + param->offset))
      return false;
  return true;
}

static bool lists_equal(const LiftParam *list, const char *a, const char *b) {
  int count = *(const int *)a;
  bool equal = count == *(const int *)b;
  for (int i = 0; i < count && equal; i++) {
    size_t offset = lift_param_item_offset(list, i);
    equal = lift_section_equal(list->section, a + offset, b + offset);
  }
  return equal;
}

bool lift_param_equal(const LiftParam *param, const void *a, const void *b) {
  if (param->section)
    return param->flags & LIFT_LIST ? lists_equal(param, a, b)
                                    : lift_section_equal(param->section, a, b);
  if (!lift_param_is_numeric(param))
    return memcmp(a, b, param->size) == 0;
  int count = 0;
  int other_count = 0;
  const double *numbers = lift_param_get_numbers(param, a, &count);
  const double *others = lift_param_get_numbers(param, b, &other_count);
  bool equal = count == other_count;
  for (int i = 0; i < count && equal; i++)
    equal = numbers[i] == others[i] || (isnan(numbers[i]) && isnan(others[i]));
  return equal;
}

bool lift_param_is_default(const LiftParam *param, const void *value) {
  g_autofree void *fallback = g_malloc(param->size);
  lift_param_reset(param, fallback);
  return lift_param_equal(param, value, fallback);
}

void lift_section_init(const LiftSection *section, void *zeros) {
  for (const LiftParam *param = section->params; param->field; param++)
    init_param(param, (char *)zeros + param->offset);
}

void lift_section_reset(const LiftSection *section, void *values) {
  lift_section_init(section, memset(values, 0, section->size));
}

void lift_section_copy(const LiftSection *section, void *zeros, const void *values) {
  for (const LiftParam *param = section->params; param->field; param++) {
    const void *value = (const char *)values + param->offset;
    memcpy((char *)zeros + param->offset, value,
           param->flags & LIFT_LIST ? lift_param_item_offset(param, *(const int *)value)
                                    : param->size);
  }
}

static void append_slots(GArray *slots, const LiftSection *section, size_t offset) {
  for (const LiftParam *param = section->params; param->field; param++) {
    LiftSlot slot = {param, offset + param->offset};
    if (param->flags & LIFT_INLINE)
      append_slots(slots, param->section, slot.offset);
    else
      g_array_append_val(slots, slot);
  }
}

GArray *lift_section_list(const LiftSection *section) {
  GArray *slots = g_array_new(FALSE, FALSE, sizeof(LiftSlot));
  append_slots(slots, section, 0);
  return slots;
}

/* The path is that of the section, with a dot if it is not empty, before and afterwards. */
static void walk(const LiftSection *section, size_t offset, GString *path, LiftVisitFunc visit,
                 void *data) {
  size_t length = path->len;
  for (const LiftParam *param = section->params; param->field; param++) {
    LiftSlot slot = {param, offset + param->offset};
    if (param->flags & LIFT_INLINE)
      walk(param->section, slot.offset, path, visit, data);
    else if (visit(slot, g_string_append(path, lift_param_get_key(param))->str, data) &&
             lift_param_is_group(param))
      walk(param->section, slot.offset, g_string_append_c(path, '.'), visit, data);
    g_string_truncate(path, length);
  }
}

void lift_section_walk(const LiftSection *section, LiftVisitFunc visit, void *data) {
  g_autoptr(GString) path = g_string_new(NULL);
  walk(section, 0, path, visit, data);
}

static bool gather_file_key(LiftSlot slot, const char *path, void *builder) {
  if (slot.param->patterns)
    g_strv_builder_add(builder, path);
  g_auto(GStrv) inner =
      slot.param->flags & LIFT_LIST ? lift_section_list_file_keys(slot.param->section) : NULL;
  for (char **key = inner; key && *key; key++)
    for (int item = 1; item <= slot.param->most_count; item++) {
      g_autofree char *own = g_strdup_printf("%s.%d.%s", path, item, *key);
      g_strv_builder_add(builder, own);
    }
  return true;
}

char **lift_section_list_file_keys(const LiftSection *section) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  lift_section_walk(section, gather_file_key, builder);
  return g_strv_builder_end(builder);
}

LiftSlot lift_section_find(const LiftSection *section, const char *key) {
  for (const LiftParam *param = section->params; param->field; param++) {
    if (param->flags & LIFT_INLINE) {
      LiftSlot inner = lift_section_find(param->section, key);
      if (inner.param)
        return (LiftSlot){inner.param, param->offset + inner.offset};
    } else if (lift_words_equal(key, lift_param_get_key(param))) {
      return (LiftSlot){param, param->offset};
    }
  }
  return (LiftSlot){0};
}

const char *lift_section_find_short_key(const LiftSection *section) {
  if (lift_section_find(section, "base").param)
    return "base";
  for (const LiftParam *param = section->params; param->field; param++) {
    const char *inner =
        param->flags & LIFT_INLINE ? lift_section_find_short_key(param->section) : NULL;
    if (param->patterns || inner)
      return inner ? inner : lift_param_get_key(param);
  }
  return NULL;
}

LiftSlot lift_section_find_path(const LiftSection *section, const char *path) {
  const char *dot = strchr(path, '.');
  if (!dot)
    return lift_section_find(section, path);

  g_autofree char *key = g_strndup(path, dot - path);
  LiftSlot outer = lift_section_find(section, key);
  if (!outer.param || !outer.param->section)
    return (LiftSlot){0};
  if (outer.param->flags & LIFT_LIST) {
    char *end = NULL;
    guint64 item = g_ascii_strtoull(dot + 1, &end, 10);
    if (item < 1 || item > (guint64)outer.param->most_count || *end != '.')
      return (LiftSlot){0};
    outer.offset += lift_param_item_offset(outer.param, (int)item - 1);
    dot = end;
  }
  LiftSlot inner = lift_section_find_path(outer.param->section, dot + 1);
  return (LiftSlot){inner.param, outer.offset + inner.offset};
}

LiftSlot lift_section_find_number(const LiftSection *section, const char *path, int *part) {
  LiftSlot slot = lift_section_find_path(section, path);
  const char *dot = strrchr(path, '.');
  *part = 0;
  if (slot.param || !dot)
    return slot.param && slot.param->type == LIFT_PARAM_NUMBER ? slot : (LiftSlot){0};
  g_autofree char *whole = g_strndup(path, dot - path);
  slot = lift_section_find_path(section, whole);
  if (!slot.param || !lift_param_is_numeric(slot.param) || slot.param->type == LIFT_PARAM_NUMBER)
    return (LiftSlot){0};
  bool is_vector = slot.param->type == LIFT_PARAM_VECTOR;
  *part = lift_node_parse_index(dot + 1, is_vector ? 3 : slot.param->most_count);
  if (*part < 0 && is_vector && slot.param->unit != LIFT_DEGREE)
    *part = lift_words_find(dot + 1, LIFT_WORDS("x", "y", "z"));
  return *part < 0 ? (LiftSlot){0} : slot;
}

char *lift_path_join(const char *path, const char *key) {
  return g_strconcat(path, *path ? "." : "", key, NULL);
}

char *lift_path_beside(const char *path, const char *key) {
  const char *dot = strrchr(path, '.');
  return g_strdup_printf("%.*s%s", dot ? (int)(dot + 1 - path) : 0, path, key);
}

bool lift_path_starts_with(const char *path, const char *key) {
  g_autofree char *first = g_strndup(path, strcspn(path, "."));
  return lift_words_equal(first, key);
}
