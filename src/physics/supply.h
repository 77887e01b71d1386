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

/* A pack with its motors, worked out for one length of step. */
typedef struct {
  double max_speed, speed_per_volt;
  double drain;    /* the charge that one ampere takes in a step */
  double response; /* the part of the way that the top speed goes in a step towards what the
                      voltage allows */
} LiftFeed;

LiftFeed lift_supply_get_feed(const LiftBatteryParams *battery, const LiftCraft *craft,
                              double step);

/* Starts at the pack's starting charge, with the motors at this shaft power. */
void lift_supply_init(LiftSupply *supply, const LiftBatteryParams *battery, const LiftFeed *feed,
                      double shaft_power);

/* Slows commands, each already within the top speed, to what the pack can feed together. `power` is
 * what they would take. */
static inline void lift_supply_limit(const LiftSupply *supply, const LiftCraft *craft, double power,
                                     double *commands) {
  if (power <= supply->most_shaft_power)
    return;
  double factor = cbrt(supply->most_shaft_power / power);
  for (int i = 0; i < craft->shape.rotor_count; i++)
    commands[i] *= factor;
}

void lift_supply_step(LiftSupply *supply, const LiftBatteryParams *battery, const LiftFeed *feed,
                      double shaft_power);
