#include "mesh/library.h"

#include "mesh/manifest.h"

#include <string.h>

char *lift_library_dup_folder(void) {
  return g_build_filename(g_get_user_data_dir(), "liftscope", "models", NULL);
}

static void clear_entry(void *data) {
  LiftLibraryEntry *entry = data;
  g_free(entry->name);
  g_free(entry->manifest);
}

static const LiftLibraryEntry *find_named(const GArray *entries, const char *name) {
  for (guint i = 0; i < entries->len; i++)
    if (lift_words_equal(name, g_array_index(entries, LiftLibraryEntry, i).name))
      return &g_array_index(entries, LiftLibraryEntry, i);
  return NULL;
}

static char *choose_name(const GArray *entries, const char *path, const char *folder_name) {
  g_autofree char *text = lift_model_file_read_text(path, LIFT_MANIFEST_MOST_BYTES, NULL);
  g_autoptr(LiftManifest) manifest = text ? lift_manifest_parse(text, "", NULL, NULL) : NULL;
  const char *own = manifest ? manifest->params.name.text : "";
  if (*own && !find_named(entries, own) && !strpbrk(own, "/\\"))
    return g_strdup(own);
  g_autofree char *stem = g_filename_display_name(folder_name);
  char *name = g_strdup(stem);
  for (int i = 2; find_named(entries, name); i++) {
    g_free(name);
    name = g_strdup_printf("%s %d", stem, i);
  }
  return name;
}

static void add_bundles(GArray *entries, const char *folder) {
  g_auto(GStrv) names = lift_model_file_list(folder);
  for (char **name = names; *name; name++) {
    g_autofree char *bundle = g_build_filename(folder, *name, NULL);
    char *path =
        strstr(*name, ".partial-") ? NULL : lift_model_file_find(bundle, LIFT_MANIFEST_NAME);
    if (path)
      g_array_append_vals(entries, &(LiftLibraryEntry){choose_name(entries, path, *name), path}, 1);
  }
}

GArray *lift_library_list(void) {
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(LiftLibraryEntry));
  g_array_set_clear_func(entries, clear_entry);
  g_autofree char *folder = lift_library_dup_folder();
  add_bundles(entries, LIFT_BUILT_IN_MODELS);
  add_bundles(entries, folder);
  return entries;
}

char *lift_library_find(const char *name) {
  if (strpbrk(name, "/\\"))
    return NULL;
  g_autoptr(GArray) entries = lift_library_list();
  const LiftLibraryEntry *named = find_named(entries, name);
  for (guint i = 0; !named && i < entries->len; i++) {
    const LiftLibraryEntry *entry = &g_array_index(entries, LiftLibraryEntry, i);
    g_autofree char *folder = g_path_get_dirname(entry->manifest);
    named = lift_words_equal(name, strrchr(folder, '/') + 1) ? entry : NULL;
  }
  return named ? g_strdup(named->manifest) : NULL;
}

const char *lift_library_locate(const char *source) {
  if (!*source || g_path_is_absolute(source))
    return *source ? g_intern_string(source) : NULL;
  g_autofree char *manifest = lift_library_find(source);
  return manifest && !lift_model_file_is_built_in(manifest) ? g_intern_string(manifest) : NULL;
}

char *lift_library_explain_absence(const char *source) {
  if (strstr(source, "://"))
    return g_strdup(_("only local files are read. Download it first."));
  if (strpbrk(source, "/\\") || lift_model_file_get_format(source) != LIFT_FORMAT_UNKNOWN)
    return g_strdup(_("there is no such file. Check its name and its folder."));
  g_autoptr(GArray) entries = lift_library_list();
  g_autofree const char **names = g_new0(const char *, entries->len + 1);
  for (guint i = 0; i < entries->len; i++)
    names[i] = g_array_index(entries, LiftLibraryEntry, i).name;
  g_autofree char *remedy = lift_words_suggest(source, names);
  return g_strdup_printf(_("no file and no bundle has this name. %s"), remedy);
}

char *lift_library_dup_place(const char *name) {
  g_autofree char *library = lift_library_dup_folder();
  g_autofree char *safe = g_strdelimit(g_strdup(name), "/\\:*?\"<>|.", '-');
  return g_build_filename(library, safe, NULL);
}

static bool is_taken(const char *name) {
  g_autofree char *manifest = lift_library_find(name);
  g_autofree char *place = lift_library_dup_place(name);
  return manifest || g_file_test(place, G_FILE_TEST_EXISTS);
}

char *lift_library_dup_free_name(const char *name) {
  LiftName whole;
  lift_name_set(&whole, name);
  const char *room = whole.text + LIFT_MAX_NAME - 8; /* for a number */
  *g_utf8_find_prev_char(whole.text, room) = '\0';
  const char *stem = g_strstrip(g_strdelimit(whole.text, "/\\", '-'));
  char *free_name = g_strdup(stem);
  for (int i = 2; is_taken(free_name); i++) {
    g_free(free_name);
    free_name = g_strdup_printf("%s %d", stem, i);
  }
  return free_name;
}
