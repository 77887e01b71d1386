/* A chart of one quantity against another: measured points, and curves through them. All text is
 * plain UTF-8, never markup. For the one thread that uses PLplot. */
#pragma once

#include "plot/look.h"
#include "plot/page.h"
#include "plot/range.h"

typedef enum {
  LIFT_XY_DOTS,
  LIFT_XY_LINE,
  LIFT_XY_DASHES,
  LIFT_XY_DOTTED,
  LIFT_XY_DASH_DOT,
  LIFT_XY_FAINT,
  LIFT_XY_GUIDE,
  LIFT_XY_RINGS, /* for a few points that stand out */
  LIFT_XY_CROSSES,
} LiftXyStyle;

/* In the units that are shown. One that is not finite is left out, and breaks a line. */
typedef struct {
  double x, y;
} LiftXyPoint;

typedef struct LiftXyChart LiftXyChart;

/* The titles include their units. */
LiftXyChart *lift_xy_chart_new(const char *x_title, const char *y_title);
void lift_xy_chart_free(LiftXyChart *chart);

/* How the axes find their ranges. At first both hold zero and all points. */
typedef struct {
  bool has_x, has_y; /* the next, in place of the points' own extent */
  LiftExtent x, y;
  double least_span, period; /* of y, as in LiftRangeRules */
  bool same_scale;           /* for a map */
  const char *empty;         /* borrowed; what to say if there are no series */
  bool has_decades;          /* x is the logarithm of what its axis shows */
} LiftXyAxes;

/* Zero is then included only if they say so. */
void lift_xy_chart_set_axes(LiftXyChart *chart, LiftXyAxes axes);

/* Copies the label, which may be NULL, and the points. Later series cover earlier ones. */
void lift_xy_chart_add(LiftXyChart *chart, const char *label, LiftXyStyle style, LiftColor color,
                       const LiftXyPoint *points, int count);

/* A clear image with the chart on it, in device pixels; one too small for a chart stays blank.
 * lift_page_check() must have passed. */
cairo_surface_t *lift_xy_chart_render(const LiftXyChart *chart, const LiftLook *look, int width,
                                      int height);

/* The same on any paper, with at least `indent` for the labels on the left. Returns what those
 * need, so that charts can line up; without a `cr`, it only measures. */
int lift_xy_chart_draw(const LiftXyChart *chart, const LiftLook *look, LiftPaper paper, int indent);

/* The height of its title and its legend. */
int lift_xy_chart_measure_heading(const LiftXyChart *chart, const LiftLook *look, int width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftXyChart, lift_xy_chart_free)
