/* The past of a flight's signals, sampled at a fixed step from time 0. Threads may read it
 * together, while none adds to it.
 *
 * Recent rows are kept as they came, in single precision. Above them lie levels of summaries, each
 * four times as coarse as the one below and reaching four times as far back; the last holds the
 * whole flight. Old flight so loses its timing but never its extremes, memory has a bound, and a
 * query costs about the same whatever time it covers. What is not finite is a gap. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>

/* Summaries in a level. This keeps the last 65,536 rows and at least 2,000 summaries across any
 * longer view that ends now, in at most 1.45 MB a column. */
#define LIFT_HISTORY_DEPTH 8192
#define LIFT_HISTORY_ROWS 65536

typedef struct LiftHistory LiftHistory;

/* What a signal did over a stretch of time; all NaN if that is one gap. An angle is followed round
 * from `first`, so the others may lie beyond half a turn: 179° to −179° reads as 179° to 181°. */
typedef struct {
  double first, last;
  double low, high;
} LiftSpan;

#define LIFT_GAP ((LiftSpan){NAN, NAN, NAN, NAN})

/* One span and then the next, of an angle with this full turn or else 0. */
LiftSpan lift_span_join(LiftSpan before, LiftSpan after, double period);

/* `periods` has for each column the full turn of an angle that wraps about zero, or else 0. The
 * step is in s. */
LiftHistory *lift_history_new(int column_count, const double *periods, double step);
/* The same with another depth, which is a power of two from 4. Memory is in proportion to it. */
LiftHistory *lift_history_new_with_depth(int column_count, const double *periods, double step,
                                         int depth);

/* Samples that are kept elsewhere, at any times. */
typedef struct {
  double (*value)(void *data, int column, double time);
  LiftSpan (*span)(void *data, int column, double from, double to);
  GDestroyNotify free;
  void *data;
} LiftHistorySource;

/* One that only shows those, as if it had all of so many rows. It cannot grow or be copied. */
LiftHistory *lift_history_new_view(LiftHistorySource source, int column_count, double step,
                                   gint64 row_count);

void lift_history_free(LiftHistory *history);

/* A copy of at most so many rows. It ends earlier where their timing is forgotten, by less than a
 * summary, for the caller to add the rest. */
LiftHistory *lift_history_copy_start(const LiftHistory *history, gint64 row_count);

/* Has an empty history begin at a later row. Those before are a gap, and count in its length. */
void lift_history_set_origin(LiftHistory *history, gint64 row);
gint64 lift_history_get_origin(const LiftHistory *history);

/* Whether a row is there as it came. */
bool lift_history_has_row(const LiftHistory *history, gint64 row);

/* Makes room for the rows up to this one at once, which saves moving them as they come. */
void lift_history_expect(LiftHistory *history, gint64 last_row);

/* Adds rows of `column_count` values each. */
void lift_history_append(LiftHistory *history, const double *rows, size_t row_count);

/* Adding in two stages. Any threads store rows in the room that was made, in any order, and one
 * counts them in up to a length. A row takes the place of the one LIFT_HISTORY_ROWS before it, so
 * nothing may be read until all have been counted. */
void lift_history_put_ahead(LiftHistory *history, gint64 row, const double *values);
void lift_history_catch_up(LiftHistory *history, gint64 length);

/* How many rows have been added. */
size_t lift_history_get_length(const LiftHistory *history);

/* The time of the last row, or 0 if there is none. */
double lift_history_get_end(const LiftHistory *history);

/* The bytes that rows and summaries have room in by now. */
size_t lift_history_get_size(const LiftHistory *history);

/* The column's value at a time, as finely as it is still known, or NaN outside the flight. */
double lift_history_value(const LiftHistory *history, int column, double time);

/* The span of the line through the column's samples between two times, so that each span starts
 * where the one before it ended. Where the rows are forgotten, it widens to whole summaries. */
LiftSpan lift_history_span(const LiftHistory *history, int column, double from, double to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftHistory, lift_history_free)
