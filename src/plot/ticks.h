/* Tidy steps for axes, and the labels of their ticks. */
#pragma once

#include "base/number.h"

/* The first of 1, 2 or 5 times a power of ten to reach `least`, which is positive. */
double lift_ticks_decimal_step(double least);
/* The same for degrees, where 15, 30, 45 and 90 are tidy. */
double lift_ticks_degree_step(double least);
/* The same for seconds, where minutes and hours are tidy. */
double lift_ticks_time_step(double least);

/* A multiple of `step`, with the digits that tell it from the next. `largest` is the greatest
 * magnitude on the axis, which decides for all its labels whether they have an exponent. */
LiftDigits lift_ticks_value_label(double value, double step, double largest);
/* "2 h" or "15 min" for steps of that size. Finer ones read "12 s" for the first ten minutes, then
 * "12:30", then "1:02:30". */
LiftDigits lift_ticks_time_label(double time, double step);
