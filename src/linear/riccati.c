/* By the sign function of the Hamiltonian matrix (Roberts, 1971). */
#include "linear/riccati.h"

#include "linear/eigen.h"

#include <math.h>

enum {
  MOST_ITERATIONS = 60
};

/* Newton's iteration, scaled so that the matrix and its inverse are of one size. */
static bool take_sign(gsl_matrix *matrix) {
  g_autoptr(gsl_matrix) identity = lift_algebra_new_identity(lift_count_rows(matrix));
  double change = HUGE_VAL;
  for (int i = 0; i < MOST_ITERATIONS && change > 1e-9; i++) {
    g_autoptr(gsl_matrix) inverse = lift_algebra_solve(matrix, identity);
    if (!inverse)
      return false;
    double size = lift_algebra_find_largest(matrix);
    double scale = change > 0.01 ? sqrt(lift_algebra_find_largest(inverse) / size) : 1;
    gsl_matrix_scale(matrix, scale / 2);
    lift_algebra_add_block(matrix, 0, 0, inverse, 0.5 / scale);
    lift_algebra_add_block(inverse, 0, 0, matrix, -scale);
    change = lift_algebra_find_largest(inverse) / scale / lift_algebra_find_largest(matrix);
  }
  return change <= 1e-9;
}

/* The columns of [I; P] span the stable subspace, which the sign plus I takes to zero. */
static gsl_matrix *find_cost(const gsl_matrix *a, const gsl_matrix *reach, const double *q) {
  int size = lift_count_rows(a);
  g_autoptr(gsl_matrix) turned = lift_algebra_transpose(a);
  g_autoptr(gsl_matrix) hamiltonian = lift_algebra_new(2 * size, 2 * size);
  lift_algebra_add_block(hamiltonian, 0, 0, a, 1);
  lift_algebra_add_block(hamiltonian, 0, size, reach, -1);
  lift_algebra_add_block(hamiltonian, size, size, turned, -1);
  for (int i = 0; i < size; i++)
    *lift_at(hamiltonian, size + i, i) = -q[i];
  if (!take_sign(hamiltonian))
    return NULL;
  gsl_matrix_add_diagonal(hamiltonian, 1);
  g_autoptr(gsl_matrix) left = lift_algebra_cut(hamiltonian, 0, 0, 2 * size, size);
  g_autoptr(gsl_matrix) right = lift_algebra_cut(hamiltonian, 0, size, 2 * size, size);
  gsl_matrix_scale(left, -1);
  return lift_algebra_fit(right, left, 0);
}

static bool settles(const gsl_matrix *a, const gsl_matrix *b, const gsl_matrix *gain) {
  g_autoptr(gsl_matrix) feedback = lift_algebra_multiply(b, gain);
  g_autoptr(gsl_matrix) closed = lift_algebra_dup(a);
  g_autofree double complex *poles = g_new0(double complex, a->size1);
  lift_algebra_add_block(closed, 0, 0, feedback, -1);
  bool all = lift_eigen_find_values(closed, poles);
  for (size_t i = 0; all && i < a->size1; i++)
    all = creal(poles[i]) < 0;
  return all;
}

gsl_matrix *lift_riccati_find_gain(const gsl_matrix *a, const gsl_matrix *b, const double *q,
                                   const double *r) {
  g_autoptr(gsl_matrix) weighted = lift_algebra_transpose(b);
  for (int input = 0; input < lift_count_rows(weighted); input++)
    for (int state = 0; state < lift_count_columns(weighted); state++)
      *lift_at(weighted, input, state) /= r[input];
  g_autoptr(gsl_matrix) reach = lift_algebra_multiply(b, weighted);
  g_autoptr(gsl_matrix) cost = find_cost(a, reach, q);
  g_autoptr(gsl_matrix) gain = cost ? lift_algebra_multiply(weighted, cost) : NULL;
  return gain && settles(a, b, gain) ? g_steal_pointer(&gain) : NULL;
}
