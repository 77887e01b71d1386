/* A trimmed vehicle without its controller, as dx/dt = A x + B u and y = C x + D u, in SI and
 * radians. The outputs are the signals that the states are named for. */
#pragma once

#include "analysis/modes.h"
#include "analysis/trim.h"

enum {
  LIFT_MOST_MODEL_STATES = LIFT_BODY_STATES + LIFT_MAX_ROTORS
};

typedef struct {
  int state_count, input_count;
  LiftName states[LIFT_MOST_MODEL_STATES], inputs[LIFT_MAX_ROTORS];
  double trim_states[LIFT_MOST_MODEL_STATES], trim_inputs[LIFT_MAX_ROTORS];
  const char *families[LIFT_MOST_MODEL_STATES];
  gsl_matrix *a, *b, *c, *d;
} LiftLinearModel;

/* A test stand leaves out the states that it holds. */
LiftLinearModel *lift_linear_model_new(const LiftTrim *trim, LiftFrame frame);
void lift_linear_model_free(LiftLinearModel *model);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftLinearModel, lift_linear_model_free)
