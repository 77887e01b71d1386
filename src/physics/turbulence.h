/* Gusts by Dryden's model for low altitudes, as MIL-F-8785C gives it (quoted second-hand). */
#pragma once

#include "base/random.h"
#include "base/vec3.h"

/* Along the wind, across it and upwards. */
typedef struct {
  LiftVec3 lengths;    /* over which a gust is correlated */
  LiftVec3 deviations; /* standard, of its speed */
} LiftGustScales;

LiftGustScales lift_turbulence_find_scales(double height, double wind_speed);

/* Each axis has noise of unit variance, and a lagged copy of that. */
typedef struct {
  LiftRandom random;
  double noise[3], lagged[3];
} LiftTurbulence;

/* The gusts are as strong at the start as later. */
void lift_turbulence_init(LiftTurbulence *turbulence, guint64 seed);

/* Moves on by some seconds for a vehicle at a height above the surface and a velocity, and returns
 * the gust to add to the wind. */
LiftVec3 lift_turbulence_step(LiftTurbulence *turbulence, LiftVec3 wind, double height,
                              LiftVec3 velocity, double seconds);
