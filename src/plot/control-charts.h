/* The charts of a linear analysis. */
#pragma once

#include "analysis/inquiry.h"
#include "plot/xy-chart.h"

/* One LiftXyChart, or two for a Bode plot, which the array owns. `ghost` is drawn faintly, and may
 * be NULL. `zoom` is a factor on how much of the s-plane is shown. */
GPtrArray *lift_control_charts_new(const LiftFindings *findings, const LiftFindings *ghost,
                                   double zoom);
