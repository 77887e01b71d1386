#include "mesh/files.h"

#include "base/error.h"
#include "base/input-file.h"
#include "base/text-file.h"
#include "base/words.h"
#include "model-resources.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

LiftModelFormat lift_model_file_get_format(const char *path) {
  const char *suffix = strrchr(path, '.');
  const char *const *patterns = LIFT_WORDS(LIFT_MODEL_PATTERNS);
  for (int i = 0; suffix && patterns[i]; i++)
    if (g_ascii_strcasecmp(suffix, patterns[i] + strlen("*")) == 0)
      return i;
  return LIFT_FORMAT_UNKNOWN;
}

static char *dup_resource_path(const char *path) {
  return g_build_filename("/org/liftscope/models", path + strlen(LIFT_BUILT_IN_MODELS), NULL);
}

static char **list_built_in(const char *folder) {
  g_autofree char *path = dup_resource_path(folder);
  char **names = g_resource_enumerate_children(lift_models_get_resource(), path, 0, NULL);
  for (char **name = names; name && *name; name++)
    (*name)[strcspn(*name, "/")] = '\0';
  return names ? names : g_new0(char *, 1);
}

static char **list_local(const char *path) {
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));)
    g_strv_builder_add(names, name);
  return g_strv_builder_end(names);
}

static int compare_names(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

char **lift_model_file_list(const char *folder) {
  char **names = (lift_model_file_is_built_in(folder) ? list_built_in : list_local)(folder);
  qsort(names, g_strv_length(names), sizeof *names, compare_names);
  return names;
}

static char *fold(const char *name) {
  g_autofree char *valid = g_filename_display_name(name);
  g_autofree char *normal = g_utf8_normalize(valid, -1, G_NORMALIZE_DEFAULT);
  return g_utf8_casefold(normal, -1);
}

static char *find_child(const char *folder, const char *name) {
  g_autofree char *exact = g_build_filename(folder, name, NULL);
  if (g_file_test(exact, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&exact);
  g_autofree char *wanted = fold(name);
  g_auto(GStrv) children = lift_model_file_list(folder);
  for (char **child = children; *child; child++) {
    g_autofree char *folded = fold(*child);
    if (g_str_equal(folded, wanted))
      return g_build_filename(folder, *child, NULL);
  }
  return NULL;
}

static char *follow(const char *folder, char **steps) {
  char *path = g_strdup(folder);
  for (; path && *steps; steps++) {
    g_autofree char *parent = path;
    path = **steps && !g_str_equal(*steps, ".") ? find_child(parent, *steps) : g_strdup(parent);
  }
  if (path && g_file_test(path, G_FILE_TEST_IS_DIR))
    g_clear_pointer(&path, g_free);
  return path;
}

/* Ever fewer of the name's folders are taken, as the others may have stayed on another machine. */
static char *find_written(const char *folder, const char *name) {
  g_auto(GStrv) steps = g_strsplit_set(name, "/\\", 64);
  char *path = *name == '/' ? follow("/", steps) : NULL;
  for (char **step = steps; !path && *step; step++)
    path = follow(folder, step);
  if (!path && *steps)
    path = follow(folder, (char *[]){(char *)"textures", steps[g_strv_length(steps) - 1], NULL});
  return path;
}

char *lift_model_file_find(const char *folder, const char *name) {
  g_autofree char *unescaped = g_uri_unescape_string(name, NULL);
  char *path = find_written(folder, name);
  return path || !unescaped || g_str_equal(name, unescaped) ? path
                                                            : find_written(folder, unescaped);
}

static GBytes *read_open_file(int file, size_t size, size_t most_bytes, GError **error) {
  if (size > most_bytes) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("the file is larger than the limit of %zu MiB. Export it with less detail."),
              most_bytes >> 20);
    return NULL;
  }
  return lift_input_file_read(file, size, error);
}

GBytes *lift_model_file_read(const char *path, size_t most_bytes, GError **error) {
  if (lift_model_file_is_built_in(path)) {
    g_autofree char *resource = dup_resource_path(path);
    return g_resource_lookup_data(lift_models_get_resource(), resource, 0, error);
  }
  size_t size = 0;
  int file = lift_input_file_open(path, &size, error);
  if (file < 0)
    return NULL;
  GBytes *bytes = read_open_file(file, size, most_bytes, error);
  close(file);
  return bytes;
}

char *lift_model_file_read_text(const char *path, size_t most_bytes, GError **error) {
  g_autoptr(GBytes) bytes = lift_model_file_read(path, most_bytes, error);
  return bytes ? lift_text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error)
               : NULL;
}

char *lift_model_file_dup_stem(const char *path) {
  char *name = g_filename_display_basename(path);
  char *dot = strrchr(name, '.');
  if (dot && dot > name)
    *dot = '\0';
  return name;
}
