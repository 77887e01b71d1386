#include "schema/formula.h"
#include "support/trial.h"

static double evaluate_in(LiftTrial *trial, const char *text, LiftFrame frame) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftFormula) formula =
      lift_formula_new(text, trial->signals->list, trial->signals->count, &error);
  g_assert_no_error(error);
  lift_signals_sample(trial->signals, trial->state, trial->row);
  return lift_formula_evaluate_row(formula, frame, trial->row);
}

static LiftTrial *start(void) {
  return lift_trial_new("hover", "initial={position: [1, 2, 30], velocity: [3, 4, 12]}", NULL);
}

static void test_values(void) {
  static const struct {
    const char *text;
    double value;
  } cases[] = {
      {"hypot(velocity.x, velocity.y)", 5},
      {" hypot ( velocity.x,velocity.y , velocity.z ) ", 13},
      {"position.z-position.y-position.x", 27},
      {"-2^2", -4},
      {"2^3^2", 512},
      {"2^-1", 0.5},
      {"12 / 2 / 3 + 2 * 3", 8},
      {"1.5e2 + .5", 150.5},
      {"sin(30) + cos(60) + tan(45)", 2},
      {"atan2(1, -1) + asin(1) + acos(0) + atan(1)", 360},
      {"min(3, 1, 2) + max(3, 1, 7)", 8},
      {"ln(exp(2)) + log10(1000) + sqrt(16) + abs(-1) + sign(-5)", 9},
      {"rotor.1.speed / rotor.2.speed", 1},
  };
  g_autoptr(LiftTrial) trial = start();
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    lift_assert_near(evaluate_in(trial, cases[i].text, LIFT_FRAME_ENU), cases[i].value, 1e-12);
  lift_assert_near(evaluate_in(trial, "10 * position.x + position.z", LIFT_FRAME_NED), -10, 1e-12);
  g_assert_true(isnan(evaluate_in(trial, "sqrt(-1)", LIFT_FRAME_ENU)));
}

static void test_faults_name_the_position(void) {
  static const char *const cases[][2] = {
      {"hypot(velocity.x, velocty.y)", "character 19: “velocty.y”"},
      {"hypot(velocity.x, velocty.y)", "Did you mean “velocity.y”?"},
      {"(1 + 2", "character 7: a “)” is missing"},
      {"1 + * 2", "character 5: a signal, a number"},
      {"2 rate.p", "character 3: an operator"},
      {"atan2(1)", "character 8: this function needs a second value"},
      {"abs 1", "character 5: a function needs"},
      {"", "character 1"},
      {"((((((((((((((((((((((((((((((((((((((((1", "nested too deeply"},
  };
  g_autoptr(LiftTrial) trial = start();
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(
        lift_formula_new(cases[i][0], trial->signals->list, trial->signals->count, &error));
    lift_assert_contains(error->message, cases[i][1]);
  }
}

/* Writes a sum of products without needless brackets, and returns what C makes of it. */
static double write_sum(GString *text, GRand *random, int depth) {
  double sum = 0;
  for (int term = 0, terms = g_rand_int_range(random, 1, 4); term < terms; term++) {
    bool subtracts = g_rand_boolean(random);
    g_string_append(text, subtracts ? "-" : term ? " + " : "");
    double product = 1;
    for (int factor = 0, factors = g_rand_int_range(random, 1, 3); factor < factors; factor++) {
      int number = g_rand_int_range(random, 1, 9);
      g_string_append(text, factor ? "*" : "");
      if (depth > 0 && number < 4) {
        g_string_append(text, "(");
        product *= write_sum(text, random, depth - 1);
        g_string_append(text, ")");
      } else {
        g_string_append_printf(text, "position.y/%d", number);
        product = product * 2 / number;
      }
    }
    sum += subtracts ? -product : product;
  }
  return sum;
}

static void test_random_formulas_and_slips(void) {
  static const char slips[] = "()+-*/^,. ex1\xc2";
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  g_autoptr(LiftTrial) trial = start();
  for (int i = 0; i < 500; i++) {
    g_autoptr(GString) text = g_string_new(NULL);
    double expected = write_sum(text, random, 3);
    lift_assert_near(evaluate_in(trial, text->str, LIFT_FRAME_ENU), expected,
                     1e-10 * (1 + fabs(expected)));

    text->str[g_rand_int_range(random, 0, (int)text->len)] =
        slips[g_rand_int_range(random, 0, sizeof slips)];
    g_autoptr(GError) error = NULL;
    g_autoptr(LiftFormula) formula =
        lift_formula_new(text->str, trial->signals->list, trial->signals->count, &error);
    if (formula)
      lift_formula_evaluate_row(formula, LIFT_FRAME_NED, trial->row);
    else
      lift_assert_contains(error->message, "at character ");
  }
}

static void test_lists(void) {
  g_autoptr(LiftTrial) trial = start();
  g_auto(GStrv) all = lift_formula_expand_list("rate.*, max(rate.p, 1) , 2*rate.q",
                                               trial->signals->list, trial->signals->count, NULL);
  g_assert_cmpstrv(all, LIFT_WORDS("rate.p", "rate.q", "rate.r", "max(rate.p, 1)", "2*rate.q"));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/formula/values", test_values);
  g_test_add_func("/formula/faults-name-the-position", test_faults_name_the_position);
  g_test_add_func("/formula/random-formulas-and-slips", test_random_formulas_and_slips);
  g_test_add_func("/formula/lists", test_lists);
  return g_test_run();
}
