/* A log's signals as a summary, or as our CSV. Any thread. */
#pragma once

#include "base/go-on.h"
#include "base/output.h"
#include "log/log.h"
#include "series/summary.h"

/* The columns, as ints, that patterns ask for; without any, all that have samples in that frame.
 * The first is the time. */
GArray *lift_log_select(const LiftLog *log, const char *patterns, LiftFrame frame, GError **error);

static inline LiftColumns lift_log_make_columns(const LiftLog *log, const GArray *choice,
                                                LiftFrame frame) {
  return (LiftColumns){lift_log_get_signal(log, 0), (const int *)choice->data, (int)choice->len,
                       frame};
}

/* Of every sample, and of its events. The columns lack the time. */
LiftSummary *lift_log_summarize(const LiftLog *log, const LiftColumns *columns);

#define LIFT_AS_LOGGED 0.0

typedef struct {
  LiftColumns columns; /* the first is the time */
  /* In Hz, with numbers on the line between samples and counts held. Or LIFT_AS_LOGGED, for a row
   * at each sample of any column, in which the others are empty. */
  double rate;
  double from, to; /* s */
} LiftLogExport;

/* The rate that loses nothing where that is cheap: in a log whose signals share their times. */
double lift_log_get_usual_rate(const LiftLog *log);

/* Fails if the output does, or without an error if it is told to stop. `go_on` may be NULL. */
gboolean lift_log_write_csv(const LiftLog *log, const LiftLogExport *export, LiftOutput *output,
                            LiftGoOnFunc go_on, void *data, GError **error);
