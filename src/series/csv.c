#include "series/csv.h"

#include "base/number.h"

#include <string.h>

void lift_csv_write_title(FILE *stream, const LiftSignal *signal, LiftFrame shown) {
  const char *unit = lift_unit_get_name(signal->unit);
  const char *frame =
      signal->has_frame && shown != LIFT_FRAME_ENU ? lift_frame_get_name(shown) : "";
  g_autofree char *title = *unit || *frame ? g_strdup_printf("%s [%s%s%s]", signal->name, unit,
                                                             *unit && *frame ? " " : "", frame)
                                           : g_strdup(signal->name);
  lift_csv_write_text(stream, title);
}

void lift_csv_write_header(FILE *stream, const LiftColumns *columns) {
  for (int i = 0; i < columns->count; i++) {
    lift_csv_write_title(stream, lift_columns_get_signal(columns, i), columns->frame);
    fputc(i + 1 < columns->count ? ',' : '\n', stream);
  }
}

/* A spreadsheet would take a cell that starts like a formula for one, unless an apostrophe leads.
 */
void lift_csv_write_text(FILE *stream, const char *text) {
  bool like_formula = *text && strchr("=+-@", *text);
  if (!like_formula && !strpbrk(text, ",;\"\t\r\n")) {
    fputs(text, stream);
    return;
  }
  fputs(like_formula ? "\"'" : "\"", stream);
  for (; *text; text++) {
    if (*text == '"')
      fputc('"', stream);
    fputc(*text, stream);
  }
  fputc('"', stream);
}

void lift_csv_write_row(FILE *stream, const LiftColumns *columns, const double *row) {
  for (int i = 0; i < columns->count; i++) {
    const LiftSignal *signal = lift_columns_get_signal(columns, i);
    double value = lift_columns_read(columns, i, row);
    if (signal->labels)
      lift_csv_write_text(stream, lift_signal_get_label(signal, value));
    else
      fputs(lift_number_text(value).text, stream);
    fputc(i + 1 < columns->count ? ',' : '\n', stream);
  }
}
