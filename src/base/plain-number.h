/* Numbers as programs write them, read many times faster than the general way (numeral.h). */
#pragma once

#include "base/numeral.h"

typedef struct {
  guint64 digits; /* the first nineteen */
  int places;     /* the power of ten that they count in */
  LiftMark mark;  /* unknown if it has none */
  bool is_negative;
  bool is_whole;    /* and no digit is lost */
  bool is_doubtful; /* its mark may also group thousands, as in "1,500" */
} LiftPlainNumber;

/* False for any other text, including one with space around it. */
bool lift_plain_number_scan(const char *start, const char *end, LiftPlainNumber *number);

/* It has the digits for nanoseconds since 1970, where a long double is wider than a double. */
long double lift_plain_number_get_value(const LiftPlainNumber *number);
