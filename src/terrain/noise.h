/* Smooth random functions of the plane, in octaves: Perlin's gradient noise on square lattices. */
#pragma once

#include "base/random.h"

enum {
  LIFT_MAX_OCTAVES = 9
};

/* It remembers the cell that it was last asked about, so a sweep along a row hashes seldom. What it
 * gives does not depend on that. */
typedef struct {
  guint64 key;
  double cosine, sine; /* of the lattice's turn, over the side of its cells */
  double shift_u, shift_v;
  double cell_u, cell_v;
  double slopes[4][2]; /* at that cell's corners */
} LiftOctave;

typedef struct {
  int count;
  LiftOctave octaves[LIFT_MAX_OCTAVES];
} LiftNoise;

/* The first octave has this wavelength, and each next one about half. Of those after the first, it
 * leaves out what a mesh of this spacing could not show. */
LiftNoise lift_noise_make(LiftRandom *random, double wavelength, int most_octaves, double spacing);

void lift_octave_enter(LiftOctave *octave, double cell_u, double cell_v);

/* Within -1 and 1, and mostly within half of that. */
static inline double lift_octave_sample(LiftOctave *octave, double x, double y) {
  double along = octave->cosine * x + octave->sine * y + octave->shift_u;
  double across = octave->cosine * y - octave->sine * x + octave->shift_v;
  if (!(along >= octave->cell_u && along < octave->cell_u + 1 && across >= octave->cell_v &&
        across < octave->cell_v + 1))
    lift_octave_enter(octave, floor(along), floor(across));

  double u = along - octave->cell_u;
  double v = across - octave->cell_v;
  double(*slopes)[2] = octave->slopes;
  double first = slopes[0][0] * u + slopes[0][1] * v;
  double second = slopes[1][0] * (u - 1) + slopes[1][1] * v;
  double third = slopes[2][0] * u + slopes[2][1] * (v - 1);
  double fourth = slopes[3][0] * (u - 1) + slopes[3][1] * (v - 1);
  double blend = u * u * (3 - 2 * u);
  double near = first + blend * (second - first);
  double far = third + blend * (fourth - third);
  return near + v * v * (3 - 2 * v) * (far - near);
}

/* Of all octaves, each weaker than the last by the gain. */
static inline double lift_noise_sum(LiftNoise *noise, double gain, double x, double y) {
  double sum = 0;
  double weight = 1;
  for (int i = 0; i < noise->count; i++, weight *= gain)
    sum += weight * lift_octave_sample(&noise->octaves[i], x, y);
  return sum;
}

/* Rises from 0 to 1 as `t` does, and is level at and beyond both ends. */
static inline double lift_smoothstep(double t) {
  t = CLAMP(t, 0, 1);
  return t * t * (3 - 2 * t);
}
