#include "edit/amend.h"

#include "edit/graft.h"
#include "edit/references.h"
#include "edit/roster.h"
#include "edit/spelling.h"
#include "schema/value.h"
#include "sim/layers.h"

#include <string.h>

/* Each edit changes the tree, and separately the setup that is wanted of it. The two can part: a
 * key under "drag: none" brings back all the inherited drag, and a vehicle that gets a world is a
 * scenario, which starts on the ground. So in the end the tree is read, and told what it lacks. */
typedef struct {
  LiftNodePool *pool;
  const LiftScenario *scenario, *saved;
  LiftShelf *shelf;
  LiftProblems *problems;
  const LiftNode *root;
  LiftSetup wanted;
} Amendment;

static const LiftPlace nowhere;

/* Without a base, a world is still Earth. */
static bool inherits(const LiftScenario *scenario, const char *path) {
  const LiftHeir *heir = lift_heir_find(path);
  return heir && (heir->topic == LIFT_TOPIC_WORLD || lift_heir_find_base(heir, scenario->root));
}

const LiftSetup *lift_amend_get_reference(const LiftScenario *scenario, const LiftScenario *saved,
                                          const char *path) {
  return inherits(scenario, path) ? &scenario->inherited : &saved->setup;
}

static LiftSlot find_slot(const char *path) {
  return lift_section_find_path(&lift_setup_section, path);
}

static void graft(Amendment *amendment, const char *path, const LiftNode *value) {
  amendment->root = lift_graft_put(amendment->pool, amendment->root, path, value);
}

/* One map cannot hold both a key and one that it cancels. */
static void declare(Amendment *amendment, const LiftParam *param, const char *path,
                    const LiftNode *value) {
  graft(amendment, path, value);
  if (value->kind == LIFT_NODE_SCALAR && lift_value_is_reset(param, value->text))
    return;
  const char *neighbours[] = {param->cancels, param->voids};
  for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++) {
    g_autofree char *other = neighbours[i] ? lift_path_beside(path, neighbours[i]) : NULL;
    if (other)
      graft(amendment, other, NULL);
  }
}

static void want(Amendment *amendment, const char *path, const LiftNode *value) {
  LiftReader reader = {
      &amendment->wanted, &lift_setup_section, "", amendment->problems, NULL, NULL, NULL};
  lift_reader_read_path(&reader, path, &nowhere, value);
}

static void read_tree(const Amendment *amendment, LiftSetup *setup, LiftProblems *problems) {
  const LiftScenario *scenario = amendment->scenario;
  LiftDocument document = {scenario->document.source, amendment->root};
  LiftReader reader;
  lift_layers_init_reader(&reader, memset(setup, 0, sizeof *setup), problems);
  lift_layers_inherit(&reader, &document, lift_layers_find_topic(document.root), amendment->shelf);
  lift_reader_read(&reader, document.root);
}

/* The search for a parameter that the tree has wrong. */
typedef struct {
  const LiftSetup *wanted, *read;
  bool only_set;
  char *path;
} Search;

static bool look_for_difference(LiftSlot slot, const char *path, void *data) {
  Search *search = data;
  const void *wanted = lift_slot_get(slot, search->wanted);
  if (search->path || lift_param_equal(slot.param, wanted, lift_slot_get(slot, search->read)))
    return false;
  bool is_default = lift_param_is_default(slot.param, wanted);
  if (lift_param_is_group(slot.param) && !(slot.param->flags & LIFT_OPTIONAL && is_default))
    return true;
  if (!search->only_set || !is_default)
    search->path = g_strdup(path);
  return false;
}

/* Values that are set come first, because they may cancel those that should not be. */
static char *find_difference(const LiftSetup *wanted, const LiftSetup *read) {
  Search search = {wanted, read, true, NULL};
  lift_section_walk(&lift_setup_section, look_for_difference, &search);
  search.only_set = false;
  lift_section_walk(&lift_setup_section, look_for_difference, &search);
  return search.path;
}

/* It ends at a value that no tree can hold, such as an arm length beside a list of rotors. */
static void reconcile(Amendment *amendment) {
  for (;;) {
    g_autoptr(LiftProblems) problems = lift_problems_new();
    LiftSetup read;
    read_tree(amendment, &read, problems);
    g_autofree char *path = find_difference(&amendment->wanted, &read);
    if (!path || lift_problems_has_errors(problems))
      return;
    LiftSlot slot = find_slot(path);
    const LiftNode *value =
        lift_value_write(amendment->pool, slot.param, lift_slot_get(slot, &amendment->wanted));
    if (lift_node_equal(value, lift_graft_get(amendment->root, path)))
      return;
    declare(amendment, slot.param, path, value);
  }
}

/* Taking a base away leaves all values as they are; another base brings its own. */
static void set_base(Amendment *amendment, const char *path, const char *name) {
  reconcile(amendment);
  const LiftHeir *heir = lift_heir_find(path);
  const LiftNode *section = lift_node_find(amendment->root, heir->key);
  bool is_none = lift_words_equal(name, "none");
  graft(amendment, section && section->kind == LIFT_NODE_MAP ? path : heir->key,
        is_none ? NULL : lift_node_new_scalar(amendment->pool, nowhere, name));
  if (is_none)
    return;
  LiftSetup read;
  read_tree(amendment, &read, amendment->problems);
  amendment->wanted.system = read.system;
}

/* An item of an inherited list can change only once the file has the whole list. Returns the list's
 * path, or NULL if the path is in none. */
static char *own_list(Amendment *amendment, const char *path) {
  for (const char *dot = path; (dot = strchr(dot, '.')); dot++) {
    g_autofree char *outer = g_strndup(path, dot - path);
    LiftSlot slot = find_slot(outer);
    if (!slot.param || !(slot.param->flags & LIFT_LIST))
      continue;
    if (!lift_graft_get(amendment->root, outer))
      declare(
          amendment, slot.param, outer,
          lift_value_write(amendment->pool, slot.param, lift_slot_get(slot, &amendment->wanted)));
    return g_steal_pointer(&outer);
  }
  return NULL;
}

static bool is_event(const char *path) {
  return lift_path_starts_with(path, "events");
}

static bool says_nothing(const LiftParam *param, const LiftNode *value) {
  return value->kind == LIFT_NODE_SCALAR &&
         (param->type == LIFT_PARAM_TEXT ? !*value->text : lift_value_is_reset(param, value->text));
}

/* The items of a list inherit nothing, so a key that says nothing can go. `value` may be NULL. */
static void set_in_item(Amendment *amendment, LiftSlot slot, const char *path,
                        const LiftNode *value) {
  if (!value || says_nothing(slot.param, value)) {
    lift_param_reset(slot.param, lift_slot_get(slot, &amendment->wanted));
    graft(amendment, path, NULL);
    return;
  }
  want(amendment, path, value);
  declare(amendment, slot.param, path, value);
}

static bool is_in_item(const Amendment *amendment, const char *path) {
  int index = 0;
  const char *rest = NULL;
  return lift_roster_find_around(&amendment->wanted, path, &index, &rest).param != NULL;
}

static void set(Amendment *amendment, const char *path, const char *text);

static void rewrite_reference(const char *path, const char *text, void *amendment) {
  set(amendment, path, text);
}

static void carry_references(Amendment *amendment, const char *path, const LiftNode *name) {
  if (name && name->kind == LIFT_NODE_SCALAR)
    lift_references_rename(&amendment->wanted, path, name->text, rewrite_reference, amendment);
}

static void set(Amendment *amendment, const char *path, const char *text) {
  const LiftParam *param = lift_graft_find_param(path);
  if (param && param->type == LIFT_PARAM_DIRECTIVE && lift_heir_find(path)) {
    set_base(amendment, path, text);
    return;
  }
  const LiftNode *value =
      lift_value_read_typed(amendment->pool, param, text, nowhere, amendment->problems);
  if (!value)
    return;

  g_free(own_list(amendment, path));
  const LiftNode *old = lift_graft_get(amendment->root, path);
  LiftSlot slot = is_event(path) ? (LiftSlot){0} : find_slot(path);
  if (!old && slot.param && !slot.param->section)
    old = lift_value_write(amendment->pool, slot.param, lift_slot_get(slot, &amendment->wanted));
  if (param)
    value = lift_respell(amendment->pool, param, value, old);
  if (slot.param && is_in_item(amendment, path)) {
    carry_references(amendment, path, value);
    set_in_item(amendment, slot, path, value);
    return;
  }
  if (!is_event(path))
    want(amendment, path, value);

  /* That a value is absent needs saying only if it would be inherited. */
  if (slot.param && value->kind == LIFT_NODE_SCALAR && inherits(amendment->scenario, path) &&
      lift_value_is_reset(slot.param, value->text) &&
      lift_param_is_default(slot.param, lift_slot_get(slot, &amendment->scenario->inherited)))
    graft(amendment, path, NULL);
  else if (slot.param)
    declare(amendment, slot.param, path, value);
  else if (is_event(path))
    graft(amendment, path, value);
}

static void restore(Amendment *amendment, const char *path, const LiftSetup *reference) {
  LiftSlot slot = find_slot(path);
  memcpy(lift_slot_get(slot, &amendment->wanted), lift_slot_get(slot, reference), slot.param->size);
  graft(amendment, path,
        inherits(amendment->scenario, path) ? NULL : lift_graft_get(amendment->saved->root, path));
}

/* From wherever the reference has that item. */
static void restore_in_item(Amendment *amendment, const char *path, const char *origin,
                            const LiftSetup *reference) {
  LiftSlot slot = find_slot(origin);
  const void *old = lift_slot_get(slot, reference);
  const LiftNode *value = NULL;
  if (!inherits(amendment->scenario, path))
    value = lift_graft_get(amendment->saved->root, origin);
  else if (!lift_param_is_default(slot.param, old))
    value = lift_value_write(amendment->pool, slot.param, old);
  carry_references(amendment, path, value);
  set_in_item(amendment, find_slot(path), path, value);
}

static void reset_in_item(Amendment *amendment, const char *path, const LiftSetup *reference) {
  g_autofree char *origin = lift_roster_trace(&amendment->wanted, reference, path);
  g_return_if_fail(origin);
  g_free(own_list(amendment, path));
  restore_in_item(amendment, path, origin, reference);
  const char *cancels = find_slot(path).param->cancels;
  if (!cancels)
    return;
  g_autofree char *cancelled = lift_path_beside(path, cancels);
  g_autofree char *cancelled_origin = lift_path_beside(origin, cancels);
  restore_in_item(amendment, cancelled, cancelled_origin, reference);
}

/* With it goes what it cancels, and what means nothing without one of the two. */
static void reset_value(Amendment *amendment, const char *path) {
  const LiftSetup *reference =
      lift_amend_get_reference(amendment->scenario, amendment->saved, path);
  const LiftParam *param = find_slot(path).param;
  g_return_if_fail(param);
  if (is_in_item(amendment, path)) {
    reset_in_item(amendment, path, reference);
    return;
  }
  restore(amendment, path, reference);
  if (!param->cancels)
    return;
  g_autofree char *cancelled = lift_path_beside(path, param->cancels);
  restore(amendment, cancelled, reference);

  const char *key = param->voids ? param->voids : find_slot(cancelled).param->voids;
  g_autofree char *voided = key ? lift_path_beside(path, key) : NULL;
  LiftSlot slot = voided ? find_slot(voided) : (LiftSlot){0};
  if (slot.param && lift_param_is_set(slot.param, lift_slot_get(slot, reference)) !=
                        lift_param_is_set(slot.param, lift_slot_get(slot, &amendment->wanted)))
    restore(amendment, voided, reference);
}

static void set_name(Amendment *amendment, LiftRename rename, const char *name,
                     const char *spared) {
  g_autofree char *path = g_strdup_printf("%s.%d.name", rename.list, rename.index + 1);
  if (!spared || !(lift_words_equal(path, spared) || lift_path_starts_with(path, spared)))
    set(amendment, path, name);
}

/* The saved file knows items by their old names, so a reset happens under those. Then the new names
 * that it did not reach come back, and each time the references follow. */
static void reset(Amendment *amendment, const char *path) {
  g_autofree LiftSetup *before = g_memdup2(&amendment->wanted, sizeof *before);
  g_autoptr(GArray) renames = lift_roster_list_renames(before, &amendment->saved->setup);
  const LiftRename *rename = (const LiftRename *)renames->data;
  for (guint i = 0; i < renames->len; i++)
    set_name(amendment, rename[i], rename[i].old, NULL);
  reset_value(amendment, path);
  for (guint i = 0; i < renames->len; i++)
    set_name(amendment, rename[i], rename[i].name, path);
}

static void insert(Amendment *amendment, const char *path, const char *text) {
  const char *dot = strrchr(path, '.');
  g_return_if_fail(dot);
  g_autofree char *list_path = g_strndup(path, dot - path);
  const LiftParam *param = find_slot(list_path).param;
  g_return_if_fail(param);
  const LiftNode *list = lift_graft_get(amendment->root, list_path);
  if (!list || list->kind != LIFT_NODE_LIST)
    list = lift_node_new(amendment->pool, nowhere, LIFT_NODE_LIST, NULL, NULL, 0);
  int index = lift_node_parse_index(dot + 1, list->count + 1);
  g_return_if_fail(index >= 0);
  const LiftNode *item =
      lift_value_read_typed(amendment->pool, NULL, text, nowhere, amendment->problems);
  if (item)
    declare(amendment, param, list_path,
            lift_node_splice(amendment->pool, list, index, 0, &item, 1));
}

static void move(Amendment *amendment, const char *path, const char *position) {
  const char *dot = strrchr(path, '.');
  const LiftNode *item = lift_graft_get(amendment->root, path);
  g_return_if_fail(dot && item);
  g_autofree char *list_path = g_strndup(path, dot - path);
  const LiftNode *list = lift_graft_get(amendment->root, list_path);
  int from = lift_node_parse_index(dot + 1, list->count);
  int to = lift_node_parse_index(position, list->count);
  g_return_if_fail(from >= 0 && to >= 0);
  list = lift_node_splice(amendment->pool, list, from, 1, NULL, 0);
  graft(amendment, list_path, lift_node_splice(amendment->pool, list, to, 0, &item, 1));
}

static void note_user(const char *path, const char *text G_GNUC_UNUSED, void *paths) {
  g_ptr_array_add(paths, g_strdup(path));
}

/* Whatever a new name would change refers to the item. */
static void remove_item(Amendment *amendment, const char *path) {
  g_autofree char *name_path = lift_path_join(path, "name");
  g_autoptr(GPtrArray) users = g_ptr_array_new_with_free_func(g_free);
  lift_references_rename(&amendment->wanted, name_path, "?", note_user, users);
  for (guint i = 0; i < users->len; i++) {
    g_autofree char *user = lift_roster_name_path(&amendment->wanted, users->pdata[i]);
    lift_problems_error(amendment->problems, &nowhere, path,
                        _("it is still used in %s. Change that first."),
                        user ? user : (char *)users->pdata[i]);
  }
  graft(amendment, path, NULL);
}

static void change_list(Amendment *amendment, const LiftEdit *edit) {
  g_autofree char *list_path = own_list(amendment, edit->path);
  if (edit->kind == LIFT_EDIT_INSERT)
    insert(amendment, edit->path, edit->text);
  else if (edit->kind == LIFT_EDIT_MOVE)
    move(amendment, edit->path, edit->text);
  else
    remove_item(amendment, edit->path);
  const LiftNode *list = list_path ? lift_graft_get(amendment->root, list_path) : NULL;
  if (list_path)
    want(amendment, list_path,
         list ? list : lift_node_new_scalar(amendment->pool, nowhere, "none"));
}

const LiftNode *lift_amend(LiftNodePool *pool, const LiftScenario *scenario,
                           const LiftScenario *saved, const LiftEdit *edits, int count,
                           GError **error) {
  g_autoptr(LiftProblems) problems = lift_problems_new();
  g_autoptr(LiftShelf) shelf = lift_shelf_new(scenario->bases);
  Amendment amendment = {pool, scenario, saved, shelf, problems, scenario->root, scenario->setup};
  for (const LiftEdit *edit = edits; count-- > 0 && !lift_problems_has_errors(problems); edit++) {
    if (edit->kind == LIFT_EDIT_SET)
      set(&amendment, edit->path, edit->text);
    else if (edit->kind == LIFT_EDIT_RESET)
      reset(&amendment, edit->path);
    else
      change_list(&amendment, edit);
  }
  if (!lift_problems_check_unplaced(problems, error))
    return NULL;
  reconcile(&amendment);
  return amendment.root;
}
