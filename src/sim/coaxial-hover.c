#include "sim/coaxial-hover.h"

#include "control/swashplate.h"

/* Of the pack's charge, in each of which the hover is trimmed anew. */
static const int endurance_slices = 100;

/* A hover in still air, or the most that it can lift. */
typedef struct {
  const LiftAirframe *airframe;
  LiftSwashplate plate;
  double thrust; /* that is wanted */
  double charge;
  double speed;
  LiftBladePitch pitch;
  double power; /* electric */
} Trim;

/* Returns whether the supply can hold that speed. */
static bool try_speed(Trim *trim, double speed) {
  const LiftBatteryParams *battery = &trim->airframe->battery;
  trim->speed = speed;
  trim->pitch = lift_swashplate_mix(&trim->plate, (LiftWrench){.thrust = trim->thrust}, speed);
  trim->power = lift_coaxial_find_disc(&trim->plate.model, trim->plate.density, (LiftVec3){0},
                                       (const double[]){speed, speed}, &trim->pitch)
                    .power;
  double share = speed / lift_airframe_get_max_speed(trim->airframe);
  if (!lift_battery_exists(battery))
    return share <= 1;
  trim->power = lift_battery_demand(battery, trim->power);
  return lift_hover_can_feed(battery, trim->charge, trim->power, share);
}

/* At the governed speed, or as near to it as the supply allows. */
static Trim find_trim(const LiftSystem *system, double thrust, double charge) {
  const LiftAirframe *airframe = &system->vehicle.airframe;
  Trim trim = {
      .airframe = airframe,
      .plate = {lift_coaxial_get_model(airframe), lift_world_sample(&system->world, 0).density},
      .thrust = thrust,
      .charge = charge};
  double high = airframe->coaxial.speed;
  double low = try_speed(&trim, high) ? high : 0;
  for (int i = 0; i < 40 && low < high; i++) {
    double middle = (low + high) / 2;
    *(try_speed(&trim, middle) ? &low : &high) = middle;
  }
  try_speed(&trim, low);
  return trim;
}

static bool has_thrust(const Trim *trim) {
  return lift_swashplate_get_most_thrust(&trim->plate, trim->speed) >= trim->thrust;
}

/* Rotors that the pack holds back slow down as it drains, and more pitch makes up for that. */
static double find_endurance(const LiftSystem *system, double weight) {
  const LiftBatteryParams *battery = &system->vehicle.airframe.battery;
  double slice = fmax(battery->charge - battery->reserve, 0) / endurance_slices;
  double endurance = 0;
  for (int i = 0; i < endurance_slices && slice > 0; i++) {
    Trim trim = find_trim(system, weight, battery->charge - (i + 0.5) * slice);
    if (!has_thrust(&trim))
      break;
    endurance +=
        slice * battery->capacity / lift_battery_draw(battery, trim.charge, trim.power).current;
  }
  return endurance;
}

LiftHover lift_coaxial_find_hover(const LiftSystem *system) {
  const LiftAirframe *airframe = &system->vehicle.airframe;
  const LiftBatteryParams *battery = &airframe->battery;
  const LiftCoaxialParams *blades = &airframe->coaxial;
  LiftHover hover = lift_hover_none();
  hover.mass = lift_coaxial_get_craft(airframe).mass.mass;
  Trim level = find_trim(system, hover.mass * system->world.gravity, battery->charge);
  Trim full = find_trim(system, LIFT_UTMOST, battery->charge);
  /* More pitch never makes them faster. */
  hover.speed = hover.top_speed = level.speed;
  hover.top_thrust = lift_swashplate_get_most_thrust(&full.plate, full.speed);
  hover.thrust_to_weight = hover.top_thrust / level.thrust;
  if (lift_battery_exists(battery))
    hover.top_current = lift_battery_draw(battery, battery->charge, full.power).current;
  if (!has_thrust(&level))
    return hover;

  hover.collective = level.pitch.angles[LIFT_BLADE_UPPER];
  hover.power = level.power;
  hover.throttle = (hover.collective - blades->min_collective) /
                   (blades->max_collective - blades->min_collective);
  if (lift_battery_exists(battery)) {
    hover.current = lift_battery_draw(battery, battery->charge, level.power).current;
    hover.endurance = find_endurance(system, level.thrust);
  }
  return hover;
}
