#include "sim/layers.h"

#include "base/pages.h"
#include "schema/value.h"

#include <string.h>

enum {
  MOST_BASES = 16
};

static const LiftVec3 hover_position = {0, 0, 2};

const LiftHeir lift_heirs[] = {{"vehicle", LIFT_TOPIC_VEHICLE}, {"world", LIFT_TOPIC_WORLD}, {0}};

/* The documents that led to this one by their bases. */
typedef struct Chain {
  const LiftDocument *document;
  const struct Chain *from;
  int length;
} Chain;

typedef struct {
  LiftReader *reader;
  const LiftHeir *heir;
  LiftShelf *shelf;
} Legacy;

static void hear(LiftSlot slot, const char *path, const LiftNode *node, void *data) {
  const LiftReader *reader = data;
  lift_problems_set_origin(reader->problems, path, node->place);
  lift_problems_drop_warnings(reader->problems, path);
  if (!lift_param_is_default(slot.param, lift_slot_get(slot, reader->values)))
    lift_value_doubt(slot.param, path, node, reader->problems);
}

void lift_layers_init_reader(LiftReader *reader, LiftSetup *setup, LiftProblems *problems) {
  *reader = (LiftReader){setup, &lift_setup_section, "", problems, hear, reader, NULL};
}

const LiftHeir *lift_heir_find(const char *path) {
  for (const LiftHeir *heir = lift_heirs; heir->key; heir++)
    if (strchr(path, '.') && lift_path_starts_with(path, heir->key))
      return heir;
  return NULL;
}

const LiftNode *lift_heir_find_base(const LiftHeir *heir, const LiftNode *root) {
  const LiftNode *section = lift_node_find(root, heir->key);
  const LiftNode *base =
      section && section->kind == LIFT_NODE_MAP ? lift_node_find(section, "base") : section;
  return base && !lift_node_is(base, "") && !lift_node_is(base, "none") ? base : NULL;
}

const LiftDocument *lift_heir_open_base(const LiftHeir *heir, const LiftDocument *document,
                                        LiftShelf *shelf, LiftProblems *problems) {
  const LiftNode *name = lift_heir_find_base(heir, document->root);
  if (!name)
    return NULL;
  if (name->kind != LIFT_NODE_SCALAR) {
    lift_problems_error(problems, &name->place, heir->key,
                        _("a list does not belong here. Give one name or path, or keys."));
    return NULL;
  }
  /* What was typed rather than written in the file counts from the working folder. */
  const char *folder = name->place.line > 0 ? document->source.folder : ".";
  return lift_shelf_open(shelf, name->text, heir->topic, folder, &name->place, problems);
}

/* Only one section of a base is used, but a key that slipped out of it must not go unnoticed. */
static void check_whole(LiftProblems *problems, const LiftDocument *document) {
  LiftSetup *scratch = lift_pages_new(sizeof *scratch);
  lift_section_init(&lift_setup_section, scratch);
  lift_reader_read(&(LiftReader){scratch, &lift_setup_section, "", problems, NULL, NULL, NULL},
                   document->root);
  lift_pages_free(scratch, sizeof *scratch);
}

static const char *find_fault(const LiftDocument *base, const LiftHeir *heir, const Chain *chain) {
  for (const Chain *link = chain; link; link = link->from)
    if (base->source.path && base->source.path == link->document->source.path)
      return _("the bases go round in a circle. Base one of them on a built-in name.");
  if (chain->length >= MOST_BASES)
    return _("there are more than the limit of 16 bases in a row. Use fewer.");
  if (!lift_node_find(base->root, heir->key))
    return _("that file has no such section. Name one that has.");
  return NULL;
}

/* The furthest base is read first. */
static bool inherit(const Legacy *legacy, const Chain *chain) {
  const LiftHeir *heir = legacy->heir;
  LiftProblems *problems = legacy->reader->problems;
  const LiftNode *name = lift_heir_find_base(heir, chain->document->root);
  const LiftDocument *base = lift_heir_open_base(heir, chain->document, legacy->shelf, problems);
  if (!base)
    return !name;
  const char *fault = find_fault(base, heir, chain);
  if (fault) {
    lift_problems_error(problems, &name->place, heir->key, "%s", fault);
    return false;
  }

  check_whole(problems, base);
  bool whole = inherit(legacy, &(Chain){base, chain, chain->length + 1});
  const LiftNode *section = lift_node_find(base->root, heir->key);
  legacy->reader->folder = base->source.folder;
  lift_reader_read_path(legacy->reader, heir->key, &section->place, section);
  return whole;
}

bool lift_layers_inherit(LiftReader *reader, const LiftDocument *document, LiftTopic topic,
                         LiftShelf *shelf) {
  LiftSetup *setup = reader->values;
  lift_section_init(&lift_setup_section, setup);
  if (topic != LIFT_TOPIC_SCENARIO)
    setup->initial.position = hover_position;
  setup->initial.above_surface = topic == LIFT_TOPIC_WORLD;

  bool whole = true;
  lift_problems_set_origin(reader->problems, "", document->root->place);
  for (const LiftHeir *heir = lift_heirs; heir->key; heir++) {
    const LiftNode *section = lift_node_find(document->root, heir->key);
    if (section)
      lift_problems_set_origin(reader->problems, heir->key, section->place);
    whole &= inherit(&(Legacy){reader, heir, shelf}, &(Chain){document, NULL, 0});
  }
  reader->folder = document->source.folder;
  return whole;
}

LiftTopic lift_layers_find_topic(const LiftNode *root) {
  const char *const *labels = LIFT_WORDS("liftscope", "title", "description");
  const char *only = NULL;
  for (int i = 0; i < root->count; i += 2) {
    if (lift_words_find(root->items[i]->text, labels) >= 0)
      continue;
    if (only)
      return LIFT_TOPIC_SCENARIO;
    only = root->items[i]->text;
  }
  for (const LiftHeir *heir = lift_heirs; only && heir->key; heir++)
    if (lift_words_equal(only, heir->key))
      return heir->topic;
  return LIFT_TOPIC_SCENARIO;
}
