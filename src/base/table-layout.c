#include "base/table-layout.h"

#include "base/column-title.h"
#include "base/error.h"
#include "base/numeral.h"
#include "base/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  MOST_HEADER_ROWS = 50, /* how far above the data its header may stand */
};

typedef enum {
  ROW_DATA,
  ROW_WORDS,  /* words above most columns of numbers, as in a header */
  ROW_REMARK, /* a title, a footer or a comment */
} RowKind;

typedef struct {
  const LiftGrid *grid;
  int width;         /* of the widest row */
  guint8 *cells;     /* the LiftCellKind of each cell in the grid */
  bool *is_numeric;  /* for each column */
  int numeric_count; /* of such columns */
  guint8 *kinds;     /* the RowKind of each row */
} Survey;

/* Data rows with no header between them, from `first` to before `end`. */
typedef struct {
  guint first, end;
  guint row_count;
} Block;

static void survey_clear(Survey *survey) {
  g_free(survey->cells);
  g_free(survey->is_numeric);
  g_free(survey->kinds);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

/* Returns how many are numbers. A lone "6 rows" is none. */
static int classify_cells(Survey *survey, const LiftGridRow *row) {
  int count = 0;
  int with_unit = -1;
  for (int column = 0; column < row->count; column++) {
    LiftNumeral numeral = lift_numeral_scan(lift_grid_get_cell(survey->grid, row, column));
    survey->cells[row->first + column] = (guint8)numeral.kind;
    count += numeral.kind == LIFT_CELL_NUMBER;
    if (numeral.kind == LIFT_CELL_NUMBER && *numeral.unit && survey->width > 1)
      with_unit = column;
  }
  if (count != 1 || with_unit < 0)
    return count;
  survey->cells[row->first + with_unit] = LIFT_CELL_TEXT;
  return 0;
}

/* Rows with two numbers vote, so that details such as "Voltage,14.8" have no say. Only where there
 * are none is one number enough. */
static void find_numeric_columns(Survey *survey) {
  const LiftGrid *grid = survey->grid;
  g_autofree int *weak_votes = g_new0(int, survey->width);
  g_autofree int *strong_votes = g_new0(int, survey->width);
  const int *votes = weak_votes;
  for (guint i = 0; i < grid->rows->len; i++) {
    const LiftGridRow *row = lift_grid_get_row(grid, i);
    int count = classify_cells(survey, row);
    if (count == 0 || row->is_comment)
      continue;
    int *tally = count > 1 ? strong_votes : weak_votes;
    votes = count > 1 ? strong_votes : votes;
    for (int column = 0; column < row->count; column++) {
      LiftCellKind kind = survey->cells[row->first + column];
      tally[column] += (kind == LIFT_CELL_NUMBER) - (kind == LIFT_CELL_TEXT);
    }
  }
  for (int column = 0; column < survey->width; column++) {
    survey->is_numeric[column] = votes[column] > 0;
    survey->numeric_count += votes[column] > 0;
  }
}

static bool is_summary(const Survey *survey, const LiftGridRow *row) {
  const char *const *labels = LIFT_WORDS("total", "totals", "sum", "mean", "average", "avg",
                                         "median", "std", "stdev", "count");
  LiftExcerpt label = lift_words_excerpt(lift_grid_get_cell(survey->grid, row, 0));
  return lift_words_find(g_strdelimit(label.text, ":.", ' '), labels) >= 0;
}

static RowKind classify_row(const Survey *survey, const LiftGridRow *row) {
  int numbers = 0;
  int words = 0;
  bool has_text = false;
  for (int column = 0; column < row->count; column++) {
    LiftCellKind kind = survey->cells[row->first + column];
    numbers += survey->is_numeric[column] && kind == LIFT_CELL_NUMBER;
    words += survey->is_numeric[column] && kind == LIFT_CELL_TEXT;
    has_text |= kind == LIFT_CELL_TEXT;
  }
  if (words > numbers && 2 * words >= survey->numeric_count + (survey->numeric_count <= 2))
    return ROW_WORDS;
  bool is_data = !has_text || (numbers > words && !is_summary(survey, row));
  return is_data && !row->is_comment ? ROW_DATA : ROW_REMARK;
}

static gboolean check_width(const LiftGrid *grid, GError **error) {
  for (guint i = 0; i < grid->rows->len; i++) {
    const LiftGridRow *row = lift_grid_get_row(grid, i);
    if (lift_grid_count_filled(grid, row) > LIFT_TABLE_MOST_COLUMNS)
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("line %d has more cells than the limit of %d. Keep fewer columns."),
                       row->line, LIFT_TABLE_MOST_COLUMNS);
  }
  return TRUE;
}

static gboolean take_survey(Survey *survey, GError **error) {
  const LiftGrid *grid = survey->grid;
  survey->width = 1;
  for (guint i = 0; i < grid->rows->len; i++)
    survey->width = MAX(survey->width, lift_grid_get_row(grid, i)->count);
  survey->cells = g_new0(guint8, grid->starts->len + 1);
  survey->is_numeric = g_new0(bool, survey->width);
  survey->kinds = g_new0(guint8, grid->rows->len + 1);
  find_numeric_columns(survey);
  if (survey->numeric_count == 0)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("there are no rows of numbers. Check that it is the right file, and that "
                       "it was saved as CSV."));
  for (guint i = 0; i < grid->rows->len; i++)
    survey->kinds[i] = (guint8)classify_row(survey, lift_grid_get_row(grid, i));
  return TRUE;
}

/* Whether most of its filled cells are units. */
static bool holds_units(const LiftGrid *grid, const LiftGridRow *row) {
  int balance = 0;
  for (int column = 0; column < row->count; column++) {
    const char *cell = lift_grid_get_cell(grid, row, column);
    if (lift_numeral_scan(cell).kind == LIFT_CELL_GAP)
      continue;
    g_autofree char *unit = lift_column_title_dup_unit(cell);
    balance += strchr("([", *cell) || lift_column_title_is_unit(unit) ? 1 : -1;
  }
  return balance > 0;
}

static bool gives_units_of(const LiftGrid *grid, const LiftGridRow *row,
                           const LiftGridRow *titles) {
  if (lift_grid_is_aligned(grid) && row->count != titles->count)
    return false;
  for (int column = 0; column < row->count; column++)
    if (*lift_grid_get_cell(grid, row, column) && !*lift_grid_get_cell(grid, titles, column))
      return false;
  return holds_units(grid, row);
}

static int count_titles_with_units(const LiftGrid *grid, const LiftGridRow *row) {
  int count = 0;
  for (int column = 0; column < row->count; column++) {
    g_autofree char *name = NULL;
    g_autofree char *unit = NULL;
    lift_column_title_split(lift_grid_get_cell(grid, row, column), &name, &unit);
    count += lift_column_title_is_unit(unit) || lift_column_title_is_unit(name);
  }
  return count;
}

/* Whether a row is more likely the header than a row of words below it. */
static bool outranks(const LiftGrid *grid, const LiftGridRow *upper, const LiftGridRow *lower) {
  if (gives_units_of(grid, lower, upper))
    return true;
  if (!lower->is_comment)
    return false;
  int lead = count_titles_with_units(grid, upper) - count_titles_with_units(grid, lower);
  return upper->is_comment ? lead > 0 : lead >= 0;
}

/* Between blanks any sentence has many cells, and a comment may have a comma or two. So these must
 * be as wide as the data to be a header. */
static bool may_be_header(const Survey *survey, guint index, const LiftGridRow *data) {
  const LiftGridRow *row = lift_grid_get_row(survey->grid, index);
  if (survey->kinds[index] != ROW_WORDS)
    return false;
  if (lift_grid_is_aligned(survey->grid))
    return row->count == data->count;
  return !row->is_comment || row->count >= lift_grid_count_filled(survey->grid, data);
}

static void find_header(LiftTableLayout *layout, const Survey *survey, guint first_data) {
  const LiftGrid *grid = survey->grid;
  const LiftGridRow *data = lift_grid_get_row(grid, first_data);
  for (guint i = first_data; i-- > 0 && first_data - i <= MOST_HEADER_ROWS;) {
    const LiftGridRow *row = lift_grid_get_row(grid, i);
    if (survey->kinds[i] == ROW_DATA)
      break;
    if (!may_be_header(survey, i, data))
      continue;
    if (!layout->titles || outranks(grid, row, layout->titles))
      layout->titles = row;
    else if (!layout->titles->is_comment)
      break;
  }
  if (layout->titles && layout->titles + 1 < data &&
      gives_units_of(grid, layout->titles + 1, layout->titles))
    layout->units = layout->titles + 1;
}

static bool rows_equal(const LiftGrid *grid, const LiftGridRow *one, const LiftGridRow *other) {
  for (int column = 0; column < one->count; column++)
    if (strcmp(lift_grid_get_cell(grid, one, column), lift_grid_get_cell(grid, other, column)) != 0)
      return false;
  return true;
}

/* The rows of words right above a block's data. */
typedef struct {
  const LiftGridRow *last, *before;
} Heading;

static bool headings_equal(const LiftGrid *grid, Heading one, Heading other) {
  return other.last && rows_equal(grid, one.last, other.last) &&
         (!one.before || !other.before || one.before + 1 != one.last ||
          rows_equal(grid, one.before, other.before) || !holds_units(grid, one.last));
}

/* A header that repeats, as where files were joined, starts no new block. */
static GArray *list_blocks(const Survey *survey) {
  const LiftGrid *grid = survey->grid;
  GArray *blocks = g_array_new(FALSE, FALSE, sizeof(Block));
  Heading current = {0};
  Heading pending = {0};
  const LiftGridRow *data = NULL;
  for (guint i = 0; i < grid->rows->len; i++) {
    const LiftGridRow *row = lift_grid_get_row(grid, i);
    if (!row->is_comment && may_be_header(survey, i, data ? data : row))
      pending = (Heading){row, pending.last};
    if (survey->kinds[i] != ROW_DATA)
      continue;
    if (!data || (pending.last && !headings_equal(grid, pending, current))) {
      g_array_append_val(blocks, ((Block){.first = i}));
      current = pending;
    }
    Block *block = &g_array_index(blocks, Block, blocks->len - 1);
    block->end = i + 1;
    block->row_count++;
    pending = (Heading){0};
    data = row;
  }
  return blocks;
}

/* A block of one row beside the table holds its details or its summary. A longer one is a second
 * table, whose columns may mean something else. */
static gboolean choose_block(const Survey *survey, Block *chosen, GError **error) {
  g_autoptr(GArray) blocks = list_blocks(survey);
  for (guint i = 0; i < blocks->len; i++) {
    Block block = g_array_index(blocks, Block, i);
    if (block.row_count > 1 && chosen->row_count > 1)
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("a second table with other titles starts at line %d. Keep one table in "
                         "the file, or put “#” before the words above that line."),
                       lift_grid_get_row(survey->grid, block.first)->line);
    if (block.row_count >= chosen->row_count)
      *chosen = block;
  }
  if (chosen->row_count == 0)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("every row has as many words as numbers. Keep only a number in each cell."));
  return TRUE;
}

static void list_rows(LiftTableLayout *layout, const Survey *survey, Block block) {
  const LiftGrid *grid = survey->grid;
  layout->rows = g_array_sized_new(FALSE, FALSE, sizeof(guint), block.row_count);
  layout->skipped_lines = g_array_new(FALSE, FALSE, sizeof(int));
  const LiftGridRow *header_end = layout->units ? layout->units : layout->titles;
  for (guint i = 0; i < grid->rows->len; i++) {
    const LiftGridRow *row = lift_grid_get_row(grid, i);
    bool is_below_header = header_end ? row > header_end : i >= block.first;
    if (survey->kinds[i] == ROW_DATA && i >= block.first && i < block.end)
      g_array_append_val(layout->rows, i);
    else if (!row->is_comment && (is_below_header || survey->kinds[i] == ROW_DATA))
      g_array_append_val(layout->skipped_lines, row->line);
  }
}

static const LiftGridRow *get_data(const LiftTableLayout *layout, const LiftGrid *grid, guint i) {
  return lift_grid_get_row(grid, g_array_index(layout->rows, guint, i));
}

/* Without titles or separators to go by, nothing tells which cell a short row lacks. */
static gboolean check_rectangle(LiftTableLayout *layout, const LiftGrid *grid, GError **error) {
  const LiftGridRow *widest = get_data(layout, grid, 0);
  for (guint i = 0; i < layout->rows->len; i++) {
    int count = lift_grid_count_filled(grid, get_data(layout, grid, i));
    if (count > layout->column_count) {
      layout->column_count = count;
      widest = get_data(layout, grid, i);
    }
  }
  for (guint i = 0; i < layout->rows->len; i++) {
    const LiftGridRow *row = get_data(layout, grid, i);
    if (row->count < layout->column_count)
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("line %d has %d cells, but line %d has %d. Give all rows the same number, "
                         "with n/a for a missing value."),
                       row->line, row->count, widest->line, layout->column_count);
  }
  return TRUE;
}

/* A row that is too long has a cell cut in two, and all after it stand under the wrong titles.
 * Separators at its end are harmless, unless they may be an empty last cell that was pushed out. */
static gboolean check_against_titles(LiftTableLayout *layout, const LiftGrid *grid,
                                     GError **error) {
  int width = layout->titles->count;
  bool may_end_empty = false;
  layout->column_count = lift_grid_count_filled(grid, layout->titles);
  for (guint i = 0; i < layout->rows->len; i++) {
    const LiftGridRow *row = get_data(layout, grid, i);
    may_end_empty |= row->count == width && lift_grid_count_filled(grid, row) < width;
  }
  for (guint i = 0; i < layout->rows->len; i++) {
    const LiftGridRow *row = get_data(layout, grid, i);
    int count = lift_grid_count_filled(grid, row);
    if (count > width || (may_end_empty && row->count > width && count == width))
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("line %d has %d cells, but the header in line %d has %d. Give each column "
                         "a title, and put quotes around a cell that holds the separator."),
                       row->line, row->count, layout->titles->line, width);
    layout->column_count = MAX(layout->column_count, count);
  }
  return TRUE;
}

gboolean lift_table_layout_find(LiftTableLayout *layout, const LiftGrid *grid, GError **error) {
  g_auto(Survey) survey = {.grid = grid};
  Block block = {0};
  if (!check_width(grid, error) || !take_survey(&survey, error) ||
      !choose_block(&survey, &block, error))
    return FALSE;
  find_header(layout, &survey, block.first);
  list_rows(layout, &survey, block);
  if (layout->titles && !lift_grid_is_aligned(grid))
    return check_against_titles(layout, grid, error);
  return check_rectangle(layout, grid, error);
}

void lift_table_layout_clear(LiftTableLayout *layout) {
  g_clear_pointer(&layout->rows, g_array_unref);
  g_clear_pointer(&layout->skipped_lines, g_array_unref);
}
