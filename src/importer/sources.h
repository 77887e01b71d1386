/* Has Assimp read a model. It opens no file itself, but gets them from us. */
#pragma once

#include "importer/harvest.h"

#include <assimp/scene.h>

/* Gets the share of the work that is done, from 0 to 1. */
typedef void (*LiftStepFunc)(double share);

/* `materials` may be NULL. Free the scene with aiReleaseImport(). */
const struct aiScene *lift_sources_read(const char *path, const char *materials,
                                        LiftHarvest *harvest, LiftStepFunc step, GError **error);
