#include "video/sound-clock.h"

#include "video/settings.h"

#include <math.h>

static const double sample_time = (double)G_USEC_PER_SEC / LIFT_SOUND_RATE;
static const double most_drift = 1e-3; /* ten times that of a poor crystal */

/* A backlog clears at once. If every arrival stays this late for this long, samples were lost. */
static const double bearable_delay = 25 * G_TIME_SPAN_MILLISECOND;
static const gint64 patience = 500 * G_TIME_SPAN_MILLISECOND;

gint64 lift_sound_clock_stamp(LiftSoundClock *clock, int count, gint64 now) {
  double seen = (double)now - (double)(clock->count + count) * sample_time;
  clock->origin =
      clock->count == 0 ? seen : fmin(seen, clock->origin + most_drift * count * sample_time);

  double delay = seen - clock->origin;
  clock->late_since = clock->is_late ? clock->late_since : now;
  clock->least_delay = clock->is_late ? fmin(clock->least_delay, delay) : delay;
  clock->is_late = delay > bearable_delay;
  if (clock->is_late && now - clock->late_since > patience) {
    clock->origin += clock->least_delay;
    clock->is_late = false;
  }

  clock->count += count;
  return llround(clock->origin + (double)(clock->count - count) * sample_time);
}
