/* The signals of a flight, each declared once for CSV, JSON, charts and the manual. */
#pragma once

#include "schema/signal-spec.h"
#include "sim/state.h"

/* It never changes, so threads can share it. The first column is the time. */
typedef struct {
  int count;
  LiftSignal *list;
  struct LiftSignalSource *sources;
} LiftSignals;

LiftSignals *lift_signals_new(const LiftAirframe *airframe);
void lift_signals_free(LiftSignals *signals);

/* Fills a row of `count` values. */
void lift_signals_sample(const LiftSignals *signals, const LiftState *state, double *row);

/* The column with this name, or -1. */
static inline int lift_signals_find(const LiftSignals *signals, const char *name) {
  return lift_signal_find(signals->list, signals->count, name);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftSignals, lift_signals_free)
