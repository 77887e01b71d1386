#include "log/csv-clock.h"

#include "base/column-title.h"
#include "base/words.h"

#include <math.h>
#include <string.h>

enum {
  HOUR = 3600,
  DAY = 86400,
};

/* Up to four digits; -1 if there is none. */
static int take_number(const char **at) {
  int number = g_ascii_isdigit(**at) ? 0 : -1;
  for (int i = 0; i < 4 && g_ascii_isdigit(**at); i++)
    number = 10 * number + *(*at)++ - '0';
  return number;
}

static bool take(const char **at, const char *characters) {
  bool is_there = **at && strchr(characters, **at);
  *at += is_there;
  return is_there;
}

/* Days since the year 1, or 0 if the order of day and month is unknown; -1 for no date. */
static int take_date(const char **at, int *unordered) {
  int first = take_number(at);
  char joint = **at;
  int second = take(at, "-./") ? take_number(at) : -1;
  int third = take(at, (const char[]){joint, 0}) ? take_number(at) : -1;
  if (first < 0 || second < 0 || third < 0 || !take(at, "T _,"))
    return -1;
  take(at, " ");
  if (first < 1000 && joint != '.') {
    *unordered = 1 + 32 * first + second;
    return 0;
  }
  int year = first < 1000 ? third + (third < 100 ? 2000 : 0) : first;
  int day = first < 1000 ? first : third;
  if (day > 31 || second > 12 || !g_date_valid_dmy((GDateDay)day, second, (GDateYear)year))
    return -1;
  GDate date;
  g_date_clear(&date, 1);
  g_date_set_dmy(&date, (GDateDay)day, second, (GDateYear)year);
  return (int)g_date_get_julian(&date);
}

/* The seconds to add for "PM" or a zone. */
static int take_ending(const char **at, int hours) {
  take(at, " ");
  char sign = **at;
  if (take(at, "aApP"))
    return take(at, "mM") * 3600 * (hours % 12 + (g_ascii_tolower(sign) == 'p') * 12 - hours);
  if (!take(at, "+-")) {
    *at += g_str_equal(*at, "UTC") ? 3 : **at == 'Z';
    return 0;
  }
  int zone = take_number(at);
  zone = take(at, ":") ? 60 * zone + take_number(at)
         : zone < 15   ? 60 * zone
                       : zone / 100 * 60 + zone % 100;
  return sign == '+' ? -60 * zone : 60 * zone;
}

bool lift_csv_clock_parse(const char *text, LiftClockTime *time) {
  const char *at = text;
  *time = (LiftClockTime){0};
  int days = text[strspn(text, "0123456789")] == ':' ? 0 : take_date(&at, &time->date);
  int parts[3] = {take_number(&at), take(&at, ":") ? take_number(&at) : -1, 0};
  bool has_three = take(&at, ":");
  parts[2] = has_three ? take_number(&at) : 0;
  if (days < 0 || parts[0] < 0 || parts[1] < 0 || parts[1] > 59 || parts[2] < 0 || parts[2] > 60)
    return false;
  bool has_fraction = take(&at, ".,");
  long double fraction = 0;
  for (long double place = 0.1L; has_fraction && g_ascii_isdigit(*at); place /= 10)
    fraction += place * (*at++ - '0');
  bool is_short = !has_three && (has_fraction || (days == 0 && !time->date && !*at));
  int whole = is_short ? 60 * parts[0] + parts[1] : HOUR * parts[0] + 60 * parts[1] + parts[2];
  time->seconds = (long double)days * DAY + whole + take_ending(&at, parts[0]) + fraction;
  time->period = days > 0 ? 0 : is_short ? HOUR : DAY;
  return *at == '\0';
}

double lift_csv_clock_get_scale(const char *unit) {
  static const struct {
    const char *prefix;
    double scale;
  } prefixes[] = {{"milli", 1e-3}, {"msec", 1e-3}, {"micro", 1e-6},
                  {"usec", 1e-6},  {"nano", 1e-9}, {"ns", 1e-9}};
  for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
    if (g_ascii_strncasecmp(unit, prefixes[i].prefix, strlen(prefixes[i].prefix)) == 0)
      return prefixes[i].scale;
  g_autofree char *one = g_strconcat("1 ", unit, NULL);
  double scale = NAN;
  return lift_column_title_unit_fits(unit, LIFT_SECOND) &&
                 lift_unit_parse(LIFT_SECOND, one, &scale, NULL)
             ? scale
             : (double)NAN;
}

/* A count since 1970 gives itself away. Else rows come between two a millisecond and one in 2 s,
 * and PX4's "timestamp" is in µs. */
const char *lift_csv_clock_guess_unit(double first, double step, const char *title) {
  static const char *const units[] = {"s", "ms", "µs", "ns"};
  for (int i = 0; i < 4; i++) {
    double scale = pow(1000, i);
    bool is_epoch = first > 1.2e9 * scale && first < 2.5e9 * scale;
    if (is_epoch && step / scale < 100 && step / scale > 1e-5)
      return units[i];
  }
  bool is_px4 = lift_words_equal(title, "timestamp") && step >= 100;
  return units[step >= 2e6 ? 3 : step > 2000 || is_px4 ? 2 : step > 1 ? 1 : 0];
}
