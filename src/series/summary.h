/* The extremes, mean and last value of signals, over every finite sample. */
#pragma once

#include "base/json.h"
#include "series/columns.h"

typedef struct LiftSummary LiftSummary;

/* Borrows what the columns borrow. */
LiftSummary *lift_summary_new(const LiftColumns *columns);
void lift_summary_free(LiftSummary *summary);

void lift_summary_add_row(LiftSummary *summary, const double *row);

/* Later samples of one of the columns, as its frame shows them. */
void lift_summary_add_values(LiftSummary *summary, int index, const double *values, size_t count);

/* Its texts are borrowed. */
typedef struct {
  double time;
  const char *name, *source;
  const char *actor; /* may be NULL */
} LiftSummaryEvent;

void lift_summary_add_event(LiftSummary *summary, LiftSummaryEvent event);

/* The low is above the high if it has no sample. */
void lift_summary_get_range(const LiftSummary *summary, int index, double *low, double *high);

/* Adds "frame", "events" and "signals" to an open object. */
void lift_summary_write(const LiftSummary *summary, LiftJson *json);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftSummary, lift_summary_free)
