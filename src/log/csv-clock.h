/* The times of a table's rows. */
#pragma once

#include "log/stream.h"

/* Seconds from a date with a time, such as "2026-03-01T14:05:09.25+01:00" or "1.3.2026 14:05:09",
 * or from a time alone. `is_dated` says whether they count from a fixed day, which a date with
 * slashes does not tell. False for any other text. */
bool lift_csv_clock_parse(const char *text, long double *seconds, bool *is_dated);

/* The seconds in a unit such as "ms"; NaN if it is none of time. */
double lift_csv_clock_get_scale(const char *unit);

/* The likeliest unit for numbers that start at one and go on in such steps. */
const char *lift_csv_clock_guess_unit(double first, double step, const char *title);
