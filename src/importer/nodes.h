/* Turns Assimp's tree of nodes into named parts of triangles, in the coordinates of its root. */
#pragma once

#include "importer/harvest.h"

#include <assimp/scene.h>

/* The surfaces come sorted by material. `title` names a part that has no name of its own. */
gboolean lift_nodes_gather(const struct aiScene *scene, const char *title, LiftHarvest *harvest,
                           GError **error);
