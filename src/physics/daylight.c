#include "physics/daylight.h"

#include <glib.h>

static const double latitude = 39 * G_PI / 180;
static const double day = 86400;

LiftVec3 lift_daylight_find_sun(double time_of_day) {
  double hour_angle = 2 * G_PI * (time_of_day / day - 0.5);
  return (LiftVec3){-sin(hour_angle), -sin(latitude) * cos(hour_angle),
                    cos(latitude) * cos(hour_angle)};
}
