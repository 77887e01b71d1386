#include "series/csv.h"

#include "base/number.h"

void lift_csv_write_header(FILE *stream, const LiftColumns *columns) {
  for (int i = 0; i < columns->count; i++) {
    const LiftSignal *signal = lift_columns_get_signal(columns, i);
    const char *unit = lift_unit_get_name(signal->unit);
    const char *frame = signal->has_frame && columns->frame != LIFT_FRAME_ENU
                            ? lift_frame_get_name(columns->frame)
                            : "";
    fputs(signal->name, stream);
    if (*unit || *frame)
      fprintf(stream, " [%s%s%s]", unit, *unit && *frame ? " " : "", frame);
    fputc(i + 1 < columns->count ? ',' : '\n', stream);
  }
}

void lift_csv_write_row(FILE *stream, const LiftColumns *columns, const double *row) {
  for (int i = 0; i < columns->count; i++) {
    fputs(lift_number_text(lift_columns_read(columns, i, row)).text, stream);
    fputc(i + 1 < columns->count ? ',' : '\n', stream);
  }
}
