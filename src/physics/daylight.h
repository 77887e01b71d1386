/* Where the sun stands. */
#pragma once

#include "base/vec3.h"

/* The unit vector towards it, in seconds after midnight. It is an equinox at 39° north, so the sun
 * rises due east at 6:00 and sets due west at 18:00. */
LiftVec3 lift_daylight_find_sun(double time_of_day);
