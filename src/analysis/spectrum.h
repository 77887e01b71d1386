/* Amplitude spectra of evenly spaced samples, through a Hann window and without their mean. */
#pragma once

#include <glib.h>

typedef struct {
  double
      *amplitudes; /* of a sine at each frequency from 0 to half the rate, in the samples' unit */
  int count;       /* 0 if there were too few samples */
  double spacing;  /* Hz */
} LiftSpectrum;

/* The step is in s. A sample that is not finite is a gap, which keeps its place in time. */
LiftSpectrum lift_spectrum_take(const double *samples, int count, double step);
void lift_spectrum_clear(LiftSpectrum *spectrum);

/* The index of the largest amplitude, or -1 if all are 0. */
int lift_spectrum_find_peak(const LiftSpectrum *spectrum);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftSpectrum, lift_spectrum_clear)
