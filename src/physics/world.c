#include "physics/world.h"

#define LIFT_OWNER LiftProp
static const LiftSection lift_prop_section = LIFT_SECTION(LIFT_PROP_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftWorld
const LiftSection lift_world_section = LIFT_SECTION(LIFT_WORLD_PARAMS);
#undef LIFT_OWNER

/* The International Standard Atmosphere, with heights taken as geopotential. */
static const double sea_level_density = 1.225;
static const double sea_level_temperature = 288.15;
static const double lapse_rate = 0.0065;
static const double tropopause = 11000;
static const double gravity_over_gas_constant = 9.80665 / 287.05287;

static void sample_earth(LiftSurroundings *around, double ground_temperature, double height) {
  around->density = sea_level_density * (sea_level_temperature / ground_temperature);
  double exponent = gravity_over_gas_constant / lapse_rate - 1;
  double temperature = ground_temperature - lapse_rate * MIN(height, tropopause);
  around->density *= pow(temperature / ground_temperature, exponent);

  double thinning = exponent * lapse_rate / temperature;
  if (height > tropopause) {
    thinning = gravity_over_gas_constant / temperature;
    around->density *= exp(-thinning * (height - tropopause));
  }
  around->density_gradient = -thinning * around->density;
}

/* NASA's fit to the lowest 7 km of Mars, quoted second-hand. It takes 0 °C for 273.1 K. */
static const double mars_pressure = 699;
static const double mars_thinning = 0.00009;
static const double mars_lapse_rate = 0.000998;
static const double mars_gas_constant = 192.1;
#define MARS_CEILING 7000.0

static void sample_mars(LiftSurroundings *around, double ground_temperature, double height) {
  double temperature = ground_temperature - 0.05 - mars_lapse_rate * MIN(height, MARS_CEILING);
  double cooling = height < MARS_CEILING ? mars_lapse_rate / temperature : 0;
  around->density =
      mars_pressure * exp(-mars_thinning * height) / (mars_gas_constant * temperature);
  around->density_gradient = (cooling - mars_thinning) * around->density;
}

static const struct {
  void (*sample)(LiftSurroundings *around, double ground_temperature, double height);
  double ceiling;
} planets[] = {
    [LIFT_PLANET_EARTH] = {sample_earth, 20000}, [LIFT_PLANET_MARS] = {sample_mars, MARS_CEILING}};

LiftSurroundings lift_world_sample(const LiftWorld *world, double height) {
  LiftSurroundings around = {
      world->gravity, world->wind, 0, height, world->density, 0, planets[world->planet].ceiling};
  if (lift_given(world->density))
    return around;
  bool thins = world->atmosphere == LIFT_ATMOSPHERE_STANDARD;
  planets[world->planet].sample(&around, world->temperature, thins ? height : 0);
  around.density_gradient *= thins;
  return around;
}
