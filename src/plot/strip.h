/* The plot of one chart: its panel, value axis and traces. It keeps what it has drawn, and paints
 * only the columns that are new until its range changes. Lengths are device pixels. */
#pragma once

#include "plot/chart.h"
#include "plot/look.h"
#include "plot/range.h"
#include "plot/viewport.h"
#include "series/history.h"

typedef struct LiftStrip LiftStrip;

/* Borrows all three. */
LiftStrip *lift_strip_new(const LiftChart *chart, const LiftHistory *history, const LiftLook *look);
void lift_strip_free(LiftStrip *strip);

/* A new strip takes what it may use again from one of the same look that it replaces. */
void lift_strip_inherit(LiftStrip *strip, LiftStrip *from);

/* Sets where the traces go, and starts afresh. The labels go to the left of that. */
void lift_strip_place(LiftStrip *strip, cairo_rectangle_int_t area);

/* An update is these three in turn. Different strips can read, or paint, on different threads.
 * The viewport is as wide as the area; only its first column may change until the strip is placed
 * again. */
void lift_strip_read(LiftStrip *strip, const LiftViewport *viewport);
void lift_strip_follow_values(LiftStrip *strip);
void lift_strip_paint(LiftStrip *strip);

/* These are as of the last update. */
cairo_rectangle_int_t lift_strip_get_area(const LiftStrip *strip);
const LiftRange *lift_strip_get_range(const LiftStrip *strip);
int lift_strip_get_label_width(const LiftStrip *strip);
/* How far below the top of the area a value is shown. */
double lift_strip_locate(const LiftStrip *strip, double value);

/* The time grid goes between these two. */
void lift_strip_draw_backdrop(LiftStrip *strip, cairo_t *cr);
void lift_strip_draw_traces(const LiftStrip *strip, cairo_t *cr);
