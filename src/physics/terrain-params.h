/* What a scenario says of its ground. The heights of all its parts add up. */
#pragma once

#include "schema/param.h"

#define LIFT_TERRAIN_MAX_POINTS 16385 /* a side */
#define LIFT_TERRAIN_MAX_HEIGHT 100000.0

enum {
  LIFT_MAX_HILLS = 24
};

typedef enum {
  LIFT_TERRAIN_SHADED,
  LIFT_TERRAIN_WIREFRAME,
} LiftTerrainStyle;

typedef enum {
  LIFT_GENERATOR_HILLS,
  LIFT_GENERATOR_DUNES,
  LIFT_GENERATOR_MOUNTAINS,
} LiftGeneratorKind;

/* clang-format off */
#define LIFT_HILL_PARAMS(X)                                                                        \
  X(double, x, N_("East"), N_("Of its centre, from the middle of the mesh."),                      \
    .unit = LIFT_METRE, .min = -1e6, .max = 1e6, .step = 2, .flags = LIFT_COMMON)                  \
  X(double, y, N_("North"), N_("Of its centre, from the middle of the mesh."),                     \
    .unit = LIFT_METRE, .min = -1e6, .max = 1e6, .step = 2, .flags = LIFT_COMMON)                  \
  X(double, height, N_("Height"), N_("What it adds at its centre. A negative one digs."),          \
    .unit = LIFT_METRE, .min = -20000, .max = 20000, .step = 0.2,                                  \
    .flags = LIFT_REQUIRED | LIFT_COMMON)                                                          \
  X(double, radius, N_("Radius"), N_("From its centre to its foot, along its heading."),           \
    .unit = LIFT_METRE, .min = 0.01, .max = 1e6, .flags = LIFT_REQUIRED | LIFT_COMMON)             \
  X(double, cross_radius, N_("Cross radius"), N_("The same across its heading. Auto is round."),   \
    .unit = LIFT_METRE, .unset = "auto", .min = 0.01, .max = 1e6)                                  \
  X(double, heading, N_("Heading"), N_("Measured like yaw: 0 is east, and 90° north."),            \
    .unit = LIFT_DEGREE, .min = -720, .max = 720, .step = 0.5)                                     \
  X(double, flatness, N_("Flatness"), N_("The share of its radius that is a level top."),          \
    .max = 0.99, .step = 0.005, .keywords = N_("plateau island"))                                  \
  X(double, irregularity, N_("Irregularity"), N_("How far its outline bends into bays and capes."),\
    .max = 1, .step = 0.005)

#define LIFT_TERRAIN_PARAMS(X)                                                                     \
  X(LiftPath, file, N_("Height file"),                                                             \
    N_("A grey PNG, an ESRI ASCII grid or a CSV matrix, north row first."),                        \
    .patterns = LIFT_WORDS("*.png", "*.asc", "*.csv", "*.tsv", "*.txt"),                           \
    .keywords = N_("heightmap elevation map"), .flags = LIFT_COMMON)                               \
  X(LiftNumbers, cell_size, N_("Cell size"),                                                       \
    N_("Of the file: one size, or east and north. Auto is its own, or else the spacing."),         \
    .unit = LIFT_METRE, .unset = "auto", .min = 0.001, .max = 100000, .least_count = 1,            \
    .most_count = 2)                                                                               \
  X(double, height_scale, N_("Height scale"), N_("The height of one unit or grey level in the file."),\
    .unit = LIFT_METRE, .fallback = 1, .min = -10000, .max = 10000)                                \
  X(LiftChoice, generator, N_("Generator"), N_("Adds random land of this kind."),                  \
    .choices = LIFT_WORDS("hills", "dunes", "mountains"), .unset = "none", .flags = LIFT_COMMON)   \
  X(double, relief, N_("Relief"),                                                                  \
    N_("The most that the generator adds. Auto is 0.1 of the wavelength, or 0.7 for mountains."),  \
    .unit = LIFT_METRE, .unset = "auto", .max = 20000, .flags = LIFT_COMMON)                       \
  X(double, wavelength, N_("Wavelength"), N_("Roughly from one generated crest to the next."),     \
    .unit = LIFT_METRE, .fallback = 1000, .min = 0.1, .max = 1e6, .flags = LIFT_COMMON)            \
  X(double, seed, N_("Seed"), N_("Of the generator and of irregular hills. Auto is the scenario's."),\
    .unset = "auto", .max = 4294967295.0, .flags = LIFT_WHOLE)                                     \
  X(LiftNumbers, fade, N_("Fade"),                                                                 \
    N_("The generator adds nothing to ground below the first height, and all above the second."),  \
    .unit = LIFT_METRE, .unset = "none", .min = -LIFT_TERRAIN_MAX_HEIGHT,                          \
    .max = LIFT_TERRAIN_MAX_HEIGHT, .least_count = 2, .most_count = 2, .step = 0.1,                \
    .parts = LIFT_WORDS(N_("from"), N_("to")), .keywords = N_("beach"))                            \
  X(LiftHillList, hills, N_("Hills"), N_("Hills, hollows and islands at places of your choice."),  \
    .section = &lift_hill_section, .most_count = LIFT_MAX_HILLS,                                   \
    .example = "{x: 500, height: 100, radius: 400}", .flags = LIFT_LIST | LIFT_COMMON)             \
  X(LiftMatrix, landscape, N_("Landscape"),                                                        \
    N_("A height for each point of the mesh, in rows from north to south."),                       \
    .unit = LIFT_METRE, .unset = "none", .min = -LIFT_TERRAIN_MAX_HEIGHT,                          \
    .max = LIFT_TERRAIN_MAX_HEIGHT, .least_count = 2, .most_count = LIFT_TERRAIN_MAX_POINTS)       \
  X(double, columns, N_("Columns"),                                                                \
    N_("Points from west to east. Auto fits the landscape or the file, or else is 41."),           \
    .unset = "auto", .min = 2, .max = LIFT_TERRAIN_MAX_POINTS, .flags = LIFT_WHOLE)                \
  X(double, rows, N_("Rows"), N_("The same from south to north."),                                 \
    .unset = "auto", .min = 2, .max = LIFT_TERRAIN_MAX_POINTS, .flags = LIFT_WHOLE)                \
  X(double, spacing, N_("Spacing"),                                                                \
    N_("The side of a triangle. Auto fits the file, or else is 100 m."),                           \
    .unit = LIFT_METRE, .unset = "auto", .min = 0.001, .max = 100000)                              \
  X(LiftVec3, offset, N_("Offset"), N_("Moves the whole mesh, whose middle is the origin."),       \
    .unit = LIFT_METRE, .min = -1e6, .max = 1e6, .step = 0.2,                                      \
    .parts = LIFT_WORDS(N_("east"), N_("north"), N_("up")))                                        \
  X(LiftChoice, style, N_("Style"), N_("How the 3D view shows it."),                               \
    .choices = LIFT_WORDS("shaded", "wireframe"), .flags = LIFT_LIVE | LIFT_COMMON)
/* clang-format on */

typedef struct {
  LIFT_HILL_PARAMS(LIFT_AS_FIELD)
} LiftHill;

typedef struct {
  int count;
  LiftHill items[LIFT_MAX_HILLS];
} LiftHillList;

typedef struct {
  LIFT_TERRAIN_PARAMS(LIFT_AS_FIELD)
} LiftTerrainParams;

extern const LiftSection lift_terrain_section;
