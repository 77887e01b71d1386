/* Dense matrices, which are GSL's. A result is new and the caller's. Any thread. */
#pragma once

#include <glib.h>
#include <gsl/gsl_matrix.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(gsl_matrix, gsl_matrix_free)

static inline double *lift_at(const gsl_matrix *matrix, int row, int column) {
  return matrix->data + (size_t)row * matrix->tda + column;
}

static inline int lift_count_rows(const gsl_matrix *matrix) {
  return (int)matrix->size1;
}

static inline int lift_count_columns(const gsl_matrix *matrix) {
  return (int)matrix->size2;
}

/* Of zeros. From the first call on, GSL returns its failures instead of aborting. */
gsl_matrix *lift_algebra_new(int rows, int columns);
gsl_matrix *lift_algebra_new_identity(int size);

/* A copy of so many rows and columns, from these on. */
gsl_matrix *lift_algebra_cut(const gsl_matrix *matrix, int row, int column, int rows, int columns);
gsl_matrix *lift_algebra_dup(const gsl_matrix *matrix);

/* Adds a multiple of a smaller matrix, whose corner goes to a row and a column. */
void lift_algebra_add_block(gsl_matrix *matrix, int row, int column, const gsl_matrix *block,
                            double factor);

gsl_matrix *lift_algebra_transpose(const gsl_matrix *matrix);
gsl_matrix *lift_algebra_multiply(const gsl_matrix *a, const gsl_matrix *b);
gsl_matrix *lift_algebra_raise(const gsl_matrix *matrix, int power);

/* The x for which a x = b. NULL if `a` is singular. */
gsl_matrix *lift_algebra_solve(const gsl_matrix *a, const gsl_matrix *b);

/* The x that minimises |a x - b|² + damping |x|². NULL if there is no single one. */
gsl_matrix *lift_algebra_fit(const gsl_matrix *a, const gsl_matrix *b, double damping);

/* The largest size of an entry; infinite if one is not finite. */
double lift_algebra_find_largest(const gsl_matrix *matrix);

/* For each pair of a square matrix's indices, whether a chain of entries that are not zero leads
 * from the second to the first, as from a state to one that it acts on. By rows, for g_free(). */
bool *lift_algebra_trace_paths(const gsl_matrix *matrix);
