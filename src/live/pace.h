/* Ties the ticks of a flight to a clock that counts microseconds. Pure: the caller reads the clock.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  double rate; /* ticks in a microsecond */
  gint64 anchor_time, anchor_tick;
  gint64 behind_until;
} LiftPace;

/* Starts anew from here, if the rate differs from the last one. */
void lift_pace_set_rate(LiftPace *pace, double rate, gint64 now, gint64 tick);

/* The tick that the flight should have reached. If `tick` lags far behind, the lost time is given
 * up, because racing to make up for it would look worse than having lost it. */
gint64 lift_pace_find_due(LiftPace *pace, gint64 now, gint64 tick);

/* When the tick after this one is due. The rate must not be 0. */
gint64 lift_pace_find_next_time(const LiftPace *pace, gint64 tick);

/* Whether time was given up within the last second. */
static inline bool lift_pace_is_behind(const LiftPace *pace, gint64 now) {
  return now < pace->behind_until;
}
