/* Axes drawn by PLplot into a cairo image. PLplot has global state, so all of this is for one
 * thread. It also exits or hangs on awkward limits, so it sees only tick numbers, never data. */
#pragma once

#include "base/number.h"
#include "plot/look.h"

/* Evenly spaced ticks, numbered from 0, each with a grid line and a label. */
typedef struct {
  double first, last; /* in pixels: where the first and last tick are along the axis */
  double from, to;    /* and where their grid lines start and end across it */
  int step_count;
  const LiftDigits *labels; /* one more than steps; an empty one leaves its tick without */
} LiftAxis;

/* Whether PLplot has the driver that we need. Without it, drawing would end the process. */
gboolean lift_page_check(GError **error);

/* Ticks run upwards, with their labels left of `from`. */
void lift_page_draw_value_axis(cairo_surface_t *image, const LiftLook *look, const LiftAxis *axis);
/* Ticks run to the right, with their labels below `to`. */
void lift_page_draw_time_axis(cairo_surface_t *image, const LiftLook *look, const LiftAxis *axis);
