/* How the series of an x-y chart are drawn. */
#pragma once

#include "plot/xy-chart.h"

static inline bool lift_xy_style_is_line(LiftXyStyle style) {
  return style != LIFT_XY_DOTS && style != LIFT_XY_RINGS && style != LIFT_XY_CROSSES;
}

void lift_xy_pen_take(cairo_t *cr, const LiftLook *look, LiftXyStyle style, LiftColor color,
                      double alpha);

/* Of a style that is no line. The radius is that of a dot, in logical pixels. */
void lift_xy_pen_mark(cairo_t *cr, const LiftLook *look, LiftXyStyle style, LiftXyPoint at,
                      double radius);
