#include "importer/texts.h"

#include "base/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const size_t most_bytes = 64 << 20;

void lift_mtl_text_init(LiftMtlText *mtl) {
  *mtl = (LiftMtlText){g_string_new("newmtl m0\nKd 0.75 0.75 0.75\nKs 0.3 0.3 0.3\n"),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), 1, false};
}

void lift_mtl_text_clear(LiftMtlText *mtl) {
  g_string_free(mtl->text, TRUE);
  g_hash_table_unref(mtl->numbers);
  g_hash_table_unref(mtl->paths);
}

/* A name that is exactly right wins over one in another case. */
static void add_material(LiftMtlText *mtl, const char *name) {
  g_autofree char *folded = g_utf8_casefold(name, -1);
  if (!g_hash_table_contains(mtl->numbers, folded))
    g_hash_table_insert(mtl->numbers, g_steal_pointer(&folded), GINT_TO_POINTER(mtl->count));
  g_hash_table_insert(mtl->numbers, g_strdup(name), GINT_TO_POINTER(mtl->count));
  g_string_append_printf(mtl->text, "newmtl m%d\nKd 0.8 0.8 0.8\n", mtl->count++);
}

int lift_mtl_text_find(const LiftMtlText *mtl, const char *name) {
  g_autofree char *folded = g_utf8_casefold(name, -1);
  void *exact = g_hash_table_lookup(mtl->numbers, name);
  return GPOINTER_TO_INT(exact ? exact : g_hash_table_lookup(mtl->numbers, folded));
}

/* Assimp takes any statement by its first letters, so only those that we draw get through. */
static void add_line(LiftMtlText *mtl, char *line) {
  const char *const *wanted = LIFT_WORDS("newmtl", "Kd", "Ks", "d", "Tr", "map_Kd", "map_d");
  size_t length = strcspn(line, " \t");
  g_autofree char *keyword = g_strndup(line, length);
  int index = lift_words_find(keyword, wanted);
  if (index == 0)
    add_material(mtl, g_strchug(line + length));
  else if (index > 0 && mtl->count > 1 && line[length])
    g_string_append_printf(mtl->text, "%s%s\n", wanted[index], line + length);
}

void lift_mtl_text_add_file(LiftMtlText *mtl, LiftHarvest *harvest, const char *path) {
  if (!g_hash_table_add(mtl->paths, g_strdup(path)))
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = lift_model_file_read(path, most_bytes, &error);
  if (!bytes) {
    g_autofree char *name = g_filename_display_basename(path);
    lift_harvest_warn(harvest, "%s: %s", name, error->message);
    mtl->lacks_files = true;
    return;
  }
  g_autofree char *text =
      lift_harvest_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  char *rest = text;
  for (char *line; (line = strsep(&rest, "\r\n"));)
    add_line(mtl, g_strstrip(line));
  g_ptr_array_add(harvest->folders, g_path_get_dirname(path));
}

static bool add_named(LiftMtlText *mtl, LiftHarvest *harvest, const char *name) {
  g_autofree char *path = *name ? lift_model_file_find(harvest->folders->pdata[0], name) : NULL;
  if (path)
    lift_mtl_text_add_file(mtl, harvest, path);
  return path != NULL;
}

/* Spaces may be within one name, or between several. */
void lift_mtl_text_add_statement(LiftMtlText *mtl, LiftHarvest *harvest, const char *statement) {
  g_autofree char *unquoted = g_strstrip(g_strdelimit(g_strdup(statement), "\"", ' '));
  if (add_named(mtl, harvest, unquoted))
    return;
  g_auto(GStrv) names = g_strsplit_set(unquoted, " \t", 64);
  bool found = false;
  for (char **name = names; *name; name++)
    found |= add_named(mtl, harvest, *name);
  if (found)
    return;
  mtl->lacks_files = true;
  lift_harvest_warn(
      harvest, _("its material library “%s” is missing, so it is grey. Put that file beside it."),
      lift_words_excerpt(unquoted).text);
}
