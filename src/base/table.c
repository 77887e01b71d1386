#include "base/table.h"

#include "base/column-title.h"
#include "base/error.h"
#include "base/number.h"
#include "base/table-layout.h"
#include "base/text-file.h"
#include "base/words.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

enum {
  MOST_LISTED_COLUMNS = 30,
};

typedef struct {
  LiftColumn about;
  LiftMark marks;    /* those that some cell certainly uses */
  bool has_hundreds; /* a whole number of three digits, beside which "1.250" looks grouped */
  bool has_values;
} Column;

struct LiftTable {
  LiftGrid *grid;
  LiftTableLayout layout;
  Column *columns;
  LiftMark marks; /* of all columns */
};

static const LiftGridRow *get_row(const LiftTable *table, int row) {
  return lift_grid_get_row(table->grid, g_array_index(table->layout.rows, guint, row));
}

static void read_title(const LiftTable *table, int column, LiftColumn *about) {
  const LiftTableLayout *layout = &table->layout;
  about->title =
      g_strdup(layout->titles ? lift_grid_get_cell(table->grid, layout->titles, column) : "");
  lift_column_title_split(about->title, &about->name, &about->unit);
  if (!layout->units)
    return;
  const char *cell = lift_grid_get_cell(table->grid, layout->units, column);
  g_autofree char *unit = lift_column_title_dup_unit(cell);
  if (lift_numeral_scan(unit).kind != LIFT_CELL_GAP &&
      (!*about->unit || lift_column_title_is_unit(unit))) {
    g_free(about->unit);
    about->unit = g_steal_pointer(&unit);
  }
}

static void learn_from_cell(Column *column, const char *cell) {
  LiftNumeral numeral = lift_numeral_scan(cell);
  if (numeral.kind != LIFT_CELL_NUMBER)
    return;
  if (numeral.marks != LIFT_MARK_EITHER)
    column->marks |= numeral.marks;
  column->has_hundreds |= numeral.marks == LIFT_MARK_UNKNOWN && strlen(numeral.plain + 1) == 3;
  column->has_values = column->has_values || lift_numeral_get_value(&numeral, numeral.marks) != 0;
  if (*numeral.unit && !*column->about.unit) {
    g_free(column->about.unit);
    column->about.unit = g_strdup(numeral.unit);
  }
}

static void describe_columns(LiftTable *table) {
  int count = table->layout.column_count;
  table->columns = g_new0(Column, count);
  for (int column = 0; column < count; column++)
    read_title(table, column, &table->columns[column].about);
  for (int row = 0; row < lift_table_count_rows(table); row++)
    for (int column = 0; column < count && column < get_row(table, row)->count; column++)
      learn_from_cell(&table->columns[column], lift_table_get_text(table, row, column));
  for (int column = 0; column < count; column++)
    table->marks |= table->columns[column].marks;
}

static LiftTable *lay_out(const char *text, char separator, GError **error) {
  g_autoptr(LiftTable) table = g_new0(LiftTable, 1);
  table->grid = lift_grid_new(text, separator, G_MAXUINT);
  return lift_table_layout_find(&table->layout, table->grid, error) ? g_steal_pointer(&table)
                                                                    : NULL;
}

/* Of separators that suit the numbers equally, the one that also finds their titles is right. */
LiftTable *lift_table_parse(const char *text, GError **error) {
  g_autofree char *separators = lift_grid_dup_separators(text);
  g_autoptr(GError) first_error = NULL;
  LiftTable *table = NULL;
  for (const char *at = separators; *at && !(table && table->layout.titles); at++) {
    LiftTable *other = lay_out(text, *at, at == separators ? &first_error : NULL);
    /* Columns without titles are no remedy for titles that do not fit. */
    if (other && (other->layout.titles || at == separators)) {
      lift_table_free(table);
      table = other;
    } else {
      lift_table_free(other);
    }
  }
  if (table)
    describe_columns(table);
  else
    g_propagate_error(error, g_steal_pointer(&first_error));
  return table;
}

LiftTable *lift_table_read(const char *path, GError **error) {
  g_autofree char *text = lift_text_file_read(path, LIFT_TABLE_MOST_BYTES, error);
  return text ? lift_table_parse(text, error) : NULL;
}

void lift_table_free(LiftTable *table) {
  if (!table)
    return;
  for (int column = 0; table->columns && column < table->layout.column_count; column++) {
    g_free(table->columns[column].about.title);
    g_free(table->columns[column].about.name);
    g_free(table->columns[column].about.unit);
  }
  g_free(table->columns);
  lift_table_layout_clear(&table->layout);
  lift_grid_free(table->grid);
  g_free(table);
}

int lift_table_count_rows(const LiftTable *table) {
  return (int)table->layout.rows->len;
}

int lift_table_count_columns(const LiftTable *table) {
  return table->layout.column_count;
}

const LiftColumn *lift_table_get_column(const LiftTable *table, int column) {
  return &table->columns[column].about;
}

char *lift_table_dup_column_label(const LiftTable *table, int column) {
  const char *title = table->columns[column].about.title;
  return *title ? g_strdup_printf(_("“%s”"), lift_words_excerpt(title).text)
                : g_strdup_printf(_("column %d"), column + 1);
}

static int refuse_column(const LiftTable *table, const char *typed, GError **error) {
  int count = lift_table_count_columns(table);
  g_autoptr(GString) list = g_string_new(NULL);
  for (int column = 0; column < MIN(count, MOST_LISTED_COLUMNS); column++)
    if (*table->columns[column].about.title)
      g_string_append_printf(list, "%s%s", list->len ? ", " : "",
                             lift_words_excerpt(table->columns[column].about.title).text);
  if (list->len == 0)
    lift_fail(error, LIFT_ERROR_INPUT, _("there is no column “%s”. Give a number from 1 to %d."),
              lift_words_excerpt(typed).text, count);
  else
    lift_fail(error, LIFT_ERROR_INPUT,
              _("there is no column “%s”. Give a number from 1 to %d, or a title: %s."),
              lift_words_excerpt(typed).text, count, list->str);
  return -1;
}

int lift_table_find_column(const LiftTable *table, const char *typed, GError **error) {
  int count = lift_table_count_columns(table);
  g_autofree char *bare = g_strstrip(g_strdup(typed));
  guint64 number = 0;
  if (g_ascii_string_to_unsigned(bare, 10, 1, count, &number, NULL))
    return (int)number - 1;

  for (int by_name = 0; *bare && by_name <= 1; by_name++) {
    int found = -1;
    for (int column = 0; column < count; column++) {
      const LiftColumn *about = &table->columns[column].about;
      if (!lift_words_equal(bare, by_name ? about->name : about->title))
        continue;
      if (found >= 0) {
        lift_fail(error, LIFT_ERROR_INPUT,
                  _("columns %d and %d are both called “%s”. Give the number of one."), found + 1,
                  column + 1, lift_words_excerpt(bare).text);
        return -1;
      }
      found = column;
    }
    if (found >= 0)
      return found;
  }
  return refuse_column(table, bare, error);
}

const char *lift_table_get_text(const LiftTable *table, int row, int column) {
  return lift_grid_get_cell(table->grid, get_row(table, row), column);
}

int lift_table_get_line(const LiftTable *table, int row) {
  return get_row(table, row)->line;
}

int lift_table_get_first_line(const LiftTable *table) {
  const LiftGridRow *header = table->layout.units ? table->layout.units : table->layout.titles;
  return (header ? header + 1 : get_row(table, 0))->line;
}

char lift_table_get_separator(const LiftTable *table) {
  return table->grid->separator;
}

const int *lift_table_get_skipped_lines(const LiftTable *table, int *count) {
  *count = (int)table->layout.skipped_lines->len;
  return (const int *)table->layout.skipped_lines->data;
}

bool lift_table_has_values(const LiftTable *table, int column) {
  return table->columns[column].has_values;
}

/* The mark of a number such as "1,500" or "1.500": that of its column, the one chosen, or that of
 * the table. Failing those, a point is decimal unless something hints that it groups thousands. */
static LiftMark settle_mark(const LiftTable *table, const Column *column, LiftMark chosen,
                            const LiftNumeral *numeral) {
  if (column->marks == LIFT_MARK_POINT || column->marks == LIFT_MARK_COMMA)
    return column->marks;
  LiftMark marks = chosen ? chosen : table->marks;
  if (marks != LIFT_MARK_UNKNOWN)
    return marks;
  char separator = table->grid->separator;
  bool may_group = separator == ';' || (separator != ',' && column->has_hundreds);
  return strchr(numeral->plain, '.') && !may_group ? LIFT_MARK_POINT : LIFT_MARK_EITHER;
}

/* Takes numbers in one unit to SI. */
typedef struct {
  const char *unit;
  double zero, one;
} Conversion;

static gboolean prepare(Conversion *conversion, LiftUnit kind, const char *unit, GError **error) {
  if (g_strcmp0(conversion->unit, unit) == 0)
    return TRUE;
  g_autofree char *zero = g_strconcat("0 ", unit, NULL);
  g_autofree char *one = g_strconcat("1 ", unit, NULL);
  conversion->unit = unit;
  if (lift_unit_parse(kind, zero, &conversion->zero, NULL) &&
      lift_unit_parse(kind, one, &conversion->one, NULL))
    return TRUE;
  g_autofree char *alternatives = lift_unit_dup_alternatives(kind);
  if (kind == LIFT_UNITLESS)
    return lift_fail(error, LIFT_ERROR_INPUT, _("a plain number belongs here. Leave out “%s”."),
                     lift_words_excerpt(unit).text);
  return lift_fail(error, LIFT_ERROR_INPUT, _("the unit “%s” does not fit here. Use one of: %s."),
                   lift_words_excerpt(unit).text, alternatives);
}

typedef struct {
  const LiftTable *table;
  const Column *column;
  const LiftReading *reading;
  Conversion usual, own; /* for cells without a unit, and for the last with one */
} Reader;

static gboolean read_cell(Reader *reader, const char *cell, double *value, GError **error) {
  LiftNumeral numeral = lift_numeral_scan(cell);
  *value = NAN;
  if (numeral.kind == LIFT_CELL_GAP)
    return TRUE;
  if (numeral.kind == LIFT_CELL_TEXT)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("“%s” is not a number. Write one, or leave the cell empty."),
                     lift_words_excerpt(cell).text);

  LiftMark mark = numeral.marks;
  if (mark == LIFT_MARK_EITHER)
    mark = settle_mark(reader->table, reader->column, reader->reading->mark, &numeral);
  if (mark == LIFT_MARK_EITHER)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("“%s” is %s with a decimal point and %s with a decimal comma, and the rest "
                       "of the table does not tell which. Choose the decimal mark, or save the "
                       "numbers without thousands separators."),
                     lift_words_excerpt(cell).text,
                     lift_number_text(lift_numeral_get_value(&numeral, LIFT_MARK_POINT)).text,
                     lift_number_text(lift_numeral_get_value(&numeral, LIFT_MARK_COMMA)).text);

  if (*numeral.unit && !prepare(&reader->own, reader->reading->kind, numeral.unit, error))
    return FALSE;
  const Conversion *to_si = *numeral.unit ? &reader->own : &reader->usual;
  *value = to_si->zero + lift_numeral_get_value(&numeral, mark) * (to_si->one - to_si->zero);
  if (!isfinite(*value))
    return lift_fail(error, LIFT_ERROR_INPUT, _("“%s” is too large. Check its exponent."),
                     lift_words_excerpt(cell).text);
  return TRUE;
}

double *lift_table_dup_numbers(const LiftTable *table, int column, const LiftReading *reading,
                               GError **error) {
  Reader reader = {.table = table, .column = &table->columns[column], .reading = reading};
  g_autofree char *label = lift_table_dup_column_label(table, column);
  if (!prepare(&reader.usual, reading->kind, reading->unit ? reading->unit : "", error)) {
    g_prefix_error(error, "%s: ", label);
    return NULL;
  }
  g_autofree double *values = g_new(double, lift_table_count_rows(table));
  for (int row = 0; row < lift_table_count_rows(table); row++)
    if (!read_cell(&reader, lift_table_get_text(table, row, column), &values[row], error)) {
      g_prefix_error(error, _("line %d, %s: "), lift_table_get_line(table, row), label);
      return NULL;
    }
  return g_steal_pointer(&values);
}
