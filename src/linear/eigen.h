/* Eigenvalues of a real square matrix.
 *
 * A chain of n integrators turns an error of 1e-16 into one of its nth root. So the matrix is first
 * cut into the blocks whose states act on each other, which leaves such eigenvalues exact. */
#pragma once

#include "linear/algebra.h"

#include <complex.h>

/* Fills in as many values as the matrix has rows. Returns false if they cannot be found. */
bool lift_eigen_find_values(const gsl_matrix *matrix, double complex *values);

/* The same, and a row for each value with the part that each state takes in its mode. A row adds up
 * to 1, and does not depend on the states' units. Equal values of one block share theirs. NULL if
 * they cannot be found. */
gsl_matrix *lift_eigen_find_modes(const gsl_matrix *matrix, double complex *values);
