#include "physics/supply.h"

LiftFeed lift_supply_get_feed(const LiftBatteryParams *battery, const LiftCraft *craft,
                              double step) {
  if (!lift_battery_exists(battery))
    return (LiftFeed){.max_speed = craft->max_speed};
  /* Motors with next to no lag would chase a sagging voltage up and down from step to step, so
   * their limit follows it over some ten steps. */
  double response = 0.1 + 0.1 * craft->time_constant / step;
  return (LiftFeed){craft->max_speed, craft->max_speed / lift_battery_resting_voltage(battery, 1),
                    step / battery->capacity, MIN(response, 1)};
}

void lift_supply_step(LiftSupply *supply, const LiftBatteryParams *battery, const LiftFeed *feed,
                      double shaft_power) {
  if (!lift_battery_exists(battery)) {
    *supply = (LiftSupply){1, {0, 0, shaft_power}, feed->max_speed, HUGE_VAL};
    return;
  }
  double left = supply->charge - supply->draw.current * feed->drain;
  supply->charge = MAX(left, 0);
  LiftCharged pack = lift_battery_at(battery, supply->charge);
  supply->draw = lift_charged_draw(pack, lift_battery_demand(battery, shaft_power));
  double spare = pack.most_power - battery->avionics_power;
  supply->most_shaft_power = MAX(spare, 0) * battery->efficiency;

  double allowed = feed->speed_per_volt * supply->draw.voltage;
  supply->top_speed =
      supply->charge > 0 ? allowed + (supply->top_speed - allowed) * (1 - feed->response) : 0;
}

void lift_supply_init(LiftSupply *supply, const LiftBatteryParams *battery, const LiftFeed *feed,
                      double shaft_power) {
  LiftFeed at_once = *feed;
  at_once.response = 1;
  *supply = (LiftSupply){.charge = battery->charge};
  lift_supply_step(supply, battery, &at_once, shaft_power);
}
