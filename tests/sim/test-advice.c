/* Derived figures, warnings, and files as people write them. */
#include "sim/figures.h"
#include "support/folder.h"
#include "support/trial.h"

#define QUAD "vehicle:\n  base: camera-quad\n"

static double figure(const LiftTrial *trial, const char *key) {
  LiftFigures figures = lift_figures_compute(&trial->scenario->setup.system);
  return lift_figures_find(&figures, key)->value;
}

static void test_throttle_and_currents_are_those_that_fly(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", "world.atmosphere=uniform",
                                              "initial.position.z=50", "vehicle.drag=none", NULL);
  lift_trial_fly(trial, 0.05);
  lift_assert_near(figure(trial, "hover_throttle"),
                   trial->state->rotors.speeds[0] / trial->state->supply.top_speed, 1e-3);
  lift_trial_command(trial,
                     (LiftCommand){LIFT_COMMAND_ROTOR_SPEED, LIFT_ALL_ROTORS, .number = 1e4});
  lift_trial_fly(trial, 0.5);
  lift_assert_near(figure(trial, "top_current") / lift_trial_read(trial, "battery.current"), 1,
                   0.01);
}

static void test_a_lopsided_layout_draws_what_its_figures_say(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "world.atmosphere=uniform", "initial.position.z=50",
                     "vehicle.rotors.1.position.x=0.08", "vehicle.rotors.2.position.x=0.08",
                     "vehicle.battery.capacity=2000 Ah", NULL);
  g_autoptr(LiftTrial) even = lift_trial_new("hover", NULL);
  lift_trial_fly(trial, 15);
  lift_assert_near(figure(trial, "hover_power") / lift_trial_read(trial, "battery.power"), 1, 1e-3);
  lift_assert_near(figure(trial, "hover_throttle"),
                   trial->state->rotors.speeds[0] / trial->state->supply.top_speed, 1e-3);
  g_assert_cmpfloat(figure(trial, "hover_power"), >, 1.03 * figure(even, "hover_power"));
}

static double endurance_with(const char *capacity) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("camera-quad", "vehicle.mass=1.2", "vehicle.battery.specific_energy=150",
                     "vehicle.rotor.kv=700", capacity, NULL);
  lift_assert_near(figure(trial, "mass") - figure(trial, "pack_mass"), 1.2, 1e-12);
  return figure(trial, "endurance");
}

/* With power rising as mass^1.5, the best pack weighs about twice the rest. */
static void test_a_battery_can_be_sized(void) {
  double best = endurance_with("vehicle.battery.capacity=22");
  g_assert_cmpfloat(best, >, 1.1 * endurance_with("vehicle.battery.capacity=8"));
  g_assert_cmpfloat(best, >, endurance_with("vehicle.battery.capacity=36"));

  g_autoptr(LiftTrial) four =
      lift_trial_new("x500", "vehicle.rotor.kv=500", "vehicle.battery.resistance=0", NULL);
  g_autoptr(LiftTrial) six =
      lift_trial_new("x500", "vehicle.rotor.kv=500", "vehicle.battery.resistance=0",
                     "vehicle.battery.cells=6S", NULL);
  lift_assert_near(figure(six, "thrust_to_weight") / figure(four, "thrust_to_weight"), 2.25, 1e-9);
}

static char *list_warnings(const char *text) {
  g_autoptr(LiftTrial) trial = lift_trial_new(text, NULL);
  return g_strjoinv("\n", trial->scenario->warnings);
}

static void test_warnings_name_the_likely_slip(void) {
  static const char *const cases[][2] = {
      {QUAD "  battery: {capacity: 5000}",
       ":3:23: vehicle.battery.capacity: 5000 Ah is implausible. Did you mean 5000 mAh?"},
      {QUAD "  battery: {resistance: 30}", "Did you mean 30 mΩ?"},
      {QUAD "  battery: {resistance: 1}", "voltage is too low under this load"},
      {QUAD "  mass: 1500", "Did you mean 1500 g"},
      {"vehicle: {base: crazyflie, mass: 27}", "Is the mass in grams?"},
      {QUAD "  arm_length: 22", "22 cm"},
      {QUAD "  rotor: {radius: 5}", "5 in"},
      {QUAD "  rotor: {max_speed: 900}", "Is the top speed in rad/s"},
      {QUAD "  rotor: {thrust_coefficient: 0.11, torque_coefficient: 1e-9}",
       "not a propeller’s C_T"},
      {QUAD "  inertia: [200, 200, 360]", "more than a body of this mass and size can have"},
      {QUAD "  inertia: [1e-6, 1e-6, 2e-6]", "implausibly small"},
      {QUAD "  battery: {max_current: 10}", "a hover overdraws the pack, with 15.2 A"},
      {QUAD "  battery: {max_current: 30}", "full throttle overdraws the pack"},
      {QUAD "  battery: {capacity: 100 mAh}", "a hover overdraws the pack"},
      {QUAD "  rotors: [{position: [1, 1, 0], spin: cw}, {position: [1, -1, 0], spin: cw},\n"
            "           {position: [-1, -1, 0], spin: cw}, {position: [-1, 1, 0], spin: cw}]",
       "cannot control its yaw"},
      {QUAD "  rotors: [{position: [1, 1, 0], spin: cw}, {position: [1, -1, 0], spin: ccw},\n"
            "           {position: [-1, -1, 0], spin: cw}, {position: [-1, 1, 0], spin: cw}]",
       "cannot hover without turning"},
      {QUAD
       "  mass: 3\n  rotors: [{position: [0.1, 0.2, 0], spin: cw}, {position: [0.1, -0.2, 0], "
       "spin: ccw},\n"
       "           {position: [-0.3, -0.2, 0], spin: cw}, {position: [-0.3, 0.2, 0], spin: ccw}]",
       "would need 1.5 times its share"},
      {QUAD "  rotor: {torque_coefficient: 2.8e-9}", "can do with less than 1.7e-07"},
      {"vehicle: lecture-quad\nworld: {wind: [1, 0, 0]}", "world.wind: the vehicle has no drag"},
      {"vehicle: lecture-quad\nevents: [{at: 1, set: {world.wind.x: 1}}]",
       "events.1: the vehicle has no drag"},
      {QUAD "  arm_length: 0.11", "rotors 1 and 2 would meet"},
      {QUAD "  mass: 0.85\n  arm_length: 0.11\n  rotor: {radius: 0.0635}",
       "more than a body of this mass"},
      {QUAD "  battery: {capacity: 5.000 mAh}", "sets off thousands"},
      {QUAD "title: Rotor #6 fails", ":3:8: “#” ends the text “Rotor”"},
      {QUAD "events: [{at: 1, set: {vehicle.mass: 1800}}]", "Did you mean 1800 g"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *warnings = list_warnings(cases[i][0]);
    lift_assert_contains(warnings, cases[i][1]);
  }
}

static void test_a_unit_or_a_later_value_ends_the_doubt(void) {
  lift_folder_write("slip.yaml", QUAD "  battery: {capacity: 5000}");
  for (const char *const *text = LIFT_WORDS(QUAD "  battery: {capacity: 5000 Ah}",
                                            "vehicle: {base: slip.yaml, battery: {capacity: 5}}",
                                            "vehicle: {base: slip.yaml, battery: none}");
       *text; text++) {
    g_autofree char *warnings = list_warnings(*text);
    g_assert_cmpstr(warnings, ==, "");
  }
}

static void test_untidy_files_read_like_the_clean_one(void) {
  g_mkdir_with_parents("mes pièces", 0700);
  lift_folder_write("mes pièces/le cadre.yaml", "vehicle: x500");
  g_autoptr(LiftTrial) clean =
      lift_trial_new("vehicle: {base: x500, mass: 1.5, arm_length: 0.3, layout: hexa}\n"
                     "initial: {attitude: [0, 0, -90]}\nevents: [{at: 0.5, yaw: 1.5}]",
                     NULL);
  static const char *const texts[] = {
      "\ufeffVehicle :\r\n  BASE: ' X500 '\r\n  Mass: \"1,5\"\r\n  Arm length: 0,3 M\r\n  layout: "
      "Hexa\r\n"
      "initial:\r\n  attitude: [0, 0, −90°]\r\nevents:\r\n- At: 0,5\r\n  yaw: 1,5 °\r\n",
      "vehicle: {base: mes pièces\\le cadre.yaml, mass: 1,5 kg, arm-length: 0,3, layout: hexa}\n"
      "initial: {attitude: ['0', 0,-90]}\nevents: [{at: 0,5, yaw: 1,5}]",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    lift_folder_write("a.yaml", texts[i]);
    g_autoptr(LiftTrial) untidy = lift_trial_new("a.yaml", NULL);
    g_assert_true(
        lift_section_equal(&lift_setup_section, &untidy->scenario->setup, &clean->scenario->setup));
    g_assert_true(
        lift_script_agrees(untidy->scenario->script, clean->scenario->script, 1000, 0.001));
  }
}

static void assert_errors(const char *text, const char *const *starts) {
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_scenario_parse(text, "f", NULL, &error));
  g_auto(GStrv) lines = g_strsplit(error->message, "\n", -1);
  if (g_strv_length(lines) != g_strv_length((char **)starts))
    g_error("%s", error->message);
  for (; *starts; starts++)
    lift_assert_contains(error->message, *starts);
}

static void test_each_fault_comes_once_and_all_at_once(void) {
  assert_errors(
      "vehicle:\n  mass: 1,500\n  inertia: [1, 1, 1, 1]\n  layout: x\n  arm_length: 2 kg\n"
      "  rotor: {thrust_coefficient: .nan, max_speed: 9000}\nduration: 1\nduration: 2\n"
      "events:\n  - {at: x, land: on}\n  - {at: 1, fail_rotor: 5, set: {world.wnd: 1}}\n",
      LIFT_WORDS("f:2:9: vehicle.mass: “1,500” could mean", "f:3:12: vehicle.inertia: it has 4",
                 "f:5:15: vehicle.arm_length: the unit",
                 "f:6:31: vehicle.rotor.thrust_coefficient: “.nan”",
                 "“torque_coefficient” is missing", "f:8:1: “duration” is given twice",
                 "f:10:10: events.1.at", "f:11:25: events.2: there is no rotor 5",
                 "f:11:34: world: unknown key"));
  assert_errors(
      "vehicle: {base: x5, mass: -1}\nworld: mar\nevents: [{at: 1, fail_rotor: 2, flip: up}]",
      LIFT_WORDS("f:1:17: ", "f:1:27: ", "f:2:8: ", "f:3:39: "));
  assert_errors("vehicle:\n\tbase: x500\n\tmass: 2\n",
                LIFT_WORDS("f:2:1: this line is indented with a tab", "f:3:1: "));
  assert_errors(QUAD "initial: {rotor_speeds: [4000,5, 4000,5]}",
                LIFT_WORDS("f:3:25: initial.rotor_speeds: this could be 2 numbers or 4"));
  assert_errors(QUAD "world: {gravity: 9,810}",
                LIFT_WORDS("f:3:18: world.gravity: “9,810” could mean two things"));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/advice/throttle-and-currents-are-those-that-fly",
                       test_throttle_and_currents_are_those_that_fly);
  lift_folder_add_test("/advice/a-lopsided-layout-draws-what-its-figures-say",
                       test_a_lopsided_layout_draws_what_its_figures_say);
  lift_folder_add_test("/advice/a-battery-can-be-sized", test_a_battery_can_be_sized);
  lift_folder_add_test("/advice/warnings-name-the-likely-slip", test_warnings_name_the_likely_slip);
  lift_folder_add_test("/advice/a-unit-or-a-later-value-ends-the-doubt",
                       test_a_unit_or_a_later_value_ends_the_doubt);
  lift_folder_add_test("/advice/untidy-files-read-like-the-clean-one",
                       test_untidy_files_read_like_the_clean_one);
  lift_folder_add_test("/advice/each-fault-comes-once-and-all-at-once",
                       test_each_fault_comes_once_and_all_at_once);
  return g_test_run();
}
