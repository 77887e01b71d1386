/* Paints a trace one pixel column at a time, as a round pen would have drawn it.
 *
 * A column's pixels depend only on its own span and those next to it. So columns can be added
 * without seams, and noise costs little more than a smooth line, where stroking a path through
 * every minimum and maximum would cost many times as much. */
#pragma once

#include "plot/track.h"

#define LIFT_PEN_SLICES 4 /* to a column, for antialiasing */

/* Lengths are device pixels. */
typedef struct {
  double width;
  int reach;       /* how many columns to either side the pen touches */
  int slice_reach; /* and how many slices */
  float rise[LIFT_TRACK_MARGIN * LIFT_PEN_SLICES + 1]; /* half its height, so many slices away */
  int dash, dash_period;                               /* 0 for a solid line */
  guint32 color;                                       /* as a pixel */
} LiftTracePen;

/* A column of premultiplied ARGB pixels, in which a value lies at y = zero - value * gain. */
typedef struct {
  guint32 *pixels; /* the top one */
  int stride;      /* in pixels */
  int height;
  double zero, gain;
} LiftPixelColumn;

LiftTracePen lift_pen_for_trace(const LiftTrace *trace, double scale);

/* Paints over what is there. */
void lift_stroke_column(const LiftTracePen *pen, const LiftTraceTrack *track, gint64 column,
                        const LiftPixelColumn *target);
