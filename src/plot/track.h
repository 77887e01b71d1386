/* A trace's spans, one for each pixel column, kept from frame to frame. */
#pragma once

#include "plot/chart.h"
#include "plot/range.h"
#include "plot/viewport.h"
#include "series/history.h"

/* Columns kept on either side of the viewport, since a line is wider than its column. */
#define LIFT_TRACK_MARGIN 8

/* Start with {.trace = trace}, which is borrowed. */
typedef struct {
  const LiftTrace *trace;
  LiftSpan *spans; /* a ring, in shown values; an angle's `first` is wrapped */
  int count;
} LiftTraceTrack;

/* Makes room for a viewport of this width, and forgets the spans. */
void lift_track_resize(LiftTraceTrack *track, int width);
void lift_track_clear(LiftTraceTrack *track);

/* Reads a column, which lies in the viewport or its margins. */
void lift_track_read(LiftTraceTrack *track, const LiftHistory *history,
                     const LiftViewport *viewport, gint64 column);

static inline LiftSpan lift_track_get(const LiftTraceTrack *track, gint64 column) {
  return track->spans[lift_viewport_slot(column, track->count)];
}

/* Extends the extent to all that the track shows in the viewport. */
void lift_track_extend(const LiftTraceTrack *track, const LiftViewport *viewport,
                       LiftExtent *extent);
