#include "terrain/noise.h"

/* Not quite 2, so that the lattices never line up. */
static const double lacunarity = 2.07;

/* Gradient noise has a crest about every this many cells. */
static const double cells_in_a_wave = 1.5;

LiftNoise lift_noise_make(LiftRandom *random, double wavelength, int most_octaves, double spacing) {
  /* A stream of its own, so that the spacing does not change what the caller draws next. */
  LiftRandom own = {lift_random_bits(random)};
  LiftNoise noise = {0};
  do {
    LiftOctave *octave = &noise.octaves[noise.count++];
    double turn = 2 * G_PI * lift_random_uniform(&own);
    octave->cosine = cos(turn) * cells_in_a_wave / wavelength;
    octave->sine = sin(turn) * cells_in_a_wave / wavelength;
    octave->shift_u = lift_random_uniform(&own);
    octave->shift_v = lift_random_uniform(&own);
    octave->key = lift_random_bits(&own);
    lift_octave_enter(octave, 0, 0);
    wavelength /= lacunarity;
  } while (noise.count < most_octaves && wavelength >= 2 * spacing);
  return noise;
}

void lift_octave_enter(LiftOctave *octave, double cell_u, double cell_v) {
  octave->cell_u = cell_u;
  octave->cell_v = cell_v;
  for (int corner = 0; corner < 4; corner++) {
    guint64 column = (guint32)((gint64)cell_u + corner % 2);
    guint64 row = (guint32)((gint64)cell_v + corner / 2);
    guint64 bits = lift_random_hash(octave->key + (row << 32 | column));
    octave->slopes[corner][0] = (double)(bits >> 32) * 0x1p-31 - 1;
    octave->slopes[corner][1] = (double)(bits & G_MAXUINT32) * 0x1p-31 - 1;
  }
}
