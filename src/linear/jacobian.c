#include "linear/jacobian.h"

#include <math.h>

enum {
  MOST_ITERATIONS = 40,
  MOST_HALVINGS = 12,
};

static const double probe = 2e-5;
static const double rounding = 2e-8; /* of a slope */
static const double close_enough = 1e-8;

/* Adds a multiple of the central difference over a reach to a column. */
static void add_difference(const LiftFunction *function, double *arguments, gsl_matrix *slopes,
                           int column, double reach, double weight) {
  g_autofree double *above = g_new0(double, (gsize)2 * function->value_count);
  double *below = above + function->value_count;
  double middle = arguments[column];
  arguments[column] = middle + reach;
  function->evaluate(arguments, above, function->data);
  arguments[column] = middle - reach;
  function->evaluate(arguments, below, function->data);
  arguments[column] = middle;
  for (int i = 0; i < function->value_count; i++)
    *lift_at(slopes, i, column) += weight * (above[i] - below[i]) / (2 * reach);
}

/* The error that x |x| leaves is in proportion to the reach, so two reaches cancel it. */
gsl_matrix *lift_jacobian_take(const LiftFunction *function, const double *arguments) {
  gsl_matrix *slopes = lift_algebra_new(function->value_count, function->argument_count);
  g_autofree double *moved = g_memdup2(arguments, function->argument_count * sizeof *moved);
  for (int column = 0; column < function->argument_count; column++) {
    add_difference(function, moved, slopes, column, probe, 2);
    add_difference(function, moved, slopes, column, 2 * probe, -1);
    for (int i = 0; i < function->value_count; i++)
      if (fabs(*lift_at(slopes, i, column)) < rounding)
        *lift_at(slopes, i, column) = 0;
  }
  return slopes;
}

/* The length of the values, which it leaves in a column. */
static double measure(const LiftFunction *function, const double *arguments, gsl_matrix *values) {
  function->evaluate(arguments, values->data, function->data);
  double squares = 0;
  for (int i = 0; i < function->value_count; i++)
    squares += values->data[i] * values->data[i];
  return sqrt(squares);
}

/* Takes as much of a Gauss-Newton step as makes things better. Returns whether any does. */
static bool improve(const LiftFunction *function, double *arguments, gsl_matrix *values,
                    double *error) {
  g_autoptr(gsl_matrix) slopes = lift_jacobian_take(function, arguments);
  g_autoptr(gsl_matrix) step = lift_algebra_fit(slopes, values, 1e-10);
  g_autofree double *tried = g_new0(double, function->argument_count);
  for (int halvings = 0; step && halvings < MOST_HALVINGS; halvings++) {
    for (int i = 0; i < function->argument_count; i++)
      tried[i] = arguments[i] - ldexp(step->data[i], -halvings);
    double new_error = measure(function, tried, values);
    if (new_error < *error) {
      *error = new_error;
      memcpy(arguments, tried, function->argument_count * sizeof *tried);
      return true;
    }
  }
  return false;
}

bool lift_jacobian_find_root(const LiftFunction *function, double *arguments) {
  g_autoptr(gsl_matrix) values = lift_algebra_new(function->value_count, 1);
  double error = measure(function, arguments, values);
  for (int i = 0; i < MOST_ITERATIONS && error > 1e-3 * close_enough; i++)
    if (!improve(function, arguments, values, &error))
      break;
  return measure(function, arguments, values) <= close_enough;
}
