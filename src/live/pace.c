#include "live/pace.h"

#include <math.h>

/* A busy machine may hold a thread up for this long without the flight losing time. */
static const double longest_lag = 0.5 * G_USEC_PER_SEC;

void lift_pace_set_rate(LiftPace *pace, double rate, gint64 now, gint64 tick) {
  if (rate != pace->rate)
    *pace = (LiftPace){rate, now, tick, 0};
}

gint64 lift_pace_find_due(LiftPace *pace, gint64 now, gint64 tick) {
  gint64 due = pace->anchor_tick + (gint64)((double)(now - pace->anchor_time) * pace->rate);
  if ((double)(due - tick) <= longest_lag * pace->rate + 1)
    return due;
  *pace = (LiftPace){pace->rate, now, tick + 1, now + G_USEC_PER_SEC};
  return tick + 1;
}

gint64 lift_pace_find_next_time(const LiftPace *pace, gint64 tick) {
  return pace->anchor_time + (gint64)ceil((double)(tick + 1 - pace->anchor_tick) / pace->rate);
}
