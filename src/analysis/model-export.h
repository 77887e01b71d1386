/* A linear analysis for other programs. */
#pragma once

#include "analysis/root-locus.h"
#include "base/json.h"

/* Adds to an open object. */
void lift_model_export_add_json(LiftJson *json, const LiftStability *stability, const char *title);
void lift_model_export_add_locus(LiftJson *json, const LiftLocus *locus);

/* Whether a name ends in .json, in .m for Octave and MATLAB, or in .py for python-control. */
bool lift_model_export_takes(const char *path);

/* A script needs only the trim, which the controller need not be able to hold. */
gboolean lift_model_export_save(const LiftState *subject, LiftFrame frame, const char *title,
                                const char *path, GError **error);
