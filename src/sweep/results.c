#include "sweep/results.h"

#include "base/error.h"
#include "base/table.h"
#include "log/open.h"
#include "sim/setup.h"

static bool is_path(const char *name) {
  g_autofree char *first = g_strndup(name, strcspn(name, ". "));
  return !strchr(name, ':') && lift_section_find(&lift_setup_section, first).param;
}

static bool is_of_sweep(const LiftTable *table) {
  return is_path(lift_table_get_column(table, 0)->title) &&
         g_str_equal(lift_table_get_column(table, lift_table_count_columns(table) - 1)->title,
                     LIFT_RESULTS_LAST_TITLE);
}

bool lift_results_recognize(const char *path) {
  g_autoptr(LiftTable) head = lift_log_dup_head(path);
  return head && is_of_sweep(head);
}

static void clear_column(void *data) {
  LiftResultColumn *column = data;
  g_free(column->name);
  g_free(column->unit);
  g_array_unref(column->numbers);
  g_ptr_array_unref(column->texts);
}

/* A name may have round brackets and underscores of its own, so only square ones hold a unit. */
static LiftResultColumn read_title(const char *title) {
  const char *bracket = g_strrstr(title, " [");
  return (LiftResultColumn){
      g_strndup(title, bracket ? (size_t)(bracket - title) : strlen(title)),
      bracket ? g_strndup(bracket + 2, strcspn(bracket + 2, "]")) : g_strdup(""),
      g_array_new(FALSE, FALSE, sizeof(double)), g_ptr_array_new_with_free_func(g_free), false};
}

static bool add_column(LiftResults *results, const LiftTable *table, int index) {
  LiftResultColumn own = read_title(lift_table_get_column(table, index)->title);
  bool is_new = results->row_count == 0;
  bool fits = is_new || g_str_equal(own.name, lift_results_get_column(results, index)->name);
  results->varied_count += is_new && results->varied_count == index && is_path(own.name);
  if (is_new)
    g_array_append_val(results->columns, own);
  else
    clear_column(&own);
  LiftResultColumn *column = &g_array_index(results->columns, LiftResultColumn, index);
  for (int row = 0; row < lift_table_count_rows(table); row++) {
    const char *text = lift_table_get_text(table, row, index);
    LiftNumeral numeral = lift_numeral_scan(text);
    bool is_number = numeral.kind == LIFT_CELL_NUMBER && !*numeral.unit;
    LiftMark mark = lift_table_get_separator(table) == ',' || !strchr(text, ',') ? LIFT_MARK_POINT
                                                                                 : LIFT_MARK_COMMA;
    g_array_append_vals(column->numbers,
                        &(double){is_number ? lift_numeral_get_value(&numeral, mark) : (double)NAN},
                        1);
    g_ptr_array_add(column->texts, g_strdup(text));
    column->has_words |= *text && !is_number;
  }
  return fits;
}

static gboolean add_table(LiftResults *results, const char *path, GError **error) {
  g_autoptr(LiftTable) table = lift_table_read(path, error);
  if (!table)
    return FALSE;
  int count = lift_table_count_columns(table) - 1;
  bool fits =
      is_of_sweep(table) && (results->row_count == 0 || count == (int)results->columns->len);
  for (int i = 0; fits && i < count; i++)
    fits = add_column(results, table, i);
  results->row_count += lift_table_count_rows(table);
  return fits ||
         lift_fail(error, LIFT_ERROR_INPUT,
                   _("it has other columns than the first table. Name the shards of one sweep."));
}

LiftResults *lift_results_read(const char *const *paths, GError **error) {
  g_autoptr(LiftResults) results = g_new0(LiftResults, 1);
  results->columns = g_array_new(FALSE, FALSE, sizeof(LiftResultColumn));
  g_array_set_clear_func(results->columns, clear_column);
  for (; *paths; paths++)
    if (!add_table(results, *paths, error)) {
      g_autofree char *name = g_filename_display_name(*paths);
      g_prefix_error(error, "%s: ", name);
      return NULL;
    }
  return g_steal_pointer(&results);
}

void lift_results_free(LiftResults *results) {
  g_array_unref(results->columns);
  g_free(results);
}
