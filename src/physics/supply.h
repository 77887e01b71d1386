/* How the battery and the motors limit each other in flight. */
#pragma once

#include "physics/battery.h"
#include "physics/craft.h"

typedef struct {
  double charge;
  LiftDraw draw;
  double top_speed;        /* that the present voltage allows */
  double most_shaft_power; /* that the pack can feed */
} LiftSupply;

/* Starts at the pack's starting charge, with the motors at this shaft power. */
void lift_supply_init(LiftSupply *supply, const LiftBatteryParams *battery, const LiftCraft *craft,
                      double shaft_power);

/* Slows commands, each already within the top speed, to what the pack can feed together. `power` is
 * what they would take. */
void lift_supply_limit(const LiftSupply *supply, const LiftCraft *craft, double power,
                       double *commands);

void lift_supply_step(LiftSupply *supply, const LiftBatteryParams *battery, const LiftCraft *craft,
                      double shaft_power, double step);
