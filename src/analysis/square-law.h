/* The least-squares fit of y = c x², the law of a rotor's thrust and torque. Any thread. */
#pragma once

typedef struct {
  int count;          /* of the points that were used; with none, the numbers below are NaN */
  double coefficient; /* c */
  double residual;    /* the root mean square of y - c x² */
  double share;       /* that over the greatest c x² */
  int worst;          /* the index of the point furthest from the curve */
} LiftSquareLaw;

/* Points with a NaN, and those at x = 0, are left out. */
LiftSquareLaw lift_square_law_fit(const double *x, const double *y, int count);
