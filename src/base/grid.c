#include "base/grid.h"

#include "base/numeral.h"

#include <string.h>

#define NO_BREAK_SPACE "\u00a0"

enum {
  SAMPLE_ROWS = 500,
};

typedef struct {
  LiftGrid *grid;
  const char *at;
  int line;
} Cutter;

static bool is_blank(char character) {
  return character == ' ' || character == '\t';
}

static bool ends_line(char character) {
  return character == '\n' || character == '\0';
}

static bool ends_cell(const LiftGrid *grid, const char *at) {
  if (ends_line(*at))
    return true;
  if (grid->separator == LIFT_SEPARATOR_GUTTER)
    return *at == '\t' || (*at == ' ' && is_blank(at[1]));
  return grid->separator == LIFT_SEPARATOR_BLANK ? is_blank(*at) : *at == grid->separator;
}

static const char *skip_padding(const LiftGrid *grid, const char *at) {
  for (;;) {
    if (is_blank(*at) && (lift_grid_is_aligned(grid) || *at != grid->separator))
      at++;
    else if (strncmp(at, NO_BREAK_SPACE, 2) == 0)
      at += 2;
    else
      return at;
  }
}

/* NULL if the quote opens no cell, as an inch sign or a ditto mark does not. */
static const char *find_closing_quote(const LiftGrid *grid, const char *opening, bool in_comment) {
  if (*opening != '"' || ends_line(opening[1]))
    return NULL;
  const char *at = opening + 1;
  for (; *at != '"' || at[1] == '"'; at += *at == '"' ? 2 : 1)
    if (!*at || (in_comment && *at == '\n'))
      return NULL;
  return ends_cell(grid, at + 1) || ends_cell(grid, skip_padding(grid, at + 1)) ? at : NULL;
}

static void take_quoted(Cutter *cutter, const char *closing) {
  for (const char *at = cutter->at + 1; at < closing; at += *at == '"' ? 2 : 1) {
    cutter->line += *at == '\n';
    g_string_append_c(cutter->grid->text, *at);
  }
  cutter->at = skip_padding(cutter->grid, closing + 1);
}

static bool opens_bracket(char character) {
  return character == '(' || character == '[';
}

/* Between blanks, "Torque (N m)" is still one cell. */
static void take_bare(Cutter *cutter) {
  const LiftGrid *grid = cutter->grid;
  const char *start = cutter->at;
  const char *at = start;
  bool in_brackets = false;
  for (;; at++) {
    bool binds = grid->separator == LIFT_SEPARATOR_BLANK && *at == ' ' &&
                 (in_brackets || (opens_bracket(at[1]) && !opens_bracket(*start)));
    if (!binds && ends_cell(grid, at))
      break;
    in_brackets = opens_bracket(*at) || (in_brackets && *at != ')' && *at != ']');
  }
  g_string_append_len(grid->text, start, at - start);
  cutter->at = at;
}

static void finish_cell(LiftGrid *grid, guint start) {
  GString *text = grid->text;
  while (text->len > start) {
    const char *last = g_utf8_prev_char(text->str + text->len);
    if (!g_unichar_isspace(g_utf8_get_char(last)))
      break;
    g_string_truncate(text, last - text->str);
  }
  while (g_ascii_isspace(text->str[start]))
    start++;
  g_string_append_c(text, '\0');
  g_array_append_val(grid->starts, start);
}

/* Returns whether another follows in the row. */
static bool take_cell(Cutter *cutter, bool in_comment) {
  LiftGrid *grid = cutter->grid;
  guint start = (guint)grid->text->len;
  cutter->at = skip_padding(grid, cutter->at);
  const char *closing = find_closing_quote(grid, cutter->at, in_comment);
  if (closing)
    take_quoted(cutter, closing);
  else
    take_bare(cutter);
  finish_cell(grid, start);

  if (lift_grid_is_aligned(grid))
    cutter->at = skip_padding(grid, cutter->at);
  if (ends_line(*cutter->at))
    return false;
  cutter->at += !lift_grid_is_aligned(grid);
  return true;
}

static bool take_comment_sign(Cutter *cutter) {
  const char *at = skip_padding(cutter->grid, cutter->at);
  if ((*at != '#' && strncmp(at, "//", 2) != 0) || lift_numeral_is_formula_error(at))
    return false;
  cutter->at = at + strspn(at, "#/");
  return true;
}

static void take_row(Cutter *cutter) {
  LiftGrid *grid = cutter->grid;
  LiftGridRow row = {.line = cutter->line, .first = grid->starts->len, .count = 1};
  size_t text_length = grid->text->len;
  row.is_comment = take_comment_sign(cutter);
  while (take_cell(cutter, row.is_comment))
    row.count++;
  if (lift_grid_count_filled(grid, &row) > 0) {
    g_array_append_val(grid->rows, row);
  } else {
    g_array_set_size(grid->starts, row.first);
    g_string_truncate(grid->text, text_length);
  }
}

/* Such as "-----", "|:--|--:|" or the fence of a code block. */
static bool is_rule(const char *line) {
  size_t length = strspn(line, "-=_+:|`,; \t");
  bool has_stroke = false;
  for (size_t i = 1; i < length; i++)
    has_stroke |= line[i] == line[i - 1] && strchr("-=_`", line[i]);
  return has_stroke && ends_line(line[length]);
}

/* What Excel's first line "sep=;" names, or 0. */
static char find_named_separator(const char *text) {
  text += *text == '"';
  bool is_named = g_ascii_strncasecmp(text, "sep=", 4) == 0;
  return (char)(is_named && (g_ascii_ispunct(text[4]) || is_blank(text[4])) ? text[4] : 0);
}

LiftGrid *lift_grid_new(const char *text, char separator, guint most_rows) {
  LiftGrid *grid = g_new(LiftGrid, 1);
  *grid = (LiftGrid){separator, g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(guint)),
                     g_array_new(FALSE, FALSE, sizeof(LiftGridRow))};
  for (Cutter cutter = {grid, text, 1}; *cutter.at && grid->rows->len < most_rows; cutter.line++) {
    if (is_rule(cutter.at) || (cutter.line == 1 && find_named_separator(text)))
      cutter.at += strcspn(cutter.at, "\n");
    else
      take_row(&cutter);
    cutter.at += *cutter.at == '\n';
  }
  return grid;
}

void lift_grid_free(LiftGrid *grid) {
  if (!grid)
    return;
  g_string_free(grid->text, TRUE);
  g_array_unref(grid->starts);
  g_array_unref(grid->rows);
  g_free(grid);
}

const char *lift_grid_get_cell(const LiftGrid *grid, const LiftGridRow *row, int column) {
  if (column >= row->count)
    return "";
  return grid->text->str + g_array_index(grid->starts, guint, row->first + column);
}

int lift_grid_count_filled(const LiftGrid *grid, const LiftGridRow *row) {
  int count = row->count;
  while (count > 0 && !*lift_grid_get_cell(grid, row, count - 1))
    count--;
  return count;
}

/* How much of the text's start a separator turns into numbers. A wrong one leaves numbers stuck
 * together, or cuts them at their marks: "0,1;0,77" has seven bytes of them by semicolons, and
 * three by commas. */
static size_t rate_separator(const char *text, char separator) {
  g_autoptr(LiftGrid) grid = lift_grid_new(text, separator, SAMPLE_ROWS);
  size_t bytes = 0;
  for (guint i = 0; i < grid->rows->len; i++) {
    const LiftGridRow *row = lift_grid_get_row(grid, i);
    for (int column = 0; row->count > 1 && !row->is_comment && column < row->count; column++) {
      const char *cell = lift_grid_get_cell(grid, row, column);
      LiftNumeral numeral = lift_numeral_scan(cell);
      /* Between blanks, "100 200" is two numbers that stand close. */
      const char *space = lift_grid_is_aligned(grid) ? strchr(cell, ' ') : NULL;
      if (numeral.kind == LIFT_CELL_NUMBER && !(space && g_ascii_isdigit(space[1])))
        bytes += strlen(numeral.plain) - 1;
    }
  }
  return bytes;
}

char *lift_grid_dup_separators(const char *text) {
  static const char candidates[] = {
      ';', '\t', '|', ',', LIFT_SEPARATOR_GUTTER, LIFT_SEPARATOR_BLANK};
  char named = find_named_separator(text);
  if (named)
    return g_strnfill(1, named);

  size_t ratings[sizeof candidates];
  size_t best = 0;
  for (size_t i = 0; i < sizeof candidates; i++) {
    ratings[i] = rate_separator(text, candidates[i]);
    best = MAX(best, ratings[i]);
  }
  /* Blanks also find the numbers within notes, and take "2950,212 g" for one. So where they lead,
   * a close rival is kept: ahead of them, unless it is a comma, which may be a decimal mark. */
  bool blanks_lead = ratings[sizeof candidates - 1] == best;
  bool comma_trails = false;
  GString *suited = g_string_new(NULL);
  for (size_t i = 0; i < sizeof candidates; i++) {
    bool is_rival = blanks_lead && 2 * ratings[i] > best;
    if (ratings[i] == best || (is_rival && strchr(";\t|", candidates[i])))
      g_string_append_c(suited, candidates[i]);
    else
      comma_trails |= is_rival && candidates[i] == ',';
  }
  g_string_append(suited, comma_trails ? "," : "");
  return g_string_free(suited, FALSE);
}
