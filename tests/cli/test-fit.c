#include "support/asserts.h"
#include "support/folder.h"
#include "support/process.h"

static void write_table(void) {
  lift_folder_write("stand.csv", "\xef\xbb\xbfSpeed (rad/s);Thrust (N);Torque (N·m)\r\n"
                                 "500;2,5;0,05\r\n1000;10;0,2\r\n");
}

static void test_json(void) {
  write_table();
  g_autoptr(LiftOutcome) fit =
      lift_outcome_expect(lift_run("fit stand.csv --json --diameter 20cm --density 1"), 0);
  lift_assert_near(lift_outcome_get_number(fit, "thrust_coefficient"), 1e-5, 1e-15);
  lift_assert_near(lift_outcome_get_number(fit, "torque_coefficient"), 2e-7, 1e-17);
  lift_assert_near(lift_outcome_get_number(fit, "ct"), 1e-5 * 4 * G_PI * G_PI / 0.0016, 1e-9);
  g_assert_cmpfloat(lift_outcome_get_number(fit, "torque_columns/0/number"), ==, 3);
  g_assert_cmpstr(json_node_get_string(lift_outcome_get_node(fit, "speed_columns/0/unit")), ==,
                  "rad/s");
  g_assert_cmpstr(fit->err, ==, "");
}

/* 2 kg on four rotors of 1e-5 N/(rad/s)². */
static void test_text_can_be_pasted(void) {
  write_table();
  g_autoptr(LiftOutcome) fit = lift_outcome_expect(lift_run("fit stand.csv"), 0);
  g_autofree char *vehicle = g_strconcat(fit->out,
                                         "    max_speed: 12000\n  mass: 2\n  layout: x\n"
                                         "  arm_length: 0.2\n  inertia: [0.02, 0.02, 0.04]\n",
                                         NULL);
  lift_folder_write("mine.lift.yaml", vehicle);
  g_autoptr(LiftOutcome) info = lift_outcome_expect(lift_run("info mine.lift.yaml --json"), 0);
  double weight = 2 * lift_outcome_get_number(info, "gravity");
  lift_assert_near(lift_outcome_get_number(info, "hover_speed"), sqrt(weight / 4e-5) * 30 / G_PI,
                   0.1);
}

static void test_options(void) {
  lift_folder_write("bare.csv", "6,000;1,600\nend\n");
  g_autoptr(LiftOutcome) fit = lift_outcome_expect(
      lift_run("fit bare.csv --speed 1 --speed-unit rpm --thrust 2 --thrust-unit g --rotors 4 "
               "--decimal point"),
      0);
  lift_assert_contains(fit->out, "thrust_coefficient: 9.9362e-06\n");
  lift_assert_contains(fit->out, "No torque");
  lift_assert_contains(fit->err, "warning: Line 2");
}

static void test_refusals(void) {
  static const struct {
    const char *arguments;
    int status;
    const char *message;
  } cases[] = {
      {"", 2, "FILE.csv is missing"},
      {"absent.csv", 1, "absent.csv: cannot read"},
      {"stand.csv --rotors 2.5", 2, "--rotors"},
      {"stand.csv --set step=1", 2, "--set"},
      {"stand.csv --thrust lift", 1, "stand.csv: there is no column “lift”"},
      {"stand.csv --thrust-unit m", 1, "Use one of: N,"},
  };
  write_table();
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) fit =
        lift_outcome_expect(lift_run("fit %s", cases[i].arguments), cases[i].status);
    lift_assert_contains(fit->err, cases[i].message);
    g_assert_cmpstr(fit->out, ==, "");
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/fit/json", test_json);
  lift_folder_add_test("/fit/text-can-be-pasted", test_text_can_be_pasted);
  lift_folder_add_test("/fit/options", test_options);
  lift_folder_add_test("/fit/refusals", test_refusals);
  return g_test_run();
}
