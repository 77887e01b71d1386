/* Holds numbers back for a time, which may change. A plain struct without pointers; zeros are an
 * empty one. It keeps every sample of a short delay and evenly spaced ones of a long one, and takes
 * the straight line between them. */
#pragma once

enum {
  LIFT_DELAY_SLOTS = 128
};

typedef struct {
  int count, newest;
  double clock; /* in periods */
  double times[LIFT_DELAY_SLOTS];
} LiftDelayLine;

/* Call once a period: takes `width` values and leaves those of so many periods ago in their place.
 * Before the first it gives the first. `slots` has room for LIFT_DELAY_SLOTS such sets. */
void lift_delay_line_pass(LiftDelayLine *line, double *slots, int width, double periods,
                          double *values);
