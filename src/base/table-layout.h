/* Which rows of a grid are the table's header and its data, among titles, remarks and footers. For
 * the table reader (table.h). */
#pragma once

#include "base/grid.h"

/* As many as a spreadsheet has. */
#define LIFT_TABLE_MOST_COLUMNS 32768

typedef struct {
  const LiftGridRow *titles, *units; /* in the grid; NULL if there is none */
  int column_count;
  GArray *rows;          /* of guint: the grid's rows that hold data; one at least */
  GArray *skipped_lines; /* of int: what is neither data nor a comment, below the first data */
} LiftTableLayout;

/* Start with {0}, and clear it after a failure too. The error names the line. */
gboolean lift_table_layout_find(LiftTableLayout *layout, const LiftGrid *grid, GError **error);
void lift_table_layout_clear(LiftTableLayout *layout);
