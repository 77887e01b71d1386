#include "log/field.h"

#include "base/words.h"
#include <math.h>
#include <string.h>

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);

size_t lift_field_type_get_size(LiftFieldType type) {
  static const guint8 sizes[] = {
      [LIFT_FIELD_INT8] = 1,     [LIFT_FIELD_UINT8] = 1,  [LIFT_FIELD_INT16] = 2,
      [LIFT_FIELD_UINT16] = 2,   [LIFT_FIELD_INT32] = 4,  [LIFT_FIELD_UINT32] = 4,
      [LIFT_FIELD_INT64] = 8,    [LIFT_FIELD_UINT64] = 8, [LIFT_FIELD_GAPPED16] = 2,
      [LIFT_FIELD_GAPPED64] = 8, [LIFT_FIELD_HALF] = 2,   [LIFT_FIELD_FLOAT] = 4,
      [LIFT_FIELD_DOUBLE] = 8,   [LIFT_FIELD_TEXT] = 1};
  return sizes[type];
}

bool lift_field_is_whole(const LiftField *field) {
  return field->type != LIFT_FIELD_NONE && field->type <= LIFT_FIELD_GAPPED64 &&
         field->scale == 1 && field->zero == 0;
}

#define LOAD(type, bytes) (*(type *)memcpy(&(type){0}, (bytes), sizeof(type)))

/* IEEE 754's binary16. */
static double widen(guint16 half) {
  int exponent = half >> 10 & 31;
  int fraction = half & 1023;
  double size = exponent == 31  ? (fraction ? (double)NAN : (double)INFINITY)
                : exponent == 0 ? ldexp(fraction, -24)
                                : ldexp(fraction + 1024, exponent - 25);
  return half >> 15 ? -size : size;
}

static inline double decode(LiftFieldType type, const guint8 *bytes) {
  switch (type) {
  case LIFT_FIELD_INT8:
    return LOAD(gint8, bytes);
  case LIFT_FIELD_UINT8:
    return *bytes;
  case LIFT_FIELD_INT16:
    return LOAD(gint16, bytes);
  case LIFT_FIELD_UINT16:
    return LOAD(guint16, bytes);
  case LIFT_FIELD_INT32:
    return LOAD(gint32, bytes);
  case LIFT_FIELD_UINT32:
    return LOAD(guint32, bytes);
  case LIFT_FIELD_INT64:
    return (double)LOAD(gint64, bytes);
  case LIFT_FIELD_UINT64:
    return (double)LOAD(guint64, bytes);
  case LIFT_FIELD_GAPPED16:
    return LOAD(gint16, bytes) == G_MININT16 ? (double)NAN : LOAD(gint16, bytes);
  case LIFT_FIELD_GAPPED64:
    return LOAD(gint64, bytes) == G_MININT64 ? (double)NAN : (double)LOAD(gint64, bytes);
  case LIFT_FIELD_HALF:
    return widen(LOAD(guint16, bytes));
  case LIFT_FIELD_FLOAT:
    return LOAD(float, bytes);
  case LIFT_FIELD_DOUBLE:
    return LOAD(double, bytes);
  default:
    return NAN;
  }
}

double lift_field_type_decode(LiftFieldType type, const guint8 *bytes) {
  return decode(type, bytes);
}

static inline void read_as(LiftFieldType type, const LiftField *field, size_t first, size_t count,
                           double *restrict values) {
  const guint8 *bytes = field->first + first * field->stride;
  for (size_t i = 0; i < count; i++)
    values[i] = (decode(type, bytes + i * field->stride) - field->zero) * field->scale;
}

/* Most fields are floats, which get a loop without the choice of a type in it. */
void lift_field_read_many(const LiftField *field, size_t first, size_t count, double *values) {
  if (field->type == LIFT_FIELD_FLOAT)
    read_as(LIFT_FIELD_FLOAT, field, first, count, values);
  else
    read_as(field->type, field, first, count, values);
}

LiftWhole lift_field_write_whole(const LiftField *field, size_t row) {
  const guint8 *bytes = field->first + row * field->stride;
  double value = decode(field->type, bytes);
  LiftWhole whole = {""};
  if (field->type == LIFT_FIELD_UINT64)
    g_snprintf(whole.text, sizeof whole.text, "%" G_GUINT64_FORMAT, LOAD(guint64, bytes));
  else if (!isnan(value))
    g_snprintf(whole.text, sizeof whole.text, "%" G_GINT64_FORMAT,
               lift_field_type_get_size(field->type) == 8 ? LOAD(gint64, bytes) : (gint64)value);
  return whole;
}

char *lift_field_dup_line(const char *bytes, size_t size) {
  return g_strstrip(
      lift_words_blank_controls(g_utf8_make_valid(bytes, (gssize)strnlen(bytes, size))));
}

char *lift_field_dup_text(const LiftField *field, size_t row) {
  if (field->type != LIFT_FIELD_TEXT)
    return g_strdup("");
  return lift_field_dup_line((const char *)field->first + row * field->stride, field->length);
}
