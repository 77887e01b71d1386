/* What a vehicle can do, worked out without flying it. */
#pragma once

#include "physics/multirotor.h"

/* In SI, in the still air of ground level but without ground effect. What does not apply is NaN. */
typedef struct {
  double mass;      /* with the pack */
  double speed;     /* of each rotor, or their root mean square */
  double top_speed; /* with all rotors flat out on the starting charge */
  double top_thrust;
  double thrust_to_weight; /* at that top speed */
  double power;            /* electric; the shafts' alone on an ideal supply */
  double current;          /* at the starting charge */
  double throttle;    /* the fastest rotor's speed over the top speed that the voltage of a hover
                         allows */
  double top_current; /* at the top speed */
  double endurance;   /* down to the reserve, or until the pack can no longer carry it */
  double collective;  /* of blades whose pitch changes */
} LiftHover;

/* All NaN. */
LiftHover lift_hover_none(void);

/* Whether a pack at a charge gives an electric power, with the voltage for this part of the top
 * speed. */
bool lift_hover_can_feed(const LiftBatteryParams *battery, double charge, double power,
                         double speed_share);

/* Of a multirotor. `loads` has each rotor's thrust in a hover over an equal share; NULL makes them
 * equal. */
LiftHover lift_hover_compute(const LiftAirframe *airframe, const LiftWorld *world,
                             const double *loads);
