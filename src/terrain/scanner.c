#include "terrain/scanner.h"

#include "base/error.h"
#include "base/plain-number.h"
#include "base/words.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

enum {
  LONGEST_CELL = 100, /* in bytes */
};

/* Heights may be in millimetres. What is vast is the largest float, by which GIS marks a hole. */
static const double most_height = 1e9;
static const double vast = 1e30;

void lift_scanner_clear(LiftScanner *scanner) {
  lift_lines_free(scanner->lines);
  g_clear_error(&scanner->error);
}

static void cut_comment(char *line) {
  for (char *at = line; (at = strchr(at, '#')); at++)
    if ((at == line || g_ascii_isspace(at[-1])) && !lift_numeral_is_formula_error(at)) {
      *at = '\0';
      return;
    }
}

bool lift_scanner_advance(LiftScanner *scanner) {
  for (char *line = NULL;
       !scanner->error && (line = lift_lines_next(scanner->lines, &scanner->error));) {
    cut_comment(line);
    const char *first = line + strspn(line, " \t\x1a"); /* DOS ends a file with the last */
    scanner->line = line;
    bool is_empty_row = scanner->row_tabs > 0 && strspn(line, "\t") >= (size_t)scanner->row_tabs;
    if (is_empty_row || (*first && *first != '%' && !g_str_has_prefix(first, "//")))
      return true;
  }
  scanner->line = NULL;
  return false;
}

bool lift_scanner_fail(LiftScanner *scanner, const char *at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (scanner->error)
    return false;
  if (!at)
    return lift_fail(&scanner->error, LIFT_ERROR_INPUT, "%s", message);
  int column = 1;
  for (const char *byte = scanner->line; byte < at; byte++)
    column += (*byte & 0xc0) != 0x80;
  return lift_fail(&scanner->error, LIFT_ERROR_INPUT, _("line %d, column %d: %s"),
                   lift_lines_get_number(scanner->lines), column, message);
}

char *lift_cell_dup_text(LiftCell cell) {
  return g_utf8_make_valid(cell.start, MIN(cell.end - cell.start, LONGEST_CELL));
}

typedef struct {
  LiftCellKind kind;
  double value;
  LiftMark mark;
  bool is_doubtful; /* as "1,500" is, whose mark may group thousands */
} Reading;

static Reading read_plain(LiftCell cell) {
  LiftPlainNumber number;
  if (!lift_plain_number_scan(cell.start, cell.end, &number))
    return (Reading){.kind = LIFT_CELL_TEXT};
  return (Reading){.kind = LIFT_CELL_NUMBER,
                   .value = (double)lift_plain_number_get_value(&number),
                   .mark = number.mark,
                   .is_doubtful = number.is_doubtful};
}

static Reading read_any(LiftCell cell) {
  Reading reading = read_plain(cell);
  if (reading.kind == LIFT_CELL_NUMBER || cell.end - cell.start > LONGEST_CELL)
    return reading;
  if (cell.end == cell.start ||
      (cell.end - cell.start == 3 && g_ascii_strncasecmp(cell.start, "nan", 3) == 0))
    return (Reading){.kind = LIFT_CELL_GAP, .value = NAN}; /* there may be millions */

  g_autofree char *text = lift_cell_dup_text(cell);
  LiftNumeral numeral = lift_numeral_scan(text);
  if (numeral.kind != LIFT_CELL_NUMBER)
    return (Reading){.kind = numeral.kind, .value = NAN};
  if ((*numeral.unit && strcmp(numeral.unit, "m") != 0) || strchr(text, '#'))
    return (Reading){.kind = LIFT_CELL_TEXT};
  bool is_doubtful = numeral.marks == LIFT_MARK_EITHER;
  LiftMark own = strchr(numeral.plain, ',') ? LIFT_MARK_COMMA : LIFT_MARK_POINT;
  LiftMark mark = is_doubtful ? own : numeral.marks;
  return (Reading){LIFT_CELL_NUMBER, lift_numeral_get_value(&numeral, mark), mark, is_doubtful};
}

LiftCellKind lift_cell_classify(LiftCell cell) {
  return read_any(cell).kind;
}

static bool refuse(LiftScanner *scanner, LiftCell cell, const char *cause) {
  g_autofree char *text = lift_cell_dup_text(cell);
  return lift_scanner_fail(scanner, cell.start, "“%s” %s", lift_words_excerpt(text).text, cause);
}

bool lift_scanner_read_number(LiftScanner *scanner, LiftCell cell, double *number) {
  Reading reading = read_any(cell);
  if (reading.kind == LIFT_CELL_TEXT)
    return refuse(scanner, cell, _("is not a number. Correct it, or write NaN if it is missing."));
  scanner->used |= reading.mark;
  scanner->proved |= reading.is_doubtful ? 0 : reading.mark;
  if (scanner->used == LIFT_MARK_EITHER)
    return refuse(scanner, cell,
                  _("has another decimal mark than the numbers before it. Use one mark "
                    "throughout, and no thousands separators."));
  *number = reading.value;
  return true;
}

bool lift_scanner_read_height(LiftScanner *scanner, LiftCell cell, float *height) {
  double value = 0;
  if (!lift_scanner_read_number(scanner, cell, &value))
    return false;
  bool is_stand_in = isnan(scanner->no_data)
                         ? value == -9999 || value == -32767 || value == -32768 || value == -99999
                         : fabs(value - scanner->no_data) <= 1e-7 * fabs(value);
  if (isfinite(value) && (is_stand_in || fabs(value) >= vast))
    value = NAN;
  if (fabs(value) > most_height)
    return refuse(scanner, cell, _("is too large for a height. Correct it."));
  *height = (float)value;
  return true;
}

/* A number that has lost a digit is a tenth of its neighbours, and breaks their run. */
static void doubt_last_height(LiftHeightmap *map) {
  if (map->columns < 4 || map->rows < 2)
    return;
  const float *row = map->values + (size_t)(map->rows - 1) * map->columns;
  const float *last = row + map->columns - 1;
  float usual_step = 0;
  for (const float *at = row + 1; at < last; at++)
    usual_step = fmaxf(usual_step, fabsf(*at - at[-1]));
  if (5 * fabsf(*last) < fminf(fabsf(last[-1]), fabsf(last[-map->columns])) &&
      fabsf(*last - last[-1]) > 3 * usual_step)
    lift_heightmap_warn(map,
                        _("its last height is far from its neighbours, and no line end follows it. "
                          "The file may be cut short: copy it again, or end the line."));
}

gboolean lift_scanner_finish(LiftScanner *scanner, LiftMark doubtful, LiftHeightmap *map,
                             GError **error) {
  if (!scanner->error && lift_lines_was_unended(scanner->lines))
    doubt_last_height(map);
  if (scanner->error) {
    g_propagate_error(error, g_steal_pointer(&scanner->error));
    return FALSE;
  }
  if (scanner->used & doubtful && !scanner->proved)
    lift_heightmap_warn(map,
                        _("a number like 1%c500 is taken as 1.5. If it means 1500, save the file "
                          "without thousands separators."),
                        scanner->used == LIFT_MARK_COMMA ? ',' : '.');
  return TRUE;
}
