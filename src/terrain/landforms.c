#include "terrain/landforms.h"

#include "terrain/noise.h"

/* At full irregularity, distances from a hill's centre shrink and stretch by up to this share. */
static const double most_bend = 0.5;

static const double most_usual_relief = 5000; /* m */

/* Of a dune's length, the share that is its gentle, western side. */
static const double windward_share = 0.72;

/* Squeezes any number smoothly to within -1 and 1. */
static double squash(double value) {
  return value / sqrt(1 + value * value);
}

static void add_hill(LiftTerrain *terrain, const LiftHill *hill, LiftNoise *outline) {
  double cross_radius = lift_given_or(hill->cross_radius, hill->radius);
  double cosine = cos(hill->heading);
  double sine = sin(hill->heading);
  double bend = most_bend * hill->irregularity;
  double reach = MAX(hill->radius, cross_radius) / (1 - bend);
  for (int row = 0; row < terrain->rows; row++) {
    double y = lift_terrain_get_north(terrain, row) - hill->y;
    float *heights = lift_terrain_get_row(terrain, row);
    for (int column = 0; column < terrain->columns && fabs(y) < reach; column++) {
      double x = lift_terrain_get_east(terrain, column, row) - hill->x;
      if (fabs(x) >= reach)
        continue;
      double along = (cosine * x + sine * y) / hill->radius;
      double across = (cosine * y - sine * x) / cross_radius;
      double out = sqrt(along * along + across * across);
      if (bend > 0 && out * (1 - bend) < 1 && out * (1 + bend) > hill->flatness)
        out *= 1 + bend * squash(2.5 * lift_noise_sum(outline, 0.45, x, y));
      heights[column] += (float)(hill->height * lift_smoothstep((1 - out) / (1 - hill->flatness)));
    }
  }
}

void lift_landforms_add_hills(LiftTerrain *terrain, const LiftHillList *hills, guint64 seed) {
  LiftRandom random = lift_random_begin(seed, "outlines");
  for (const LiftHill *hill = hills->items; hill < hills->items + hills->count; hill++) {
    double size = sqrt(hill->radius * lift_given_or(hill->cross_radius, hill->radius));
    LiftNoise outline = lift_noise_make(&random, 1.2 * size, 4, terrain->spacing);
    add_hill(terrain, hill, &outline);
  }
}

typedef struct {
  double wavelength;
  LiftNoise detail;
  LiftNoise broad, warp; /* of twice the wavelength */
} Generator;

/* Each of these gives a share of the relief, from 0 to 1. */
static double sample_hills(Generator *generator, double x, double y) {
  double share = 0.5 + 0.5 * squash(2.4 * lift_noise_sum(&generator->detail, 0.36, x, y));
  return share * (0.6 + 0.4 * share); /* valleys are wider than tops */
}

/* Winding ridges across a wind from the west, with a steep lee side. */
static double sample_dunes(Generator *generator, double x, double y) {
  double bend = lift_noise_sum(&generator->warp, 0.5, x, y);
  double phase = x / generator->wavelength + 1.1 * bend;
  phase -= floor(phase);
  double rise =
      phase < windward_share ? phase / windward_share : (1 - phase) / (1 - windward_share);
  double profile = rise * rise * (2 - rise);
  double size = 0.6 + 0.4 * squash(4 * lift_noise_sum(&generator->broad, 0.6, x, y));
  double ground = 0.5 + 0.5 * squash(2 * lift_noise_sum(&generator->detail, 0.35, x, y));
  return 0.8 * size * profile + 0.2 * ground;
}

/* Musgrave's ridged multifractal: creases, with the more detail the higher the ground. */
static double sample_mountains(Generator *generator, double x, double y) {
  double bend = 0.25 * generator->wavelength * lift_noise_sum(&generator->warp, 0.5, x, y);
  double range = 0.7 + 0.3 * squash(4 * lift_noise_sum(&generator->broad, 0.5, x, y));
  double sum = 0;
  double weight = 0.57;
  double roughness = 1;
  for (int i = 0; i < generator->detail.count; i++, weight *= 0.43) {
    double ridge = 1 - fabs(lift_octave_sample(&generator->detail.octaves[i], x + bend, y - bend));
    ridge *= ridge * ridge * roughness;
    sum += weight * ridge;
    roughness = MIN(1.6 * ridge, 1);
  }
  return range * sum;
}

void lift_landforms_generate(LiftTerrain *terrain, const LiftTerrainParams *params, guint64 seed) {
  static double (*const samplers[])(Generator *, double,
                                    double) = {[LIFT_GENERATOR_HILLS] = sample_hills,
                                               [LIFT_GENERATOR_DUNES] = sample_dunes,
                                               [LIFT_GENERATOR_MOUNTAINS] = sample_mountains};
  if (params->generator < 0)
    return;

  bool is_ridged = params->generator == LIFT_GENERATOR_MOUNTAINS;
  /* Creases come twice in each wave. */
  double wavelength = params->wavelength * (is_ridged ? 2 : 1);
  double relief = lift_given_or(
      params->relief, MIN(params->wavelength * (is_ridged ? 0.7 : 0.1), most_usual_relief));
  int octaves = params->generator == LIFT_GENERATOR_DUNES ? 3 : LIFT_MAX_OCTAVES;
  LiftRandom random = lift_random_begin(seed, "land");
  Generator generator = {.wavelength = wavelength};
  generator.detail = lift_noise_make(&random, wavelength, octaves, terrain->spacing);
  generator.broad = lift_noise_make(&random, 2 * wavelength, 2, terrain->spacing);
  generator.warp = lift_noise_make(&random, 2 * wavelength, 2, terrain->spacing);

  const double *fade = params->fade.count > 0 ? params->fade.values : NULL;
  for (int row = 0; row < terrain->rows; row++) {
    double y = lift_terrain_get_north(terrain, row);
    float *heights = lift_terrain_get_row(terrain, row);
    for (int column = 0; column < terrain->columns; column++) {
      double ground = terrain->origin.z + (double)heights[column];
      double share = fade ? lift_smoothstep((ground - fade[0]) / (fade[1] - fade[0])) : 1;
      double x = lift_terrain_get_east(terrain, column, row);
      if (share > 0)
        heights[column] += (float)(share * relief * samplers[params->generator](&generator, x, y));
    }
  }
}
