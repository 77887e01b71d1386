/* What a strip chart shows. All text is plain UTF-8, never markup. */
#pragma once

#include "base/palette.h"
#include "plot/range.h"
#include "series/history.h"

#include <stdbool.h>

/* A column of the history, shown as value * scale + offset. */
typedef struct {
  int column;
  double scale, offset;
  double period;     /* if not 0, the shown value wraps to within half of this from zero */
  const char *label; /* in the legend; NULL leaves the trace out of it */
  LiftColor color;
  bool dashed;
  bool faint;                 /* it is a ghost's, and under all others */
  bool unwraps;               /* its column is an angle, which counts on past half a turn */
  const LiftHistory *history; /* borrowed; NULL for that of all charts */
  const LiftHistory *whole;   /* borrowed; for readouts, if that holds only a stretch; else NULL */
} LiftTrace;

typedef struct {
  const char *title; /* with the unit */
  const char *empty; /* shown in place of traces when there are none */
  const LiftTrace *traces;
  int trace_count;
  int decimals;      /* of the readout */
  double least_span; /* the range never gets narrower, so that a steady signal looks steady */
  bool is_locked;
  LiftExtent lock; /* what the range then holds, whatever the values */
  bool is_large;
} LiftChart;

/* A copy that owns its traces and texts. Bytes that are not UTF-8 are replaced. */
LiftChart *lift_chart_dup(const LiftChart *chart);
/* Only for such copies. */
void lift_chart_free(LiftChart *chart);

/* The full turn of the chart's angles, or 0 if it has a trace that is no such angle. */
double lift_chart_get_period(const LiftChart *chart);

static inline const LiftHistory *lift_trace_get_history(const LiftTrace *trace,
                                                        const LiftHistory *usual) {
  return trace->history ? trace->history : usual;
}

/* What the trace shows at a time. */
double lift_trace_read(const LiftTrace *trace, const LiftHistory *usual, double time);

/* The span of what it shows between two times. An angle's `first` is wrapped, unless it unwraps. */
LiftSpan lift_trace_read_span(const LiftTrace *trace, const LiftHistory *usual, double from,
                              double to);

/* What the trace shows for a value of its column. */
double lift_trace_show(const LiftTrace *trace, double value);

/* Wrapped values end just past half a turn, so that rounding cannot scatter a steady 180° to both
 * ends of a chart. This is the highest; the lowest is one period less. */
static inline double lift_trace_get_seam(const LiftTrace *trace) {
  return trace->period * (0.5 + 1e-6);
}
