#include "sim/document.h"

#include "base/input-file.h"
#include "base/text-file.h"
#include "base/words.h"
#include "schema/yaml-tree.h"
#include "sim/setup.h"

#include <string.h>

/* Counted by reference. */
typedef struct {
  LiftDocument document;
  LiftNodePool *pool;
  LiftProblems *problems; /* of parsing it */
  char *key;              /* what a shelf was asked for */
} Volume;

struct LiftShelf {
  GPtrArray *volumes;
  GPtrArray *opened; /* borrows those that were asked for */
};

/* A later format may have keys that we would call unknown, so this comes before all else. */
static bool check_version(const LiftNode *root, LiftProblems *problems) {
  const LiftNode *version = lift_node_find(root, "liftscope");
  if (!version || version->kind != LIFT_NODE_SCALAR ||
      !(g_ascii_strtod(version->text, NULL) >= LIFT_FORMAT_VERSION + 1))
    return true;
  lift_problems_error(problems, &version->place, "",
                      _("this file is of format %s, and this Liftscope reads format %d. Install a "
                        "newer Liftscope."),
                      lift_words_excerpt(version->text).text, LIFT_FORMAT_VERSION);
  return false;
}

const LiftNode *lift_source_parse(const LiftSource *source, LiftNodePool *pool,
                                  LiftProblems *problems) {
  const LiftNode *root = lift_yaml_parse(pool, source->text, source->name, true, problems);
  if (root && root->kind != LIFT_NODE_MAP) {
    lift_problems_error(problems, &root->place, "", "%s",
                        lift_node_is(root, "")
                            ? _("this file is empty. Start it with “vehicle: camera-quad”.")
                            : _("this is no scenario, which holds keys with values, such as "
                                "“vehicle: camera-quad”. Check the file's name."));
    root = NULL;
  }
  return root && check_version(root, problems) ? root : NULL;
}

static void refuse_name(LiftProblems *problems, const char *name, const char *path, LiftTopic topic,
                        const LiftPlace *place) {
  g_autofree char *shown = g_filename_display_name(name);
  g_autofree char *with_suffix = g_strconcat(path, LIFT_SUFFIX, NULL);
  g_auto(GStrv) names = lift_builtin_list(topic);
  g_autofree char *remedy = NULL;
  if (g_file_test(with_suffix, G_FILE_TEST_IS_REGULAR))
    remedy = g_strdup_printf(_("Did you mean “%s.lift.yaml”?"), shown);
  else if (strstr(name, "://"))
    remedy = g_strdup(_("Only local files are read: download it first."));
  else if (strpbrk(name, "./"))
    remedy = g_strdup(place && place->line > 0 ? _("A path counts from the file that names it.")
                                               : _("Check its path."));
  else
    remedy = lift_words_suggest(shown, (const char *const *)names);
  lift_problems_error(problems, place, "", _("“%s” is neither a file nor built in. %s"), shown,
                      remedy);
}

LiftSource lift_source_locate(const char *path) {
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *resolved = lift_input_file_resolve(path);
  return (LiftSource){NULL, g_intern_string(name), g_intern_string(resolved),
                      g_intern_string(folder)};
}

LiftSource lift_source_read(const char *name, LiftTopic topic, const char *folder,
                            const LiftPlace *place, LiftProblems *problems) {
  const char *builtin = g_utf8_validate(name, -1, NULL) ? lift_builtin_get_text(topic, name) : NULL;
  if (builtin)
    return (LiftSource){g_ref_string_new(builtin), g_intern_string(name), NULL,
                        g_intern_string(".")};

  g_autofree char *path = lift_input_file_find(name, folder);
  if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
    refuse_name(problems, name, path, topic, place);
    return (LiftSource){0};
  }
  LiftSource source = lift_source_locate(path);
  g_autoptr(GError) error = NULL;
  g_autofree char *text = lift_text_file_read(path, LIFT_YAML_MAX_BYTES, &error);
  if (text)
    source.text = g_ref_string_new(text);
  else
    lift_problems_error(problems, place, "", "%s: %s", source.name, error->message);
  return source;
}

LiftSource lift_source_copy(const LiftSource *source) {
  g_ref_string_acquire(source->text);
  return *source;
}

void lift_source_clear(LiftSource *source) {
  g_clear_pointer(&source->text, g_ref_string_release);
}

static void clear_volume(void *data) {
  Volume *volume = data;
  lift_source_clear(&volume->document.source);
  lift_node_pool_free(volume->pool);
  lift_problems_free(volume->problems);
  g_free(volume->key);
}

static void release_volume(void *volume) {
  g_atomic_rc_box_release_full(volume, clear_volume);
}

static Volume *volume_new(const LiftSource *source) {
  Volume *volume = g_atomic_rc_box_new0(Volume);
  volume->pool = lift_node_pool_new();
  volume->problems = lift_problems_new();
  volume->document = (LiftDocument){lift_source_copy(source),
                                    lift_source_parse(source, volume->pool, volume->problems)};
  return volume;
}

const LiftDocument *lift_document_new(const LiftSource *source) {
  return &volume_new(source)->document;
}

const LiftDocument *lift_document_ref(const LiftDocument *document) {
  return g_atomic_rc_box_acquire((void *)document);
}

void lift_document_unref(const LiftDocument *document) {
  release_volume((void *)document);
}

void lift_document_report(const LiftDocument *document, LiftProblems *problems) {
  lift_problems_add_all(problems, ((const Volume *)document)->problems);
}

static GPtrArray *share(const GPtrArray *volumes) {
  GPtrArray *copy = g_ptr_array_new_with_free_func(release_volume);
  for (guint i = 0; volumes && i < volumes->len; i++)
    g_ptr_array_add(copy, g_atomic_rc_box_acquire(volumes->pdata[i]));
  return copy;
}

LiftShelf *lift_shelf_new(const GPtrArray *documents) {
  return g_memdup2(&(LiftShelf){share(documents), g_ptr_array_new()}, sizeof(LiftShelf));
}

void lift_shelf_free(LiftShelf *shelf) {
  g_ptr_array_unref(shelf->volumes);
  g_ptr_array_unref(shelf->opened);
  g_free(shelf);
}

GPtrArray *lift_shelf_lend(const LiftShelf *shelf) {
  return share(shelf->opened);
}

static gboolean has_key(const void *volume, const void *key) {
  return g_str_equal(((const Volume *)volume)->key, key);
}

const LiftDocument *lift_shelf_open(LiftShelf *shelf, const char *name, LiftTopic topic,
                                    const char *folder, const LiftPlace *place,
                                    LiftProblems *problems) {
  g_autofree char *key = g_strdup_printf("%d %s//%s", topic, folder, name);
  guint index = shelf->volumes->len;
  if (!g_ptr_array_find_with_equal_func(shelf->volumes, key, has_key, &index)) {
    g_auto(LiftSource) source = lift_source_read(name, topic, folder, place, problems);
    if (!source.text)
      return NULL;
    Volume *fresh = volume_new(&source);
    if (!fresh->document.root) {
      lift_document_report(&fresh->document, problems);
      release_volume(fresh);
      return NULL;
    }
    fresh->key = g_steal_pointer(&key);
    g_ptr_array_add(shelf->volumes, fresh);
  }
  Volume *volume = shelf->volumes->pdata[index];
  if (!g_ptr_array_find(shelf->opened, volume, NULL))
    g_ptr_array_add(shelf->opened, volume);
  lift_document_report(&volume->document, problems);
  return &volume->document;
}
