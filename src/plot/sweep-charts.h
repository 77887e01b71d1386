/* A sweep's reports against its first varied number. */
#pragma once

#include "plot/xy-chart.h"
#include "sweep/results.h"

/* A LiftXyChart for each report, or for those that a list of globs asks for; that may be NULL. The
 * other varied paths give a line for each of their values if those are few, and else all is dots.
 */
GPtrArray *lift_sweep_charts_new(const LiftResults *results, const char *globs, GError **error);
