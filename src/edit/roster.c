#include "edit/roster.h"

#include "schema/value.h"

#include <string.h>

LiftRoster lift_roster_find(const LiftSetup *setup, const char *path) {
  LiftSlot slot = lift_section_find_path(&lift_setup_section, path);
  if (!slot.param || !(slot.param->flags & LIFT_LIST))
    return (LiftRoster){0};
  const int *count = lift_slot_get(slot, setup);
  return (LiftRoster){slot.param, count, *count};
}

/* The last dot that is followed by a list's position, or NULL. */
static const char *find_position(const char *path) {
  const char *last = NULL;
  for (const char *dot = path; (dot = strchr(dot, '.')); dot++)
    last = g_ascii_isdigit(dot[1]) ? dot : last;
  return last;
}

static char *dup_list_path(const char *path) {
  return g_strndup(path, find_position(path) - path);
}

LiftRoster lift_roster_find_around(const LiftSetup *setup, const char *path, int *index,
                                   const char **rest) {
  const char *dot = find_position(path);
  if (!dot)
    return (LiftRoster){0};
  g_autofree char *list_path = dup_list_path(path);
  g_autofree char *position = g_strndup(dot + 1, strcspn(dot + 1, "."));
  LiftRoster roster = lift_roster_find(setup, list_path);
  *index = lift_node_parse_index(position, roster.count);
  *rest = dot + 1 + strlen(position);
  return *index < 0 ? (LiftRoster){0} : roster;
}

const void *lift_roster_get_item(LiftRoster roster, int index) {
  return (const char *)roster.value + lift_param_item_offset(roster.param, index);
}

char *lift_roster_dup_item_path(const char *list_path, int index) {
  return g_strdup_printf("%s.%d", list_path, index + 1);
}

const char *lift_roster_get_name(LiftRoster roster, int index) {
  LiftSlot name = lift_section_find(roster.param->section, "name");
  return name.param ? lift_slot_get(name, lift_roster_get_item(roster, index)) : NULL;
}

LiftSlot lift_roster_find_rising(const LiftParam *list) {
  for (const LiftParam *param = list->section->params; param->field; param++)
    if (param->flags & LIFT_RISING)
      return (LiftSlot){param, param->offset};
  return (LiftSlot){0};
}

char *lift_roster_dup_title(LiftRoster roster, int index) {
  const char *name = lift_roster_get_name(roster, index);
  return name ? g_strdup(name) : g_strdup_printf("%d", index + 1);
}

/* What every item has speaks for itself, unless it is one number among others. */
static bool needs_label(const LiftParam *param) {
  return !(param->flags & LIFT_REQUIRED) ||
         (param->type == LIFT_PARAM_NUMBER && !(param->flags & LIFT_RISING));
}

static void append_value(GString *line, const LiftParam *param, const void *value) {
  g_autofree char *text = lift_value_format(param, value);
  const char *symbol = lift_unit_get_symbol(param->unit);
  g_string_append(line, line->len > 0 ? " · " : "");
  if (param->flags & LIFT_LIST)
    g_string_append_printf(line, "%s (%d)", _(param->label), *(const int *)value);
  else if (!text || (param->type == LIFT_PARAM_SWITCH && *(const bool *)value))
    g_string_append(line, _(param->label));
  else
    g_string_append_printf(line, "%s%s%s%s%s", needs_label(param) ? _(param->label) : "",
                           needs_label(param) ? " " : "", text,
                           *symbol && !g_str_has_prefix(symbol, "°") ? " " : "", symbol);
}

/* A line is short, so what tells most comes first. */
static int find_rank(const LiftParam *param) {
  if (param->flags & LIFT_REQUIRED)
    return 0;
  return param->flags & LIFT_CONDITION ? 1 : param->flags & LIFT_COMMON ? 2 : 3;
}

char *lift_roster_describe(LiftRoster roster, int index) {
  g_autoptr(GArray) slots = lift_section_list(roster.param->section);
  GString *line = g_string_new(NULL);
  for (int rank = 0; rank <= 3; rank++)
    for (guint i = 0; i < slots->len; i++) {
      LiftSlot slot = g_array_index(slots, LiftSlot, i);
      const void *value = lift_slot_get(slot, lift_roster_get_item(roster, index));
      if (find_rank(slot.param) == rank && value != lift_roster_get_name(roster, index) &&
          !lift_param_is_default(slot.param, value))
        append_value(line, slot.param, value);
    }
  return g_strdelimit(g_string_free(line, FALSE), "\n", ' ');
}

char *lift_roster_name_path(const LiftSetup *setup, const char *path) {
  int index = 0;
  const char *rest = NULL;
  LiftRoster roster = lift_roster_find_around(setup, path, &index, &rest);
  if (!roster.param)
    return NULL;
  g_autofree char *list_path = dup_list_path(path);
  g_autofree char *outer = lift_roster_name_path(setup, list_path);
  g_autofree char *title = lift_roster_dup_title(roster, index);
  const LiftParam *param = lift_section_find_path(&lift_setup_section, path).param;
  return g_strjoin(" › ", outer ? outer : _(roster.param->label), title,
                   param ? _(param->label) : NULL, NULL);
}

static bool are_alike(LiftRoster a, int a_index, LiftRoster b, int b_index) {
  const char *name = lift_roster_get_name(a, a_index);
  return name ? g_str_equal(name, lift_roster_get_name(b, b_index))
              : lift_section_equal(a.param->section, lift_roster_get_item(a, a_index),
                                   lift_roster_get_item(b, b_index));
}

static int find_alike(LiftRoster roster, int index, LiftRoster other) {
  for (int i = 0; i < other.count; i++)
    if (are_alike(roster, index, other, (index + i) % other.count))
      return (index + i) % other.count;
  return -1;
}

static bool differ_in_name_alone(const LiftSection *section, const char *a, const char *b) {
  const LiftParam *name = lift_section_find(section, "name").param;
  bool agree = name != NULL;
  for (const LiftParam *param = section->params; param->field; param++)
    agree &= param == name || lift_param_equal(param, a + param->offset, b + param->offset);
  return agree;
}

/* An item that is like no other has been renamed, or else changed in place. It cannot be one that
 * lives on. */
static int find_counterpart(LiftRoster roster, int index, LiftRoster other) {
  int alike = find_alike(roster, index, other);
  for (int i = 0; alike < 0 && i < other.count; i++) {
    int place = (index + i) % other.count;
    if (differ_in_name_alone(roster.param->section, lift_roster_get_item(roster, index),
                             lift_roster_get_item(other, place)) &&
        find_alike(other, place, roster) < 0)
      alike = place;
  }
  return alike < 0 && index < other.count && find_alike(other, index, roster) < 0 ? index : alike;
}

static bool is_taken(const GArray *renames, const char *old) {
  for (guint i = 0; i < renames->len; i++)
    if (g_array_index(renames, LiftRename, i).old == old)
      return true;
  return false;
}

GArray *lift_roster_list_renames(const LiftSetup *setup, const LiftSetup *earlier) {
  GArray *renames = g_array_new(FALSE, FALSE, sizeof(LiftRename));
  g_autoptr(GArray) slots = lift_section_list(&lift_setup_section);
  for (guint i = 0; i < slots->len; i++) {
    const char *key = lift_param_get_key(g_array_index(slots, LiftSlot, i).param);
    LiftRoster roster = lift_roster_find(setup, key);
    LiftRoster other = lift_roster_find(earlier, key);
    for (int index = 0; other.param && index < roster.count && lift_roster_get_name(roster, index);
         index++) {
      int origin = find_counterpart(roster, index, other);
      if (origin < 0 || are_alike(roster, index, other, origin))
        continue;
      LiftRename rename = {key, index, lift_roster_get_name(other, origin),
                           lift_roster_get_name(roster, index)};
      if (!is_taken(renames, rename.old))
        g_array_append_val(renames, rename);
    }
  }
  return renames;
}

char *lift_roster_trace(const LiftSetup *setup, const LiftSetup *other, const char *path) {
  int index = 0;
  const char *rest = NULL;
  LiftRoster roster = lift_roster_find_around(setup, path, &index, &rest);
  if (!roster.param)
    return g_strdup(path);
  g_autofree char *list_path = dup_list_path(path);
  g_autofree char *other_path = lift_roster_trace(setup, other, list_path);
  index = other_path ? find_counterpart(roster, index, lift_roster_find(other, other_path)) : -1;
  return index < 0 ? NULL : g_strdup_printf("%s.%d%s", other_path, index + 1, rest);
}
