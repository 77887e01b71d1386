/* What the text formats of heights share: lines, the numbers in their cells, and errors at a place.
 * Unlike base/table.h, it never holds more than a line. */
#pragma once

#include "base/lines.h"
#include "base/numeral.h"
#include "terrain/formats.h"

/* A part of the scanner's line. */
typedef struct {
  const char *start, *end;
} LiftCell;

/* Start with {.lines = lift_lines_new(stream), .no_data = NAN}. */
typedef struct {
  LiftLines *lines;
  const char *line;
  GError *error;  /* the first, after which there are no more lines */
  double no_data; /* the file's own stand-in for a missing height; NaN for the customary ones */

  int row_tabs; /* if above 0, a line of so many tabs is a row of empty cells, and not blank */

  /* Decimal marks: those that are in use, and those that could not be grouping thousands. */
  LiftMark used, proved;
} LiftScanner;

void lift_scanner_clear(LiftScanner *scanner);

/* Moves to the next line that holds more than space and a comment. */
bool lift_scanner_advance(LiftScanner *scanner);

LiftCellKind lift_cell_classify(LiftCell cell);
/* As UTF-8. */
char *lift_cell_dup_text(LiftCell cell);

/* Each gives NaN for a gap. For a height, that includes the stand-ins of missing data. */
bool lift_scanner_read_number(LiftScanner *scanner, LiftCell cell, double *number);
bool lift_scanner_read_height(LiftScanner *scanner, LiftCell cell, float *height);

/* Fails at a place in the line, or with NULL at none. Returns false. */
bool lift_scanner_fail(LiftScanner *scanner, const char *at, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Hands its error on, or else warns if one of the doubtful marks may have grouped thousands, or the
 * last number may be cut. */
gboolean lift_scanner_finish(LiftScanner *scanner, LiftMark doubtful, LiftHeightmap *map,
                             GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftScanner, lift_scanner_clear)
