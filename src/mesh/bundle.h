/* Writes a model of any format as a plain geobundle: a manifest, triangles in an OBJ file, an MTL
 * file and TGA textures. Coordinates and the names of parts stay as they are. Any thread. */
#pragma once

#include "mesh/model.h"

/* Makes the folder, whole or not at all. Returns the model as it would load from there. */
LiftModel *lift_bundle_write(const LiftModel *model, const char *folder, GError **error);
