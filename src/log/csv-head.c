#include "log/csv-head.h"

#include "base/lines.h"
#include "base/text-file.h"

#include <string.h>

enum {
  MOST_LINES = 400,
  FEWEST_LINES = 6,
  ENOUGH_BYTES = 1 << 19,
  LONGEST_LINE = 1 << 22,
};

static LiftTable *parse(const GString *bytes, size_t size, GError **error) {
  g_autofree char *text = lift_text_decode(bytes->str, size, NULL);
  text = text ? text : g_utf8_make_valid(bytes->str, (gssize)size);
  return lift_table_parse(text, error);
}

/* A row that is damaged need not keep the rows above it from telling the layout. */
LiftTable *lift_csv_head_read(FILE *file, GError **error) {
  g_autoptr(LiftLines) lines = lift_lines_new(file);
  g_autoptr(GString) bytes = g_string_new(NULL);
  size_t ends[MOST_LINES + 1] = {0};
  int count = 0;
  lift_lines_forgive_zeros(lines);
  rewind(file);
  for (const char *line; count < MOST_LINES &&
                         (count < FEWEST_LINES || bytes->len < ENOUGH_BYTES) &&
                         (line = lift_lines_next(lines, NULL));) {
    g_string_append_c(g_string_append_len(bytes, line, (gssize)strnlen(line, LONGEST_LINE)), '\n');
    ends[++count] = bytes->len;
  }
  rewind(file);
  g_autoptr(GError) first_error = NULL;
  LiftTable *head = parse(bytes, bytes->len, &first_error);
  while (!head && (count /= 2) >= FEWEST_LINES)
    head = parse(bytes, ends[count], NULL);
  if (!head)
    g_propagate_error(error, g_steal_pointer(&first_error));
  return head;
}

/* One such as "1.234.567" has no vote: it is what becomes of 1.234567 in the wrong locale. */
LiftMark lift_csv_head_find_mark(const LiftTable *head) {
  int lead = 0;
  for (int row = 0; row < lift_table_count_rows(head); row++)
    for (int column = 0; column < lift_table_count_columns(head); column++) {
      LiftNumeral numeral = lift_numeral_scan(lift_table_get_text(head, row, column));
      if (numeral.kind == LIFT_CELL_NUMBER)
        lead += (numeral.marks == LIFT_MARK_POINT && strchr(numeral.plain, '.')) -
                (numeral.marks == LIFT_MARK_COMMA && strchr(numeral.plain, ','));
    }
  return lead > 0 ? LIFT_MARK_POINT : lead < 0 ? LIFT_MARK_COMMA : LIFT_MARK_UNKNOWN;
}

int lift_csv_read_truth(const char *cell) {
  static const char *const words[] = {"false", "true", "falsch", "wahr", "faux", "vrai"};
  for (int i = 0; i < (int)G_N_ELEMENTS(words); i++)
    if (g_ascii_strcasecmp(cell, words[i]) == 0)
      return i % 2;
  return -1;
}

bool lift_csv_head_has_words(const LiftTable *head, int column) {
  int lead = 0;
  for (int row = 0; row < lift_table_count_rows(head); row++) {
    const char *cell = lift_table_get_text(head, row, column);
    LiftCellKind kind = lift_numeral_scan(cell).kind;
    bool is_infinite =
        g_ascii_strncasecmp(cell + (*cell == '-'), "inf", 3) == 0 && strlen(cell) <= 4;
    if (kind != LIFT_CELL_GAP)
      lead += kind == LIFT_CELL_TEXT && lift_csv_read_truth(cell) < 0 && !is_infinite ? 1 : -1;
  }
  return lead > 0;
}
