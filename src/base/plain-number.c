#include "base/plain-number.h"

#include <math.h>

enum {
  LONGEST_EXPONENT = 3
};

static const guint64 fullest = 999999999999999999; /* that has room for another digit */

/* Returns where they end. */
static inline const char *take_digits(const char *at, const char *end, bool are_decimals,
                                      LiftPlainNumber *number) {
  guint64 digits = number->digits;
  int lost = 0;
  const char *start = at;
  for (; at < end && (unsigned)(*at - '0') < 10; at++) {
    if (digits <= fullest)
      digits = digits * 10 + (unsigned)(*at - '0');
    else
      lost++;
  }
  number->digits = digits;
  number->places += are_decimals ? lost - (int)(at - start) : lost;
  return at;
}

static const char *take_exponent(const char *at, const char *end, LiftPlainNumber *number) {
  const char *first = at + 1 + (at + 1 < end && (at[1] == '+' || at[1] == '-'));
  LiftPlainNumber exponent = {0};
  if (first == end || end - first > LONGEST_EXPONENT)
    return at;
  const char *last = take_digits(first, end, false, &exponent);
  number->places += at[1] == '-' ? -(int)exponent.digits : (int)exponent.digits;
  return last;
}

bool lift_plain_number_scan(const char *start, const char *end, LiftPlainNumber *number) {
  *number = (LiftPlainNumber){.is_negative = start < end && *start == '-'};
  const char *first = start + number->is_negative;
  const char *at = take_digits(first, end, false, number);
  ptrdiff_t whole = at - first;
  number->is_whole = at == end && number->places == 0 && number->digits <= G_MAXINT64;
  if (at < end && (*at == '.' || *at == ',')) {
    const char *decimals = at + 1;
    number->mark = *at == '.' ? LIFT_MARK_POINT : LIFT_MARK_COMMA;
    at = take_digits(decimals, end, true, number);
    number->is_doubtful = at - decimals == 3 && whole <= 3 && *first != '0' && at == end;
    if (at == decimals)
      return false;
  }
  if (at < end && (*at == 'e' || *at == 'E'))
    at = take_exponent(at, end, number);
  return whole > 0 && at == end;
}

long double lift_plain_number_get_value(const LiftPlainNumber *number) {
  static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                  1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  unsigned size = ABS(number->places);
  long double power = size < G_N_ELEMENTS(powers) ? (long double)powers[size] : powl(10, size);
  long double value = number->places < 0 ? number->digits / power : number->digits * power;
  return number->is_negative ? -value : value;
}
