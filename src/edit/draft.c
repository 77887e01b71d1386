#include "edit/draft.h"

#include "base/error.h"
#include "base/text-file.h"
#include "edit/links.h"
#include "schema/yaml-rewrite.h"
#include "schema/yaml-tree.h"
#include "schema/yaml-write.h"
#include "sim/layers.h"

#include <string.h>

/* Older versions than fit in this many bytes are forgotten. */
static const size_t most_history = 256 << 20;

struct LiftDraft {
  LiftScenario *scenario;
  LiftScenario *saved; /* as it was opened or last saved */
  char **overrides;    /* that hold for the file until it is saved */
  char *checksum;
  GArray *versions[2]; /* LiftSource, by LiftTravel, the nearest last */
  bool step_is_open;   /* the last edit made a version, which another may continue */
};

static char *sum_up(const char *text) {
  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

static const LiftSource *get_source(const LiftScenario *scenario) {
  return &scenario->document.source;
}

static void restore_lists(LiftSource *source, const LiftNode *root, const LiftDocument *earlier) {
  g_autofree char *text =
      lift_yaml_restore_lists(source->text, root, earlier->source.text, earlier->root);
  if (!text)
    return;
  g_ref_string_release((char *)source->text);
  source->text = g_ref_string_new(text);
}

/* What a scenario's tree would be as a file at the place that `home` gives. `earlier` is a version
 * that the tree has taken nodes from, or NULL. */
static LiftScenario *settle(const LiftScenario *scenario, const LiftNode *root,
                            const LiftSource *home, const LiftDocument *earlier, GError **error) {
  g_auto(LiftSource) source = {lift_links_move(scenario, root, home->folder, error), home->name,
                               home->path, home->folder};
  if (source.text && earlier)
    restore_lists(&source, root, earlier);
  if (source.text && g_ref_string_length(source.text) > LIFT_YAML_MAX_BYTES) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("the file would pass the limit of 64 MiB. Remove some events."));
    return NULL;
  }
  return source.text ? lift_scenario_new(&source, scenario, NULL, false, error) : NULL;
}

static LiftScenario *amend(const LiftScenario *scenario, const LiftScenario *saved,
                           const LiftEdit *edits, int count, GError **error) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  const LiftNode *root = lift_amend(pool, scenario, saved, edits, count, error);
  const LiftDocument *earlier = NULL;
  for (int i = 0; i < count; i++)
    if (edits[i].kind == LIFT_EDIT_RESET && saved != scenario)
      earlier = &saved->document;
  return root ? settle(scenario, root, get_source(scenario), earlier, error) : NULL;
}

static LiftScenario *absorb_overrides(LiftScenario *scenario, GError **error) {
  return *scenario->overrides ? amend(scenario, scenario, NULL, 0, error)
                              : lift_scenario_ref(scenario);
}

/* Then the forms can mark what differs from the built-in one, and the file stays short. */
static LiftScenario *derive_from_builtin(LiftScenario *scenario, GError **error) {
  const LiftSource *source = get_source(scenario);
  for (const LiftHeir *heir = lift_heirs; heir->key && !source->path; heir++)
    if (g_strcmp0(lift_builtin_get_text(heir->topic, source->name), source->text) == 0) {
      g_autofree char *text =
          g_strdup_printf("liftscope: %d\n%s: %s\n", LIFT_FORMAT_VERSION, heir->key, source->name);
      return lift_scenario_parse(text, source->name, (const char *const *)scenario->overrides,
                                 error);
    }
  return lift_scenario_ref(scenario);
}

/* A new vehicle has no base, whose rotor drag and inertia would stay behind unseen when the user
 * enters one of another size. */
LiftScenario *lift_draft_begin(LiftTopic topic, GError **error) {
  static const char vehicle[] =
      "\n  mass: 1.2\n  inertia: [0.012, 0.012, 0.022]\n  layout: x\n  arm_length: 0.225\n"
      "  rotor:\n    thrust_coefficient: 1.4e-5\n    torque_coefficient: 2.3e-7\n"
      "    time_constant: 0.04\n    kv: 700\n    radius: 0.127\n"
      "  drag:\n    frame: [0.015, 0.015, 0.03]\n"
      "  battery:\n    cells: 3\n    capacity: 4000 mAh\n    resistance: 20 mΩ\n    efficiency: "
      "0.7\n";
  static const char scenario[] =
      "\nvehicle: " LIFT_DEFAULT_VEHICLE "\ninitial:\n  position: [0, 0, 2]\n  above_surface: on\n";
  bool is_vehicle = topic == LIFT_TOPIC_VEHICLE;
  const char *name = is_vehicle ? _("My vehicle") : _("My scenario");
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(GString) text = g_string_new("liftscope: " G_STRINGIFY(LIFT_FORMAT_VERSION) "\n");
  lift_yaml_append(g_string_append(text, is_vehicle ? "vehicle:\n  name: " : "title: "),
                   lift_node_new_scalar(pool, (LiftPlace){0}, name));
  return lift_scenario_parse(g_string_append(text, is_vehicle ? vehicle : scenario)->str, name,
                             NULL, error);
}

static void clear_version(void *source) {
  lift_source_clear(source);
}

LiftDraft *lift_draft_new(LiftScenario *scenario, GError **error) {
  g_autoptr(LiftScenario) derived = derive_from_builtin(scenario, error);
  g_autoptr(LiftScenario) whole = derived ? absorb_overrides(derived, error) : NULL;
  if (!whole)
    return NULL;
  LiftDraft *draft = g_new0(LiftDraft, 1);
  draft->scenario = lift_scenario_ref(whole);
  draft->saved = lift_scenario_ref(whole);
  draft->overrides = g_strdupv(scenario->overrides);
  draft->checksum = sum_up(get_source(scenario)->text);
  for (size_t i = 0; i < G_N_ELEMENTS(draft->versions); i++) {
    draft->versions[i] = g_array_new(FALSE, FALSE, sizeof(LiftSource));
    g_array_set_clear_func(draft->versions[i], clear_version);
  }
  return draft;
}

void lift_draft_free(LiftDraft *draft) {
  for (size_t i = 0; i < G_N_ELEMENTS(draft->versions); i++)
    g_array_unref(draft->versions[i]);
  lift_scenario_unref(draft->scenario);
  g_clear_pointer(&draft->saved, lift_scenario_unref);
  g_strfreev(draft->overrides);
  g_free(draft->checksum);
  g_free(draft);
}

static const LiftScenario *get_saved(const LiftDraft *draft) {
  return draft->saved ? draft->saved : draft->scenario;
}

LiftScenario *lift_draft_get_scenario(const LiftDraft *draft) {
  return draft->scenario;
}

const LiftSetup *lift_draft_get_reference(const LiftDraft *draft, const char *path) {
  return lift_amend_get_reference(draft->scenario, get_saved(draft), path);
}

const char *lift_draft_get_path(const LiftDraft *draft) {
  return get_source(draft->scenario)->path;
}

const char *lift_draft_get_checksum(const LiftDraft *draft) {
  return draft->checksum;
}

static bool has_same_text(const LiftScenario *a, const LiftScenario *b) {
  return g_str_equal(get_source(a)->text, get_source(b)->text);
}

bool lift_draft_is_modified(const LiftDraft *draft) {
  return !draft->saved || !has_same_text(draft->scenario, draft->saved);
}

static void remember(GArray *versions, const LiftScenario *scenario) {
  LiftSource version = lift_source_copy(get_source(scenario));
  g_array_append_val(versions, version);
  size_t bytes = 0;
  guint first = versions->len;
  while (first > 0 && bytes < most_history)
    bytes += g_ref_string_length(g_array_index(versions, LiftSource, --first).text);
  g_array_remove_range(versions, 0, first);
}

static void advance(LiftDraft *draft, LiftScenario *scenario, bool continues) {
  bool changes = !has_same_text(draft->scenario, scenario);
  draft->step_is_open &= continues;
  if (changes && !draft->step_is_open)
    remember(draft->versions[LIFT_UNDO], draft->scenario);
  if (changes)
    g_array_set_size(draft->versions[LIFT_REDO], 0);
  draft->step_is_open |= changes;
  lift_scenario_keep(&draft->scenario, scenario);
}

gboolean lift_draft_edit(LiftDraft *draft, const LiftEdit *edits, int count, bool continues,
                         GError **error) {
  draft->step_is_open &= continues;
  g_autoptr(LiftScenario) edited = amend(draft->scenario, get_saved(draft), edits, count, error);
  if (edited)
    advance(draft, edited, continues);
  return edited != NULL;
}

bool lift_draft_can_travel(const LiftDraft *draft, LiftTravel travel) {
  return draft->versions[travel]->len > 0;
}

gboolean lift_draft_travel(LiftDraft *draft, LiftTravel travel, GError **error) {
  GArray *from = draft->versions[travel];
  g_return_val_if_fail(from->len > 0, FALSE);
  /* The file may have been saved elsewhere since. */
  g_autoptr(LiftScenario) then = lift_scenario_new(&g_array_index(from, LiftSource, from->len - 1),
                                                   draft->scenario, NULL, true, error);
  g_autoptr(LiftScenario) now =
      then ? settle(then, then->document.root, get_source(draft->scenario), NULL, error) : NULL;
  if (!now)
    return FALSE;
  g_array_set_size(from, from->len - 1);
  remember(draft->versions[travel == LIFT_UNDO ? LIFT_REDO : LIFT_UNDO], draft->scenario);
  draft->step_is_open = false;
  lift_scenario_keep(&draft->scenario, now);
  return TRUE;
}

static void set_checksum(LiftDraft *draft, char *checksum) {
  g_free(draft->checksum);
  draft->checksum = checksum;
}

static gboolean check_not_a_base(const LiftScenario *scenario, const LiftSource *home,
                                 GError **error) {
  for (guint i = 0; i < scenario->bases->len; i++)
    if (((const LiftDocument *)scenario->bases->pdata[i])->source.path == home->path)
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("%s: this scenario is based on that file. Choose another name."),
                       home->name);
  return home->path == get_source(scenario)->path ||
         lift_scenario_check_output(scenario, home->path, error);
}

gboolean lift_draft_save(LiftDraft *draft, const char *path, GError **error) {
  const LiftScenario *scenario = draft->scenario;
  LiftSource home = path ? lift_source_locate(path) : *get_source(scenario);
  g_return_val_if_fail(home.path, FALSE);
  if (!check_not_a_base(scenario, &home, error))
    return FALSE;
  g_autoptr(LiftScenario) moved = settle(scenario, scenario->document.root, &home, NULL, error);
  if (!moved ||
      !lift_text_file_write(home.path, get_source(moved)->text, get_source(scenario)->path, error))
    return FALSE;
  lift_scenario_keep(&draft->scenario, moved);
  lift_scenario_keep(&draft->saved, moved);
  set_checksum(draft, sum_up(get_source(moved)->text));
  g_clear_pointer(&draft->overrides, g_strfreev);
  draft->step_is_open = false;
  return TRUE;
}

bool lift_draft_is_stale(const LiftDraft *draft) {
  const char *path = lift_draft_get_path(draft);
  if (!path || !g_file_test(path, G_FILE_TEST_EXISTS))
    return false;
  g_autofree char *text = lift_text_file_read(path, LIFT_YAML_MAX_BYTES, NULL);
  g_autofree char *checksum = text ? sum_up(text) : NULL;
  return g_strcmp0(checksum, draft->checksum) != 0;
}

/* The scenario in the file of a source. */
static LiftScenario *read_file(const LiftSource *home, char **overrides, GError **error) {
  g_autofree char *text = lift_text_file_read(home->path, LIFT_YAML_MAX_BYTES, error);
  if (!text) {
    g_prefix_error(error, "%s: ", home->name);
    return NULL;
  }
  g_auto(LiftSource) source = {g_ref_string_new(text), home->name, home->path, home->folder};
  return lift_scenario_new(&source, NULL, (const char *const *)overrides, true, error);
}

gboolean lift_draft_reload(LiftDraft *draft, bool own_file, GError **error) {
  const LiftSource *source = get_source(draft->scenario);
  g_autoptr(LiftScenario) read = own_file ? read_file(source, draft->overrides, error)
                                          : lift_scenario_new(source, NULL, NULL, true, error);
  g_autoptr(LiftScenario) whole = read ? absorb_overrides(read, error) : NULL;
  if (!whole)
    return FALSE;
  advance(draft, whole, false);
  draft->step_is_open = false;
  if (own_file) {
    lift_scenario_keep(&draft->saved, whole);
    set_checksum(draft, sum_up(get_source(read)->text));
  }
  return TRUE;
}

LiftDraft *lift_draft_restore(const LiftSource *source, const char *checksum, GError **error) {
  g_autoptr(LiftScenario) scenario = lift_scenario_new(source, NULL, NULL, true, error);
  LiftDraft *draft = scenario ? lift_draft_new(scenario, error) : NULL;
  if (!draft)
    return NULL;
  set_checksum(draft, g_strdup(checksum));
  lift_scenario_unref(draft->saved);
  draft->saved = source->path ? read_file(source, NULL, NULL) : NULL;
  if (draft->saved && lift_draft_is_modified(draft))
    remember(draft->versions[LIFT_UNDO], draft->saved);
  return draft;
}
