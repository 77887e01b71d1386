/* Turns the present phase's behaviour into a target for the autopilot and the gimbal. */
#pragma once

#include "sim/station.h"

/* Takes the controls, and settles all that the phase leaves to where the vehicle now is. */
void lift_guide_engage(const LiftGuide *guide);

/* Gives the autopilot its target for the next seconds, and notes whether it has arrived. */
void lift_guide_steer(const LiftGuide *guide, double seconds);

/* Whether the vehicle has carried out an order that has overruled the phase. */
bool lift_guide_has_obeyed(const LiftGuide *guide);

/* At which the gimbal sees the focus. */
double lift_guide_find_elevation(const LiftGuide *guide);
