#include "physics/supply.h"

/* `response` is the part of the way that the top speed moves towards what the voltage allows. */
static void load(LiftSupply *supply, const LiftBatteryParams *battery, const LiftCraft *craft,
                 double shaft_power, double response) {
  if (!lift_battery_exists(battery)) {
    *supply = (LiftSupply){1, {0, 0, shaft_power}, craft->max_speed, HUGE_VAL};
    return;
  }
  double speed_per_volt = craft->max_speed / lift_battery_resting_voltage(battery, 1);
  LiftCharged pack = lift_battery_at(battery, supply->charge);
  supply->draw = lift_charged_draw(pack, lift_battery_demand(battery, shaft_power));
  double spare = pack.most_power - battery->avionics_power;
  supply->most_shaft_power = MAX(spare, 0) * battery->efficiency;

  double allowed = speed_per_volt * supply->draw.voltage;
  supply->top_speed =
      supply->charge > 0 ? allowed + (supply->top_speed - allowed) * (1 - response) : 0;
}

void lift_supply_init(LiftSupply *supply, const LiftBatteryParams *battery, const LiftCraft *craft,
                      double shaft_power) {
  *supply = (LiftSupply){.charge = battery->charge};
  load(supply, battery, craft, shaft_power, 1);
}

void lift_supply_limit(const LiftSupply *supply, const LiftCraft *craft, double power,
                       double *commands) {
  if (power <= supply->most_shaft_power)
    return;
  double factor = cbrt(supply->most_shaft_power / power);
  for (int i = 0; i < craft->shape.rotor_count; i++)
    commands[i] *= factor;
}

void lift_supply_step(LiftSupply *supply, const LiftBatteryParams *battery, const LiftCraft *craft,
                      double shaft_power, double step) {
  if (lift_battery_exists(battery)) {
    double left = supply->charge - supply->draw.current * step / battery->capacity;
    supply->charge = MAX(left, 0);
  }
  /* Motors with next to no lag would chase a sagging voltage up and down from step to step, so
   * their limit follows it over some ten steps. */
  double response = 0.1 + 0.1 * craft->time_constant / step;
  load(supply, battery, craft, shaft_power, MIN(response, 1));
}
