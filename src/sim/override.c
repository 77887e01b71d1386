#include "sim/override.h"

#include "base/error.h"
#include "base/words.h"
#include "schema/value.h"
#include "sim/setup.h"

#include <string.h>

typedef struct {
  char *path;
  char **keys;
  const LiftParam *param; /* NULL if the path names none, or only a part of one */
  const char *text;
} Assignment;

static void assignment_clear(Assignment *assignment) {
  g_free(assignment->path);
  g_strfreev(assignment->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Assignment, assignment_clear)

gboolean lift_override_check(const char *text, GError **error) {
  return (strchr(text, '=') && *text != '=' && g_utf8_validate(text, -1, NULL)) ||
         lift_fail(error, LIFT_ERROR_USAGE,
                   _("“%s” is not PATH=VALUE. Write it like vehicle.mass=2kg."), text);
}

static Assignment split(const char *text) {
  size_t length = strcspn(text, "=");
  char *path = g_strstrip(g_strndup(text, length));
  return (Assignment){path, lift_setup_split_path(*path ? path : "."),
                      lift_section_find_path(&lift_setup_section, path).param,
                      text + length + (text[length] == '=')};
}

static const LiftNode *parse_value(const LiftOverrider *overrider, const Assignment *assignment) {
  return lift_value_read_typed(overrider->pool, assignment->param, assignment->text,
                               overrider->place, overrider->problems);
}

static bool is_directive(const Assignment *assignment) {
  return (assignment->param && assignment->param->type == LIFT_PARAM_DIRECTIVE) ||
         lift_words_equal(assignment->keys[0], "events");
}

static bool can_have_base(const Assignment *assignment) {
  const LiftParam *param = assignment->param;
  return param && param->section && lift_section_find(param->section, "base").param;
}

/* A name replaces the whole section. A map is laid over it later, so only its base is wanted now.
 */
static const LiftNode *put_base(LiftNodePool *pool, const LiftNode *root, const char *key,
                                const LiftNode *value) {
  const LiftNode *base = lift_node_find(value, "base");
  if (value->kind != LIFT_NODE_MAP)
    return lift_node_put(pool, root, LIFT_WORDS(key), value);
  if (base)
    return lift_node_put(pool, root, LIFT_WORDS(key, "base"), base);
  return root;
}

const LiftNode *lift_override_tree(const LiftOverrider *overrider, const LiftNode *root,
                                   const char *text) {
  g_auto(Assignment) assignment = split(text);
  const LiftNode *value = is_directive(&assignment) || can_have_base(&assignment)
                              ? parse_value(overrider, &assignment)
                              : NULL;
  if (!value)
    return root;
  const LiftNode *changed =
      can_have_base(&assignment)
          ? put_base(overrider->pool, root, assignment.path, value)
          : lift_node_put(overrider->pool, root, (const char *const *)assignment.keys, value);
  if (!changed)
    lift_problems_error(overrider->problems, &overrider->place, assignment.path,
                        _("there is no such item. Count a list's items from 1."));
  return changed ? changed : root;
}

/* Lists the rotors of a layout, so that one of them can be changed. */
static void spell_out_layout(LiftAirframe *airframe) {
  if (airframe->layout < 0 || !lift_given(airframe->arm_length))
    return;
  airframe->rotors = lift_airframe_get_mounts(airframe);
  airframe->layout = -1;
  airframe->arm_length = NAN;
}

/* "phases.crest.distance=20" with the number of the item that has this name. */
static char *count_named_item(const LiftSetup *setup, const char *text) {
  g_auto(GStrv) parts = g_strsplit(text, ".", 3);
  LiftSlot list =
      g_strv_length(parts) == 3 ? lift_section_find(&lift_setup_section, parts[0]) : (LiftSlot){0};
  if (!list.param || !(list.param->flags & LIFT_LIST) || g_ascii_isdigit(*parts[1]))
    return g_strdup(text);
  LiftSlot name = lift_section_find(list.param->section, "name");
  const char *items = lift_slot_get(list, setup);
  for (int i = 0; name.param && i < *(const int *)items; i++)
    if (g_str_equal(items + lift_param_item_offset(list.param, i) + name.offset, parts[1]))
      return g_strdup_printf("%s.%d.%s", parts[0], i + 1, parts[2]);
  return g_strdup(text);
}

void lift_override_setup(const LiftOverrider *overrider, const LiftReader *reader,
                         const char *text) {
  g_autofree char *counted = count_named_item(reader->values, text);
  g_auto(Assignment) assignment = split(counted);
  const LiftNode *value = is_directive(&assignment) ? NULL : parse_value(overrider, &assignment);
  if (!value || (can_have_base(&assignment) && value->kind != LIFT_NODE_MAP))
    return;
  if (g_strv_length(assignment.keys) > 2 && lift_words_equal(assignment.keys[1], "rotors"))
    spell_out_layout(&((LiftSetup *)reader->values)->system.vehicle.airframe);
  lift_reader_read_path(reader, assignment.path, &overrider->place, value);
}
