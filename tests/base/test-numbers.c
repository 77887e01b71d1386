#include "base/number.h"
#include "base/units.h"
#include "base/words.h"
#include "support/asserts.h"

#define SEED 12

static void test_as_people_type_them(void) {
  static const struct {
    LiftUnit unit;
    const char *text;
    double si;
  } cases[] = {
      {LIFT_KILOGRAM, "1800 g", 1.8},
      {LIFT_KILOGRAM, "2kg", 2},
      {LIFT_KILOGRAM, " 1,5 KG", 1.5},
      {LIFT_KILOGRAM, "0,125", 0.125},
      {LIFT_METRE, "10 in", 0.254},
      {LIFT_METRE, "−.5", -0.5},
      {LIFT_METRE, "+220\u00a0mm", 0.22},
      {LIFT_AMPERE_HOUR, "2860 mAh", 2.86 * 3600},
      {LIFT_THRUST_COEFFICIENT, "3e-10", 3e-10},
      {LIFT_KILOGRAM_SQUARE_METRE, "2 kg*m^2", 2},
      {LIFT_RPM, "60", 2 * G_PI},
      {LIFT_RPM, "500 rad/s", 500},
      {LIFT_DEGREE, "180°", G_PI},
      {LIFT_KELVIN, "-40 °F", 233.15},
      {LIFT_KELVIN, "15 °C", 288.15},
      {LIFT_OHM, "30 mOhm", 0.03},
      {LIFT_METRE_PER_SECOND, "36 km/h", 10},
      {LIFT_SECOND, "2 min", 120},
      {LIFT_HOUR, "18.5", 66600},
      {LIFT_HOUR, "18:30", 66600},
      {LIFT_HOUR, " 6:30:15 h", 23415},
      {LIFT_HOUR, "6:30 PM", 66600},
      {LIFT_HOUR, "12:05 am", 300},
      {LIFT_PER_SECOND, "2 1/s", 2},
      {LIFT_UNITLESS, "62 %", 0.62},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    double si = 0;
    lift_unit_parse(cases[i].unit, cases[i].text, &si, &error);
    g_assert_no_error(error);
    lift_assert_near(si / cases[i].si, 1, 1e-14);
  }
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"1,500", "1.5 or 1500"}, {"1 500", "separators"},    {"1.2.3", "separators"},
      {"", "not a number"},     {".nan", "not a number"},   {"inf", "not a number"},
      {"1e999", "too large"},   {"2 m", "kg, g, lb, oz"},   {"0x10", "does not fit"},
      {"1e", "does not fit"},   {"2 kg g", "does not fit"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    double si = 0;
    g_assert_false(lift_unit_parse(LIFT_KILOGRAM, cases[i][0], &si, &error));
    lift_assert_contains(error->message, cases[i][1]);
  }
}

static void test_bad_clock_times(void) {
  for (const char *const *text = LIFT_WORDS("18:60", "18:3", ":30", "-1:30", "1:30 kg", "1:30:");
       *text; text++) {
    g_autoptr(GError) error = NULL;
    double si = 0;
    g_assert_false(lift_unit_parse(LIFT_HOUR, *text, &si, &error));
    lift_assert_contains(error->message, "such as 18:30");
  }
}

static void test_what_is_shown_reads_back(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 5000; i++) {
    LiftUnit unit = i % LIFT_UNIT_COUNT;
    double si = g_rand_double_range(random, -1, 1) * pow(10, g_rand_int_range(random, -30, 30));
    g_autofree char *text = lift_unit_format(unit, si, 17);
    double back = 0;
    g_assert_true(lift_unit_parse(unit, text, &back, NULL));
    lift_assert_near(back / si, 1, 1e-15);
  }
}

static void test_any_text_is_read_or_refused(void) {
  static const char *const pieces[] = {"1", "05", ",",  ".", "e", "-",
                                       "−", " ",  "kg", "°", "²", "("};
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 20000; i++) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int count = g_rand_int_range(random, 0, 7); count > 0; count--)
      g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
    g_autoptr(GError) error = NULL;
    double si = NAN;
    if (lift_unit_parse(i % LIFT_UNIT_COUNT, text->str, &si, &error))
      g_assert_true(isfinite(si) && strpbrk(text->str, "0123456789"));
    else
      g_assert_true(g_utf8_validate(error->message, -1, NULL));
  }
}

static void test_formats(void) {
  g_assert_cmpstr(lift_number_text(G_PI).text, ==, "3.141592654");
  g_assert_cmpstr(lift_number_text(-0.0).text, ==, "0");
  g_assert_cmpstr(lift_number_text(3e-10).text, ==, "3e-10");
  g_assert_cmpstr(lift_number_fixed(-0.004, 2).text, ==, "0.00");
  g_assert_cmpstr(lift_number_fixed(-1.26, 1).text, ==, "−1.3");
  g_autofree char *power = lift_unit_format_round(LIFT_WATT, 12345.6);
  g_autofree char *speed = lift_unit_format_round(LIFT_METRE_PER_SECOND, 999.7);
  g_assert_cmpstr(power, ==, "12346 W");
  g_assert_cmpstr(speed, ==, "1000 m/s");
}

static void test_suggestions(void) {
  const char *const names[] = {"mass", "arm_length", "inertia", NULL};
  g_assert_cmpstr(lift_words_nearest("mas", names), ==, "mass");
  g_assert_cmpstr(lift_words_nearest("intertia", names), ==, "inertia");
  g_assert_cmpstr(lift_words_nearest("arm", names), ==, "arm_length");
  g_assert_null(lift_words_nearest("colour", names));
  g_assert_cmpint(lift_words_find("Arm-Length ", names), ==, 1);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/numbers/as-people-type-them", test_as_people_type_them);
  g_test_add_func("/numbers/refusals", test_refusals);
  g_test_add_func("/numbers/bad-clock-times", test_bad_clock_times);
  g_test_add_func("/numbers/what-is-shown-reads-back", test_what_is_shown_reads_back);
  g_test_add_func("/numbers/any-text-is-read-or-refused", test_any_text_is_read_or_refused);
  g_test_add_func("/numbers/formats", test_formats);
  g_test_add_func("/numbers/suggestions", test_suggestions);
  return g_test_run();
}
