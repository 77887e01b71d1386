/* Delimited text cut into rows of cells, before anything is known about what they mean. For the
 * table reader (table.h). */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Beside these two, any ASCII character can be a separator. */
#define LIFT_SEPARATOR_BLANK ' '     /* any run of spaces and tabs */
#define LIFT_SEPARATOR_GUTTER '\x1f' /* the same, but a lone space is part of a cell */

typedef struct {
  int line;        /* on which it starts, from 1 */
  int count;       /* of its cells */
  guint first;     /* the index of its first cell */
  bool is_comment; /* its "#" or "//" is not part of the first cell */
} LiftGridRow;

/* Rows that are blank, or only a rule such as "-----", are not in it. */
typedef struct {
  char separator;
  GString *text;  /* the cells, each ended by a zero */
  GArray *starts; /* of guint: where each cell is in that */
  GArray *rows;   /* of LiftGridRow */
} LiftGrid;

/* The text is UTF-8 with Unix line ends, and shorter than 2 GiB. Cells lose their quotes and the
 * space around them. It stops after `most_rows`. */
LiftGrid *lift_grid_new(const char *text, char separator, guint most_rows);
void lift_grid_free(LiftGrid *grid);

static inline const LiftGridRow *lift_grid_get_row(const LiftGrid *grid, guint row) {
  return &g_array_index(grid->rows, LiftGridRow, row);
}

/* Empty beyond the end of the row. */
const char *lift_grid_get_cell(const LiftGrid *grid, const LiftGridRow *row, int column);

/* The number of cells without the empty ones at the end. */
int lift_grid_count_filled(const LiftGrid *grid, const LiftGridRow *row);

/* Between blanks, an empty cell leaves no trace. */
static inline bool lift_grid_is_aligned(const LiftGrid *grid) {
  return grid->separator == LIFT_SEPARATOR_BLANK || grid->separator == LIFT_SEPARATOR_GUTTER;
}

/* The separators that suit the text best, the likeliest first; one at least. */
char *lift_grid_dup_separators(const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftGrid, lift_grid_free)
