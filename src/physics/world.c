#include "physics/world.h"

#define LIFT_OWNER LiftWorld
const LiftSection lift_world_section = LIFT_SECTION(LIFT_WORLD_PARAMS);
#undef LIFT_OWNER

/* The International Standard Atmosphere, with heights taken as geopotential. */
static const double sea_level_density = 1.225;
static const double sea_level_temperature = 288.15;
static const double lapse_rate = 0.0065;
static const double tropopause = 11000;
static const double gravity_over_gas_constant = 9.80665 / 287.05287;

static void sample_standard_air(LiftSurroundings *around, double ground_temperature) {
  double exponent = gravity_over_gas_constant / lapse_rate - 1;
  double temperature = ground_temperature - lapse_rate * MIN(around->height, tropopause);
  around->density *= pow(temperature / ground_temperature, exponent);

  double thinning = exponent * lapse_rate / temperature;
  if (around->height > tropopause) {
    thinning = gravity_over_gas_constant / temperature;
    around->density *= exp(-thinning * (around->height - tropopause));
  }
  around->density_gradient = -thinning * around->density;
}

LiftSurroundings lift_world_sample(const LiftWorld *world, double height) {
  LiftSurroundings around = {world->gravity, world->wind, 0, height, world->density, 0};
  if (lift_given(world->density))
    return around;

  around.density = sea_level_density * (sea_level_temperature / world->temperature);
  if (world->atmosphere == LIFT_ATMOSPHERE_STANDARD)
    sample_standard_air(&around, world->temperature);
  return around;
}
