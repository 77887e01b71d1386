/* Samples as CSV: ten significant digits, and a decimal point in every locale. */
#pragma once

#include "series/columns.h"

#include <stdio.h>

/* Cells read "position.z [m]", or "position.z [m NED]" where the frame is not the usual one. */
void lift_csv_write_header(FILE *stream, const LiftColumns *columns);

void lift_csv_write_row(FILE *stream, const LiftColumns *columns, const double *row);

/* Single cells: one of such a header, and any text, which no spreadsheet will take for a formula.
 */
void lift_csv_write_title(FILE *stream, const LiftSignal *signal, LiftFrame shown);
void lift_csv_write_text(FILE *stream, const char *text);
