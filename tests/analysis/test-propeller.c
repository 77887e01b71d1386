#include "analysis/propeller.h"
#include "analysis/square-law.h"
#include "support/asserts.h"

/* At 6000 rpm, n = 100: T = 0.1 × 1.2 × 100² × 0.25⁴ and P = 0.04 × 1.2 × 100³ × 0.25⁵. */
static void test_propeller_convention(void) {
  LiftPropeller propeller = {.diameter = 0.25, .ct = 0.1, .cp = 0.04};
  LiftCoefficients found = lift_coefficients_from_propeller(&propeller, 1.2);
  double speed = lift_unit_to_si(LIFT_RPM, 6000);
  lift_assert_near(found.thrust * speed * speed, 4.6875, 1e-12);
  lift_assert_near(found.torque * speed * speed * speed, 46.875, 1e-12);

  LiftPropeller back = lift_coefficients_to_propeller(found, 0.25);
  lift_assert_near(back.ct, 0.1, 1e-15);
  lift_assert_near(back.cp, 0.04, 1e-15);
}

static void test_one_point(void) {
  LiftThrustPoint point = {.speed = 500, .torque = NAN, .density = 1};
  g_assert_true(lift_unit_parse(LIFT_NEWTON, "1000 g", &point.thrust, NULL));
  LiftRotorParams rotor = {
      .thrust_coefficient = 1e-5, .torque_coefficient = 2e-7, .reference_density = 1.25};
  LiftRotorParams kept = lift_coefficients_apply(lift_coefficients_from_point(&point), rotor);
  lift_assert_near(kept.thrust_coefficient, 1.25 * 9.80665 / 250000, 1e-18);
  lift_assert_near(kept.torque_coefficient / kept.thrust_coefficient, 0.02, 1e-15);
  g_assert_cmpfloat(kept.reference_density, ==, 1.25);

  point.torque = 0.1;
  LiftRotorParams given = lift_coefficients_apply(lift_coefficients_from_point(&point), rotor);
  lift_assert_near(given.torque_coefficient, 5e-7, 1e-20);
}

static void test_units_of_datasheets(void) {
  static const struct {
    LiftUnit unit;
    const char *text;
    double si;
  } cases[] = {{LIFT_NEWTON, "1 lbf", 4.448222},         {LIFT_NEWTON, "1 oz", 0.2780139},
               {LIFT_NEWTON, "2 KGF", 19.6133},          {LIFT_NEWTON_METRE, "1 lbf ft", 1.355818},
               {LIFT_NEWTON_METRE, "1 in-lb", 0.112985}, {LIFT_NEWTON_METRE, "100 oz-in", 0.706155},
               {LIFT_NEWTON_METRE, "5 mNm", 0.005},      {LIFT_NEWTON_METRE, "1 kg.cm", 0.0980665}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    double si = 0;
    g_assert_true(lift_unit_parse(cases[i].unit, cases[i].text, &si, NULL));
    lift_assert_near(si, cases[i].si, 1e-6);
  }
}

static double find_rms(const double *x, const double *y, int count, double coefficient) {
  double sum = 0;
  for (int i = 0; i < count; i++)
    sum += pow(y[i] - coefficient * x[i] * x[i], 2);
  return sqrt(sum / count);
}

static void test_no_other_coefficient_fits_better(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int trial = 0; trial < 500; trial++) {
    double x[20];
    double y[20];
    int count = g_rand_int_range(random, 2, 21);
    double truth = pow(10, g_rand_double_range(random, -10, -2));
    for (int i = 0; i < count; i++) {
      x[i] = g_rand_double_range(random, 10, 3000);
      y[i] = truth * x[i] * x[i] * g_rand_double_range(random, 0.9, 1.1);
    }
    LiftSquareLaw law = lift_square_law_fit(x, y, count);
    lift_assert_near(law.coefficient / truth, 1, 0.1);
    lift_assert_near(find_rms(x, y, count, law.coefficient) / law.residual, 1, 1e-6);
    g_assert_cmpfloat(find_rms(x, y, count, law.coefficient * 1.0001), >, law.residual);
    g_assert_cmpfloat(find_rms(x, y, count, law.coefficient * 0.9999), >, law.residual);
  }
}

static void test_gaps_and_rest_are_left_out(void) {
  LiftSquareLaw law =
      lift_square_law_fit((double[]){0, 1, NAN, 2, 3}, (double[]){9, 3, 9, 12, NAN}, 5);
  g_assert_cmpint(law.count, ==, 2);
  g_assert_cmpfloat(law.coefficient, ==, 3);
  g_assert_cmpfloat(law.residual, ==, 0);
  g_assert_true(isnan(lift_square_law_fit((double[]){0}, (double[]){1}, 1).coefficient));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/propeller/convention", test_propeller_convention);
  g_test_add_func("/propeller/one-point", test_one_point);
  g_test_add_func("/propeller/units-of-datasheets", test_units_of_datasheets);
  g_test_add_func("/propeller/no-other-coefficient-fits-better",
                  test_no_other_coefficient_fits_better);
  g_test_add_func("/propeller/gaps-and-rest-are-left-out", test_gaps_and_rest_are_left_out);
  return g_test_run();
}
