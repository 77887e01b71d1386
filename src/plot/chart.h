/* What a strip chart shows. All text is plain UTF-8, never markup. */
#pragma once

#include "base/palette.h"

#include <stdbool.h>

/* A column of the history, shown as value * scale + offset. */
typedef struct {
  int column;
  double scale, offset;
  double period;     /* if not 0, the shown value wraps to within half of this from zero */
  const char *label; /* in the legend; NULL leaves the trace out of it */
  LiftColor color;
  bool dashed;
} LiftTrace;

typedef struct {
  const char *title; /* with the unit */
  const char *empty; /* shown in place of traces when there are none */
  const LiftTrace *traces;
  int trace_count;
  int decimals;      /* of the readout */
  double least_span; /* the range never gets narrower, so that a steady signal looks steady */
} LiftChart;
