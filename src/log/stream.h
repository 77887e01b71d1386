/* Records of one kind, each with its time: a topic, a type of message, or the rows of a table. They
 * stay in the bytes that they came in, so a log takes about as much memory as its file. */
#pragma once

#include "log/field.h"

/* A run of records of one size. */
typedef struct {
  guint8 *bytes;
  size_t stride, count, capacity;
} LiftRecords;

/* Room for one more. */
static inline guint8 *lift_records_add(LiftRecords *records) {
  if (records->count == records->capacity) {
    records->capacity += records->capacity / 2 + 1;
    records->bytes = g_realloc_n(records->bytes, records->capacity, records->stride);
  }
  return records->bytes + records->count++ * records->stride;
}

typedef struct {
  const char *name; /* empty for a table's */
  int instance;
  GArray *blocks; /* LiftRecords, which are all as long and lie side by side */
  GArray *fields; /* LiftField */
  LiftField time; /* in s; it is finite */
  bool is_hidden; /* its fields are no signals */

  /* Once it is sealed. */
  size_t count;
  double spacing;     /* the median, in s; 0 if there are too few records to tell */
  double longest_gap; /* that a line may be drawn across */
} LiftStream;

/* The name is borrowed. */
LiftStream *lift_stream_new(const char *name, int instance);
void lift_stream_free(LiftStream *stream);

/* Takes the records. The result lasts until the next is added. */
LiftRecords *lift_stream_add_block(LiftStream *stream, LiftRecords records);

/* Puts the records in the order of time, and returns whether they were in it. */
bool lift_stream_seal(LiftStream *stream);

/* One that is not there if the stream is NULL or has none of this name. */
LiftField lift_stream_find_field(const LiftStream *stream, const char *name);

static inline double lift_stream_get_time(const LiftStream *stream, size_t row) {
  return lift_field_read(&stream->time, row);
}

/* How many records are at or before a time. */
size_t lift_stream_count_up_to(const LiftStream *stream, double time);
