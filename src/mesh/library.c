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

/* One that any file system takes. */
static char *name_folder(const char *name) {
  return g_strdelimit(g_strdup(name), "/\\:*?\"<>|.", '-');
}

static char *dup_folder_name(const LiftLibraryEntry *entry) {
  g_autofree char *folder = g_path_get_dirname(entry->manifest);
  return g_filename_display_basename(folder);
}

/* Under their object names, which may be empty or the same. */
static void add_bundles(GArray *entries, const char *folder) {
  g_auto(GStrv) names = lift_model_file_list(folder);
  for (char **name = names; *name; name++) {
    g_autofree char *bundle = g_build_filename(folder, *name, NULL);
    char *path =
        strstr(*name, ".partial-") ? NULL : lift_model_file_find(bundle, LIFT_MANIFEST_NAME);
    if (!path)
      continue;
    g_autofree char *text = lift_model_file_read_text(path, LIFT_MANIFEST_MOST_BYTES, NULL);
    g_autoptr(LiftManifest) manifest = text ? lift_manifest_parse(text, "", NULL, NULL) : NULL;
    LiftLibraryEntry entry = {g_strdup(manifest ? manifest->params.name.text : ""), path};
    g_array_append_val(entries, entry);
  }
}

/* Takes the name if it is free. */
static bool claim(GHashTable *taken, const char *name) {
  return *name && !strpbrk(name, "/\\") && g_hash_table_add(taken, lift_words_fold(name));
}

static void rename_after_folder(LiftLibraryEntry *entry, GHashTable *taken) {
  g_autofree char *stem = g_strdelimit(dup_folder_name(entry), "\\", '-');
  int number = 1;
  do {
    g_free(entry->name);
    entry->name = number == 1 ? g_strdup(stem) : g_strdup_printf("%s %d", stem, number);
    number++;
  } while (!claim(taken, entry->name));
}

/* A bundle in a folder of its own name comes first, so that a copy cannot take the name from it. */
static void settle_names(GArray *entries) {
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree bool *settled = g_new(bool, entries->len);
  for (guint i = 0; i < entries->len; i++) {
    const LiftLibraryEntry *entry = &g_array_index(entries, LiftLibraryEntry, i);
    g_autofree char *folder_name = dup_folder_name(entry);
    g_autofree char *own_folder_name = name_folder(entry->name);
    settled[i] = lift_words_equal(folder_name, own_folder_name) && claim(taken, entry->name);
  }
  for (guint i = 0; i < entries->len; i++) {
    LiftLibraryEntry *entry = &g_array_index(entries, LiftLibraryEntry, i);
    if (!settled[i] && !claim(taken, entry->name))
      rename_after_folder(entry, taken);
  }
}

GArray *lift_library_list(void) {
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(LiftLibraryEntry));
  g_array_set_clear_func(entries, clear_entry);
  g_autofree char *folder = lift_library_dup_folder();
  add_bundles(entries, LIFT_BUILT_IN_MODELS);
  add_bundles(entries, folder);
  settle_names(entries);
  return entries;
}

const char *lift_library_look_up(const GArray *entries, const char *name) {
  const char *by_folder = NULL;
  for (guint i = 0; i < entries->len; i++) {
    const LiftLibraryEntry *entry = &g_array_index(entries, LiftLibraryEntry, i);
    g_autofree char *folder_name = dup_folder_name(entry);
    if (lift_words_equal(name, entry->name))
      return entry->manifest;
    by_folder = lift_words_equal(name, folder_name) ? entry->manifest : by_folder;
  }
  return by_folder;
}

char *lift_library_find(const char *name) {
  g_autoptr(GArray) entries = strpbrk(name, "/\\") ? NULL : lift_library_list();
  return entries ? g_strdup(lift_library_look_up(entries, name)) : NULL;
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
  g_autofree char *safe = name_folder(name);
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
