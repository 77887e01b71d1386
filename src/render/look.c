#include "render/look.h"

const LiftLook *lift_look_get_daylight(void) {
  static const LiftLook daylight = {
      /* Low and behind the follow camera of a vehicle that faces east, whose shadow then stays in
       * the picture at any height. */
      .sun = {-0.64, -0.48, 0.6},
      .sunlight = {1, 0.96, 0.88},
      .zenith = {0.22, 0.46, 0.84},
      .haze = {0.79, 0.87, 0.93},
      .cloud = {1, 1, 1},
      .hills = {0.4, 0.54, 0.62},
      .ground = {0.36, 0.51, 0.28},
      .dry_ground = {0.58, 0.61, 0.37},
      .visibility = 900,
      .cloud_cover = 0.45,
      .farming = 1,
  };
  return &daylight;
}
