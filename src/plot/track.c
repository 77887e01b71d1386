#include "plot/track.h"

#include <math.h>

void lift_track_resize(LiftTraceTrack *track, int width) {
  track->count = width + 2 * LIFT_TRACK_MARGIN;
  track->spans = g_renew(LiftSpan, track->spans, track->count);
}

void lift_track_clear(LiftTraceTrack *track) {
  g_clear_pointer(&track->spans, g_free);
}

void lift_track_read(LiftTraceTrack *track, const LiftHistory *history,
                     const LiftViewport *viewport, gint64 column) {
  track->spans[lift_viewport_slot(column, track->count)] =
      lift_trace_read_span(track->trace, history, (double)column * viewport->column_time,
                           (double)(column + 1) * viewport->column_time);
}

void lift_track_extend(const LiftTraceTrack *track, const LiftViewport *viewport,
                       LiftExtent *extent) {
  double low = INFINITY;
  double high = -INFINITY;
  int slot = lift_viewport_slot(viewport->first, track->count);
  for (int i = 0; i < viewport->width; i++) {
    /* The NaN of a gap loses both comparisons. */
    low = MIN(track->spans[slot].low, low);
    high = MAX(track->spans[slot].high, high);
    slot = slot + 1 < track->count ? slot + 1 : 0;
  }

  /* An angle that crosses the seam shows at both ends. */
  double period = track->trace->period;
  double seam = lift_trace_get_seam(track->trace);
  if (period != 0 && (high > seam || low <= seam - period)) {
    low = -period / 2;
    high = period / 2;
  }
  extent->low = MIN(extent->low, low);
  extent->high = MAX(extent->high, high);
}
