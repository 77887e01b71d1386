/* Turns a wanted thrust and moment into a coaxial helicopter's blade pitch. It knows the rotors as
 * they are in a hover; integral action makes up for the rest. */
#pragma once

#include "control/wrench.h"
#include "physics/coaxial.h"

typedef struct {
  LiftCoaxial model;
  double density;
} LiftSwashplate;

/* Within the limits, where it gives up yaw before thrust. `speed` is that of both rotors. */
LiftBladePitch lift_swashplate_mix(const LiftSwashplate *plate, LiftWrench wanted, double speed);

/* The reverse: what this pitch gives. */
LiftWrench lift_swashplate_unmix(const LiftSwashplate *plate, const LiftBladePitch *pitch,
                                 double speed);

/* With the collective of both rotors at its limit. */
double lift_swashplate_get_most_thrust(const LiftSwashplate *plate, double speed);
