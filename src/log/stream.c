#include "log/stream.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
  FEWEST_FOR_SPACING = 4,
  SPACINGS_TO_SAMPLE = 1001,
  SPACINGS_IN_A_GAP = 10, /* loggers that keep up still wait five now and then */
};

static void clear_records(void *records) {
  g_free(((LiftRecords *)records)->bytes);
}

LiftStream *lift_stream_new(const char *name, int instance) {
  LiftStream *stream = g_new0(LiftStream, 1);
  stream->name = name;
  stream->instance = instance;
  stream->blocks = g_array_new(FALSE, FALSE, sizeof(LiftRecords));
  g_array_set_clear_func(stream->blocks, clear_records);
  stream->fields = g_array_new(FALSE, FALSE, sizeof(LiftField));
  return stream;
}

void lift_stream_free(LiftStream *stream) {
  g_array_unref(stream->blocks);
  g_array_unref(stream->fields);
  g_free(stream);
}

static LiftRecords *get_block(const LiftStream *stream, guint index) {
  return &g_array_index(stream->blocks, LiftRecords, index);
}

LiftRecords *lift_stream_add_block(LiftStream *stream, LiftRecords records) {
  g_array_append_val(stream->blocks, records);
  return get_block(stream, stream->blocks->len - 1);
}

static void locate(const LiftStream *stream, LiftField *field) {
  field->first = get_block(stream, field->block)->bytes + field->offset;
  field->stride = get_block(stream, field->block)->stride;
}

static int compare_rows(const void *a, const void *b, void *stream) {
  double first = lift_stream_get_time(stream, *(const guint32 *)a);
  double second = lift_stream_get_time(stream, *(const guint32 *)b);
  return (first > second) - (first < second);
}

/* In place, cycle by cycle, since there may be no room for a copy. */
static void reorder(LiftRecords *records, const guint32 *sources) {
  g_autofree bool *is_placed = g_new0(bool, records->count);
  g_autofree guint8 *spare = g_malloc(records->stride);
  size_t stride = records->stride;
  for (size_t start = 0; start < records->count; start++) {
    memcpy(spare, records->bytes + start * stride, stride);
    for (size_t row = start; !is_placed[row]; row = sources[row]) {
      memcpy(records->bytes + row * stride,
             sources[row] == start ? spare : records->bytes + sources[row] * stride, stride);
      is_placed[row] = true;
    }
  }
}

static void sort(LiftStream *stream) {
  g_autofree guint32 *sources = g_new(guint32, stream->count);
  for (size_t row = 0; row < stream->count; row++)
    sources[row] = (guint32)row;
  g_qsort_with_data(sources, (int)stream->count, sizeof *sources, compare_rows, stream);
  for (guint i = 0; i < stream->blocks->len; i++)
    reorder(get_block(stream, i), sources);
}

static bool is_in_order(const LiftStream *stream) {
  double before = -INFINITY;
  for (size_t row = 0; row < stream->count; row++) {
    double time = lift_stream_get_time(stream, row);
    if (time < before)
      return false;
    before = time;
  }
  return true;
}

static int compare_doubles(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* From a record to the next that is later, as a coarse clock gives several the same time. */
static double find_spacing(const LiftStream *stream) {
  double spacings[SPACINGS_TO_SAMPLE];
  size_t count = 0;
  size_t stride = stream->count / SPACINGS_TO_SAMPLE + 1;
  for (size_t row = 0; row < stream->count; row += stride) {
    double time = lift_stream_get_time(stream, row);
    size_t next = lift_stream_count_up_to(stream, time);
    if (next < stream->count)
      spacings[count++] = lift_stream_get_time(stream, next) - time;
  }
  qsort(spacings, count, sizeof *spacings, compare_doubles);
  return count + 1 < FEWEST_FOR_SPACING ? 0 : spacings[count / 2];
}

bool lift_stream_seal(LiftStream *stream) {
  stream->count = get_block(stream, 0)->count;
  for (guint i = 0; i < stream->blocks->len; i++) {
    LiftRecords *records = get_block(stream, i);
    records->capacity = MAX(records->count, 1);
    records->bytes = g_realloc_n(records->bytes, records->capacity, records->stride);
  }
  locate(stream, &stream->time);
  for (guint i = 0; i < stream->fields->len; i++)
    locate(stream, &g_array_index(stream->fields, LiftField, i));
  bool was_in_order = is_in_order(stream);
  if (!was_in_order)
    sort(stream);
  stream->spacing = find_spacing(stream);
  stream->longest_gap =
      stream->spacing > 0 ? SPACINGS_IN_A_GAP * stream->spacing : (double)INFINITY;
  return was_in_order;
}

LiftField lift_stream_find_field(const LiftStream *stream, const char *name) {
  for (guint i = 0; stream && i < stream->fields->len; i++)
    if (g_str_equal(g_array_index(stream->fields, LiftField, i).name, name))
      return g_array_index(stream->fields, LiftField, i);
  return (LiftField){0};
}

size_t lift_stream_count_up_to(const LiftStream *stream, double time) {
  size_t low = 0;
  for (size_t high = stream->count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (lift_stream_get_time(stream, middle) <= time)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}
