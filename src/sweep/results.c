#include "sweep/results.h"

#include "base/error.h"
#include "base/grid.h"
#include "base/input-file.h"
#include "base/lines.h"
#include "base/table.h"
#include "base/text-file.h"
#include "sim/setup.h"

static bool is_path(const char *name) {
  g_autofree char *first = g_strndup(name, strcspn(name, ". "));
  return !strchr(name, ':') && lift_section_find(&lift_setup_section, first).param;
}

/* The general table reader looks for numbers, and a sweep need have none. NULL for another text. */
static LiftGrid *cut(const char *text, guint most_rows) {
  for (const char *separator = ",;\t"; *separator; separator++) {
    g_autoptr(LiftGrid) head = lift_grid_new(text, *separator, 1);
    const LiftGridRow *row = head->rows->len > 0 ? lift_grid_get_row(head, 0) : NULL;
    if (row && row->count > 1 && is_path(lift_grid_get_cell(head, row, 0)) &&
        g_str_equal(lift_grid_get_cell(head, row, row->count - 1), LIFT_RESULTS_LAST_TITLE))
      return lift_grid_new(text, *separator, most_rows);
  }
  return NULL;
}

bool lift_results_recognize(const char *path) {
  int descriptor = lift_input_file_open(path, &(size_t){0}, NULL);
  g_autoptr(FILE) file = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
  g_autoptr(LiftLines) lines = file ? lift_lines_new(file) : NULL;
  const char *line = lines ? lift_lines_next(lines, NULL) : NULL;
  g_autoptr(LiftGrid) head = line && g_utf8_validate(line, -1, NULL) ? cut(line, 1) : NULL;
  return head != NULL;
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

static void add_cell(LiftResultColumn *column, const char *text) {
  LiftNumeral numeral = lift_numeral_scan(text);
  bool is_number = numeral.kind == LIFT_CELL_NUMBER && !*numeral.unit;
  LiftMark mark = strchr(text, ',') ? LIFT_MARK_COMMA : LIFT_MARK_POINT;
  g_array_append_vals(column->numbers,
                      &(double){is_number ? lift_numeral_get_value(&numeral, mark) : (double)NAN},
                      1);
  g_ptr_array_add(column->texts, g_strdup(text));
  column->has_words |= *text && !is_number;
}

/* Returns whether the results so far have the same. */
static bool take_header(LiftResults *results, const LiftGrid *grid) {
  const LiftGridRow *header = lift_grid_get_row(grid, 0);
  bool is_new = results->columns->len == 0;
  bool fits = is_new || header->count - 1 == (int)results->columns->len;
  for (int i = 0; fits && i + 1 < header->count; i++) {
    LiftResultColumn own = read_title(lift_grid_get_cell(grid, header, i));
    fits = is_new || g_str_equal(own.name, lift_results_get_column(results, i)->name);
    results->varied_count += is_new && results->varied_count == i && is_path(own.name);
    if (is_new)
      g_array_append_val(results->columns, own);
    else
      clear_column(&own);
  }
  return fits;
}

/* Shards that were simply put end to end have their header again and again. */
static gboolean add_table(LiftResults *results, const char *path, GError **error) {
  g_autofree char *text = lift_text_file_read(path, LIFT_TABLE_MOST_BYTES, error);
  if (!text)
    return FALSE;
  g_autoptr(LiftGrid) grid = cut(text, G_MAXUINT);
  if (!grid || !take_header(results, grid))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("it has other columns than the first table. Name the shards of one sweep."));
  const char *first_title = lift_grid_get_cell(grid, lift_grid_get_row(grid, 0), 0);
  for (guint i = 1; i < grid->rows->len; i++) {
    const LiftGridRow *row = lift_grid_get_row(grid, i);
    if (row->is_comment || g_str_equal(lift_grid_get_cell(grid, row, 0), first_title))
      continue;
    for (guint column = 0; column < results->columns->len; column++)
      add_cell(&g_array_index(results->columns, LiftResultColumn, column),
               lift_grid_get_cell(grid, row, (int)column));
    results->row_count++;
  }
  return TRUE;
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
