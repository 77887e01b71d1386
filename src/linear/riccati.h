/* The linear-quadratic regulator. */
#pragma once

#include "linear/algebra.h"

/* The K for which u = -K x minimises the integral of x'Q x + u'R u along dx/dt = A x + B u. Q and R
 * are given by their diagonals, and R's must be positive. NULL if no K makes it settle. */
gsl_matrix *lift_riccati_find_gain(const gsl_matrix *a, const gsl_matrix *b, const double *q,
                                   const double *r);
