/* Made-up land, added to the heights of a mesh that is not yet finished. Places count from the
 * middle of the mesh, so the land is the same at any spacing, but for its finest detail. */
#pragma once

#include "physics/terrain-params.h"
#include "physics/terrain.h"

void lift_landforms_add_hills(LiftTerrain *terrain, const LiftHillList *hills, guint64 seed);

/* Comes last, since it fades by the height of what is there. */
void lift_landforms_generate(LiftTerrain *terrain, const LiftTerrainParams *params, guint64 seed);
