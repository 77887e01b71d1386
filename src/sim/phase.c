#include "sim/phase.h"

#define LIFT_OWNER LiftPhaseParams
const LiftSection lift_phase_section = LIFT_SECTION(LIFT_PHASE_PARAMS);
#undef LIFT_OWNER
