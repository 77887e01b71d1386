/* Arithmetic on a row of signals, such as "hypot(velocity.x, velocity.y)". Signals count in the
 * units that people read, so the trigonometric functions take and give degrees. A formula never
 * changes, so threads can share it. */
#pragma once

#include "schema/signal-spec.h"

typedef struct LiftFormula LiftFormula;

/* Borrows the signals. The error names the position in the text, counting characters from 1. */
LiftFormula *lift_formula_new(const char *text, const LiftSignal *signals, int count,
                              GError **error);
void lift_formula_free(LiftFormula *formula);

/* Gets the value of one of a row's columns. */
typedef double (*LiftColumnFunc)(int column, const void *data);

/* Asks only for the columns that it needs. */
double lift_formula_evaluate(const LiftFormula *formula, LiftFrame frame, LiftColumnFunc read,
                             const void *data);

/* The same for a whole row. */
double lift_formula_evaluate_row(const LiftFormula *formula, LiftFrame frame, const double *row);

enum {
  LIFT_MOST_FORMULAS = 4 /* in a list */
};

/* Cuts a list of signals, globs and formulas at the commas outside brackets. */
char **lift_formula_split_list(const char *text);

/* The quantities that such a list asks for: the names of its signals, and its formulas as typed. */
char **lift_formula_expand_list(const char *text, const LiftSignal *signals, int count,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftFormula, lift_formula_free)
