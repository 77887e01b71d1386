#include "sim/scenario.h"

#include "base/error.h"
#include "base/words.h"
#include "sim/check.h"
#include "sim/override.h"

#include <string.h>
#include <sys/stat.h>

enum {
  MOST_BASES = 16
};

static const LiftVec3 hover_position = {0, 0, 2};

/* A section that can have a base. */
typedef struct {
  const char *key;
  LiftTopic topic;
} Heir;

static const Heir heirs[] = {{"vehicle", LIFT_TOPIC_VEHICLE}, {"world", LIFT_TOPIC_WORLD}};

/* The documents that led to this one by their bases. */
typedef struct Chain {
  const LiftDocument *document;
  const struct Chain *from;
  int length;
} Chain;

static void note_origin(LiftSlot slot G_GNUC_UNUSED, const char *path, const LiftNode *node,
                        void *problems) {
  lift_problems_set_origin(problems, path, node->place);
}

static const LiftNode *find_base(const LiftNode *section) {
  const LiftNode *base =
      section && section->kind == LIFT_NODE_MAP ? lift_node_find(section, "base") : section;
  return base && !lift_node_is(base, "") && !lift_node_is(base, "none") ? base : NULL;
}

/* Only one section of a base is used, but a key that slipped out of it must not go unnoticed. */
static void check_whole(LiftProblems *problems, const LiftDocument *document) {
  g_autofree LiftSetup *scratch = g_new(LiftSetup, 1);
  lift_section_reset(&lift_setup_section, scratch);
  lift_reader_read(&(LiftReader){scratch, &lift_setup_section, "", problems, NULL, NULL},
                   document->root);
}

static const char *find_fault(const LiftDocument *base, const Heir *heir, const Chain *chain) {
  for (const Chain *link = chain; link; link = link->from)
    if (base->path && g_strcmp0(base->path, link->document->path) == 0)
      return _("the bases go round in a circle. Base one of them on a built-in name.");
  if (chain->length >= MOST_BASES)
    return _("there are more than the limit of 16 bases in a row. Use fewer.");
  if (!lift_node_find(base->root, heir->key))
    return _("that file has no such section. Name one that has.");
  return NULL;
}

/* Reads what a document's section inherits, the furthest base first. */
static void inherit(LiftShelf *shelf, const LiftReader *reader, const Heir *heir,
                    const Chain *chain) {
  LiftProblems *problems = reader->problems;
  const LiftNode *name = find_base(lift_node_find(chain->document->root, heir->key));
  if (!name)
    return;
  if (name->kind != LIFT_NODE_SCALAR) {
    lift_problems_error(problems, &name->place, heir->key,
                        _("a list does not belong here. Give one name or path, or keys."));
    return;
  }

  const char *folder = name->place.line > 0 ? chain->document->folder : ".";
  LiftDocument base =
      lift_shelf_open(shelf, name->text, heir->topic, folder, &name->place, problems);
  const char *fault = base.root ? find_fault(&base, heir, chain) : NULL;
  if (fault)
    lift_problems_error(problems, &name->place, heir->key, "%s", fault);
  else if (base.root)
    check_whole(problems, &base);
  if (lift_problems_has_errors(problems))
    return;

  inherit(shelf, reader, heir, &(Chain){&base, chain, chain->length + 1});
  const LiftNode *section = lift_node_find(base.root, heir->key);
  lift_reader_read_path(reader, heir->key, &section->place, section);
}

static LiftTopic find_topic(const LiftNode *root) {
  const char *const *labels = LIFT_WORDS("liftscope", "title", "description");
  const char *only = NULL;
  for (int i = 0; i < root->count; i += 2) {
    if (lift_words_find(root->items[i]->text, labels) >= 0)
      continue;
    if (only)
      return LIFT_TOPIC_SCENARIO;
    only = root->items[i]->text;
  }
  for (size_t i = 0; only && i < G_N_ELEMENTS(heirs); i++)
    if (lift_words_equal(only, heirs[i].key))
      return heirs[i].topic;
  return LIFT_TOPIC_SCENARIO;
}

static void read_setup(LiftScenario *scenario, const LiftDocument *document,
                       const LiftOverrider *overrider) {
  LiftProblems *problems = overrider->problems;
  LiftSetup *setup = &scenario->setup;
  LiftReader reader = {setup, &lift_setup_section, "", problems, note_origin, problems};
  lift_section_reset(&lift_setup_section, setup);
  if (scenario->topic != LIFT_TOPIC_SCENARIO)
    setup->initial.position = hover_position;

  lift_problems_set_origin(problems, "", document->root->place);
  for (const Heir *heir = heirs; heir < heirs + G_N_ELEMENTS(heirs); heir++) {
    const LiftNode *section = lift_node_find(document->root, heir->key);
    if (section)
      lift_problems_set_origin(problems, heir->key, section->place);
    inherit(scenario->shelf, &reader, heir, &(Chain){document, NULL, 0});
  }
  lift_reader_read(&reader, document->root);
  for (char **override = scenario->overrides; *override; override++)
    lift_override_setup(overrider, &reader, *override);

  if (!lift_problems_has_errors(problems) && !lift_node_find(document->root, "vehicle"))
    lift_problems_error(problems, NULL, "",
                        _("there is no vehicle. Add one, such as “vehicle: camera-quad”."));
}

static void read_scenario(LiftScenario *scenario, const LiftOverrider *overrider) {
  LiftProblems *problems = overrider->problems;
  LiftDocument document = scenario->document;
  scenario->topic = find_topic(document.root);
  if (scenario->topic == LIFT_TOPIC_WORLD)
    document.root = lift_override_tree(overrider, document.root, "vehicle=" LIFT_DEFAULT_VEHICLE);
  for (char **override = scenario->overrides; *override; override++)
    document.root = lift_override_tree(overrider, document.root, *override);

  read_setup(scenario, &document, overrider);
  if (!lift_problems_has_errors(problems))
    lift_check_setup(&scenario->setup, problems);
  if (!lift_problems_has_errors(problems))
    scenario->script =
        lift_script_new(lift_node_find(document.root, "events"), &scenario->setup, problems);
}

/* All that a scenario is made from. */
typedef struct {
  const char *name;
  LiftShelf *shelf;
  LiftDocument document;
  const char *const *overrides;
  const char *override_source; /* in messages; NULL for a form */
} Recipe;

static LiftScenario *make_scenario(const Recipe *recipe, LiftProblems *problems, GError **error) {
  g_autoptr(LiftScenario) scenario = g_atomic_rc_box_new0(LiftScenario);
  scenario->name = g_filename_display_name(recipe->name);
  scenario->shelf = lift_shelf_ref(recipe->shelf);
  scenario->document = recipe->document;
  scenario->overrides =
      recipe->overrides ? g_strdupv((char **)recipe->overrides) : g_new0(char *, 1);
  if (recipe->document.root)
    read_scenario(scenario,
                  &(LiftOverrider){recipe->shelf->pool, {recipe->override_source, 0, 0}, problems});
  scenario->warnings = lift_problems_dup_warnings(problems);
  return lift_problems_check(problems, error) ? g_steal_pointer(&scenario) : NULL;
}

LiftScenario *lift_scenario_load(const char *source, const char *const *overrides, GError **error) {
  g_autoptr(LiftShelf) shelf = lift_shelf_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  LiftDocument document = lift_shelf_open(shelf, source, LIFT_TOPIC_ANY, ".", NULL, problems);
  return make_scenario(&(Recipe){source, shelf, document, overrides, "--set"}, problems, error);
}

LiftScenario *lift_scenario_parse(const char *text, const char *name, const char *const *overrides,
                                  GError **error) {
  g_autoptr(LiftShelf) shelf = lift_shelf_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  LiftDocument document = lift_shelf_parse(shelf, text, name, problems);
  return make_scenario(&(Recipe){name, shelf, document, overrides, "--set"}, problems, error);
}

LiftScenario *lift_scenario_edit(const LiftScenario *scenario, const char *path, const char *text,
                                 GError **error) {
  g_autoptr(LiftProblems) problems = lift_problems_new();
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_autofree char *assignment = g_strconcat(path, "=", text, NULL);
  g_strv_builder_addv(builder, (const char **)scenario->overrides);
  g_strv_builder_add(builder, assignment);
  g_auto(GStrv) overrides = g_strv_builder_end(builder);
  return make_scenario(&(Recipe){scenario->name, scenario->shelf, scenario->document,
                                 (const char *const *)overrides, NULL},
                       problems, error);
}

LiftScenario *lift_scenario_ref(LiftScenario *scenario) {
  return g_atomic_rc_box_acquire(scenario);
}

static void clear_scenario(void *data) {
  LiftScenario *scenario = data;
  g_free(scenario->name);
  g_clear_pointer(&scenario->script, lift_script_free);
  g_strfreev(scenario->warnings);
  lift_shelf_unref(scenario->shelf);
  g_strfreev(scenario->overrides);
}

void lift_scenario_unref(LiftScenario *scenario) {
  g_atomic_rc_box_release_full(scenario, clear_scenario);
}

const char *lift_scenario_get_title(const LiftScenario *scenario) {
  const char *vehicle = scenario->setup.system.vehicle.name.text;
  if (*scenario->setup.title.text)
    return scenario->setup.title.text;
  if (*vehicle && scenario->topic == LIFT_TOPIC_VEHICLE)
    return vehicle;
  const char *slash = strrchr(scenario->name, '/');
  return slash ? slash + 1 : scenario->name;
}

gboolean lift_scenario_check_output(const LiftScenario *scenario, const char *path,
                                    GError **error) {
  struct stat output;
  struct stat input;
  if (stat(path, &output) != 0)
    return TRUE;
  const GPtrArray *files = scenario->shelf->files;
  for (guint i = 0; i < files->len; i++)
    if (stat(files->pdata[i], &input) == 0 && input.st_dev == output.st_dev &&
        input.st_ino == output.st_ino)
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("%s: this output is also an input. Choose another name."), path);
  return TRUE;
}
