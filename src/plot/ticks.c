#include "plot/ticks.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define ROUNDING 1e-9
#define MINUTE 60
#define HOUR 3600
#define DAY 86400

double lift_ticks_decimal_step(double least) {
  double power = pow(10, floor(log10(least)));
  double factor = least / power - ROUNDING;
  return power * (factor <= 1 ? 1 : factor <= 2 ? 2 : factor <= 5 ? 5 : 10);
}

/* Past the last of the steps come its tidy multiples. */
static double step_from_list(double least, const double *steps, size_t count) {
  if (least <= 10)
    return lift_ticks_decimal_step(least);
  for (size_t i = 0; i < count; i++)
    if (least <= steps[i] + ROUNDING)
      return steps[i];
  return steps[count - 1] * lift_ticks_decimal_step(least / steps[count - 1]);
}

double lift_ticks_degree_step(double least) {
  static const double steps[] = {15, 30, 45, 90, 180};
  return step_from_list(least, steps, G_N_ELEMENTS(steps));
}

double lift_ticks_time_step(double least) {
  static const double steps[] = {15,   30,   60,   120,   300,   600,   900,
                                 1800, 3600, 7200, 10800, 21600, 43200, DAY};
  return step_from_list(least, steps, G_N_ELEMENTS(steps));
}

static int exponent_of(double value) {
  return (int)floor(log10(value) + ROUNDING);
}

static int decimals_of(double step) {
  return MAX(0, -exponent_of(step));
}

LiftDigits lift_ticks_value_label(double value, double step, double largest) {
  if (largest < 1e7 && largest >= 1e-4)
    return lift_number_fixed(value, decimals_of(step));

  LiftDigits label = {"0"};
  int exponent = exponent_of(largest);
  double power = pow(10, exponent);
  if (value != 0)
    g_snprintf(label.text, sizeof label.text, "%se%s",
               lift_number_fixed(value / power, decimals_of(step / power)).text,
               lift_number_fixed(exponent, 0).text);
  return label;
}

static LiftDigits format_clock(double whole, double fraction, int decimals) {
  LiftDigits label;
  int minutes = (int)(fmod(whole, HOUR) / MINUTE);
  /* Adding 100 and skipping its 1 pads the seconds to two digits. */
  LiftDigits seconds = lift_number_fixed(100 + fmod(whole, MINUTE) + fraction, decimals);
  if (whole < HOUR)
    g_snprintf(label.text, sizeof label.text, "%d:%s", minutes, seconds.text + 1);
  else
    g_snprintf(label.text, sizeof label.text, "%.0f:%02d:%s", floor(whole / HOUR), minutes,
               seconds.text + 1);
  return label;
}

LiftDigits lift_ticks_time_label(double time, double step) {
  LiftDigits label;
  int decimals = decimals_of(step);
  double whole = floor(time + MIN(step, 1) / 2);
  /* Translators: these three are times on a chart's axis, in hours, minutes and seconds. */
  if (step >= HOUR)
    g_snprintf(label.text, sizeof label.text, _("%s h"), lift_number_fixed(time / HOUR, 0).text);
  else if (step >= MINUTE)
    g_snprintf(label.text, sizeof label.text, _("%s min"),
               lift_number_fixed(time / MINUTE, 0).text);
  else if (whole < 10 * MINUTE)
    g_snprintf(label.text, sizeof label.text, _("%s s"), lift_number_fixed(time, decimals).text);
  else
    label = format_clock(whole, time - whole, decimals);
  return label;
}
