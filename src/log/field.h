/* One field of a log's records, read where it lies and as it was written. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  LIFT_FIELD_NONE,
  LIFT_FIELD_INT8,
  LIFT_FIELD_UINT8,
  LIFT_FIELD_INT16,
  LIFT_FIELD_UINT16,
  LIFT_FIELD_INT32,
  LIFT_FIELD_UINT32,
  LIFT_FIELD_INT64,
  LIFT_FIELD_UINT64,
  LIFT_FIELD_GAPPED16, /* signed, and the least value is a gap; so is the next */
  LIFT_FIELD_GAPPED64,
  LIFT_FIELD_HALF,
  LIFT_FIELD_FLOAT,
  LIFT_FIELD_DOUBLE,
  LIFT_FIELD_TEXT, /* of `length` bytes, which need not end in a zero */
} LiftFieldType;

/* Its value is (raw - zero) * scale. All zeros are a field that is not there. */
typedef struct {
  const char *name; /* lasts as long as the log, as do the labels */
  LiftFieldType type;
  int length;
  double zero, scale;
  const char *const *labels; /* if it is not NULL, the value counts among these */
  bool is_hidden;            /* from the signals under "log." */

  int block; /* among its stream's */
  size_t offset;
  /* Once its stream is sealed. */
  const guint8 *first;
  size_t stride;
} LiftField;

/* In bytes; 1 for text. */
size_t lift_field_type_get_size(LiftFieldType type);

/* Whether its values are integers as they were written. */
bool lift_field_is_whole(const LiftField *field);

/* The raw number in some little-endian bytes; NaN for text. */
double lift_field_type_decode(LiftFieldType type, const guint8 *bytes);

void lift_field_read_many(const LiftField *field, size_t first, size_t count, double *values);

static inline double lift_field_read(const LiftField *field, size_t row) {
  return (lift_field_type_decode(field->type, field->first + row * field->stride) - field->zero) *
         field->scale;
}

typedef struct {
  char text[24];
} LiftWhole;

/* All digits of one that is whole, which a double may not hold; empty for a gap. */
LiftWhole lift_field_write_whole(const LiftField *field, size_t row);

/* Any bytes as one line of UTF-8, up to the first zero. */
char *lift_field_dup_line(const char *bytes, size_t size);

/* The same for a field of text; empty for another. */
char *lift_field_dup_text(const LiftField *field, size_t row);

static inline LiftField lift_field_scale(LiftField field, double factor) {
  field.scale *= factor;
  return field;
}
