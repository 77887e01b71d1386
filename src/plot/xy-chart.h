/* A chart of one quantity against another: measured points, and curves through them. All text is
 * plain UTF-8, never markup. For the one thread that uses PLplot. */
#pragma once

#include "plot/look.h"

enum {
  LIFT_XY_MOST_SERIES = 4
};

typedef enum {
  LIFT_XY_DOTS,
  LIFT_XY_LINE,
  LIFT_XY_DASHES,
  LIFT_XY_RINGS, /* for a few points that stand out */
} LiftXyStyle;

/* In the units that are shown. One that is not finite is left out, and breaks a line. */
typedef struct {
  double x, y;
} LiftXyPoint;

typedef struct LiftXyChart LiftXyChart;

/* The titles include their units. */
LiftXyChart *lift_xy_chart_new(const char *x_title, const char *y_title);
void lift_xy_chart_free(LiftXyChart *chart);

/* Copies the label and the points. Later series cover earlier ones. */
void lift_xy_chart_add(LiftXyChart *chart, const char *label, LiftXyStyle style, LiftColor color,
                       const LiftXyPoint *points, int count);

/* A clear image with the chart on it, in device pixels; one too small for a chart stays blank. Both
 * axes include zero. lift_page_check() must have passed. */
cairo_surface_t *lift_xy_chart_render(const LiftXyChart *chart, const LiftLook *look, int width,
                                      int height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftXyChart, lift_xy_chart_free)
