/* One stick out of all that can move it. Axes are those of LiftStickAxis, from -1 to 1. */
#pragma once

#include "control/stick.h"

typedef enum {
  LIFT_SOURCE_POINTER,
  LIFT_SOURCE_KEYS,
  LIFT_SOURCE_GAMEPAD,
  LIFT_SOURCE_COUNT
} LiftStickSource;

/* All zeros is a centred stick. */
typedef struct {
  double sources[LIFT_SOURCE_COUNT][LIFT_STICK_AXES];
  double axes[LIFT_STICK_AXES]; /* their sum, held to the ends */
} LiftStickMix;

/* Returns whether that has moved the stick. */
bool lift_stick_mix_set(LiftStickMix *mix, LiftStickSource source, const double *axes);
bool lift_stick_mix_is_centred(const LiftStickMix *mix);

/* Where an axis is after so many seconds on its way to what keys ask for. It comes back faster
 * than it goes out, so that a tap is a small correction. */
double lift_stick_ramp(double value, double wanted, double seconds);
