#include "edit/roster-edits.h"

#include "base/number.h"
#include "edit/graft.h"
#include "edit/roster.h"
#include "schema/reader.h"
#include "schema/value.h"
#include "schema/yaml-tree.h"
#include "schema/yaml-write.h"

/* From a list's only item to its second, in the unit of what rises. */
static const double first_step = 10;

/* In metres; more than the radius of a usual orbit. */
static const double actor_spacing = 20;

static const LiftNode *read_example(LiftNodePool *pool, const LiftParam *list) {
  g_autoptr(LiftProblems) problems = lift_problems_new();
  return lift_yaml_parse(pool, list->example, NULL, false, problems);
}

/* As the file has it, unless the list is inherited. */
static const LiftNode *get_item(LiftNodePool *pool, const LiftScenario *scenario, const char *path,
                                int index) {
  LiftRoster roster = lift_roster_find(&scenario->setup, path);
  const LiftNode *list = lift_graft_get(scenario->root, path);
  return (list ? list : lift_value_write(pool, roster.param, roster.value))->items[index];
}

static bool has_name(LiftRoster roster, const char *name) {
  for (int i = 0; i < roster.count; i++)
    if (lift_words_equal(name, lift_roster_get_name(roster, i)))
      return true;
  return false;
}

/* "car" and "car-2" both become "car-3" if those two are taken. */
static const LiftNode *name_anew(LiftNodePool *pool, LiftRoster roster, const LiftNode *item) {
  const LiftNode *old = lift_node_find(item, "name");
  if (!old || !has_name(roster, old->text))
    return item;
  g_auto(GStrv) stem = g_regex_split_simple("(?<=.)-\\d+$", old->text, 0, 0);
  for (int number = 2;; number++) {
    g_autofree char *name = g_strdup_printf("%s-%d", *stem, number);
    if (!has_name(roster, name))
      return lift_node_put(pool, item, LIFT_WORDS("name"),
                           lift_node_new_scalar(pool, old->place, name));
  }
}

static bool is_occupied(const LiftActorList *actors, LiftVec3 place) {
  for (int i = 0; i < actors->count; i++) {
    const LiftActorParams *actor = &actors->items[i];
    LiftVec3 start = actor->path.count > 0 ? actor->path.items[0].position : actor->position;
    if (hypot(start.x - place.x, start.y - place.y) < actor_spacing / 2)
      return true;
  }
  return false;
}

/* In a row with the example, to its north. */
static const LiftNode *place_anew(LiftNodePool *pool, const LiftActorList *actors,
                                  const LiftNode *example) {
  const LiftParam *param = lift_section_find(&lift_actor_section, "position").param;
  LiftVec3 place = {g_ascii_strtod(lift_node_find(example, "position")->items[0]->text, NULL), 0,
                    0};
  while (is_occupied(actors, place))
    place.y += actor_spacing;
  return lift_node_put(pool, example, LIFT_WORDS("position"),
                       lift_value_write(pool, param, &place));
}

static int insert(const char *path, int index, const LiftNode *item, LiftEdits *edits) {
  g_autofree char *item_path = lift_roster_dup_item_path(path, index);
  g_autoptr(GString) text = g_string_new(NULL);
  lift_yaml_append(text, item);
  lift_edits_add(edits, (LiftEdit){item_path, text->str, LIFT_EDIT_INSERT});
  return index;
}

/* The item at `base`, with a share of the way from one struct of values to another added to it. */
static const LiftNode *shift(LiftNodePool *pool, const LiftSection *section, const void *base,
                             const void *from, const void *to, double share) {
  g_autofree char *values = g_memdup2(base, section->size);
  for (const LiftParam *param = section->params; param->field; param++) {
    int count = 0;
    double *numbers = lift_param_get_numbers(param, values + param->offset, &count);
    const double *starts = lift_param_get_numbers(param, (char *)from + param->offset, &count);
    const double *ends = lift_param_get_numbers(param, (char *)to + param->offset, &count);
    for (int i = 0; i < count; i++) {
      double sum = lift_unit_from_si(param->unit, numbers[i] + share * (ends[i] - starts[i]));
      numbers[i] = lift_unit_to_si(param->unit, g_ascii_strtod(lift_number_text(sum).text, NULL));
    }
  }
  return lift_value_write(pool, &(LiftParam){.section = section, .size = section->size}, values);
}

/* Without a step to repeat, the example's numbers are one. */
static const LiftNode *continue_only_item(LiftNodePool *pool, LiftRoster roster) {
  const LiftSection *section = roster.param->section;
  g_autofree void *zero = g_malloc0(section->size);
  g_autofree void *step = g_malloc0(section->size);
  g_autoptr(LiftProblems) problems = lift_problems_new();
  lift_reader_read(&(LiftReader){step, section, "", .problems = problems},
                   read_example(pool, roster.param));
  LiftSlot rising = lift_roster_find_rising(roster.param);
  *(double *)lift_slot_get(rising, step) = lift_unit_to_si(rising.param->unit, first_step);
  return shift(pool, section, lift_roster_get_item(roster, 0), zero, step, 1);
}

static const LiftNode *continue_after(LiftNodePool *pool, LiftRoster roster, int index) {
  const LiftSection *section = roster.param->section;
  const void *item = lift_roster_get_item(roster, index);
  if (index + 1 < roster.count)
    return shift(pool, section, item, item, lift_roster_get_item(roster, index + 1), 0.5);
  if (index > 0)
    return shift(pool, section, item, lift_roster_get_item(roster, index - 1), item, 1);
  return continue_only_item(pool, roster);
}

/* The key that the list cancels, if its items have it too. */
static LiftSlot find_stand_in(const LiftParam *list) {
  return list->cancels ? lift_section_find(list->section, list->cancels) : (LiftSlot){0};
}

/* Whether it comes back to its first item, but for what rises. */
static bool is_closed(LiftRoster roster) {
  const char *first = lift_roster_get_item(roster, 0);
  const char *last = lift_roster_get_item(roster, roster.count - 1);
  bool closed = roster.count > 2;
  for (const LiftParam *param = roster.param->section->params; param->field; param++)
    closed &= param->flags & LIFT_RISING ||
              lift_param_equal(param, first + param->offset, last + param->offset);
  return closed;
}

int lift_roster_add(const LiftScenario *scenario, const char *path, LiftEdits *edits) {
  LiftRoster roster = lift_roster_find(&scenario->setup, path);
  if (roster.count > 0 && lift_roster_find_rising(roster.param).param)
    return lift_roster_duplicate(scenario, path, roster.count - 1, edits);

  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  const LiftNode *item = read_example(pool, roster.param);
  if (roster.count == 0 && find_stand_in(roster.param).param) {
    g_autofree char *beside = lift_path_beside(path, roster.param->cancels);
    LiftSlot slot = lift_section_find_path(&lift_setup_section, beside);
    item = lift_node_put(pool, item, LIFT_WORDS(roster.param->cancels),
                         lift_value_write(pool, slot.param, lift_slot_get(slot, &scenario->setup)));
  }
  if (roster.value == &scenario->setup.actors)
    item = place_anew(pool, &scenario->setup.actors, item);
  return insert(path, roster.count, name_anew(pool, roster, item), edits);
}

int lift_roster_duplicate(const LiftScenario *scenario, const char *path, int index,
                          LiftEdits *edits) {
  LiftRoster roster = lift_roster_find(&scenario->setup, path);
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  bool rises = lift_roster_find_rising(roster.param).param != NULL;
  if (rises && index == roster.count - 1 && is_closed(roster))
    index--;
  const LiftNode *item = rises ? continue_after(pool, roster, index)
                               : name_anew(pool, roster, get_item(pool, scenario, path, index));
  return insert(path, index + 1, item, edits);
}

int lift_roster_remove(const LiftScenario *scenario, const char *path, int index,
                       LiftEdits *edits) {
  LiftRoster roster = lift_roster_find(&scenario->setup, path);
  LiftSlot stand_in = find_stand_in(roster.param);
  if (roster.count > 1 || !stand_in.param) {
    g_autofree char *item_path = lift_roster_dup_item_path(path, index);
    lift_edits_add(edits, (LiftEdit){item_path, NULL, LIFT_EDIT_REMOVE});
    return -1;
  }
  g_autofree char *beside = lift_path_beside(path, roster.param->cancels);
  g_autofree char *text =
      lift_value_format(stand_in.param, lift_slot_get(stand_in, lift_roster_get_item(roster, 0)));
  lift_edits_add(edits, (LiftEdit){beside, text, LIFT_EDIT_SET});
  return -1;
}

int lift_roster_move(const char *path, int index, int to, LiftEdits *edits) {
  g_autofree char *item_path = lift_roster_dup_item_path(path, index);
  lift_edits_add(edits, (LiftEdit){item_path, lift_number_text(to + 1).text, LIFT_EDIT_MOVE});
  return to;
}
