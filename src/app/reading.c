#include "app/reading.h"

#include "base/number.h"

#include <math.h>

char *lift_reading_format(double value, int decimals, int digits, LiftUnit unit) {
  const char *symbol = lift_unit_get_symbol(unit);
  if (isnan(value))
    return g_strdup("–");
  int room = digits - 1 - (int)log10(fmax(fabs(value), 1));
  return g_strconcat(lift_number_fixed(value, CLAMP(room, 0, decimals)).text,
                     !*symbol || g_str_equal(symbol, "°") ? "" : " ", symbol, NULL);
}
