/* ESRI's ASCII grid: a header of keys with a number each, and then all heights, north row first. */
#include "base/number.h"
#include "base/words.h"
#include "terrain/scanner.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

typedef enum {
  COLUMNS,
  ROWS,
  WEST_CORNER,
  SOUTH_CORNER,
  WEST_CENTRE,
  SOUTH_CENTRE,
  CELL_SIZE,
  CELL_EAST,
  CELL_NORTH,
  NO_DATA,
  KEY_COUNT
} Key;

static const char *const keys[KEY_COUNT + 1] = {
    "ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
    "yllcenter", "cellsize", "dx",        "dy",        "NODATA_value"};

static bool is_blank(char character) {
  return character == ' ' || character == '\t' || character == ';';
}

/* Empty at the end of the line. */
static LiftCell take_word(const char **at) {
  while (is_blank(**at))
    (*at)++;
  LiftCell word = {*at, *at};
  while (*word.end && !is_blank(*word.end))
    word.end++;
  *at = word.end;
  return word;
}

static int find_key(LiftCell word) {
  g_autofree char *text = lift_cell_dup_text(word);
  int other = lift_words_find(text, LIFT_WORDS("xllcentre", "yllcentre", "nodata"));
  return other < 0 ? lift_words_find(text, keys) : other == 2 ? NO_DATA : WEST_CENTRE + other;
}

bool lift_ascii_grid_is_header(const char *line) {
  return find_key(take_word(&line)) >= 0;
}

static bool read_header_line(LiftScanner *scanner, double *header) {
  const char *at = scanner->line;
  LiftCell word = take_word(&at);
  LiftCell value = take_word(&at);
  LiftCell more = take_word(&at);
  int key = find_key(word);
  if (key < 0) {
    g_autofree char *text = lift_cell_dup_text(word);
    g_autofree char *remedy = lift_words_suggest(text, keys);
    return lift_scanner_fail(scanner, word.start, _("“%s” is neither a key nor a height. %s"),
                             lift_words_excerpt(text).text, remedy);
  }
  if (!isnan(header[key]))
    return lift_scanner_fail(scanner, word.start, _("“%s” is given twice. Remove one."), keys[key]);

  /* A header's decimal mark says nothing of the heights'. */
  scanner->used = scanner->proved = LIFT_MARK_UNKNOWN;
  LiftCellKind kind = value.start < value.end ? lift_cell_classify(value) : LIFT_CELL_TEXT;
  if ((kind != LIFT_CELL_NUMBER && (kind != LIFT_CELL_GAP || key != NO_DATA)) || *more.start ||
      !lift_scanner_read_number(scanner, value, &header[key]) || isinf(header[key]))
    return lift_scanner_fail(scanner, value.start, _("“%s” takes one number. Correct this line."),
                             keys[key]);
  if (key <= ROWS && header[key] != floor(header[key]))
    return lift_scanner_fail(scanner, value.start, _("“%s” has a fraction. Use a whole number."),
                             keys[key]);
  if (key >= CELL_SIZE && key <= CELL_NORTH && !(header[key] > 0))
    return lift_scanner_fail(scanner, value.start, _("“%s” is not above 0. Correct it."),
                             keys[key]);
  return true;
}

/* Leaves the scanner on the first line of heights, if there is one. */
static bool read_header(LiftScanner *scanner, double *header) {
  for (int key = 0; key < KEY_COUNT; key++)
    header[key] = NAN;
  while (lift_scanner_advance(scanner)) {
    const char *at = scanner->line;
    LiftCell word = take_word(&at);
    if (!g_ascii_isalpha(*word.start) || lift_cell_classify(word) == LIFT_CELL_GAP)
      break;
    read_header_line(scanner, header);
  }
  scanner->used = scanner->proved = LIFT_MARK_UNKNOWN;
  scanner->no_data = header[NO_DATA];

  for (Key key = CELL_EAST; key <= CELL_NORTH; key++)
    header[key] = isnan(header[key]) ? header[CELL_SIZE] : header[key];
  Key absent = isnan(header[COLUMNS]) ? COLUMNS : isnan(header[ROWS]) ? ROWS : CELL_SIZE;
  if (absent != CELL_SIZE || isnan(header[CELL_EAST] + header[CELL_NORTH]))
    lift_scanner_fail(scanner, NULL, _("its header has no “%s”. Add that line."), keys[absent]);
  return !scanner->error;
}

/* The format has no units. Degrees show in cells too small for metres, at a place on the globe. */
static void find_cell_size(const double *header, LiftHeightmap *map) {
  double west = fmax(header[WEST_CORNER], header[WEST_CENTRE]);
  double south = fmax(header[SOUTH_CORNER], header[SOUTH_CENTRE]);
  double latitude = south + header[CELL_NORTH] * (map->rows - isnan(header[SOUTH_CORNER])) / 2;
  double size = fmax(header[CELL_EAST], header[CELL_NORTH]);
  bool is_on_globe = fabs(west) <= 360 && fabs(south) <= 91 && fabs(latitude) < 90;
  bool is_at_origin = fabs(west) <= size && fabs(south) <= size;
  map->cell_east = header[CELL_EAST];
  map->cell_north = header[CELL_NORTH];
  if (!is_on_globe || size >= (is_at_origin ? 0.001 : 1))
    return;
  if (size > 0.1) {
    map->cell_warning = g_strdup_printf(_("its cell size of %s is taken as metres. If it is in "
                                          "degrees, give “cell_size” in metres."),
                                        lift_number_format(size, 4).text);
    return;
  }
  /* The lengths of a degree on the WGS 84 ellipsoid. */
  double angle = latitude * G_PI / 180;
  map->cell_east *= 111412.84 * cos(angle) - 93.5 * cos(3 * angle);
  map->cell_north *= 111132.92 - 559.82 * cos(2 * angle) + 1.175 * cos(4 * angle);
  map->cell_warning = g_strdup_printf(
      _("its cell size of %s is taken as degrees, which at latitude %s° is %s m east by %s m "
        "north. Give “cell_size” to confirm or change that."),
      lift_number_format(size, 4).text, lift_number_format(latitude, 4).text,
      lift_number_format(map->cell_east, 4).text, lift_number_format(map->cell_north, 4).text);
}

/* Rows may be wrapped over lines, so a line of another length is a fault only among whole rows. */
typedef struct {
  size_t values;
  size_t whole_lines, odd_lines, turned_lines; /* as long as a row, not so, as long as a column */
  int first_odd_line;
  size_t first_odd_count;
} Tally;

static void read_line(LiftScanner *scanner, LiftHeightmap *map, Tally *tally) {
  size_t room = (size_t)map->columns * map->rows;
  size_t before = tally->values;
  const char *at = scanner->line;
  for (LiftCell word = take_word(&at); *word.start; word = take_word(&at), tally->values++) {
    float surplus = 0;
    if (!lift_scanner_read_height(scanner, word,
                                  tally->values < room ? &map->values[tally->values] : &surplus))
      return;
  }
  size_t count = tally->values - before;
  if (count == (size_t)map->columns) {
    tally->whole_lines++;
  } else if (count > 0 && tally->odd_lines++ == 0) {
    tally->first_odd_line = lift_lines_get_number(scanner->lines);
    tally->first_odd_count = count;
  }
  tally->turned_lines += count == (size_t)map->rows;
}

static void check_tally(LiftScanner *scanner, const Tally *tally, LiftHeightmap *map) {
  size_t room = (size_t)map->columns * map->rows;
  if (tally->odd_lines > 0 && tally->whole_lines >= tally->odd_lines + (tally->values == room))
    lift_scanner_fail(scanner, NULL,
                      _("line %d has %zu heights, but “ncols” is %d. Mend that row; if it is the "
                        "last, the file may be cut short."),
                      tally->first_odd_line, tally->first_odd_count, map->columns);
  else if (tally->values != room)
    lift_scanner_fail(scanner, NULL,
                      _("it ends at line %d after %zu heights, but its header promises %d rows of "
                        "%d, or %zu. Correct the header, or copy the whole file again."),
                      lift_lines_get_number(scanner->lines), tally->values, map->rows, map->columns,
                      room);
  else if (tally->odd_lines > 0 && tally->turned_lines == tally->odd_lines)
    lift_heightmap_warn(map, _("its lines are as long as “nrows”, not “ncols”. Check that the "
                               "two are not swapped."));
}

gboolean lift_ascii_grid_read(FILE *stream, LiftHeightmap *map, GError **error) {
  g_auto(LiftScanner) scanner = {.lines = lift_lines_new(stream), .no_data = NAN};
  double header[KEY_COUNT];
  if (read_header(&scanner, header) &&
      lift_heightmap_check_size(header[COLUMNS], header[ROWS], &scanner.error) &&
      lift_heightmap_resize(map, (int)header[COLUMNS], (int)header[ROWS], &scanner.error)) {
    Tally tally = {0};
    for (; scanner.line; lift_scanner_advance(&scanner))
      read_line(&scanner, map, &tally);
    check_tally(&scanner, &tally, map);
    find_cell_size(header, map);
  }
  return lift_scanner_finish(&scanner, LIFT_MARK_COMMA, map, error);
}
