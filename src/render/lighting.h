/* The light and colours of a world at one time of day. */
#pragma once

#include "base/palette.h"
#include "base/vec3.h"

#include <stdbool.h>

typedef struct {
  bool mars;
  LiftVec3 sun;   /* the unit vector towards it */
  LiftVec3 light; /* the same towards the sun or the moon, whichever shines */
  LiftColor sunlight, skylight;
  LiftColor zenith, haze, cloud, hills;
  LiftColor afterglow; /* of the horizon under the sun */
  LiftColor halo;      /* of the dust around the sun, on Mars */
  double shadows;      /* how strong they are, from 0 to 1 */
  double darkness;     /* from 0 until sunset to 1 when all stars are out */

  LiftColor ground, dry_ground;
  double visibility;  /* the distance at which haze hides half of the ground's colour, in metres */
  double cloud_cover; /* from 0 to 1 */
} LiftLighting;

/* A flying field in fine weather. A zero vector stands for the afternoon's sun. */
LiftLighting lift_lighting_for_sun(LiftVec3 sun);
/* The floor of a crater, in the same way. Its night is lit as if by a moon, but shows none. */
LiftLighting lift_lighting_on_mars(LiftVec3 sun);

/* What the light makes of level white ground, which stays white in the afternoon. */
LiftColor lift_lighting_get_tint(const LiftLighting *look);
