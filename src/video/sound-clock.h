/* Tells when a microphone's samples were heard, from their count and the times at which they
 * arrive. An arrival can be late by any amount but never early, so the earliest ones are trusted.
 * Times are in µs. It starts zeroed. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  gint64 count;  /* of samples so far */
  double origin; /* when the first of them began */

  /* Of the arrivals since the last that was on time: when they began, and the least delay. */
  bool is_late;
  gint64 late_since;
  double least_delay;
} LiftSoundClock;

/* Counts samples that have just arrived, and returns the time of the first. */
gint64 lift_sound_clock_stamp(LiftSoundClock *clock, int count, gint64 now);
