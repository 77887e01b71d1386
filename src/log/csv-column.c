#include "log/csv-column.h"

#include "base/text-file.h"

enum {
  MOST_LABELS = 1000,
  LONGEST_LABEL = 200,
};

void lift_csv_column_clear(LiftCsvColumn *column) {
  g_free(column->values.bytes);
  g_free(column->rows.bytes);
  g_clear_pointer(&column->labels, g_ptr_array_unref);
  g_clear_pointer(&column->codes, g_hash_table_unref);
}

static void put(LiftFieldType type, guint8 *place, gint64 whole, double value) {
  if (type == LIFT_FIELD_GAPPED16)
    memcpy(place, &(gint16){(gint16)whole}, sizeof(gint16));
  else
    memcpy(place, type == LIFT_FIELD_DOUBLE ? (void *)&value : &whole, sizeof value);
}

/* From the end, so that it needs no second block. */
static void widen(LiftCsvColumn *column, LiftFieldType type) {
  LiftRecords *values = &column->values;
  size_t old_stride = values->stride;
  values->stride = lift_field_type_get_size(type);
  values->bytes = g_realloc_n(values->bytes, values->capacity, values->stride);
  for (size_t i = values->count; i-- > 0;) {
    double value = lift_field_type_decode(column->type, values->bytes + i * old_stride);
    put(type, values->bytes + i * values->stride, type == LIFT_FIELD_DOUBLE ? 0 : (gint64)value,
        value);
  }
  column->type = type;
}

static void note_rows(LiftCsvColumn *column, size_t row) {
  column->rows.stride = sizeof(guint32);
  for (size_t i = column->rows.count; i <= column->values.count; i++) {
    guint32 own = (guint32)(i < column->values.count ? i : row);
    memcpy(lift_records_add(&column->rows), &own, sizeof own);
  }
}

static inline void add(LiftCsvColumn *column, size_t row, LiftFieldType type, gint64 whole,
                       double value) {
  if (type > column->type)
    widen(column, type);
  if (row != column->values.count)
    note_rows(column, row);
  put(column->type, lift_records_add(&column->values), whole, value);
}

void lift_csv_column_add(LiftCsvColumn *column, size_t row, double value) {
  add(column, row, LIFT_FIELD_DOUBLE, 0, value);
}

void lift_csv_column_add_whole(LiftCsvColumn *column, size_t row, gint64 value) {
  add(column, row, ABS(value) <= G_MAXINT16 ? LIFT_FIELD_GAPPED16 : LIFT_FIELD_GAPPED64, value,
      (double)value);
}

/* Without the apostrophe that keeps a spreadsheet from taking it for a formula. */
static const char *keep_label(LiftLog *log, const char *bytes) {
  bytes += bytes[0] == '\'' && bytes[1] && strchr("=+-@", bytes[1]);
  size_t size = strnlen(bytes, LONGEST_LABEL);
  g_autofree char *text = size > 1 ? lift_text_decode(bytes, strlen(bytes), NULL) : NULL;
  g_autofree char *line = lift_field_dup_line(text ? text : bytes, LONGEST_LABEL);
  return lift_log_keep(log, line);
}

bool lift_csv_column_add_label(LiftCsvColumn *column, size_t row, const char *bytes, LiftLog *log) {
  if (!column->labels) {
    column->labels = g_ptr_array_new_null_terminated(4, NULL, TRUE);
    column->codes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  }
  int code = GPOINTER_TO_INT(g_hash_table_lookup(column->codes, bytes));
  if (code == 0 && column->labels->len == MOST_LABELS)
    return false;
  if (code == 0) {
    g_ptr_array_add(column->labels, (void *)keep_label(log, bytes));
    code = (int)column->labels->len;
    g_hash_table_insert(column->codes, g_strdup(bytes), GINT_TO_POINTER(code));
  }
  lift_csv_column_add_whole(column, row, code - 1);
  return true;
}

static size_t get_row(const LiftCsvColumn *column, size_t index) {
  return column->rows.count > 0 ? ((const guint32 *)column->rows.bytes)[index] : index;
}

/* Moves each value to its row, from the end, and fills the rest with gaps. */
static void spread(LiftCsvColumn *column, size_t row_count) {
  LiftRecords *values = &column->values;
  size_t left = values->count;
  values->bytes = g_realloc_n(values->bytes, MAX(row_count, 1), values->stride);
  values->count = values->capacity = row_count;
  for (size_t row = row_count; row-- > 0 && left <= row;) {
    guint8 *place = values->bytes + row * values->stride;
    if (left > 0 && get_row(column, left - 1) == row)
      memcpy(place, values->bytes + --left * values->stride, values->stride);
    else
      put(column->type, place, column->type == LIFT_FIELD_GAPPED16 ? G_MININT16 : G_MININT64, NAN);
  }
}

static LiftStream *find_own_stream(const LiftCsvColumn *column, LiftLog *log, const LiftStream *all,
                                   LiftStream *last) {
  const guint8 *all_times = g_array_index(all->blocks, LiftRecords, 0).bytes;
  LiftRecords times = {.stride = sizeof(double)};
  for (size_t i = 0; i < column->values.count; i++)
    memcpy(lift_records_add(&times), all_times + get_row(column, i) * times.stride, times.stride);
  const LiftRecords *others = last ? &g_array_index(last->blocks, LiftRecords, 0) : NULL;
  if (others && times.bytes && others->count == times.count &&
      memcmp(others->bytes, times.bytes, times.count * times.stride) == 0) {
    g_free(times.bytes);
    return last;
  }
  LiftStream *stream = lift_log_add_stream(log, "", 0);
  lift_stream_add_block(stream, times);
  stream->time = all->time;
  return stream;
}

/* Than the rows: its empty cells are then no gaps. */
static bool is_slower(const LiftCsvColumn *column, size_t row_count) {
  size_t holes = 0;
  for (size_t i = 1; i < column->rows.count; i++)
    holes += get_row(column, i) > get_row(column, i - 1) + 1;
  return 2 * column->values.count <= row_count || (holes > 2 && 10 * holes > row_count);
}

LiftStream *lift_csv_column_hand_in(LiftCsvColumn *column, const char *name, LiftLog *log,
                                    LiftStream *all, LiftStream *last, GError **error) {
  size_t row_count = g_array_index(all->blocks, LiftRecords, 0).count;
  bool is_sparse = is_slower(column, row_count);
  LiftStream *stream = is_sparse ? find_own_stream(column, log, all, last) : all;
  if (!is_sparse)
    spread(column, row_count);
  LiftField field = {name, column->type, .scale = 1, .block = (int)stream->blocks->len};
  if (column->labels)
    field.labels = lift_log_keep_labels(log, g_steal_pointer(&column->labels));
  lift_stream_add_block(stream, column->values);
  column->values = (LiftRecords){0};
  g_clear_pointer(&column->rows.bytes, g_free);
  return lift_log_add_field(log, stream, field, error) ? stream : NULL;
}
