#include "log/csv-rows.h"

#include "base/grid.h"
#include "base/lines.h"
#include "base/plain-number.h"
#include "base/text-file.h"
#include "base/words.h"
#include "log/csv-clock.h"

#include <glib/gi18n-lib.h>

enum {
  LINES_AT_A_TIME = 2048,
  LONGEST_NUMERAL = 100,
  HOUR = 3600,
};

typedef struct {
  char *start, *end; /* there is a zero at the end */
} Cell;

/* Lines or cells that something was wrong with. */
typedef struct {
  int count, line, column;
  LiftExcerpt text;
} Faults;

typedef struct {
  LiftCsvRows *rows;
  LiftLog *log;
  char separator;
  int width;
  Cell *cells;
  int line;
  long double first_time, last_time;
  long double rounds; /* the seconds of those that an undated clock has made */
  int last_date;
  size_t last_size; /* of the last cell of the row before */
  Faults skipped, short_rows, unread, wordy;
} Reader;

static void note(Faults *faults, const Reader *reader, int column) {
  if (faults->count > 0) {
    faults->count += faults->count < G_MAXINT;
    return;
  }
  const char *cell = column < 0 ? "" : reader->cells[column].start;
  g_autofree char *text = lift_field_dup_line(cell, LONGEST_NUMERAL);
  *faults = (Faults){1, reader->line, column, lift_words_excerpt(text)};
}

/* Cutting. */

/* In place. Returns what follows it. */
static char *unquote(char *opening, Cell *cell) {
  char *to = cell->start = opening;
  char *at = opening + 1;
  for (; *at && (*at != '"' || at[1] == '"'); at += *at == '"' ? 2 : 1)
    *to++ = *at;
  cell->end = to;
  return at;
}

/* Returns the number of cells, without empty ones past the table's width. */
static int cut(Reader *reader, char *line) {
  char separator = reader->separator;
  int count = 0;
  for (char *at = line;; at++) {
    Cell cell = {0};
    while (*at == ' ')
      at++;
    if (*at == '"')
      at = unquote(at, &cell);
    char *start = at;
    while (*at != separator && *at)
      at++;
    cell = cell.start ? cell : (Cell){start, at};
    bool is_last = !*at;
    while (cell.end > cell.start && (cell.end[-1] == ' ' || cell.end[-1] == '\t'))
      cell.end--;
    *cell.end = '\0';
    if (count < reader->width)
      reader->cells[count++] = cell;
    else if (cell.end > cell.start)
      return count + 1;
    if (is_last)
      return count;
  }
}

/* Cells between blanks have rules of their own, which the general reader knows. */
static int cut_aligned(Reader *reader, const char *line, LiftGrid **grid) {
  g_autofree char *text = g_utf8_make_valid(line, -1);
  *grid = lift_grid_new(text, reader->separator, 1);
  const LiftGridRow *row = (*grid)->rows->len > 0 ? lift_grid_get_row(*grid, 0) : NULL;
  if (!row || row->count != reader->width)
    return reader->width + 1;
  for (int i = 0; i < row->count; i++) {
    char *cell = (char *)lift_grid_get_cell(*grid, row, i);
    reader->cells[i] = (Cell){cell, strchr(cell, '\0')};
  }
  return row->count;
}

/* Numbers. */

static bool accepts_mark(Reader *reader, LiftMark marks, Cell cell) {
  LiftMark *mark = &reader->rows->mark;
  if (marks == LIFT_MARK_UNKNOWN || marks & *mark)
    return true;
  if (*mark != LIFT_MARK_UNKNOWN)
    return false;
  bool has_comma = strchr(cell.start, ',');
  *mark = marks != LIFT_MARK_EITHER ? marks : has_comma ? LIFT_MARK_COMMA : LIFT_MARK_POINT;
  if (marks == LIFT_MARK_EITHER)
    lift_log_assume(reader->log, _("The “%c” in “%s” was taken for the decimal mark."),
                    has_comma ? ',' : '.', lift_numeral_scan(cell.start).plain + 1);
  return true;
}

static bool read_plainly(Reader *reader, Cell cell, LiftPlainNumber *number) {
  return lift_plain_number_scan(cell.start, cell.end, number) &&
         (number->mark == LIFT_MARK_UNKNOWN || number->mark == reader->rows->mark);
}

/* A cell with a unit counts only if the whole column has that one. */
static LiftCellKind read_generally(Reader *reader, int column, double *value) {
  Cell cell = reader->cells[column];
  size_t size = cell.end - cell.start;
  const char *word = cell.start + (*cell.start == '-');
  if (size == 0 || g_ascii_strcasecmp(word, "nan") == 0 || g_ascii_strcasecmp(word, "inf") == 0)
    return LIFT_CELL_GAP;
  if ((*value = lift_csv_read_truth(cell.start)) >= 0)
    return LIFT_CELL_NUMBER;
  g_autofree char *text = size <= LONGEST_NUMERAL ? lift_text_decode(cell.start, size, NULL) : NULL;
  if (!text)
    return LIFT_CELL_TEXT;
  LiftNumeral numeral = lift_numeral_scan(g_strstrip(text));
  if (numeral.kind != LIFT_CELL_NUMBER)
    return numeral.kind;
  const char *unit = lift_table_get_column(reader->rows->head, column)->unit;
  if ((*numeral.unit && !g_str_equal(numeral.unit, unit)) ||
      !accepts_mark(reader, numeral.marks, (Cell){text, NULL}))
    return LIFT_CELL_TEXT;
  *value = lift_numeral_get_value(&numeral, reader->rows->mark);
  return LIFT_CELL_NUMBER;
}

static void take_cell(Reader *reader, int index, size_t row) {
  LiftCsvColumn *column = &reader->rows->columns[index];
  Cell cell = reader->cells[index];
  LiftPlainNumber number;
  double value = NAN;
  if (cell.start == cell.end)
    return;
  if (reader->rows->has_words[index]) {
    if (!lift_csv_column_add_label(column, row, cell.start, reader->log))
      note(&reader->wordy, reader, index);
  } else if (!read_plainly(reader, cell, &number)) {
    LiftCellKind kind = read_generally(reader, index, &value);
    if (kind == LIFT_CELL_TEXT)
      note(&reader->unread, reader, index);
    if (kind == LIFT_CELL_NUMBER && fabs(value) < 1e15 && value == floor(value))
      lift_csv_column_add_whole(column, row, (gint64)value);
    else
      lift_csv_column_add(column, row, kind == LIFT_CELL_NUMBER ? value : (double)NAN);
  } else if (number.is_whole) {
    lift_csv_column_add_whole(column, row, (number.is_negative ? -1 : 1) * (gint64)number.digits);
  } else {
    lift_csv_column_add(column, row, (double)lift_plain_number_get_value(&number));
  }
}

/* Times. */

static bool read_clock(Reader *reader, Cell cell, long double *time) {
  LiftClockTime clock;
  if (!lift_csv_clock_parse(cell.start, &clock))
    return false;
  bool is_first = reader->rows->times.count == 0;
  if (is_first && clock.period == HOUR)
    lift_log_assume(reader->log, _("Times such as “%s” were taken as minutes and seconds."),
                    cell.start);
  bool is_new_date = !is_first && clock.date != reader->last_date;
  if (is_new_date)
    lift_log_assume(reader->log, _("Each new date was taken as the next day."));
  if (is_new_date ||
      (!clock.date && clock.seconds + reader->rounds < reader->last_time - clock.period / 2.0L))
    reader->rounds += clock.period;
  reader->last_date = clock.date;
  *time = clock.seconds + reader->rounds;
  return true;
}

static bool read_time(Reader *reader, int count, long double *time) {
  LiftCsvRows *rows = reader->rows;
  LiftPlainNumber number;
  double value = NAN;
  *time = rows->times.count;
  if (rows->time_column < 0 || rows->time_column >= count)
    return rows->time_column < 0;
  Cell cell = reader->cells[rows->time_column];
  if ((rows->times.count == 0 || rows->is_on_clock) && read_clock(reader, cell, time))
    return rows->is_on_clock = true;
  if (rows->is_on_clock)
    return false;
  if (read_plainly(reader, cell, &number))
    *time = lift_plain_number_get_value(&number);
  else if (read_generally(reader, rows->time_column, &value) == LIFT_CELL_NUMBER)
    *time = (long double)value;
  else
    return false;
  return fabsl(*time) < 1e30L;
}

/* Rows. */

static bool is_empty(const Reader *reader, int count) {
  for (int i = 0; i < count; i++)
    if (i == reader->width || *reader->cells[i].start)
      return false;
  return true;
}

/* "#3" may number a row. */
static bool is_comment(const Reader *reader, const char *line) {
  return g_str_has_prefix(line, "//") ||
         (*line == '#' && !lift_numeral_is_formula_error(line) &&
          !(g_ascii_isdigit(line[1]) && reader->rows->time_column > 0));
}

/* Many a whole file lacks its last line end, so that alone says nothing. */
static void doubt_last_cell(Reader *reader, Cell cell, bool is_unended) {
  size_t size = cell.end - cell.start;
  if (is_unended && size > 0 && size + 2 < reader->last_size)
    lift_log_warn(reader->log, _("It ends in a short cell, which may have been cut."));
  reader->last_size = size;
}

static void take_line(Reader *reader, char *line, bool is_unended) {
  LiftCsvRows *rows = reader->rows;
  g_autoptr(LiftGrid) grid = NULL;
  bool is_aligned = lift_grid_is_aligned(&(LiftGrid){.separator = reader->separator});
  line += is_aligned ? strspn(line, " \t") : 0;
  if (!*line || is_comment(reader, line))
    return;
  int count = is_aligned ? cut_aligned(reader, line, &grid) : cut(reader, line);
  long double time = 0;
  if (count <= reader->width && is_empty(reader, count))
    return;
  if (count > reader->width || (is_unended && count < reader->width) ||
      !read_time(reader, count, &time)) {
    note(&reader->skipped, reader, -1);
    return;
  }
  if (count < reader->width)
    note(&reader->short_rows, reader, -1);
  doubt_last_cell(reader, reader->cells[count - 1], is_unended);
  size_t row = rows->times.count;
  reader->first_time = row == 0 ? time : reader->first_time;
  reader->last_time = time;
  memcpy(lift_records_add(&rows->times), &(double){(double)(time - reader->first_time)},
         sizeof(double));
  for (int i = 0; i < count; i++)
    if (i != rows->time_column || !rows->is_on_clock)
      take_cell(reader, i, row);
}

static void warn(const Reader *reader) {
  const LiftTable *head = reader->rows->head;
  g_autofree char *unread = lift_table_dup_column_label(head, MAX(reader->unread.column, 0));
  g_autofree char *wordy = lift_table_dup_column_label(head, MAX(reader->wordy.column, 0));
  if (reader->skipped.count > 0)
    lift_log_warn(
        reader->log,
        _("Lines without a time, or whose cells do not fit the header, were left out: %d, "
          "from line %d on."),
        reader->skipped.count, reader->skipped.line);
  if (reader->short_rows.count > 0)
    lift_log_warn(reader->log,
                  _("Lines with too few cells were taken to lack their last ones: %d, from line %d "
                    "on."),
                  reader->short_rows.count, reader->short_rows.line);
  if (reader->unread.count > 0)
    lift_log_warn(reader->log,
                  _("Cells that are no number with a decimal %s are gaps: %d, such as “%s” in line "
                    "%d of %s."),
                  reader->rows->mark == LIFT_MARK_COMMA ? _("comma") : _("point"),
                  reader->unread.count, reader->unread.text.text, reader->unread.line, unread);
  if (reader->wordy.count > 0)
    lift_log_warn(reader->log, _("From line %d on, %s has more different texts than are kept."),
                  reader->wordy.line, wordy);
}

gboolean lift_csv_rows_read(LiftCsvRows *rows, LiftIntake *intake, LiftLog *log, GError **error) {
  int width = lift_table_count_columns(rows->head);
  g_autofree Cell *cells = g_new0(Cell, width);
  g_autoptr(LiftLines) lines = lift_lines_new(intake->file);
  g_autoptr(GError) cause = NULL;
  Reader reader = {rows, log, lift_table_get_separator(rows->head), width, .cells = cells};
  int first_line = lift_table_get_first_line(rows->head);
  rows->columns = g_new0(LiftCsvColumn, width);
  rows->times.stride = sizeof(double);
  lift_lines_forgive_zeros(lines);
  for (char *line; (line = lift_lines_next(lines, &cause));) {
    reader.line = lift_lines_get_number(lines);
    if (reader.line % LINES_AT_A_TIME == 0 && !lift_intake_goes_on(intake))
      return lift_intake_check(intake, error);
    if (reader.line >= first_line)
      take_line(&reader, line, lift_lines_was_unended(lines));
  }
  if (cause)
    lift_log_warn(log, _("It is damaged after line %d, and is read up to there."), reader.line);
  rows->first_time = (double)reader.first_time;
  warn(&reader);
  return TRUE;
}

void lift_csv_rows_clear(LiftCsvRows *rows) {
  for (int i = 0; rows->columns && i < lift_table_count_columns(rows->head); i++)
    lift_csv_column_clear(&rows->columns[i]);
  g_free(rows->columns);
  g_free(rows->times.bytes);
}
