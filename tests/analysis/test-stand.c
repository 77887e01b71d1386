#include "analysis/stand-report.h"
#include "support/asserts.h"
#include "support/real-data.h"

/* Every table here has a rotor that gives 100 g and 0.02 N·m at 3000 rpm. */
#define SQUARED_SPEED (1e4 * G_PI * G_PI)
#define THRUST_COEFFICIENT (0.980665 / SQUARED_SPEED)
#define TORQUE_COEFFICIENT (0.02 / SQUARED_SPEED)

static LiftStandOptions get_defaults(void) {
  LiftStandOptions options;
  lift_section_reset(&lift_stand_section, &options);
  return options;
}

/* Checks the coefficients, and returns the report on one line. */
static char *fit_and_report(const char *text, LiftStandOptions options, bool has_torque) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftTable) table = lift_table_parse(text, &error);
  g_autoptr(LiftStandFit) fit = table ? lift_stand_fit_new(table, &options, &error) : NULL;
  if (!fit)
    g_error("%s\nin:\n%s", error->message, text);
  lift_assert_near(fit->coefficients.thrust / THRUST_COEFFICIENT, 1, 1e-6);
  if (has_torque)
    lift_assert_near(fit->coefficients.torque / TORQUE_COEFFICIENT, 1, 1e-6);
  else
    g_assert_true(isnan(fit->coefficients.torque));

  g_auto(LiftStandReport) report = lift_stand_report_make(fit, table);
  GString *line = g_string_new(NULL);
  for (int i = 0; i < report.fact_count; i++)
    g_string_append_printf(line, "%s: %s. ", report.facts[i].label, report.facts[i].text);
  for (char **warning = report.warnings; *warning; warning++)
    g_string_append(line, *warning);
  return g_string_free(line, FALSE);
}

static void test_tables_of_stands_and_makers(void) {
  static const struct {
    const char *text;
    bool has_torque;
    const char *reported;
  } cases[] = {
      {"Time (s),AccX (g),Torque (N·m),Thrust (kgf),Motor Electrical Speed (RPM),"
       "Motor Optical Speed (RPM),Overall Efficiency (kgf/W),App message,Max acceleration "
       "(RPM/s),\n"
       "0,0.1,0,0,0,0,0,,,\n1,0.2,-0.02,0.1,3000,0,0.01,,,\n2,0.1,-0.08,0.4,6000,0,0.01,,9,\n",
       true, "“Motor Electrical Speed (RPM)” in RPM. Thrust: “Thrust (kgf)” in kgf"},
      {"Thrust (gf),Motor Electrical Speed (RPM),Motor Optical Speed (RPM)\n100,1500,3000\n", false,
       "“Motor Optical Speed (RPM)” in RPM"},
      {"Type,Propeller,Throttle,Voltage (V),Thrust (g),Torque (N*m),RPM,Efficiency (g/W)\n"
       "MN3110,11*3.7,50%,14.8,100,0.02,3000,12\n,,100%,,400,0.08,6000,9\n",
       true, "Rows used: 2 of 2"},
      {"weight[g],pwm,rpm1,rpm2,rpm3,rpm4\n0,0,0,0,0,0\n400,9,3000,3000,3000,3000\n"
       "400,9,6000,0,0,0\n,9,1,1,1,1\n",
       false, "Rotors: 4, which share the thrust. Rows used: 2 of 4; 1 at rest; 1 with a gap"},
      {"rpm 1,rpm 2,Thrust 1 (g),Thrust 2 (g),Torque 1 (Ncm),Torque 2 (Ncm)\n"
       "3000,6000,100,400,2,-8\n",
       true, "“Thrust 1 (g)”, “Thrust 2 (g)” in g"},
      {"rpm1,rpm2,Thrust (g),Torque (Nm)\n3000,3000,200,0.001\n", false,
       "“Torque (Nm)” was not used"},
      {"RPM,Thrust 1 (g),Thrust 2 (g)\n3000,100,101\n", false, "“Thrust 2 (g)” was not used"},
      {"rpm,thrust_g\n\"3,000\",100\n\"12,000\",\"1,600\"\n", false, "Decimal mark: point"},
      {"rpm\tthrust_g\n3.000\t100\n", false, "Decimal mark: comma"},
      {"rpm;thrust_g\n6000;400\n9000;900\n12000;1.600\n", false, "Decimal mark: comma"},
      {"omega_rad_s,force_N\n314.159265,-0.980665\n", false, "negative"},
      {"n;F;M\n1/min;g;Ncm\n3000;100;2\n", true, "“F” in g"},
      {"Air speed (m/s),Target RPM,RPM,Thrust (%),Thrust (g)\n2,3100,3000,40,100\nby Ann\n", false,
       "Line 3 is no measurement"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *report = fit_and_report(cases[i].text, get_defaults(), cases[i].has_torque);
    lift_assert_contains(report, cases[i].reported);
  }
}

static void test_overrides(void) {
  LiftStandOptions options = get_defaults();
  options.speed = (LiftText){"2"};
  options.speed_unit = (LiftText){"rev/s"};
  options.thrust = (LiftText){"1, 3"};
  options.thrust_unit = (LiftText){"kg"};
  options.rotors = 20;
  options.decimal = 1;
  g_autofree char *report = fit_and_report("1,500;50;0,5\n", options, false);
  lift_assert_contains(report, "Speed: column 2 in rev/s. Thrust: column 1, column 3 in kg");

  options = get_defaults();
  options.torque = (LiftText){"off"};
  g_free(fit_and_report("rpm,thrust_g,torque\n3000,100,7\n", options, false));
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"pwm,Thrust (g)\n1200,100\n", "Choose the speed column"},
      {"rpm,volts\n3000,12\n", "Choose the thrust column"},
      {"rpm,thrust\n3000,100\n", "“thrust” has no unit that fits"},
      {"eRPM,thrust_g\n21000,100\n", "“eRPM” has no unit"},
      {"RPM (x100),thrust_g\n300,100\n", "has no unit"},
      {"rpm,thrust_g\n3.5,100\n6,400\n", "is 6 rpm"},
      {"rpm;thrust_N\n3000;1,000\n6000;4,000\n", "line 2, “thrust_N”: “1,000” is 1000"},
      {"rpm,thrust_g,x\n3000,,1\n,100,1\n", "no row has both"},
      {"rpm,thrust_g\n3000,1e300\n", "which no rotor has"},
  };
  LiftStandOptions options = get_defaults();
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(LiftTable) table = lift_table_parse(cases[i][0], NULL);
    g_assert_null(lift_stand_fit_new(table, &options, &error));
    lift_assert_contains(error->message, cases[i][1]);
  }
}

static void test_a_slip_is_pointed_out(void) {
  LiftStandOptions options = get_defaults();
  g_autoptr(LiftTable) table =
      lift_table_parse("rpm,thrust_g\n3000,100\n4500,22.5\n6000,400\n", NULL);
  g_autoptr(LiftStandFit) fit = lift_stand_fit_new(table, &options, NULL);
  g_auto(LiftStandReport) report = lift_stand_report_make(fit, table);
  lift_assert_contains(report.warnings[0], "worst in line 3");
}

/* The expected figure is a least-squares fit by awk. */
static void test_real_crazyflie(void) {
  g_autofree char *path = lift_real_data_find("components/thrust/cf21_stock2.csv");
  if (!path)
    return;
  LiftStandOptions options = get_defaults();
  g_autoptr(LiftTable) table = lift_table_read(path, NULL);
  g_autoptr(LiftStandFit) fit = lift_stand_fit_new(table, &options, NULL);
  g_assert_cmpint(fit->rotor_count, ==, 4);
  lift_assert_near(fit->coefficients.thrust, 1.9021249e-08, 1e-14);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/stand/tables-of-stands-and-makers", test_tables_of_stands_and_makers);
  g_test_add_func("/stand/overrides", test_overrides);
  g_test_add_func("/stand/refusals", test_refusals);
  g_test_add_func("/stand/a-slip-is-pointed-out", test_a_slip_is_pointed_out);
  g_test_add_func("/stand/real-crazyflie", test_real_crazyflie);
  return g_test_run();
}
