/* Builds the mesh that a scenario describes. */
#pragma once

#include "physics/terrain-params.h"
#include "physics/terrain.h"
#include "schema/problems.h"
#include "terrain/heightmap.h"

/* The path of the section in messages. */
#define LIFT_TERRAIN_PATH "world.terrain"

/* All that decides a mesh. It borrows what it points to. */
typedef struct {
  const LiftTerrainParams *params;
  double seed;              /* the scenario's */
  const LiftHeightmap *map; /* of the params' file; NULL without one */
} LiftRecipe;

typedef struct {
  double east, north; /* m */
} LiftCellSize;

/* What the cells of the params' file are taken to measure. */
LiftCellSize lift_recipe_get_cell_size(const LiftTerrainParams *params, const LiftHeightmap *map);

/* Whether the two give the same mesh. */
bool lift_recipe_equal(const LiftRecipe *a, const LiftRecipe *b);

/* Adds errors for values that do not fit together, and warnings of those that will not show. */
void lift_recipe_check(const LiftRecipe *recipe, LiftProblems *problems);

/* For a recipe without errors. NULL after adding one. */
LiftTerrain *lift_recipe_build(const LiftRecipe *recipe, LiftProblems *problems);
