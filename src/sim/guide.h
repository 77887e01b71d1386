/* Turns the present phase's behaviour into a target for the autopilot and the gimbal. */
#pragma once

#include "sim/plan.h"

typedef struct {
  LiftState *state;
  const LiftPhase *phase;
  const LiftActorList *actors;
  LiftSituation situation;
} LiftGuide;

/* Takes the controls, and settles all that the phase leaves to where the vehicle now is. */
void lift_guide_engage(const LiftGuide *guide);

/* Gives the autopilot its target for the next seconds, and notes whether it has arrived. */
void lift_guide_steer(const LiftGuide *guide, double seconds);

/* At which the gimbal sees the focus. */
double lift_guide_find_elevation(const LiftGuide *guide);
