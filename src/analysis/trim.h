/* The hover about which a vehicle is linearised. Any thread. */
#pragma once

#include "sim/kind.h"
#include "sim/scenario.h"

/* What is to be trimmed: a scenario's vehicle where it starts, or if that is on the ground, 2 m or
 * four times its reach higher. With a state, it has that one's parameters, beliefs and failed
 * rotors. For g_free().
 */
LiftState *lift_trim_dup_subject(const LiftScenario *scenario, const LiftState *flying);

typedef struct {
  /* At rest in the mean wind, with its place as the origin, and sensors that are only late. */
  LiftState state;
  LiftVariables variables;
  LiftWrench wrench; /* that the mixer is asked for */
  double height;     /* above the surface */
  LiftVec3 place;
} LiftTrim;

/* For g_free(). The error is a sentence that says why there is none. */
LiftTrim *lift_trim_new(const LiftState *subject, GError **error);

/* Flies such a state on by one period of its controller, far from all that it could touch, and on a
 * battery that stays as it is. */
void lift_trim_fly(LiftState *state);

/* Of the body's twelve states. */
bool lift_trim_is_free(const LiftTrim *trim, int body_state);
