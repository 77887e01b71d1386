/* One column of a table as it grows. It takes the narrowest type that holds its values, and no room
 * for empty cells, so that a table takes little more memory than its file. */
#pragma once

#include "log/builder.h"

/* Start with zeros. */
typedef struct {
  LiftFieldType type;
  LiftRecords values;
  LiftRecords rows; /* the guint32 row of each value, once a row has had none */
  GPtrArray *labels;
  GHashTable *codes; /* of the labels, from 1, by their bytes */
} LiftCsvColumn;

void lift_csv_column_clear(LiftCsvColumn *column);

/* Rows must rise. */
void lift_csv_column_add(LiftCsvColumn *column, size_t row, double value);
void lift_csv_column_add_whole(LiftCsvColumn *column, size_t row, gint64 value);
/* False once it has too many different ones. */
bool lift_csv_column_add_label(LiftCsvColumn *column, size_t row, const char *bytes, LiftLog *log);

/* Gives up its values: to the stream of all rows, whose first block has their times, or if most of
 * its cells are empty to one with just its rows. That is `last` if it has the same, which may be
 * NULL. Returns the stream, with this as its last field. */
LiftStream *lift_csv_column_hand_in(LiftCsvColumn *column, const char *name, LiftLog *log,
                                    LiftStream *all, LiftStream *last, GError **error);
