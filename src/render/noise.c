#include "render/noise.h"

#include "render/easing.h"

enum {
  SIZE = LIFT_NOISE_SIZE,
  AREA = SIZE * SIZE,
  CHANNELS = 4
};

/* Value noise on a lattice of so many cells a side, which divides the size. */
static void add_octave(float *field, GRand *random, int cells, double amplitude) {
  int pitch = SIZE / cells;
  float shares[SIZE];
  for (int i = 0; i < SIZE; i++)
    shares[i] = (float)lift_ease(0, pitch, i % pitch);

  /* Interpolating the lattice's rows first leaves one multiplication for each texel. */
  g_autofree float *rows = g_new(float, (size_t)cells *SIZE);
  for (int row = 0; row < cells; row++) {
    float knots[SIZE + 1];
    for (int cell = 0; cell < cells; cell++)
      knots[cell] = (float)(amplitude * ((double)g_rand_int(random) / G_MAXINT32 - 1));
    knots[cells] = knots[0];
    for (int x = 0; x < SIZE; x++)
      rows[row * SIZE + x] = (float)lift_mix(knots[x / pitch], knots[x / pitch + 1], shares[x]);
  }

  /* Lattices that line up would show as squares. */
  int shift = g_rand_int_range(random, 0, AREA);
  for (int y = 0; y < SIZE; y++) {
    const float *above = &rows[(size_t)(y / pitch) * SIZE];
    const float *below = &rows[(size_t)((y / pitch + 1) % cells) * SIZE];
    float *line = &field[(size_t)((y + shift / SIZE) % SIZE) * SIZE];
    for (unsigned x = 0; x < SIZE; x++)
      line[(x + shift) % SIZE] += above[x] + (below[x] - above[x]) * shares[y];
  }
}

static void add_octaves(float *field, GRand *random, int coarsest, int finest, double gain) {
  double amplitude = 1;
  for (int cells = coarsest; cells <= finest; cells *= 2) {
    add_octave(field, random, cells, amplitude);
    amplitude *= gain;
  }
}

/* Short strokes in all directions, each lighter towards its tip, laid over one another. */
static void add_blades(float *field, GRand *random) {
  for (int blade = 0; blade < AREA / 12; blade++) {
    double x = g_rand_double_range(random, SIZE, 2 * SIZE);
    double y = g_rand_double_range(random, SIZE, 2 * SIZE);
    double angle = g_rand_double_range(random, 0, 2 * G_PI);
    double step_x = cos(angle);
    double step_y = sin(angle);
    double shade = g_rand_double_range(random, -1, 1);
    int length = g_rand_int_range(random, 6, 16);
    for (int i = 0; i < length; i++) {
      size_t texel = (size_t)(y + i * step_y) % SIZE * SIZE + (size_t)(x + i * step_x) % SIZE;
      field[texel] = (float)lift_mix(field[texel], 2 * (shade + (double)i / length), 0.7);
    }
  }
}

/* Stores the field with a mean of one half and a standard deviation of a sixth, and clears it. */
static void move_to_channel(float *field, guint8 *texels, int channel) {
  double sum = 0;
  double squares = 0;
  for (int i = 0; i < AREA; i++) {
    sum += field[i];
    squares += field[i] * field[i];
  }
  double mean = sum / AREA;
  double gain = 255 / (6 * sqrt(squares / AREA - mean * mean));
  for (int i = 0; i < AREA; i++) {
    double level = 128 + gain * (field[i] - mean);
    texels[i * CHANNELS + channel] = (guint8)CLAMP(level, 0, 255);
    field[i] = 0;
  }
}

guint8 *lift_noise_new_texels(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  g_autofree float *field = g_new0(float, AREA);
  guint8 *texels = g_new(guint8, (size_t)AREA * CHANNELS);

  /* The ground's channels have no coarse features, as those would betray the tiling. */
  add_blades(field, random);
  add_octaves(field, random, 16, 64, 0.9);
  move_to_channel(field, texels, 0);
  add_octaves(field, random, 8, 256, 0.88);
  move_to_channel(field, texels, 1);
  add_octaves(field, random, 8, 128, 0.5);
  move_to_channel(field, texels, 2);
  add_octaves(field, random, 8, 128, 0.42);
  move_to_channel(field, texels, 3);
  return texels;
}
