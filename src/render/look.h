/* The light and colours of a world. */
#pragma once

#include "base/palette.h"
#include "base/vec3.h"

typedef struct {
  LiftVec3 sun; /* the unit vector towards it, above the horizon */
  LiftColor sunlight;
  LiftColor zenith, haze, cloud, hills;
  LiftColor ground, dry_ground;
  double visibility;  /* the distance at which haze hides half of the ground's colour, in metres */
  double cloud_cover; /* from 0 to 1 */
  double farming;     /* from 0 for wilderness to 1 for mown stripes, fields and hedges */
} LiftLook;

/* A flying field on a fine afternoon. */
const LiftLook *lift_look_get_daylight(void);
