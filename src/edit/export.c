#include "edit/export.h"

#include "base/error.h"
#include "base/text-file.h"
#include "edit/links.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

typedef struct {
  GPtrArray *used;  /* the paths of the files that the scenario reads */
  GArray *links;    /* LiftLink, of the files that go into the folder */
  GPtrArray *names; /* of each there */
} Bundle;

/* Students' file systems may ignore case. */
static gboolean is_same_name(const void *a, const void *b) {
  g_autofree char *first = g_utf8_casefold(a, -1);
  g_autofree char *second = g_utf8_casefold(b, -1);
  return g_str_equal(first, second);
}

static void add(Bundle *bundle, LiftLink link) {
  g_autofree char *own = g_filename_display_basename(link.path);
  g_strdelimit(own, "\\:*?\"<>|", '-');
  char *name = g_strdup(own);
  for (int i = 2; g_ptr_array_find_with_equal_func(bundle->names, name, is_same_name, NULL); i++) {
    g_free(name);
    name = g_strdup_printf("%d-%s", i, own);
  }
  g_array_append_val(bundle->links, link);
  g_ptr_array_add(bundle->names, name);
}

/* Data that a base names and the scenario overrides stays behind: it was never read, and may be
 * anything. */
static char *name_within(const LiftLink *link, void *data) {
  Bundle *bundle = data;
  if (!link->base && !g_ptr_array_find(bundle->used, link->path, NULL))
    return NULL;
  guint index = 0;
  while (index < bundle->links->len &&
         g_array_index(bundle->links, LiftLink, index).path != link->path)
    index++;
  if (index == bundle->links->len)
    add(bundle, *link);
  return lift_links_mark_as_path(bundle->names->pdata[index]);
}

static gboolean copy_data(const char *from, const char *to, GError **error) {
  g_autoptr(GFile) source = g_vfs_get_file_for_path(g_vfs_get_local(), from);
  g_autoptr(GFile) copy = g_vfs_get_file_for_path(g_vfs_get_local(), to);
  g_autoptr(GError) cause = NULL;
  if (g_file_copy(source, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, &cause))
    return TRUE;
  g_autofree char *name = g_filename_display_name(from);
  return lift_fail(error, LIFT_ERROR_FAILED,
                   _("%s: cannot copy this file: %s. Check it, and the free space."), name,
                   cause->message);
}

static gboolean write_document(Bundle *bundle, const LiftDocument *document, LiftShelf *shelf,
                               const char *path, GError **error) {
  g_autoptr(GRefString) text =
      lift_links_rewrite(document, document->root, shelf, name_within, bundle, error);
  return text && lift_text_file_write(path, text, document->source.path, error);
}

/* The bundle grows as its files name others. */
static gboolean write_all(Bundle *bundle, LiftShelf *shelf, const char *folder, GError **error) {
  for (guint i = 0; i < bundle->links->len; i++) {
    LiftLink link = g_array_index(bundle->links, LiftLink, i);
    g_autofree char *path = g_build_filename(folder, bundle->names->pdata[i], NULL);
    if (!(link.base ? write_document(bundle, link.base, shelf, path, error)
                    : copy_data(link.path, path, error)))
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
  g_autoptr(GPtrArray) used = lift_scenario_list_files(scenario);
  g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(LiftLink));
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(LiftShelf) shelf = lift_shelf_new(scenario->bases);
  Bundle bundle = {used, links, names};
  g_autofree char *place = g_canonicalize_filename(folder, NULL);
  g_autofree char *own = g_strconcat(place, LIFT_SUFFIX, NULL);
  const char *path = scenario->document.source.path;
  add(&bundle, (LiftLink){NULL, path ? path : own, &scenario->document});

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
