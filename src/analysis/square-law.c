#include "analysis/square-law.h"

#include <math.h>
#include <stdbool.h>

static bool is_usable(double x, double y) {
  return fabs(x) > 0 && !isnan(y);
}

/* The sum of (y - c x²)² is least at c = Σ y x² / Σ x⁴. */
LiftSquareLaw lift_square_law_fit(const double *x, const double *y, int count) {
  LiftSquareLaw law = {.coefficient = NAN, .residual = NAN, .share = NAN};
  double products = 0;
  double fourths = 0;
  double greatest_square = 0;
  for (int i = 0; i < count; i++) {
    if (!is_usable(x[i], y[i]))
      continue;
    double square = x[i] * x[i];
    products += y[i] * square;
    fourths += square * square;
    greatest_square = fmax(greatest_square, square);
    law.count++;
  }
  if (law.count == 0)
    return law;
  law.coefficient = products / fourths;

  double sum = 0;
  double worst = -1;
  for (int i = 0; i < count; i++) {
    if (!is_usable(x[i], y[i]))
      continue;
    double miss = fabs(y[i] - law.coefficient * x[i] * x[i]);
    sum += miss * miss;
    if (miss > worst) {
      worst = miss;
      law.worst = i;
    }
  }
  law.residual = sqrt(sum / law.count);
  law.share = sum == 0 ? 0 : law.residual / fabs(law.coefficient * greatest_square);
  return law;
}
