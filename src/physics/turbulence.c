#include "physics/turbulence.h"

static const double foot = 0.3048;
/* The model holds between these heights, in feet; beyond them it stays as it is there. */
static const double lowest = 10;
static const double highest = 1000;
/* Gusts are a pattern that the vehicle flies through, and would freeze if it drifted with them. */
static const double least_airspeed = 1;

LiftGustScales lift_turbulence_find_scales(double height, double wind_speed) {
  double feet = CLAMP(height / foot, lowest, highest);
  double ratio = pow(0.177 + 0.000823 * feet, -0.4);
  double level_length = feet * foot * ratio * ratio * ratio;
  double upward = 0.1 * wind_speed;
  return (LiftGustScales){{level_length, level_length, feet * foot},
                          {upward * ratio, upward * ratio, upward}};
}

void lift_turbulence_init(LiftTurbulence *turbulence, guint64 seed) {
  turbulence->random = lift_random_begin(seed, "gusts");
  for (int axis = 0; axis < 3; axis++) {
    turbulence->noise[axis] = lift_random_normal(&turbulence->random);
    turbulence->lagged[axis] =
        (turbulence->noise[axis] + lift_random_normal(&turbulence->random)) / 2;
  }
}

/* Along the wind the filter is 1 / (1 + Ts), which the noise is itself. Across it and upwards it is
 * (1 + √3 Ts) / (1 + Ts)², a sum of the noise and its lagged copy. */
static double filter(LiftTurbulence *turbulence, int axis, double lengths_flown) {
  double *noise = &turbulence->noise[axis];
  double *lagged = &turbulence->lagged[axis];
  double kept = exp(-lengths_flown);
  *lagged += (1 - kept) * (*noise - *lagged);
  *noise = kept * *noise + sqrt(1 - kept * kept) * lift_random_normal(&turbulence->random);
  return axis == 0 ? *noise : (sqrt(3) * *noise + (1 - sqrt(3)) * *lagged) / G_SQRT2;
}

LiftVec3 lift_turbulence_step(LiftTurbulence *turbulence, LiftVec3 wind, double height,
                              LiftVec3 velocity, double seconds) {
  LiftVec3 level = lift_vec3_horizontal(wind);
  LiftGustScales scales = lift_turbulence_find_scales(height, lift_vec3_length(level));
  double flown = fmax(lift_vec3_distance(velocity, wind), least_airspeed) * seconds;
  double along = scales.deviations.x * filter(turbulence, 0, flown / scales.lengths.x);
  double across = scales.deviations.y * filter(turbulence, 1, flown / scales.lengths.y);
  double upward = scales.deviations.z * filter(turbulence, 2, flown / scales.lengths.z);
  LiftVec3 downwind = lift_vec3_unit(level);
  return (LiftVec3){along * downwind.x - across * downwind.y,
                    along * downwind.y + across * downwind.x, upward};
}
