/* For benchmarks. Times are in ms. */
#pragma once

#include <glib.h>
#include <stdlib.h>
#include <time.h>

static inline double lift_timing_now(void) {
  return (double)g_get_monotonic_time() / 1000;
}

/* The processor time that all threads of this process have had. */
static inline double lift_timing_used(void) {
  struct timespec time;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return 1e3 * (double)time.tv_sec + 1e-6 * (double)time.tv_nsec;
}

typedef struct {
  double least, median, most;
} LiftSpread;

static inline int lift_timing_compare(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts the values. */
static inline LiftSpread lift_timing_spread(double *values, size_t count) {
  qsort(values, count, sizeof *values, lift_timing_compare);
  return (LiftSpread){values[0], values[count / 2], values[count - 1]};
}
