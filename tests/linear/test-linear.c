/* The algebra, on seeded random systems whose answers are known by construction. */
#include "linear/delay.h"
#include "linear/eigen.h"
#include "linear/jacobian.h"
#include "linear/riccati.h"
#include "support/asserts.h"

enum {
  SIZE = 7,
  ROUNDS = 50
};

static gsl_matrix *make_random(GRand *random, int rows, int columns) {
  gsl_matrix *matrix = lift_algebra_new(rows, columns);
  for (int i = 0; i < rows * columns; i++)
    *lift_at(matrix, i / columns, i % columns) = g_rand_double_range(random, -1, 1);
  return matrix;
}

static double find_nearest(const double complex *values, int count, double complex wanted) {
  double least = INFINITY;
  for (int i = 0; i < count; i++)
    least = fmin(least, cabs(values[i] - wanted));
  return least;
}

static void test_solving_undoes_multiplying(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(gsl_matrix) a = make_random(random, SIZE, SIZE);
    g_autoptr(gsl_matrix) x = make_random(random, SIZE, 2);
    g_autoptr(gsl_matrix) b = lift_algebra_multiply(a, x);
    g_autoptr(gsl_matrix) found = lift_algebra_solve(a, b);
    lift_algebra_add_block(found, 0, 0, x, -1);
    g_assert_cmpfloat(lift_algebra_find_largest(found), <, 1e-9);
  }
  g_autoptr(gsl_matrix) zeros = lift_algebra_new(SIZE, SIZE);
  g_assert_null(lift_algebra_solve(zeros, zeros));
}

static void test_eigenvalues_survive_a_change_of_basis(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(gsl_matrix) plain = lift_algebra_new(SIZE, SIZE);
    for (int i = 0; i < SIZE; i++)
      *lift_at(plain, i, i) = MAX(i, 1) - g_rand_double(random) * (i > 1) / 2 - 3;
    *lift_at(plain, 1, 0) = -(*lift_at(plain, 0, 1) = g_rand_double_range(random, 1, 9));
    g_autoptr(gsl_matrix) basis = make_random(random, SIZE, SIZE);
    g_autoptr(gsl_matrix) half = lift_algebra_multiply(plain, basis);
    g_autoptr(gsl_matrix) mixed = lift_algebra_solve(basis, half);
    double complex values[SIZE];
    g_autoptr(gsl_matrix) parts = lift_eigen_find_modes(mixed, values);
    for (int i = 0; i < SIZE; i++) {
      double complex wanted = *lift_at(plain, i, i) + (i < 2 ? I * *lift_at(plain, i, 1 - i) : 0);
      g_assert_cmpfloat(find_nearest(values, SIZE, wanted), <, 1e-7);
      double sum = 0;
      for (int state = 0; state < SIZE; state++)
        sum += *lift_at(parts, i, state);
      lift_assert_near(sum, 1, 1e-9);
    }
  }
}

static void test_a_chain_of_integrators_has_exact_poles(void) {
  g_autoptr(gsl_matrix) chain = lift_algebra_new(SIZE, SIZE);
  double complex values[SIZE];
  for (int i = 0; i + 1 < SIZE; i++)
    *lift_at(chain, i * 3 % SIZE, (i + 1) * 3 % SIZE) = 9.81;
  g_assert_true(lift_eigen_find_values(chain, values));
  for (int i = 0; i < SIZE; i++)
    g_assert_cmpfloat(cabs(values[i]), ==, 0);
  *lift_at(chain, 2, 2) = NAN;
  g_assert_false(lift_eigen_find_values(chain, values));
}

static void test_the_regulator_of_a_double_integrator(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(gsl_matrix) a = lift_algebra_new(2, 2);
  g_autoptr(gsl_matrix) b = lift_algebra_new(2, 1);
  *lift_at(a, 0, 1) = 1;
  g_assert_null(lift_riccati_find_gain(a, b, (double[]){1, 1}, (double[]){1}));
  *lift_at(b, 1, 0) = 1;
  for (int round = 0; round < ROUNDS; round++) {
    double q[] = {exp(g_rand_double_range(random, -6, 6)), exp(g_rand_double_range(random, -6, 6))};
    double r = exp(g_rand_double_range(random, -6, 6));
    g_autoptr(gsl_matrix) gain = lift_riccati_find_gain(a, b, q, &r);
    lift_assert_near(*lift_at(gain, 0, 0) / sqrt(q[0] / r), 1, 1e-7);
    lift_assert_near(*lift_at(gain, 0, 1) / sqrt(2 * sqrt(q[0] / r) + q[1] / r), 1, 1e-7);
  }
}

static void bend(const double *x, double *values, void *data G_GNUC_UNUSED) {
  values[0] = sin(x[0]) + x[1] * fabs(x[1]);
  values[1] = exp(x[1]) - 2 + x[0];
}

static void test_slopes_and_roots(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  const LiftFunction function = {bend, NULL, 2, 2};
  for (int round = 0; round < ROUNDS; round++) {
    double x[] = {g_rand_double_range(random, -0.5, 0.5),
                  round ? g_rand_double_range(random, -0.2, 0.2) : 0};
    g_autoptr(gsl_matrix) slopes = lift_jacobian_take(&function, x);
    lift_assert_near(*lift_at(slopes, 0, 0), cos(x[0]), 1e-8);
    lift_assert_near(*lift_at(slopes, 0, 1), 2 * fabs(x[1]), 1e-8);
    lift_assert_near(*lift_at(slopes, 1, 1), exp(x[1]), 1e-8);
  }
  double x[] = {2, -1};
  double values[2];
  g_assert_true(lift_jacobian_find_root(&function, x));
  bend(x, values, NULL);
  g_assert_cmpfloat(hypot(values[0], values[1]), <, 1e-8);
}

static void test_a_delay_keeps_its_phase_up_to_half_a_turn(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  for (int round = 0; round < 10 * ROUNDS; round++) {
    double delay = g_rand_double_range(random, 0.02, 0.5);
    double frequency = g_rand_double_range(random, 0.01, G_PI) / delay;
    double complex ratio =
        lift_delay_model_respond(delay, 0.001, frequency) * cexp(I * frequency * delay);
    g_assert_cmpfloat(fabs(carg(ratio)), <, 1.15 * G_PI / 180); /* 1.14° by its closed form */
    lift_assert_near(cabs(ratio), 1, 0.01);
  }
  g_assert_cmpfloat(cabs(lift_delay_model_respond(0.02, 0.01, 200) - cexp(-4 * I)), <, 1e-12);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/linear/solving-undoes-multiplying", test_solving_undoes_multiplying);
  g_test_add_func("/linear/eigenvalues", test_eigenvalues_survive_a_change_of_basis);
  g_test_add_func("/linear/chain-of-integrators", test_a_chain_of_integrators_has_exact_poles);
  g_test_add_func("/linear/regulator", test_the_regulator_of_a_double_integrator);
  g_test_add_func("/linear/slopes-and-roots", test_slopes_and_roots);
  g_test_add_func("/linear/delay", test_a_delay_keeps_its_phase_up_to_half_a_turn);
  return g_test_run();
}
