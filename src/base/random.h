/* Seeded randomness by SplitMix64 (Steele, Lea and Flood, 2014). A stream is a plain struct, so a
 * copy of it draws the same numbers again. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct {
  guint64 state;
} LiftRandom;

/* Scrambles a number, so that neighbours give unrelated results. */
static inline guint64 lift_random_hash(guint64 bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

/* Streams of one seed are independent of each other if their purposes, such as "gusts", differ. */
static inline LiftRandom lift_random_begin(guint64 seed, const char *purpose) {
  guint64 state = lift_random_hash(seed);
  for (; *purpose; purpose++)
    state = lift_random_hash(state + (guchar)*purpose);
  return (LiftRandom){state};
}

static inline guint64 lift_random_bits(LiftRandom *random) {
  random->state += 0x9e3779b97f4a7c15U;
  return lift_random_hash(random->state);
}

/* From 0 to below 1. */
static inline double lift_random_uniform(LiftRandom *random) {
  return (double)(lift_random_bits(random) >> 11) * 0x1p-53;
}

/* With a mean of 0 and a standard deviation of 1, by the Box-Muller transform. */
static inline double lift_random_normal(LiftRandom *random) {
  double radius = sqrt(-2 * log(1 - lift_random_uniform(random)));
  return radius * cos(2 * G_PI * lift_random_uniform(random));
}
