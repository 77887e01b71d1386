/* Slopes and roots of a function of many numbers, by differences. Its arguments and its values
 * should be scaled so that 1 is a usual change in each. */
#pragma once

#include "linear/algebra.h"

typedef struct {
  void (*evaluate)(const double *arguments, double *values, void *data);
  void *data;
  int argument_count, value_count;
} LiftFunction;

/* A row for each value. It is good to about 1e-9, also where the function has a term like x |x|, as
 * drag has at rest. What is only rounding comes out as exactly 0. */
gsl_matrix *lift_jacobian_take(const LiftFunction *function, const double *arguments);

/* Moves the arguments to where all values are 0, or as near as it can, and evaluates the function
 * there last. Returns whether it got there. Arguments that have no effect stay. */
bool lift_jacobian_find_root(const LiftFunction *function, double *arguments);
