#include "analysis/spectrum.h"

#include <gsl/gsl_fft_real.h>
#include <math.h>

enum {
  LEAST_SAMPLES = 8,
  PADDING = 4, /* so that a peak between two frequencies loses under 1 % of its height */
};

static double weigh(int index, int count) {
  double sine = sin(G_PI * (index + 0.5) / count);
  return sine * sine;
}

LiftSpectrum lift_spectrum_take(const double *samples, int count, double step) {
  g_autofree double *weights = g_new(double, count);
  double weight = 0;
  double sum = 0;
  int known = 0;
  for (int i = 0; i < count; i++) {
    weights[i] = isfinite(samples[i]) ? weigh(i, count) : 0;
    known += weights[i] > 0;
    weight += weights[i];
    sum += weights[i] > 0 ? weights[i] * samples[i] : 0;
  }
  if (known < LEAST_SAMPLES)
    return (LiftSpectrum){0};

  int size = 1 << g_bit_storage(PADDING * count - 1);
  double *bins = g_new0(double, size);
  for (int i = 0; i < count; i++)
    bins[i] = weights[i] > 0 ? weights[i] * (samples[i] - sum / weight) : 0;
  gsl_fft_real_radix2_transform(bins, 1, size);

  /* GSL leaves the imaginary parts in the second half, backwards. */
  bins[0] = fabs(bins[0]) / weight;
  bins[size / 2] = fabs(bins[size / 2]) / weight;
  for (int i = 1; i < size / 2; i++)
    bins[i] = 2 * hypot(bins[i], bins[size - i]) / weight;
  return (LiftSpectrum){bins, size / 2 + 1, 1 / (size * step)};
}

void lift_spectrum_clear(LiftSpectrum *spectrum) {
  g_clear_pointer(&spectrum->amplitudes, g_free);
}

int lift_spectrum_find_peak(const LiftSpectrum *spectrum) {
  int peak = -1;
  for (int i = 0; i < spectrum->count; i++)
    if (spectrum->amplitudes[i] > (peak < 0 ? 0 : spectrum->amplitudes[peak]))
      peak = i;
  return peak;
}
