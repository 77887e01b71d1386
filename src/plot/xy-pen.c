#include "plot/xy-pen.h"

/* In logical pixels. */
static const struct {
  double width, alpha;
  int dash_count;
  double dashes[4];
} pens[] = {
    [LIFT_XY_DOTS] = {2, 1, 0, {0}},
    [LIFT_XY_LINE] = {2, 1, 0, {0}},
    [LIFT_XY_DASHES] = {1.5, 1, 2, {5, 4}},
    [LIFT_XY_DOTTED] = {2, 1, 2, {2, 2.5}},
    [LIFT_XY_DASH_DOT] = {1.75, 1, 4, {8, 3, 2, 3}},
    [LIFT_XY_FAINT] = {2, 0.36, 0, {0}},
    [LIFT_XY_GUIDE] = {1, 0.9, 0, {0}},
    [LIFT_XY_RINGS] = {2.25, 1, 0, {0}},
    [LIFT_XY_CROSSES] = {2, 1, 0, {0}},
};

void lift_xy_pen_take(cairo_t *cr, const LiftLook *look, LiftXyStyle style, LiftColor color,
                      double alpha) {
  double dashes[G_N_ELEMENTS(pens->dashes)];
  for (size_t i = 0; i < G_N_ELEMENTS(dashes); i++)
    dashes[i] = pens[style].dashes[i] * look->trace_scale;
  cairo_set_source_rgba(cr, color.red, color.green, color.blue, alpha * pens[style].alpha);
  cairo_set_line_width(cr, pens[style].width * look->trace_scale);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash(cr, dashes, pens[style].dash_count, 0);
}

void lift_xy_pen_mark(cairo_t *cr, const LiftLook *look, LiftXyStyle style, LiftXyPoint at,
                      double radius) {
  double arm = 4.5 * look->scale;
  if (style == LIFT_XY_CROSSES) {
    cairo_move_to(cr, at.x - arm, at.y - arm);
    cairo_line_to(cr, at.x + arm, at.y + arm);
    cairo_move_to(cr, at.x - arm, at.y + arm);
    cairo_line_to(cr, at.x + arm, at.y - arm);
  } else {
    cairo_arc(cr, at.x, at.y, (style == LIFT_XY_RINGS ? 5.5 : radius) * look->scale, 0, 2 * G_PI);
  }
  (style == LIFT_XY_DOTS ? cairo_fill : cairo_stroke)(cr);
}
