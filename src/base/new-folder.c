#include "base/new-folder.h"

#include "base/error.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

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

static void remove_tree(const char *path) {
  if (g_unlink(path) == 0)
    return;
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *inner = g_build_filename(path, name, NULL);
    remove_tree(inner);
  }
  g_rmdir(path);
}

gboolean lift_new_folder_make(const char *folder, LiftFillFunc fill, void *data, GError **error) {
  g_autofree char *place = g_canonicalize_filename(folder, NULL);
  g_autofree char *partial = g_strconcat(place, ".partial-XXXXXX", NULL);
  if (!g_mkdtemp_full(partial, 0777))
    return fail_to_make(folder, error);
  if (fill(partial, data, error) && (g_rename(partial, place) == 0 || fail_to_make(folder, error)))
    return TRUE;
  remove_tree(partial);
  return FALSE;
}
