/* When a log starts and ends. Real ones hold samples from long before the logger started, and now
 * and then a time stamp that is nonsense. */
#pragma once

#include "log/stream.h"

#define LIFT_LONGEST_LOG (366 * 86400.0) /* s */

typedef struct {
  double start, end;
  const LiftStream *stray; /* with a time after the end, or a table's before the start; or NULL */
} LiftHorizon;

/* Of sealed streams with records, of which there is one at least. A claimed start counts if it is
 * near the samples; it may be NaN. */
LiftHorizon lift_horizon_find(const GPtrArray *streams, double claimed_start);
