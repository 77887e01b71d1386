/* Axes drawn by PLplot through cairo, as pixels or as vectors. PLplot has global state, so all of
 * this is for one thread. It also exits or hangs on awkward limits, so it sees only tick numbers,
 * never data. */
#pragma once

#include "base/number.h"
#include "plot/look.h"

/* Evenly spaced ticks, numbered from 0, each with a grid line and a label. */
typedef struct {
  double first, last; /* in pixels: where the first and last tick are along the axis */
  double from, to;    /* and where their grid lines start and end across it */
  int step_count;
  const LiftDigits *labels; /* one more than steps; an empty one leaves its tick without */
  bool has_decades; /* of a time axis: each step is a factor of ten, with finer lines within */
} LiftPageAxis;

/* Whether PLplot has the driver that we need. Without it, drawing would end the process. */
gboolean lift_page_check(GError **error);

/* Where they go: from the origin of `cr`, so many of its units across and down. */
typedef struct {
  cairo_t *cr;
  int width, height;
} LiftPaper;

/* Ticks run upwards, with their labels left of `from`. */
void lift_page_draw_value_axis(LiftPaper paper, const LiftLook *look, const LiftPageAxis *axis);
/* Ticks run to the right, with their labels below `to`. */
void lift_page_draw_time_axis(LiftPaper paper, const LiftLook *look, const LiftPageAxis *axis);
