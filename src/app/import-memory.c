#include "app/import-memory.h"

#include "base/text-file.h"

#define GROUP "table"

static char *find_path(const LiftTable *head) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  for (int i = 0; i < lift_table_count_columns(head); i++) {
    const char *title = lift_table_get_column(head, i)->title;
    g_checksum_update(sum, (const guchar *)title, (gssize)strlen(title) + 1);
  }
  g_autofree char *name = g_strdup_printf("%.16s.ini", g_checksum_get_string(sum));
  return g_build_filename(g_get_user_config_dir(), "liftscope", "tables", name, NULL);
}

static int read_word(GKeyFile *file, const char *key, const char *const *words) {
  g_autofree char *word = g_key_file_get_string(file, GROUP, key, NULL);
  return word ? MAX(lift_words_find(word, words), 0) : 0;
}

bool lift_import_memory_recall(const LiftTable *head, LiftCsvOptions *options) {
  g_autofree char *path = find_path(head);
  g_autoptr(GKeyFile) file = g_key_file_new();
  if (!g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL))
    return false;
  double rate = g_key_file_get_double(file, GROUP, "rate", NULL);
  *options = (LiftCsvOptions){g_key_file_get_string_list(file, GROUP, "columns", NULL, NULL),
                              read_word(file, "frame", LIFT_CSV_FRAME_CHOICES),
                              read_word(file, "quaternion", LIFT_CSV_ORDER_CHOICES),
                              read_word(file, "decimal", LIFT_CSV_MARK_CHOICES),
                              rate >= 1e-3 && rate <= 1e6 ? rate : 0};
  return true;
}

gboolean lift_import_memory_keep(const LiftTable *head, const LiftCsvOptions *options,
                                 GError **error) {
  g_autofree char *path = find_path(head);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GKeyFile) file = g_key_file_new();
  if (options->columns)
    g_key_file_set_string_list(file, GROUP, "columns", (const char *const *)options->columns,
                               g_strv_length(options->columns));
  g_key_file_set_string(file, GROUP, "frame", LIFT_CSV_FRAME_CHOICES[options->frame]);
  g_key_file_set_string(file, GROUP, "quaternion", LIFT_CSV_ORDER_CHOICES[options->order]);
  g_key_file_set_string(file, GROUP, "decimal", LIFT_CSV_MARK_CHOICES[options->mark]);
  g_key_file_set_double(file, GROUP, "rate", options->rate);
  g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
  g_mkdir_with_parents(folder, 0700);
  return lift_text_file_write(path, text, NULL, error);
}
