/* The signals of a flight, each declared once for CSV, JSON, charts and the manual. */
#pragma once

#include "schema/signal-spec.h"
#include "sim/state.h"

/* Where a signal comes from, in any flight that has it. */
typedef struct {
  size_t offset;
  double factor; /* from SI to its unit */
} LiftSignalSource;

/* It never changes, so threads can share it. The first column is the time. */
typedef struct {
  int count;
  LiftSignal *list;
  LiftSignalSource *sources; /* NULL for a log, which cannot be sampled */
  char **phase_names;
  unsigned parts; /* of a sample, that they come from */
} LiftSignals;

LiftSignals *lift_signals_new(const LiftSetup *setup);
void lift_signals_free(LiftSignals *signals);

enum {
  LIFT_LARGEST_GROUP = 4
};

/* Describes a signal that some flight may have, with the others of its vector, as if they began at
 * a column. Returns how many they are, or 0 for an unknown name. */
int lift_signals_describe(const char *name, int first, LiftSignal *signals);

/* Fills a row of `count` values. */
void lift_signals_sample(const LiftSignals *signals, const LiftState *state, double *row);

/* Fills only these columns of a row, and what it takes to read them in a frame. */
void lift_signals_sample_for(const LiftSignals *signals, const LiftState *state, const int *columns,
                             int count, LiftFrame frame, double *row);

/* Gives one value for each column. */
void lift_signals_sample_some(const LiftSignals *signals, const LiftState *state,
                              const int *columns, int count, double *values);
double lift_signal_source_sample(LiftSignalSource source, const LiftState *state);

/* Samples fall on the steps nearest to their times. */
static inline gint64 lift_signals_find_due_tick(gint64 sample, double steps_per_sample,
                                                gint64 last) {
  return (gint64)fmin((double)sample * steps_per_sample + 0.5, (double)last);
}

/* Whether two setups have the same actors and phases by name, as their signals know them. */
bool lift_signals_have_same_names(const LiftSetup *a, const LiftSetup *b);

/* Whether they have all the same signals. */
bool lift_signals_are_same(const LiftSetup *a, const LiftSetup *b);

/* The column with this name, or -1. */
static inline int lift_signals_find(const LiftSignals *signals, const char *name) {
  return lift_signal_find(signals->list, signals->count, name);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftSignals, lift_signals_free)
