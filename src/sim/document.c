#include "sim/document.h"

#include "base/text-file.h"
#include "base/words.h"
#include "schema/yaml-tree.h"
#include "sim/setup.h"

#include <stdlib.h>
#include <string.h>

LiftShelf *lift_shelf_new(void) {
  LiftShelf *shelf = g_atomic_rc_box_new(LiftShelf);
  *shelf = (LiftShelf){lift_node_pool_new(),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                       g_ptr_array_new_with_free_func(free), g_string_chunk_new(256)};
  return shelf;
}

LiftShelf *lift_shelf_ref(LiftShelf *shelf) {
  return g_atomic_rc_box_acquire(shelf);
}

static void clear_shelf(void *data) {
  LiftShelf *shelf = data;
  lift_node_pool_free(shelf->pool);
  g_hash_table_unref(shelf->opened);
  g_ptr_array_unref(shelf->files);
  g_string_chunk_free(shelf->folders);
}

void lift_shelf_unref(LiftShelf *shelf) {
  g_atomic_rc_box_release_full(shelf, clear_shelf);
}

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

LiftDocument lift_shelf_parse(LiftShelf *shelf, const char *text, const char *name,
                              LiftProblems *problems) {
  const LiftNode *root = lift_yaml_parse(shelf->pool, text, name, true, problems);
  if (root && root->kind != LIFT_NODE_MAP) {
    lift_problems_error(problems, &root->place, "", "%s",
                        lift_node_is(root, "")
                            ? _("this file is empty. Start it with “vehicle: camera-quad”.")
                            : _("this is no scenario, which holds keys with values, such as "
                                "“vehicle: camera-quad”. Check the file's name."));
    root = NULL;
  }
  return (LiftDocument){root && check_version(root, problems) ? root : NULL, NULL, "."};
}

static void refuse_name(LiftProblems *problems, const char *name, const char *path, LiftTopic topic,
                        const LiftPlace *place) {
  g_autofree char *shown = g_filename_display_name(name);
  g_autofree char *with_suffix = g_strconcat(path, ".lift.yaml", NULL);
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

static char *find_path(const char *name, const char *folder) {
  char *path = g_path_is_absolute(name) || strcmp(folder, ".") == 0
                   ? g_strdup(name)
                   : g_build_filename(folder, name, NULL);
  /* As written on Windows. */
  return g_file_test(path, G_FILE_TEST_EXISTS) ? path : g_strdelimit(path, "\\", '/');
}

static LiftDocument read_document(LiftShelf *shelf, const char *name, LiftTopic topic,
                                  const char *folder, const LiftPlace *place,
                                  LiftProblems *problems) {
  const char *builtin = g_utf8_validate(name, -1, NULL) ? lift_builtin_get_text(topic, name) : NULL;
  if (builtin)
    return lift_shelf_parse(shelf, builtin, name, problems);

  g_autofree char *path = find_path(name, folder);
  if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
    refuse_name(problems, name, path, topic, place);
    return (LiftDocument){0};
  }
  g_autofree char *shown = g_filename_display_name(path);
  g_autoptr(GError) error = NULL;
  g_autofree char *text = lift_text_file_read(path, LIFT_YAML_MAX_BYTES, &error);
  if (!text) {
    lift_problems_error(problems, place, "", "%s: %s", shown, error->message);
    return (LiftDocument){0};
  }

  LiftDocument document = lift_shelf_parse(shelf, text, shown, problems);
  g_autofree char *own_folder = g_path_get_dirname(path);
  document.folder = g_string_chunk_insert(shelf->folders, own_folder);
  char *real_path = realpath(path, NULL);
  if (real_path)
    g_ptr_array_add(shelf->files, real_path);
  document.path = real_path;
  return document;
}

LiftDocument lift_shelf_open(LiftShelf *shelf, const char *name, LiftTopic topic,
                             const char *folder, const LiftPlace *place, LiftProblems *problems) {
  g_autofree char *key = g_strdup_printf("%d %s//%s", topic, folder, name);
  const LiftDocument *known = g_hash_table_lookup(shelf->opened, key);
  if (known)
    return *known;
  LiftDocument document = read_document(shelf, name, topic, folder, place, problems);
  if (document.root)
    g_hash_table_insert(shelf->opened, g_steal_pointer(&key),
                        g_memdup2(&document, sizeof document));
  return document;
}
