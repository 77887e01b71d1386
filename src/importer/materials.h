/* Boils Assimp's materials down to a colour, a gloss and one texture. */
#pragma once

#include "importer/harvest.h"

#include <assimp/scene.h>

/* One for each of the scene's. A texture that is missing or damaged is a warning, and one past the
 * limit an error. */
gboolean lift_materials_gather(const struct aiScene *scene, LiftHarvest *harvest, GError **error);

/* From 0 to 1. Colours in glTF are linear, and the others' are sRGB already. */
float lift_materials_to_srgb(LiftModelFormat format, float channel);
