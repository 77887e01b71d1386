/* Gravity, air, water and daylight. */
#pragma once

#include "mesh/model-params.h"
#include "physics/terrain-params.h"

typedef enum {
  LIFT_ATMOSPHERE_STANDARD,
  LIFT_ATMOSPHERE_UNIFORM,
} LiftAtmosphere;

typedef enum {
  LIFT_PLANET_EARTH,
  LIFT_PLANET_MARS,
} LiftPlanet;
#define LIFT_PLANET_CHOICES LIFT_WORDS("earth", "mars") /* each is a built-in world too */

enum {
  LIFT_MAX_PROPS = 8
};

#define LIFT_WORLD_PARTS LIFT_WORDS(N_("east"), N_("north"), N_("up"))

/* In the order of LiftActorShape. */
#define LIFT_SHAPE_CHOICES LIFT_WORDS("car", "ball", "boat", "canopy", "jetty", "box", "rover")

/* clang-format off */
#define LIFT_PROP_PARAMS(X)                                                                        \
  X(LiftChoice, shape, N_("Shape"), N_("As of an actor."), .choices = LIFT_SHAPE_CHOICES,          \
    .flags = LIFT_REQUIRED | LIFT_COMMON)                                                          \
  X(LiftVec3, position, N_("Position"), N_("East, north, and height above what it rests on."),     \
    .unit = LIFT_METRE, .min = -1e6, .max = 1e6, .step = 0.2, .parts = LIFT_WORLD_PARTS,           \
    .flags = LIFT_COMMON)                                                                          \
  X(double, yaw, N_("Heading"), N_("0 is east, 90 north."),                                        \
    .unit = LIFT_DEGREE, .min = -720, .max = 720, .step = 0.5, .flags = LIFT_COMMON)               \
  X(LiftFitting, model, N_("3D model"), N_("As of an actor."), .section = &lift_fitting_section)

#define LIFT_WORLD_PARAMS(X)                                                                       \
  X(LiftDirective, base, N_("Based on"),                                                           \
    N_("A built-in world, or the path of a file. The other keys override it."),                    \
    .flags = LIFT_COMMON)                                                                          \
  X(LiftChoice, planet, N_("Planet"),                                                              \
    N_("Whose atmosphere, sky and ground it has. The base sets gravity and temperature too."),     \
    .choices = LIFT_PLANET_CHOICES, .flags = LIFT_LIVE)                                            \
  X(double, gravity, N_("Gravity"), N_("Acceleration of free fall."),                              \
    .unit = LIFT_METRE_PER_SECOND_SQUARED, .fallback = 9.81, .max = 300, .step = 0.02,             \
    .flags = LIFT_LIVE | LIFT_COMMON)                                                              \
  X(LiftVec3, wind, N_("Wind"), N_("Velocity of the air towards east, north and up."),             \
    .unit = LIFT_METRE_PER_SECOND, .min = -200, .max = 200, .step = 0.1, .parts = LIFT_WORLD_PARTS,\
    .keywords = N_("gust weather"), .flags = LIFT_LIVE | LIFT_COMMON)                              \
  X(bool, turbulence, N_("Turbulence"),                                                            \
    N_("Gusts by the low-altitude Dryden model, as strong as suits the wind."),                    \
    .keywords = N_("gust weather random"), .flags = LIFT_LIVE | LIFT_COMMON)                       \
  X(LiftChoice, atmosphere, N_("Atmosphere"),                                                      \
    N_("Standard air thins with height; uniform air is the ground's at every height."),            \
    .choices = LIFT_WORDS("standard", "uniform"), .flags = LIFT_LIVE | LIFT_COMMON)                \
  X(double, temperature, N_("Temperature"),                                                        \
    N_("At the ground, at usual pressure. Warm air is thinner. You may type °C, as in 20 °C."),    \
    .unit = LIFT_KELVIN, .fallback = 288.15, .min = 100, .max = 1000, .usual = {120, 400},         \
    .step = 0.2, .flags = LIFT_LIVE | LIFT_COMMON)                                                 \
  X(double, density, N_("Air density"), N_("A fixed density, in place of the atmosphere's."),      \
    .unit = LIFT_KILOGRAM_PER_CUBIC_METRE, .unset = "auto", .max = 100, .usual = {0.001, 70},      \
    .flags = LIFT_LIVE | LIFT_COMMON)                                                              \
  X(double, time_of_day, N_("Time of day"), N_("At the start. The sun sets at 18 h."),             \
    .unit = LIFT_HOUR, .fallback = 14.6, .max = 24, .step = 0.02,                                  \
    .keywords = N_("sun night dusk light clock"), .flags = LIFT_LIVE | LIFT_COMMON)                \
  X(double, time_lapse, N_("Time lapse"),                                                          \
    N_("How many times faster than the flight the day passes; 0 holds the sun still."),            \
    .max = 100000, .step = 0.2, .flags = LIFT_LIVE)                                                \
  X(double, sea_level, N_("Sea level"), N_("Water covers all ground below this height."),          \
    .unit = LIFT_METRE, .unset = "none", .min = -100000, .max = 100000, .step = 0.05,              \
    .keywords = N_("water lake"), .flags = LIFT_LIVE | LIFT_COMMON)                                \
  X(LiftTerrainParams, terrain, N_("Terrain"),                                                     \
    N_("Without it the ground is flat. A path alone is short for its file."),                      \
    .section = &lift_terrain_section, .example = "{generator: hills}",                             \
    .keywords = N_("ground land mesh"), .flags = LIFT_OPTIONAL) \
  X(LiftPropList, props, N_("Props"), N_("Things that stand about in every scenario of this world."),\
    .section = &lift_prop_section, .most_count = LIFT_MAX_PROPS,                                   \
    .example = "{shape: box, position: [5, 5, 0]}", .flags = LIFT_LIST | LIFT_LIVE)
/* clang-format on */

typedef struct {
  LIFT_PROP_PARAMS(LIFT_AS_FIELD)
} LiftProp;

typedef struct {
  int count;
  LiftProp items[LIFT_MAX_PROPS];
} LiftPropList;

typedef struct {
  LIFT_WORLD_PARAMS(LIFT_AS_FIELD)
} LiftWorld;

extern const LiftSection lift_world_section;

/* The world around one height, good for as far as a vehicle moves in a step. */
typedef struct {
  double gravity;
  LiftVec3 wind;
  double surface; /* the world z of the land or water below */
  double height;
  double density;
  double density_gradient; /* per metre upwards */
  double ceiling;          /* above this height, the model of its atmosphere no longer holds */
} LiftSurroundings;

/* Without gusts, and above a surface at z = 0. */
LiftSurroundings lift_world_sample(const LiftWorld *world, double height);

static inline double lift_surroundings_density(const LiftSurroundings *around, double height) {
  return around->density + around->density_gradient * (height - around->height);
}
