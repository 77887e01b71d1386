/* A step in one loop's setpoint, by the linear model and by the nonlinear one. For the three
 * angles the controller holds the attitude and not the position, which would undo the step. */
#pragma once

#include "analysis/stability.h"

enum {
  LIFT_STEP_POINTS = 300
};

/* Values are changes from the hover, in SI and in the direction of the step. */
typedef struct {
  LiftLoop loop;
  double amplitude;
  double spacing; /* s */
  int count;
  double linear[LIFT_STEP_POINTS], nonlinear[LIFT_STEP_POINTS];
} LiftStepResponse;

/* The loop must be free. NaN gives a small amplitude. For g_free(). */
LiftStepResponse *lift_step_response_new(const LiftStability *stability, LiftLoop loop,
                                         double amplitude, GError **error);

/* The amplitudes that can be asked for. */
static inline LiftParam lift_step_response_get_range(LiftLoop loop) {
  return (LiftParam){
      .unit = lift_loop_get_unit(loop, LIFT_INTO_SETPOINT), .max = 180, .flags = LIFT_ABOVE_MIN};
}
