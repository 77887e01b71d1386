/* A trimmed vehicle under its controller, with all that one period leaves to the next. */
#pragma once

#include "analysis/trim.h"

typedef struct {
  LiftState state;           /* at rest, and to stay so */
  LiftVariableList memories; /* the controller's */
} LiftHold;

/* The mode is LIFT_MODE_POSITION or LIFT_MODE_ATTITUDE. For g_free(). The error is a sentence that
 * says why the controller cannot hold that trim. */
LiftHold *lift_hold_new(const LiftTrim *trim, LiftMode mode, GError **error);

/* Takes away the delays of sensors and controller, and returns their sum. */
double lift_hold_remove_delays(LiftState *state);

/* Has a state that has flown on from the hold aim as that does again. */
void lift_hold_restore_aim(const LiftHold *hold, LiftState *state);
