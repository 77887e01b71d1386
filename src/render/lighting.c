#include "render/lighting.h"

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
  LiftColor halo;
} Hour;

enum {
  HOUR_COUNT = 6
};

/* Night is far brighter than it is in truth, to be legible on a projector. */
/* clang-format off */
static const Hour EARTH_HOURS[HOUR_COUNT] = {
    {0.45, {1, 0.96, 0.88}, {0.79, 0.87, 0.93}, {0.22, 0.46, 0.84}, {0.79, 0.87, 0.93},
     {0.79, 0.87, 0.93}, {1, 1, 1}, {0.4, 0.54, 0.62}, 1, {0, 0, 0}},
    {0.17, {1.55, 1.08, 0.55}, {0.72, 0.72, 0.8}, {0.22, 0.42, 0.76}, {0.84, 0.82, 0.8},
     {1, 0.87, 0.6}, {1, 0.93, 0.8}, {0.42, 0.48, 0.56}, 0.9, {0, 0, 0}},
    {0.03, {1.6, 0.68, 0.24}, {0.62, 0.52, 0.62}, {0.19, 0.3, 0.6}, {0.8, 0.62, 0.62},
     {1, 0.63, 0.27}, {1, 0.67, 0.52}, {0.37, 0.33, 0.45}, 0.4, {0, 0, 0}},
    {HANDOVER, {0, 0, 0}, {0.45, 0.38, 0.56}, {0.12, 0.18, 0.44}, {0.5, 0.39, 0.54},
     {0.98, 0.47, 0.24}, {0.78, 0.42, 0.46}, {0.22, 0.2, 0.34}, 0, {0, 0, 0}},
    {-0.12, {0.12, 0.17, 0.28}, {0.23, 0.27, 0.52}, {0.06, 0.1, 0.28}, {0.22, 0.24, 0.43},
     {0.6, 0.33, 0.33}, {0.29, 0.25, 0.41}, {0.1, 0.12, 0.24}, 0.2, {0, 0, 0}},
    {-0.21, {0.24, 0.34, 0.55}, {0.14, 0.21, 0.46}, {0.025, 0.05, 0.16}, {0.12, 0.18, 0.33},
     {0.15, 0.2, 0.36}, {0.17, 0.22, 0.36}, {0.05, 0.08, 0.17}, 0.5, {0, 0, 0}},
};

static const Hour MARS_HOURS[HOUR_COUNT] = {
    {0.45, {1, 0.95, 0.86}, {0.95, 0.8, 0.66}, {0.66, 0.47, 0.31}, {0.93, 0.77, 0.56},
     {0.96, 0.83, 0.64}, {0, 0, 0}, {0.56, 0.35, 0.24}, 1, {0.98, 0.93, 0.84}},
    {0.17, {1.35, 1.2, 1.05}, {0.85, 0.68, 0.56}, {0.52, 0.36, 0.26}, {0.84, 0.66, 0.49},
     {0.84, 0.75, 0.66}, {0, 0, 0}, {0.48, 0.3, 0.22}, 0.9, {0.8, 0.86, 0.93}},
    {0.03, {0.9, 0.9, 1}, {0.58, 0.47, 0.45}, {0.3, 0.22, 0.2}, {0.58, 0.43, 0.35},
     {0.52, 0.52, 0.58}, {0, 0, 0}, {0.28, 0.19, 0.17}, 0.4, {0.42, 0.64, 0.95}},
    {HANDOVER, {0, 0, 0}, {0.4, 0.35, 0.42}, {0.17, 0.13, 0.14}, {0.38, 0.29, 0.26},
     {0.33, 0.39, 0.52}, {0, 0, 0}, {0.17, 0.12, 0.13}, 0, {0.3, 0.5, 0.86}},
    {-0.12, {0.12, 0.14, 0.2}, {0.25, 0.25, 0.38}, {0.07, 0.06, 0.09}, {0.22, 0.17, 0.19},
     {0.2, 0.25, 0.4}, {0, 0, 0}, {0.1, 0.08, 0.1}, 0, {0.18, 0.3, 0.58}},
    {-0.21, {0.18, 0.22, 0.34}, {0.18, 0.21, 0.36}, {0.03, 0.03, 0.06}, {0.14, 0.11, 0.14},
     {0.14, 0.13, 0.19}, {0, 0, 0}, {0.06, 0.05, 0.07}, 0, {0.1, 0.14, 0.3}},
};
/* clang-format on */

/* Nearly full, and so nearly opposite the sun, but already up at sunset. */
static LiftVec3 find_moon(LiftVec3 sun) {
  return lift_vec3_unit(lift_vec3(-sun.x, -sun.y, 0.1 - 0.7 * sun.z));
}

static LiftLighting find_light(const Hour hours[HOUR_COUNT], LiftVec3 sun) {
  if (lift_vec3_length(sun) == 0)
    sun = AFTERNOON_SUN;
  const Hour *to = &hours[1];
  while (to->sine > sun.z && to < &hours[HOUR_COUNT - 1])
    to++;
  const Hour *from = to - 1;
  double share = CLAMP((sun.z - from->sine) / (to->sine - from->sine), 0, 1);

  return (LiftLighting){
      .sun = sun,
      .light = sun.z > HANDOVER ? sun : find_moon(sun),
      .sunlight = lift_color_mix(from->sunlight, to->sunlight, share),
      .skylight = lift_color_mix(from->skylight, to->skylight, share),
      .zenith = lift_color_mix(from->zenith, to->zenith, share),
      .haze = lift_color_mix(from->haze, to->haze, share),
      .cloud = lift_color_mix(from->cloud, to->cloud, share),
      .hills = lift_color_mix(from->hills, to->hills, share),
      .afterglow = lift_color_mix(from->afterglow, to->afterglow, share),
      .halo = lift_color_mix(from->halo, to->halo, share),
      .shadows = lift_mix(from->shadows, to->shadows, share),
      .darkness = lift_ease(0, 0.2, -sun.z),
  };
}

LiftLighting lift_lighting_for_sun(LiftVec3 sun) {
  LiftLighting look = find_light(EARTH_HOURS, sun);
  look.ground = (LiftColor){0.36, 0.51, 0.28};
  look.dry_ground = (LiftColor){0.58, 0.61, 0.37};
  look.visibility = 900;
  look.cloud_cover = 0.45;
  return look;
}

LiftLighting lift_lighting_on_mars(LiftVec3 sun) {
  LiftLighting look = find_light(MARS_HOURS, sun);
  look.mars = true;
  look.ground = (LiftColor){0.58, 0.33, 0.21};
  look.dry_ground = (LiftColor){0.79, 0.53, 0.34};
  look.visibility = 600;
  return look;
}

/* Light adds up linearly, but colours are sRGB. */
static LiftColor light_level_ground(const LiftLighting *look) {
  double direct = CLAMP(look->light.z, 0, AFTERNOON_SUN.z);
  return (LiftColor){sqrt(0.45 * look->skylight.red + direct * look->sunlight.red),
                     sqrt(0.45 * look->skylight.green + direct * look->sunlight.green),
                     sqrt(0.45 * look->skylight.blue + direct * look->sunlight.blue)};
}

LiftColor lift_lighting_get_tint(const LiftLighting *look) {
  LiftLighting afternoon = lift_lighting_for_sun(AFTERNOON_SUN);
  LiftColor white = light_level_ground(&afternoon);
  LiftColor now = light_level_ground(look);
  return (LiftColor){now.red / white.red, now.green / white.green, now.blue / white.blue};
}
