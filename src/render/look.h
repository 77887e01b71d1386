/* The light and colours of a world at one time of day. */
#pragma once

#include "base/palette.h"
#include "base/vec3.h"

typedef struct {
  LiftVec3 sun;   /* the unit vector towards it */
  LiftVec3 light; /* the same towards the sun or the moon, whichever shines */
  LiftColor sunlight, skylight;
  LiftColor zenith, haze, cloud, hills;
  LiftColor afterglow; /* of the horizon under the sun */
  double shadows;      /* how strong they are, from 0 to 1 */
  double darkness;     /* from 0 until sunset to 1 when all stars are out */

  LiftColor ground, dry_ground;
  double visibility;  /* the distance at which haze hides half of the ground's colour, in metres */
  double cloud_cover; /* from 0 to 1 */
  double farming;     /* from 0 for wilderness to 1 for mown stripes, fields and hedges */
} LiftLook;

/* A flying field in fine weather. A zero vector stands for the afternoon's sun. */
LiftLook lift_look_for_sun(LiftVec3 sun);

/* What the light makes of level white ground, which stays white in the afternoon. */
LiftColor lift_look_get_tint(const LiftLook *look);
