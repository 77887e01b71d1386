#include "edit/export.h"

#include "base/error.h"
#include "base/new-folder.h"
#include "base/text-file.h"
#include "edit/links.h"
#include "mesh/bundle.h"
#include "mesh/loading.h"

#include <gio/gio.h>
#include <string.h>

typedef struct {
  GPtrArray *used;  /* the paths of the files that the scenario reads */
  GArray *links;    /* LiftLink, of the files that go into the folder */
  GPtrArray *names; /* of each there */
  LiftShelf *shelf;
} Handout;

/* Students' file systems may ignore case. */
static gboolean is_same_name(const void *a, const void *b) {
  g_autofree char *first = g_utf8_casefold(a, -1);
  g_autofree char *second = g_utf8_casefold(b, -1);
  return g_str_equal(first, second);
}

/* A model becomes a folder. */
static char *choose_name(const LiftLink *link) {
  g_autofree char *name = g_filename_display_basename(link->path);
  if (!link->is_model)
    return g_steal_pointer(&name);
  g_autofree char *folder = g_path_get_dirname(link->path);
  return lift_model_file_dup_stem(lift_words_equal(name, LIFT_MANIFEST_NAME) ? folder : link->path);
}

static void add(Handout *handout, LiftLink link) {
  g_autofree char *own = choose_name(&link);
  g_strdelimit(own, "\\:*?\"<>|", '-');
  char *name = g_strdup(own);
  for (int i = 2; g_ptr_array_find_with_equal_func(handout->names, name, is_same_name, NULL); i++) {
    g_free(name);
    name = g_strdup_printf("%d-%s", i, own);
  }
  g_array_append_val(handout->links, link);
  g_ptr_array_add(handout->names, name);
}

/* Data that a base names and the scenario overrides stays behind: it was never read, and may be
 * anything. */
static char *name_within(const LiftLink *link, void *data) {
  Handout *handout = data;
  if (!link->base && !g_ptr_array_find(handout->used, link->path, NULL))
    return NULL;
  guint index = 0;
  while (index < handout->links->len &&
         g_array_index(handout->links, LiftLink, index).path != link->path)
    index++;
  if (index == handout->links->len)
    add(handout, *link);
  return lift_links_mark_as_path(handout->names->pdata[index]);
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

/* A plain geobundle has all that the model needs, wherever its textures were. */
static gboolean copy_model(const char *from, const char *to, GError **error) {
  g_autoptr(LiftModel) model = lift_model_load(from, NULL, error);
  g_autoptr(LiftModel) copy = model ? lift_bundle_write(model, to, error) : NULL;
  return copy != NULL;
}

static gboolean write_document(Handout *handout, const LiftDocument *document, const char *path,
                               GError **error) {
  g_autoptr(GRefString) text =
      lift_links_rewrite(document, document->root, handout->shelf, name_within, handout, error);
  return text && lift_text_file_write(path, text, document->source.path, error);
}

/* The handout grows as its files name others. */
static gboolean write_all(const char *folder, void *data, GError **error) {
  Handout *handout = data;
  for (guint i = 0; i < handout->links->len; i++) {
    LiftLink link = g_array_index(handout->links, LiftLink, i);
    g_autofree char *path = g_build_filename(folder, handout->names->pdata[i], NULL);
    if (!(link.base ? write_document(handout, link.base, path, error)
                    : (link.is_model ? copy_model : copy_data)(link.path, path, error)))
      return FALSE;
  }
  return TRUE;
}

char *lift_export(const LiftScenario *scenario, const char *folder, GError **error) {
  g_autoptr(GPtrArray) used = lift_scenario_list_files(scenario);
  g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(LiftLink));
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(LiftShelf) shelf = lift_shelf_new(scenario->bases);
  Handout handout = {used, links, names, shelf};
  g_autofree char *place = g_canonicalize_filename(folder, NULL);
  g_autofree char *own = g_strconcat(place, LIFT_SUFFIX, NULL);
  const char *path = scenario->document.source.path;
  add(&handout, (LiftLink){.path = path ? path : own, .base = &scenario->document});
  return lift_new_folder_make(folder, write_all, &handout, error)
             ? g_build_filename(folder, names->pdata[0], NULL)
             : NULL;
}
