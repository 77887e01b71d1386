#include "linear/eigen.h"

#include <gsl/gsl_eigen.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_linalg.h>

enum {
  TRIES = 4
};

/* Values within this part of their size count as equal. */
static const double nearness = 1e-3;

/* GSL's iteration can stall among equal values. Moving all of them gets it out. */
static double get_shift(int try) {
  return 0.37 * try * try;
}

static gsl_matrix *dup_shifted(const gsl_matrix *matrix, double shift) {
  gsl_matrix *shifted = lift_algebra_dup(matrix);
  gsl_matrix_add_diagonal(shifted, shift);
  return shifted;
}

static bool iterate(gsl_matrix *block, double complex *values) {
  gsl_vector_complex_view view = gsl_vector_complex_view_array((double *)values, block->size1);
  gsl_eigen_nonsymm_workspace *workspace = gsl_eigen_nonsymm_alloc(block->size1);
  int status = gsl_eigen_nonsymm(block, &view.vector, workspace);
  gsl_eigen_nonsymm_free(workspace);
  return status == GSL_SUCCESS;
}

/* `sizes` gets a row for each value, with the sizes of its vector's entries. */
static bool iterate_with_vectors(gsl_matrix *block, double complex *values, gsl_matrix *sizes) {
  size_t size = block->size1;
  g_autofree double complex *vectors = g_new0(double complex, size *size);
  gsl_vector_complex_view view = gsl_vector_complex_view_array((double *)values, size);
  gsl_matrix_complex_view all = gsl_matrix_complex_view_array((double *)vectors, size, size);
  gsl_eigen_nonsymmv_workspace *workspace = gsl_eigen_nonsymmv_alloc(size);
  int status = gsl_eigen_nonsymmv(block, &view.vector, &all.matrix, workspace);
  gsl_eigen_nonsymmv_free(workspace);
  for (size_t value = 0; value < size; value++)
    for (size_t state = 0; state < size; state++)
      *lift_at(sizes, (int)value, (int)state) = cabs(vectors[state * size + value]);
  return status == GSL_SUCCESS;
}

/* `sizes` may be NULL. */
static bool decompose(const gsl_matrix *block, double complex *values, gsl_matrix *sizes) {
  for (int try = 0; try < TRIES; try++) {
    g_autoptr(gsl_matrix) shifted = dup_shifted(block, get_shift(try));
    if (!(sizes ? iterate_with_vectors(shifted, values, sizes) : iterate(shifted, values)))
      continue;
    for (size_t i = 0; i < block->size1; i++)
      values[i] -= get_shift(try);
    return true;
  }
  return false;
}

/* Of a state in the vectors of all values that are as near to one as the nearest is. */
static void add_near(const double complex *values, const gsl_matrix *sizes, double complex value,
                     double *sums) {
  int size = lift_count_rows(sizes);
  double nearest = HUGE_VAL;
  for (int i = 0; i < size; i++)
    nearest = fmin(nearest, cabs(values[i] - value));
  for (int i = 0; i < size; i++)
    if (cabs(values[i] - value) <= nearest + nearness * cabs(value))
      for (int state = 0; state < size; state++)
        sums[state] += *lift_at(sizes, i, state);
}

/* A state's part is the product of its entries in the right and the left vector (Pérez-Arriaga,
 * Verghese and Schweppe, 1982). */
static bool find_parts(const gsl_matrix *block, const int *states, double complex *values,
                       gsl_matrix *parts, int first_row) {
  int size = lift_count_rows(block);
  g_autoptr(gsl_matrix) turned = lift_algebra_transpose(block);
  g_autoptr(gsl_matrix) right = lift_algebra_new(size, size);
  g_autoptr(gsl_matrix) left = lift_algebra_new(size, size);
  g_autofree double complex *left_values = g_new0(double complex, size);
  if (!decompose(block, values, right) || !decompose(turned, left_values, left))
    return false;
  for (int i = 0; i < size; i++) {
    g_autofree double *sums = g_new0(double, (gsize)2 * size);
    add_near(values, right, values[i], sums);
    add_near(left_values, left, values[i], sums + size);
    double total = 0;
    for (int state = 0; state < size; state++)
      total += sums[state] * sums[size + state];
    for (int state = 0; state < size; state++)
      *lift_at(parts, first_row + i, states[state]) =
          total > 0 ? sums[state] * sums[size + state] / total : 1.0 / size;
  }
  return true;
}

static gsl_matrix *cut_block(const gsl_matrix *matrix, const int *states, int size) {
  gsl_matrix *block = lift_algebra_new(size, size);
  for (int i = 0; i < size; i++)
    for (int j = 0; j < size; j++)
      *lift_at(block, i, j) = *lift_at(matrix, states[i], states[j]);
  gsl_vector *scales = gsl_vector_alloc(size);
  gsl_linalg_balance_matrix(block, scales);
  gsl_vector_free(scales);
  return block;
}

/* `parts` may be NULL. */
static bool find_by_blocks(const gsl_matrix *matrix, double complex *values, gsl_matrix *parts) {
  ptrdiff_t size = lift_count_rows(matrix);
  if (!(lift_algebra_find_largest(matrix) < 1e100))
    return false;
  g_autofree bool *leads = lift_algebra_trace_paths(matrix);
  g_autofree int *states = g_new0(int, size);
  int found = 0;
  for (int first = 0; first < size; first++) {
    int count = 0;
    for (int other = 0; other < size; other++)
      if (leads[first * size + other] && leads[other * size + first])
        states[count++] = other;
    if (states[0] != first)
      continue;
    g_autoptr(gsl_matrix) block = cut_block(matrix, states, count);
    if (!(parts ? find_parts(block, states, values + found, parts, found)
                : decompose(block, values + found, NULL)))
      return false;
    found += count;
  }
  return true;
}

bool lift_eigen_find_values(const gsl_matrix *matrix, double complex *values) {
  return find_by_blocks(matrix, values, NULL);
}

gsl_matrix *lift_eigen_find_modes(const gsl_matrix *matrix, double complex *values) {
  g_autoptr(gsl_matrix) parts = lift_algebra_new(lift_count_rows(matrix), lift_count_rows(matrix));
  return find_by_blocks(matrix, values, parts) ? g_steal_pointer(&parts) : NULL;
}
