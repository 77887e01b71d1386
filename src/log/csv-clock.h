/* The times of a table's rows. */
#pragma once

#include "log/stream.h"

typedef struct {
  long double seconds;
  int period; /* s after which they start again; 0 if they count from a fixed day */
  int date;   /* a number that differs from day to day, of one that has slashes; else 0 */
} LiftClockTime;

/* A date with a time, such as "2026-03-01T14:05:09.25+01:00" or "1.3.2026 14:05:09", or a time
 * alone, of which "05:09" is minutes and seconds. A date with slashes does not tell its day from
 * its month. False for any other text. */
bool lift_csv_clock_parse(const char *text, LiftClockTime *time);

/* The seconds in a unit such as "ms"; NaN if it is none of time. */
double lift_csv_clock_get_scale(const char *unit);

/* The likeliest unit for numbers that start at one and go on in such steps. */
const char *lift_csv_clock_guess_unit(double first, double step, const char *title);
