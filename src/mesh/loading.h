/* Finds a model by what a user calls it, and loads it. Any thread. */
#pragma once

#include "mesh/import.h"
#include "mesh/model.h"

/* Whether a source is meant as a model: by its suffix, as a folder, or as a name in the library. */
bool lift_model_recognize(const char *source);

/* The source is a model's file, a bundle's folder or manifest, or a name in the library, which
 * comes first. A file that the manifest beside it names opens as that bundle. The watch may be
 * NULL. */
LiftModel *lift_model_load(const char *source, LiftImportWatch *watch, GError **error);

/* The same, but a group that names a missing part is only a warning. */
LiftModel *lift_model_load_for_repair(const char *source, LiftImportWatch *watch, GError **error);

typedef LiftModel *(*LiftModelLoadFunc)(const char *source, LiftImportWatch *watch, GError **error);

/* Quickly finds the faults that need no look at the mesh: a missing file, or a bad manifest. */
gboolean lift_model_check(const char *source, GError **error);
