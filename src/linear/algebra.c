#include "linear/algebra.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_linalg.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(gsl_permutation, gsl_permutation_free)

static void *silence(void *data G_GNUC_UNUSED) {
  gsl_set_error_handler_off();
  return NULL;
}

gsl_matrix *lift_algebra_new(int rows, int columns) {
  static GOnce once = G_ONCE_INIT;
  g_once(&once, silence, NULL);
  gsl_matrix *matrix = gsl_matrix_calloc(rows, columns);
  g_assert(matrix);
  return matrix;
}

gsl_matrix *lift_algebra_new_identity(int size) {
  gsl_matrix *matrix = lift_algebra_new(size, size);
  gsl_matrix_set_identity(matrix);
  return matrix;
}

gsl_matrix *lift_algebra_cut(const gsl_matrix *matrix, int row, int column, int rows, int columns) {
  gsl_matrix *part = lift_algebra_new(rows, columns);
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < columns; j++)
      *lift_at(part, i, j) = *lift_at(matrix, row + i, column + j);
  return part;
}

gsl_matrix *lift_algebra_dup(const gsl_matrix *matrix) {
  return lift_algebra_cut(matrix, 0, 0, lift_count_rows(matrix), lift_count_columns(matrix));
}

void lift_algebra_add_block(gsl_matrix *matrix, int row, int column, const gsl_matrix *block,
                            double factor) {
  for (int i = 0; i < lift_count_rows(block); i++)
    for (int j = 0; j < lift_count_columns(block); j++)
      *lift_at(matrix, row + i, column + j) += factor * *lift_at(block, i, j);
}

gsl_matrix *lift_algebra_transpose(const gsl_matrix *matrix) {
  gsl_matrix *turned = lift_algebra_new(lift_count_columns(matrix), lift_count_rows(matrix));
  gsl_matrix_transpose_memcpy(turned, matrix);
  return turned;
}

gsl_matrix *lift_algebra_multiply(const gsl_matrix *a, const gsl_matrix *b) {
  gsl_matrix *product = lift_algebra_new(lift_count_rows(a), lift_count_columns(b));
  gsl_blas_dgemm(CblasNoTrans, CblasNoTrans, 1, a, b, 0, product);
  return product;
}

gsl_matrix *lift_algebra_raise(const gsl_matrix *matrix, int power) {
  gsl_matrix *result = lift_algebra_new_identity(lift_count_rows(matrix));
  for (int bit = (int)g_bit_storage(power) - 1; power > 0 && bit >= 0; bit--) {
    g_autoptr(gsl_matrix) root = result;
    g_autoptr(gsl_matrix) square = lift_algebra_multiply(root, root);
    result = power >> bit & 1 ? lift_algebra_multiply(square, matrix) : g_steal_pointer(&square);
  }
  return result;
}

gsl_matrix *lift_algebra_solve(const gsl_matrix *a, const gsl_matrix *b) {
  g_autoptr(gsl_matrix) factors = lift_algebra_dup(a);
  g_autoptr(gsl_matrix) x = lift_algebra_dup(b);
  g_autoptr(gsl_permutation) order = gsl_permutation_alloc(a->size1);
  gsl_linalg_LU_decomp(factors, order, &(int){0});
  for (size_t i = 0; i < x->size2; i++) {
    gsl_vector_view column = gsl_matrix_column(x, i);
    if (gsl_linalg_LU_svx(factors, order, &column.vector) != GSL_SUCCESS)
      return NULL;
  }
  return isfinite(lift_algebra_find_largest(x)) ? g_steal_pointer(&x) : NULL;
}

gsl_matrix *lift_algebra_fit(const gsl_matrix *a, const gsl_matrix *b, double damping) {
  g_autoptr(gsl_matrix) turned = lift_algebra_transpose(a);
  g_autoptr(gsl_matrix) normal = lift_algebra_multiply(turned, a);
  g_autoptr(gsl_matrix) right = lift_algebra_multiply(turned, b);
  gsl_matrix_add_diagonal(normal, damping);
  return lift_algebra_solve(normal, right);
}

double lift_algebra_find_largest(const gsl_matrix *matrix) {
  double largest = 0;
  for (int i = 0; i < lift_count_rows(matrix); i++)
    for (int j = 0; j < lift_count_columns(matrix); j++) {
      double size = fabs(*lift_at(matrix, i, j));
      largest = isnan(size) ? HUGE_VAL : MAX(largest, size);
    }
  return largest;
}

/* By Warshall's algorithm. */
bool *lift_algebra_trace_paths(const gsl_matrix *matrix) {
  ptrdiff_t size = lift_count_rows(matrix);
  bool *leads = g_new0(bool, size *size);
  for (int to = 0; to < size; to++)
    for (int from = 0; from < size; from++)
      leads[to * size + from] = to == from || *lift_at(matrix, to, from) != 0;
  for (int via = 0; via < size; via++)
    for (int to = 0; to < size; to++)
      if (to != via && leads[to * size + via])
        for (int from = 0; from < size; from++)
          leads[to * size + from] |= leads[via * size + from];
  return leads;
}
