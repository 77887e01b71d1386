#include "render/look.h"

#include "render/easing.h"

#include <glib.h>

/* Low and behind the follow camera of a vehicle that faces east, whose shadow then stays in the
 * picture at any height. */
static const LiftVec3 AFTERNOON_SUN = {-0.64, -0.48, 0.6};

/* The sine of the sun's elevation at which the moon takes over. Neither gives light then. */
#define HANDOVER (-0.045)

typedef struct {
  double sine; /* of the sun's elevation */
  LiftColor sunlight, skylight, zenith, haze, afterglow, cloud, hills;
  double shadows;
} Hour;

/* Night is far brighter than it is in truth, to be legible on a projector. */
/* clang-format off */
static const Hour HOURS[] = {
    {0.45, {1, 0.96, 0.88}, {0.79, 0.87, 0.93}, {0.22, 0.46, 0.84}, {0.79, 0.87, 0.93},
     {0.79, 0.87, 0.93}, {1, 1, 1}, {0.4, 0.54, 0.62}, 1},
    {0.17, {1.55, 1.08, 0.55}, {0.72, 0.72, 0.8}, {0.22, 0.42, 0.76}, {0.84, 0.82, 0.8},
     {1, 0.87, 0.6}, {1, 0.93, 0.8}, {0.42, 0.48, 0.56}, 0.9},
    {0.03, {1.6, 0.68, 0.24}, {0.62, 0.52, 0.62}, {0.19, 0.3, 0.6}, {0.8, 0.62, 0.62},
     {1, 0.63, 0.27}, {1, 0.67, 0.52}, {0.37, 0.33, 0.45}, 0.4},
    {HANDOVER, {0, 0, 0}, {0.45, 0.38, 0.56}, {0.12, 0.18, 0.44}, {0.5, 0.39, 0.54},
     {0.98, 0.47, 0.24}, {0.78, 0.42, 0.46}, {0.22, 0.2, 0.34}, 0},
    {-0.12, {0.12, 0.17, 0.28}, {0.23, 0.27, 0.52}, {0.06, 0.1, 0.28}, {0.22, 0.24, 0.43},
     {0.6, 0.33, 0.33}, {0.29, 0.25, 0.41}, {0.1, 0.12, 0.24}, 0.2},
    {-0.21, {0.24, 0.34, 0.55}, {0.14, 0.21, 0.46}, {0.025, 0.05, 0.16}, {0.12, 0.18, 0.33},
     {0.15, 0.2, 0.36}, {0.17, 0.22, 0.36}, {0.05, 0.08, 0.17}, 0.5},
};
/* clang-format on */

/* Nearly full, and so nearly opposite the sun, but already up at sunset. */
static LiftVec3 find_moon(LiftVec3 sun) {
  return lift_vec3_unit(lift_vec3(-sun.x, -sun.y, 0.1 - 0.7 * sun.z));
}

LiftLook lift_look_for_sun(LiftVec3 sun) {
  if (lift_vec3_length(sun) == 0)
    sun = AFTERNOON_SUN;
  const Hour *to = &HOURS[1];
  while (to->sine > sun.z && to < &HOURS[G_N_ELEMENTS(HOURS) - 1])
    to++;
  const Hour *from = to - 1;
  double share = CLAMP((sun.z - from->sine) / (to->sine - from->sine), 0, 1);

  return (LiftLook){
      .sun = sun,
      .light = sun.z > HANDOVER ? sun : find_moon(sun),
      .sunlight = lift_color_mix(from->sunlight, to->sunlight, share),
      .skylight = lift_color_mix(from->skylight, to->skylight, share),
      .zenith = lift_color_mix(from->zenith, to->zenith, share),
      .haze = lift_color_mix(from->haze, to->haze, share),
      .cloud = lift_color_mix(from->cloud, to->cloud, share),
      .hills = lift_color_mix(from->hills, to->hills, share),
      .afterglow = lift_color_mix(from->afterglow, to->afterglow, share),
      .shadows = lift_mix(from->shadows, to->shadows, share),
      .darkness = lift_ease(0, 0.2, -sun.z),
      .ground = {0.36, 0.51, 0.28},
      .dry_ground = {0.58, 0.61, 0.37},
      .visibility = 900,
      .cloud_cover = 0.45,
      .farming = 1,
  };
}

/* Light adds up linearly, but colours are sRGB. */
static LiftColor light_level_ground(const LiftLook *look) {
  double direct = CLAMP(look->light.z, 0, AFTERNOON_SUN.z);
  return (LiftColor){sqrt(0.45 * look->skylight.red + direct * look->sunlight.red),
                     sqrt(0.45 * look->skylight.green + direct * look->sunlight.green),
                     sqrt(0.45 * look->skylight.blue + direct * look->sunlight.blue)};
}

LiftColor lift_look_get_tint(const LiftLook *look) {
  LiftLook afternoon = lift_look_for_sun(AFTERNOON_SUN);
  LiftColor white = light_level_ground(&afternoon);
  LiftColor now = light_level_ground(look);
  return (LiftColor){now.red / white.red, now.green / white.green, now.blue / white.blue};
}
