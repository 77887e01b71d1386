/* The charts of the propeller dialog: a rotor's thrust or torque against its speed. */
#pragma once

#include "plot/xy-chart.h"
#include "schema/param.h"

/* SI, with coefficients in the air of the measurements. What does not apply is NaN. */
typedef struct {
  const char *title;
  LiftUnit unit;
  double now, proposed;         /* coefficients */
  double top_speed;             /* up to which the curves go at least */
  double hover_speed;           /* of the proposed rotor */
  const double *speeds, *loads; /* measured */
  int count;
} LiftRotorCurves;

LiftXyChart *lift_rotor_curves_make_chart(const LiftRotorCurves *curves);
