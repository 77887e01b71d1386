/* The past of a flight's signals, sampled at a fixed step from time 0. One thread at a time. */
#pragma once

#include <glib.h>

typedef struct LiftHistory LiftHistory;

/* `periods` has an entry for each column: the full turn of an angle that wraps about zero, else 0.
 */
LiftHistory *lift_history_new(int column_count, const double *periods, double step);
void lift_history_free(LiftHistory *history);

/* Adds rows of `column_count` values each. */
void lift_history_append(LiftHistory *history, const double *rows, size_t row_count);

/* The time of the last row, or 0 if there is none. */
double lift_history_get_end(const LiftHistory *history);

/* The column's value at a time, as finely as it is still known, or NaN outside the flight. */
double lift_history_value(const LiftHistory *history, int column, double time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftHistory, lift_history_free)
