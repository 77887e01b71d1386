#include "physics/terrain-params.h"

#define LIFT_OWNER LiftHill
static const LiftSection lift_hill_section = LIFT_SECTION(LIFT_HILL_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftTerrainParams
const LiftSection lift_terrain_section = LIFT_SECTION(LIFT_TERRAIN_PARAMS);
#undef LIFT_OWNER
