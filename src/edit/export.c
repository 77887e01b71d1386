#include "edit/export.h"

#include "base/error.h"
#include "base/text-file.h"
#include "edit/links.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

typedef struct {
  GPtrArray *documents;
  GPtrArray *names; /* of each in the folder */
} Bundle;

/* Students' file systems may ignore case. */
static gboolean is_same_name(const void *a, const void *b) {
  g_autofree char *first = g_utf8_casefold(a, -1);
  g_autofree char *second = g_utf8_casefold(b, -1);
  return g_str_equal(first, second);
}

static void add(Bundle *bundle, const LiftDocument *document, const char *path) {
  g_autofree char *own = g_filename_display_basename(path);
  g_strdelimit(own, "\\:*?\"<>|", '-');
  char *name = g_strdup(own);
  for (int i = 2; g_ptr_array_find_with_equal_func(bundle->names, name, is_same_name, NULL); i++) {
    g_free(name);
    name = g_strdup_printf("%d-%s", i, own);
  }
  g_ptr_array_add(bundle->documents, (void *)document);
  g_ptr_array_add(bundle->names, name);
}

static char *name_within(const LiftDocument *base, const LiftNode *name G_GNUC_UNUSED, void *data) {
  Bundle *bundle = data;
  guint index = 0;
  while (index < bundle->documents->len &&
         ((const LiftDocument *)bundle->documents->pdata[index])->source.path != base->source.path)
    index++;
  if (index == bundle->documents->len)
    add(bundle, base, base->source.path);
  return lift_links_mark_as_path(bundle->names->pdata[index]);
}

/* The bundle grows as its files name others. */
static gboolean write_all(Bundle *bundle, LiftShelf *shelf, const char *folder, GError **error) {
  for (guint i = 0; i < bundle->documents->len; i++) {
    const LiftDocument *document = bundle->documents->pdata[i];
    g_autofree char *path = g_build_filename(folder, bundle->names->pdata[i], NULL);
    g_autoptr(GRefString) text =
        lift_links_rewrite(document, document->root, shelf, name_within, bundle, error);
    if (!text || !lift_text_file_write(path, text, document->source.path, error))
      return FALSE;
  }
  return TRUE;
}

static void remove_all(const Bundle *bundle, const char *folder) {
  for (guint i = 0; i < bundle->names->len; i++) {
    g_autofree char *path = g_build_filename(folder, bundle->names->pdata[i], NULL);
    g_unlink(path);
  }
  g_rmdir(folder);
}

static gboolean fail_to_make(const char *folder, GError **error) {
  int code = errno;
  g_autofree char *name = g_filename_display_name(folder);
  if (code == ENOTEMPTY || code == EEXIST || code == ENOTDIR)
    return lift_fail(error, LIFT_ERROR_FAILED, _("%s: this exists already. Choose a new name."),
                     name);
  return lift_fail(error, LIFT_ERROR_FAILED,
                   _("%s: cannot make this folder: %s. Choose another place."), name,
                   g_strerror(code));
}

char *lift_export(const LiftScenario *scenario, const char *folder, GError **error) {
  g_autoptr(GPtrArray) documents = g_ptr_array_new();
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(LiftShelf) shelf = lift_shelf_new(scenario->bases);
  Bundle bundle = {documents, names};
  g_autofree char *place = g_canonicalize_filename(folder, NULL);
  g_autofree char *own = g_strconcat(place, LIFT_SUFFIX, NULL);
  const char *path = scenario->document.source.path;
  add(&bundle, &scenario->document, path ? path : own);

  g_autofree char *partial = g_strconcat(place, ".partial-XXXXXX", NULL);
  if (!g_mkdtemp_full(partial, 0777)) {
    fail_to_make(folder, error);
    return NULL;
  }
  if (write_all(&bundle, shelf, partial, error) &&
      (g_rename(partial, place) == 0 || fail_to_make(folder, error)))
    return g_build_filename(folder, names->pdata[0], NULL);
  remove_all(&bundle, partial);
  return NULL;
}
