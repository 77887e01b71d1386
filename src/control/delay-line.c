#include "control/delay-line.h"

#include <glib.h>
#include <string.h>

static int get_slot(const LiftDelayLine *line, int age) {
  return (line->newest + LIFT_DELAY_SLOTS - age) % LIFT_DELAY_SLOTS;
}

/* Of the newest sample that is no later than a time, or else of the oldest. */
static int find_age(const LiftDelayLine *line, double time) {
  int young = 0;
  int old = line->count - 1;
  while (young < old) {
    int middle = (young + old) / 2;
    if (line->times[get_slot(line, middle)] <= time)
      old = middle;
    else
      young = middle + 1;
  }
  return old;
}

void lift_delay_line_pass(LiftDelayLine *line, double *slots, int width, double periods,
                          double *values) {
  line->clock++;
  if (line->count == 0 ||
      line->clock - line->times[line->newest] >= periods / (LIFT_DELAY_SLOTS - 2)) {
    line->newest = (line->newest + 1) % LIFT_DELAY_SLOTS;
    line->count = MIN(line->count + 1, LIFT_DELAY_SLOTS);
    line->times[line->newest] = line->clock;
    memcpy(slots + (ptrdiff_t)line->newest * width, values, width * sizeof *values);
  }

  double time = line->clock - periods;
  int age = find_age(line, time);
  int before = get_slot(line, age);
  int after = get_slot(line, MAX(age - 1, 0));
  double share = age > 0 && time > line->times[before]
                     ? (time - line->times[before]) / (line->times[after] - line->times[before])
                     : 0;
  for (int i = 0; i < width; i++) {
    double from = slots[before * width + i];
    values[i] = from + (slots[after * width + i] - from) * share;
  }
}
