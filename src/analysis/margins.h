/* The gain round one loop that is broken while the others stay closed, and its margins. */
#pragma once

#include "analysis/closed-loop.h"
#include "linear/eigen.h"

/* NaN stands for what it does not have. Frequencies are in Hz. */
typedef struct {
  double gain_up, gain_down; /* in dB; the nearest changes that put a pole on the axis */
  double gain_up_frequency, gain_down_frequency;
  double phase; /* in degrees; the least at any crossover */
  double crossover;
  double delay; /* in s, on top of what there is; the least at any crossover */
} LiftMargins;

/* 1 + L is the ratio of the characteristic polynomials with the loop closed and open. So their
 * roots are all that it takes, and a frequency costs next to nothing. */
typedef struct {
  int count;
  double complex *closed, *open; /* in delta form */
  double period, delay;
  LiftMargins margins;
} LiftLoopGain;

/* `closed` has the eigenvalues of the system. NULL if those of the open one cannot be found. */
LiftLoopGain *lift_loop_gain_new(const LiftClosedLoop *system, const double complex *closed,
                                 LiftLoop loop);
void lift_loop_gain_free(LiftLoopGain *gain);

/* At a frequency in Hz, with the sign for which -1 is the critical point. */
double complex lift_loop_gain_respond(const LiftLoopGain *gain, double frequency);

/* Whichever of the two is nearer to 0 dB. */
static inline double lift_margins_get_gain(const LiftMargins *margins) {
  return isnan(margins->gain_up) || -margins->gain_down < margins->gain_up ? margins->gain_down
                                                                           : margins->gain_up;
}

typedef struct {
  double frequency, gain, phase; /* Hz, dB and degrees */
} LiftBodePoint;

/* Over the decades around the crossover. The phase has no jumps, and is within half a turn of -180°
 * there. */
GArray *lift_loop_gain_trace(const LiftLoopGain *gain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftLoopGain, lift_loop_gain_free)
