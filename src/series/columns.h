/* The signals that an output shows, in its order and frame. */
#pragma once

#include "schema/signal-spec.h"

typedef struct {
  const LiftSignal *signals; /* all of a row; borrowed */
  const int *chosen;         /* borrowed */
  int count;
  LiftFrame frame;
} LiftColumns;

static inline const LiftSignal *lift_columns_get_signal(const LiftColumns *columns, int index) {
  return &columns->signals[columns->chosen[index]];
}

static inline double lift_columns_read(const LiftColumns *columns, int index, const double *row) {
  return lift_signal_read(lift_columns_get_signal(columns, index), row, columns->frame);
}
