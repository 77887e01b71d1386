/* A line for each row of heights, as spreadsheets, NumPy, pandas, R and MATLAB write them. */
#include "base/words.h"
#include "physics/terrain-params.h"
#include "terrain/scanner.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  MOST_CELLS = LIFT_TERRAIN_MAX_POINTS + 2, /* with a label, and a separator at the end */
  MOST_HEADINGS = 100,
  LEAST_LABELS = 3, /* numbers in equal steps, before they look like labels */
  LONG_LIST = 20,   /* rows of three columns */
};

typedef struct {
  LiftScanner scanner;
  LiftHeightmap *map; /* until the end, with the empty cells around the heights, and spare rows */
  char separator;     /* a space stands for any run of spaces and tabs */
  LiftCell cells[MOST_CELLS + 1];
  int count;      /* of the cells in this line; one too many at most */
  int first_line; /* of heights */
  int labels;     /* how many cells at the start of each row are no heights: 0 or 1 */
  int rows;
  int left, right, bottom; /* the bounds of the cells that are not empty; the last two exclusive */
  int shortest_line;       /* the first without the separator that ends the first row */
} Matrix;

/* Commas come last, since they may be decimal marks. */
static char find_separator(const char *line) {
  bool has[128] = {false};
  bool is_quoted = false;
  char previous = ',';
  for (const char *at = line; *at; at++) {
    is_quoted ^= *at == '"';
    if (is_quoted || *at == ' ')
      continue;
    if (strchr("\t;|,", *at))
      has[(int)*at] = true;
    if (g_ascii_isdigit(previous) && at[-1] == ' ' && (g_ascii_isdigit(*at) || *at == '-'))
      has[' '] = true;
    previous = *at;
  }
  for (const char *separator = ";|\t ,"; *separator; separator++)
    if (has[(int)*separator] && !(*separator == '\t' && strstr(line, ",\t")))
      return *separator;
  return ' ';
}

static bool is_padding(char character, char separator) {
  return (character == ' ' || character == '\t') && (character != separator || separator == ' ');
}

/* Leaves `at` on what ends the cell. */
static LiftCell take_cell(const char **at, char separator) {
  const char *start = *at;
  const char *quote = *start == '"' ? strchr(start + 1, '"') : NULL;
  const char *end = quote ? quote : start;
  while (*end && *end != separator && !(separator == ' ' && *end == '\t'))
    end++;
  *at = end;
  while (end > start && is_padding(end[-1], separator))
    end--;
  if (quote && quote + 1 == end)
    for (start++, end--; start < end && *start == ' ';)
      start++;
  return (LiftCell){start, end};
}

static void split(Matrix *matrix) {
  char separator = matrix->separator;
  const char *at = matrix->scanner.line;
  for (matrix->count = 0; matrix->count <= MOST_CELLS; at++) {
    while (is_padding(*at, separator))
      at++;
    if (*at || separator != ' ')
      matrix->cells[matrix->count++] = take_cell(&at, separator);
    if (!*at)
      break;
  }
}

static bool is_empty(LiftCell cell) {
  return cell.start == cell.end;
}

static int count_filled(const Matrix *matrix) {
  int count = 0;
  for (int i = 0; i < matrix->count; i++)
    count += !is_empty(matrix->cells[i]);
  return count;
}

static int count_kind(const Matrix *matrix, LiftCellKind kind) {
  int count = 0;
  for (int i = 0; i < matrix->count; i++)
    count += lift_cell_classify(matrix->cells[i]) == kind;
  return count;
}

/* Whether the cells from `first` on are numbers that change in equal steps. */
static bool counts_along(const Matrix *matrix, int first) {
  double numbers[3] = {0};
  for (int i = first; i < matrix->count; i++) {
    LiftScanner probe = {0};
    memmove(numbers, numbers + 1, 2 * sizeof *numbers);
    if (lift_cell_classify(matrix->cells[i]) != LIFT_CELL_NUMBER ||
        !lift_scanner_read_number(&probe, matrix->cells[i], &numbers[2]))
      return false;
    double step = numbers[2] - numbers[1];
    if (i >= first + 2 && !(fabs(step - numbers[1] + numbers[0]) < 0.01 * fabs(step)))
      return false;
  }
  return matrix->count - first >= LEAST_LABELS;
}

/* Tables of points, flight logs and sweeps have the shape of a matrix, but not its meaning. */
static bool names_columns(const Matrix *matrix) {
  g_autofree char *first = lift_cell_dup_text(matrix->cells[0]);
  g_autofree char *last = lift_cell_dup_text(matrix->cells[MAX(matrix->count, 1) - 1]);
  return count_filled(matrix) > 1 && matrix->separator != ' ' &&
         (g_str_equal(last, "error") ||
          g_regex_match_simple("^(x|time|lon|long|longitude|lat|latitude|east|easting)\\s*($|[[(])",
                               first, G_REGEX_CASELESS, 0));
}

static void refuse_table(Matrix *matrix) {
  lift_scanner_fail(&matrix->scanner, matrix->scanner.line,
                    _("this is a table of named columns, such as points or a log. Give a matrix "
                      "that holds only heights, with a line for each row."));
}

/* Whether the line stands above the heights. One that is mostly numbers is a row, with its faults.
 */
static bool take_heading(Matrix *matrix) {
  int line = lift_lines_get_number(matrix->scanner.lines);
  int texts = count_kind(matrix, LIFT_CELL_TEXT);
  int numbers = count_kind(matrix, LIFT_CELL_NUMBER);
  LiftCell corner = matrix->cells[0];
  bool has_corner = is_empty(corner) || (lift_cell_classify(corner) == LIFT_CELL_TEXT &&
                                         !g_ascii_isdigit(*corner.start));
  if (count_filled(matrix) == 0)
    return true;
  if (has_corner && counts_along(matrix, 1)) {
    lift_heightmap_warn(matrix->map,
                        _("line %d and the first column are taken as labels, not heights. If they "
                          "are heights, write NaN in the corner."),
                        line);
    matrix->labels = 1;
    return true;
  }
  if (texts == 0 || texts < numbers)
    return false;

  if (names_columns(matrix))
    refuse_table(matrix);
  if (numbers > 0 || g_ascii_isdigit(*corner.start))
    lift_heightmap_warn(matrix->map,
                        _("line %d is taken as a heading. If it is a row, correct its numbers; if "
                          "not, start it with “#”."),
                        line);
  matrix->labels = is_empty(corner) && matrix->count > 2 && texts == matrix->count - 1;
  return true;
}

/* Leaves the scanner on the first row, if there is one. */
static void skip_headings(Matrix *matrix) {
  LiftScanner *scanner = &matrix->scanner;
  for (int headings = 0; headings < MOST_HEADINGS && lift_scanner_advance(scanner); headings++) {
    matrix->separator = find_separator(scanner->line);
    split(matrix);
    if (!take_heading(matrix)) {
      matrix->first_line = lift_lines_get_number(scanner->lines);
      return;
    }
  }
  lift_scanner_fail(scanner, NULL,
                    _("no heights were found. Give a grey PNG, an ESRI ASCII grid, or a CSV file "
                      "with a line of numbers for each row."));
}

static bool refuse_length(Matrix *matrix, int line, int count, int usual) {
  return lift_scanner_fail(&matrix->scanner, NULL,
                           _("line %d has %d cells, but line %d has %d. Make all rows equally "
                             "long; if it is the last, the file may be cut short."),
                           line, count, matrix->first_line, usual);
}

/* Rows may differ only in whether a separator ends them. */
static bool check_length(Matrix *matrix) {
  int line = lift_lines_get_number(matrix->scanner.lines);
  int usual = matrix->map->columns + matrix->labels;
  while (matrix->count > usual && is_empty(matrix->cells[matrix->count - 1]))
    matrix->count--;
  if (matrix->count == usual - 1 && matrix->right < matrix->map->columns)
    matrix->shortest_line = matrix->shortest_line ? matrix->shortest_line : line;
  else if (matrix->count != usual)
    return refuse_length(matrix, line, matrix->count, usual);
  return true;
}

static bool make_room(Matrix *matrix) {
  LiftHeightmap *map = matrix->map;
  GError **error = &matrix->scanner.error;
  if (matrix->rows < map->rows)
    return true;
  return lift_heightmap_check_size(2, MAX(matrix->rows + 1, 2), error) &&
         lift_heightmap_resize(map, map->columns, MIN(2 * map->rows + 2, LIFT_TERRAIN_MAX_POINTS),
                               error);
}

static void read_row(Matrix *matrix) {
  if (matrix->rows == LIFT_TERRAIN_MAX_POINTS && count_filled(matrix) == 0)
    return;
  if (!make_room(matrix))
    return;
  LiftHeightmap *map = matrix->map;
  float *values = map->values + (size_t)matrix->rows++ * map->columns;
  for (int column = 0; column < map->columns; column++) {
    int index = column + matrix->labels;
    values[column] = NAN;
    if (index >= matrix->count || is_empty(matrix->cells[index]))
      continue;
    if (!lift_scanner_read_height(&matrix->scanner, matrix->cells[index], &values[column]))
      return;
    matrix->left = MIN(matrix->left, column);
    matrix->right = MAX(matrix->right, column + 1);
    matrix->bottom = matrix->rows;
  }
  check_length(matrix);
}

/* Spreadsheets pad their cells with empty ones. */
static bool crop(Matrix *matrix) {
  LiftHeightmap *map = matrix->map;
  int columns = MAX(matrix->right - matrix->left, 0);
  int usual = map->columns + matrix->labels;
  if (matrix->shortest_line && matrix->right == map->columns)
    return refuse_length(matrix, matrix->shortest_line, usual - 1, usual);
  if (!lift_heightmap_check_size(columns, matrix->bottom, &matrix->scanner.error))
    return false;
  for (size_t row = 0; row < (size_t)matrix->bottom && columns < map->columns; row++)
    memmove(map->values + row * columns, map->values + row * map->columns + matrix->left,
            columns * sizeof *map->values);
  return lift_heightmap_resize(map, columns, matrix->bottom, &matrix->scanner.error);
}

/* Whether a row or a column holds 0, 1, 2… or 1, 2, 3…. */
static bool is_index(const float *values, int count, size_t stride) {
  bool is = count > LEAST_LABELS && (values[0] == 0 || values[0] == 1);
  for (int i = 1; i < count && is; i++)
    is = values[i * stride] == values[0] + (float)i;
  return is;
}

/* A ramp counts up too, but its next row then follows closely. */
static void doubt(const Matrix *matrix) {
  LiftHeightmap *map = matrix->map;
  const float *values = map->values;
  int columns = map->columns;
  if (is_index(values, columns, 1) && values[columns + 1] - values[columns] != 1)
    lift_heightmap_warn(map,
                        _("line %d counts up like column numbers, but is taken as heights. If it "
                          "is a heading, start it with “#”."),
                        matrix->first_line);
  else if (is_index(values, map->rows, columns) && values[columns + 1] - values[1] != 1)
    lift_heightmap_warn(map, _("the first column counts up like row numbers, but is taken as "
                               "heights. If it is none, remove it."));
  else if (columns == 3 && map->rows >= LONG_LIST)
    lift_heightmap_warn(map, _("its three columns are all taken as heights. If they are x, y and "
                               "z, turn the points into a matrix."));
}

gboolean lift_csv_matrix_read(FILE *stream, LiftHeightmap *map, GError **error) {
  g_autofree Matrix *matrix = g_new0(Matrix, 1);
  LiftScanner *scanner = &matrix->scanner;
  *scanner = (LiftScanner){.lines = lift_lines_new(stream), .no_data = NAN};
  matrix->map = map;
  skip_headings(matrix);

  scanner->row_tabs = matrix->separator == '\t' ? matrix->count - 1 : 0;
  matrix->left = map->columns = matrix->count - matrix->labels;
  if (!scanner->error && (matrix->count > MOST_CELLS || map->columns < 1))
    lift_heightmap_check_size(map->columns, 2, &scanner->error);
  for (; !scanner->error && scanner->line; lift_scanner_advance(scanner)) {
    split(matrix);
    read_row(matrix);
  }
  if (!scanner->error && crop(matrix))
    doubt(matrix);

  /* Semicolons come with decimal commas, and so with points between thousands. */
  LiftMark doubtful = matrix->separator == ';' ? LIFT_MARK_EITHER : LIFT_MARK_COMMA;
  gboolean done = lift_scanner_finish(scanner, doubtful, map, error);
  lift_scanner_clear(scanner);
  return done;
}
