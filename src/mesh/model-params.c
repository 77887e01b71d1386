#include "mesh/model-params.h"

#define LIFT_OWNER LiftFitting
const LiftSection lift_fitting_section = LIFT_SECTION(LIFT_FITTING_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftBinding
static const LiftSection lift_binding_section = LIFT_SECTION(LIFT_BINDING_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftModelParams
const LiftSection lift_model_section = LIFT_SECTION(LIFT_MODEL_PARAMS);
#undef LIFT_OWNER
