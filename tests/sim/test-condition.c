#include "support/trial.h"

#define SEED 47

static bool holds(const LiftTrial *trial, const char *text) {
  LiftCondition condition;
  g_autoptr(GError) error = NULL;
  lift_condition_parse(&condition, text, trial->signals, &error);
  g_assert_no_error(error);
  return lift_condition_holds(&condition, trial->state);
}

static void test_reads_as_people_type_it(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", "vehicle.battery.charge=15", NULL);
  const char *const *truths =
      LIFT_WORDS("height<3", "Height <= 2", "height >= 200 cm", "gimbal.at_stop == 0",
                 "height ≥ 6 ft", "height >= 2", "height=<2", "battery.charge <= 15 %",
                 "battery.charge ≤ 15", "position.z > 1,5", "position.x > −1", "time < 1 min",
                 "gimbal.at_stop = 0", "never OR height > 1", "height > 1  and  height < 3");
  const char *const *falsehoods = LIFT_WORDS("", "never", "arrival", "height < 2", "height > 2",
                                             "battery.charge < 15", "gimbal.at_stop = 1");
  for (; *truths; truths++)
    g_assert_true(holds(trial, *truths));
  for (; *falsehoods; falsehoods++)
    g_assert_false(holds(trial, *falsehoods));
}

static void test_and_binds_more_tightly_than_or(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int round = 0; round < 500; round++) {
    g_autoptr(GString) text = g_string_new(NULL);
    bool any = false;
    for (int group = g_rand_int_range(random, 1, 3); group > 0; group--) {
      bool all = true;
      for (int term = g_rand_int_range(random, 1, 5); term > 0; term--) {
        int value = g_rand_int_range(random, 1, 8);
        g_string_append_printf(text, "height < %d%s", value, term > 1 ? " and " : "");
        all &= value > 2;
      }
      g_string_append(text, group > 1 ? " or " : "");
      any |= all;
    }
    g_assert_true(holds(trial, text->str) == any);
  }
}

static void test_faults_get_a_remedy(void) {
  static const char *const cases[][2] = {
      {"hight < 3", "Did you mean “height”?"},
      {"height < 3 V", "does not fit here"},
      {"height = 10", "Use <= or >="},
      {"battery < 20", "battery.power, battery.charge."},
      {"battery.charge < 0.2", "Write 20 for a fifth"},
      {"height", "is no condition"},
      {"30", "is no condition"},
      {"height <", "one signal with one value"},
      {"1 < height < 3", "one signal with one value"},
      {"height != 3", "one signal with one value"},
      {"height < 3 and", "Add the missing one"},
      {"or height < 3", "Add the missing one"},
      {"phase = 1", "is text"},
      {"never or never or never or never or never or never or never or never or never",
       "limit of 8"},
  };
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", "phases=[{name: a, do: goto}]", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    LiftCondition condition;
    g_autoptr(GError) error = NULL;
    g_assert_false(lift_condition_parse(&condition, cases[i][0], trial->signals, &error));
    lift_assert_contains(error->message, cases[i][1]);
  }
}

static void test_any_text_is_read_or_refused(void) {
  const char *const *pieces = LIFT_WORDS("height", " ", " and ", " or ", "and", "<", "=", "≥", "3",
                                         "-", "m", "arrival", "é", ".");
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int round = 0; round < 3000; round++) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = g_rand_int_range(random, 0, 20); i > 0; i--)
      g_string_append(text, pieces[g_rand_int_range(random, 0, 14)]);
    LiftCondition condition;
    g_autoptr(GError) error = NULL;
    g_assert_true(lift_condition_parse(&condition, text->str, trial->signals, &error) == !error);
    g_assert_true(error ? g_utf8_validate(error->message, -1, NULL)
                        : (condition.count > 0) == (text->len > 0));
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/condition/reads-as-people-type-it", test_reads_as_people_type_it);
  g_test_add_func("/condition/and-binds-more-tightly-than-or", test_and_binds_more_tightly_than_or);
  g_test_add_func("/condition/faults-get-a-remedy", test_faults_get_a_remedy);
  g_test_add_func("/condition/any-text-is-read-or-refused", test_any_text_is_read_or_refused);
  return g_test_run();
}
