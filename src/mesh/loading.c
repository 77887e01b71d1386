#include "mesh/loading.h"

#include "base/error.h"
#include "base/input-file.h"
#include "mesh/library.h"

#include <string.h>

/* Formats that people bring, and that get advice in place of a complaint about YAML. */
#define FOREIGN_SUFFIXES                                                                          \
  LIFT_WORDS(".fbx", ".step", ".stp", ".iges", ".igs", ".3ds", ".3mf", ".blend", ".ply", ".usdz", \
             ".mtl")

typedef struct {
  LiftModelOrigin origin;
  LiftManifest *manifest;
  char *materials;
  GPtrArray *warnings;
} Loading;

static void clear_loading(Loading *loading) {
  lift_model_origin_clear(&loading->origin);
  g_clear_pointer(&loading->manifest, lift_manifest_free);
  g_clear_pointer(&loading->materials, g_free);
  g_clear_pointer(&loading->warnings, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Loading, clear_loading)

static bool is_manifest(const char *path) {
  const char *suffix = strrchr(path, '.');
  return suffix && g_ascii_strcasecmp(suffix, ".xml") == 0;
}

/* NULL unless there is exactly one. */
static char *find_only_geometry(const char *folder) {
  g_auto(GStrv) names = lift_model_file_list(folder);
  const char *found = NULL;
  for (char **name = names; *name; name++) {
    if (lift_model_file_get_format(*name) == LIFT_FORMAT_UNKNOWN)
      continue;
    if (found)
      return NULL;
    found = *name;
  }
  return found ? g_build_filename(folder, found, NULL) : NULL;
}

bool lift_model_recognize(const char *source) {
  const char *suffix = strrchr(source, '.');
  if (lift_model_file_get_format(source) != LIFT_FORMAT_UNKNOWN || is_manifest(source) ||
      (suffix && lift_words_find(suffix, FOREIGN_SUFFIXES) >= 0))
    return true;
  g_autofree char *own = lift_model_file_find(source, LIFT_MANIFEST_NAME);
  g_autofree char *named =
      g_file_test(source, G_FILE_TEST_IS_REGULAR) ? NULL : lift_library_find(source);
  g_autofree char *loose = find_only_geometry(source);
  return own || named || loose;
}

static gboolean name_file(const char *path, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_prefix_error(error, "%s: ", name);
  return FALSE;
}

/* A manifest keeps no lines but those of its members, and these messages are rare. */
static int find_line(const char *text, const char *tag) {
  const char *end = strcasestr(text, tag);
  int line = 1;
  for (; end && text < end; text++)
    line += *text == '\n';
  return line;
}

static gboolean find_files(Loading *loading, const char *name, GError **error) {
  const char *text = loading->origin.manifest_text;
  const char *geometry = loading->manifest->geometry.text;
  const char *materials = loading->manifest->materials.text;
  g_autofree char *folder = g_path_get_dirname(loading->origin.manifest);
  g_autofree char *path =
      *geometry ? lift_model_file_find(folder, geometry) : find_only_geometry(folder);
  if (!path && *geometry)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("%s:%d: <OBJ_FILE>: there is no file “%s”. Put it beside the manifest."),
                     name, find_line(text, "<OBJ_FILE"), lift_words_excerpt(geometry).text);
  if (!path)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("%s:%d: <OBJ_FILE>: it is missing. Add one that names the model's file."),
                     name, find_line(text, "<PSS_GEO_BUNDLE"));

  loading->origin.geometry = g_ref_string_new(path);
  loading->materials = *materials ? lift_model_file_find(folder, materials) : NULL;
  if (*materials && !loading->materials)
    g_ptr_array_add(
        loading->warnings,
        g_strdup_printf(_("%s:%d: <MTL_FILE>: there is no file “%s”. Put it beside the manifest."),
                        name, find_line(text, "<MTL_FILE"), lift_words_excerpt(materials).text));
  return TRUE;
}

static gboolean read_manifest(Loading *loading, const char *path, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *text = lift_model_file_read_text(path, LIFT_MANIFEST_MOST_BYTES, error);
  if (!text)
    return name_file(path, error);
  loading->origin.manifest = g_ref_string_new(path);
  loading->origin.manifest_text = g_ref_string_new(text);
  loading->manifest = lift_manifest_parse(text, name, loading->warnings, error);
  return loading->manifest && find_files(loading, name, error);
}

static void start_with_file(Loading *loading, const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *manifest = lift_model_file_find(folder, LIFT_MANIFEST_NAME);
  g_autoptr(GError) error = NULL;
  if (manifest && read_manifest(loading, manifest, &error) &&
      lift_input_file_is_same(loading->origin.geometry, path))
    return;
  clear_loading(loading);
  *loading = (Loading){{.geometry = g_ref_string_new(path)},
                       lift_manifest_new(),
                       .warnings = g_ptr_array_new_with_free_func(g_free)};
  if (error)
    g_ptr_array_add(loading->warnings,
                    g_strdup_printf(_("%s The model opens without it."), error->message));
}

static gboolean start(Loading *loading, const char *source, GError **error) {
  g_autofree char *named = lift_library_find(source);
  if (named)
    return read_manifest(loading, named, error);
  if (!g_file_test(source, G_FILE_TEST_EXISTS)) {
    g_autofree char *cause = lift_library_explain_absence(source);
    lift_fail(error, LIFT_ERROR_INPUT, "%s", cause);
    return name_file(source, error);
  }

  g_autofree char *path = g_canonicalize_filename(source, NULL);
  if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
    g_autofree char *manifest = lift_model_file_find(path, LIFT_MANIFEST_NAME);
    if (manifest)
      return read_manifest(loading, manifest, error);
    lift_fail(error, LIFT_ERROR_INPUT,
              _("this folder has no manifest.xml. Name the model's file in it."));
    return name_file(source, error);
  }
  if (is_manifest(path))
    return read_manifest(loading, path, error);
  start_with_file(loading, path);
  return TRUE;
}

static char *join_warnings(const Loading *loading, const LiftMesh *mesh) {
  g_autofree char *name = g_filename_display_name(loading->origin.geometry);
  g_autoptr(GString) lines = g_string_new(NULL);
  for (guint i = 0; i < loading->warnings->len; i++)
    g_string_append_printf(lines, "%s\n", (char *)loading->warnings->pdata[i]);
  for (const char **warning = mesh->warnings; *warning; warning++)
    g_string_append_printf(lines, "%s: %s\n", name, *warning);
  return g_ref_string_new(g_strchomp(lines->str));
}

static LiftModel *load(const char *source, bool for_repair, LiftImportWatch *watch,
                       GError **error) {
  g_auto(Loading) loading = {.warnings = g_ptr_array_new_with_free_func(g_free)};
  if (!start(&loading, source, error))
    return NULL;
  g_autoptr(LiftMesh) mesh = lift_import(loading.origin.geometry, loading.materials, watch, error);
  if (!mesh) {
    name_file(loading.origin.geometry, error);
    return NULL;
  }
  g_autoptr(GError) fault = NULL;
  g_autoptr(LiftModel) trial G_GNUC_UNUSED =
      for_repair
          ? lift_model_new(mesh, lift_manifest_copy(loading.manifest), &loading.origin, &fault)
          : NULL;
  if (fault)
    g_ptr_array_add(loading.warnings, g_strdup(fault->message));
  loading.origin.is_for_repair = for_repair;
  loading.origin.warnings = join_warnings(&loading, mesh);
  return lift_model_new(mesh, g_steal_pointer(&loading.manifest), &loading.origin, error);
}

LiftModel *lift_model_load(const char *source, LiftImportWatch *watch, GError **error) {
  return load(source, false, watch, error);
}

LiftModel *lift_model_load_for_repair(const char *source, LiftImportWatch *watch, GError **error) {
  return load(source, true, watch, error);
}

gboolean lift_model_check(const char *source, GError **error) {
  g_auto(Loading) loading = {.warnings = g_ptr_array_new_with_free_func(g_free)};
  return start(&loading, source, error);
}
