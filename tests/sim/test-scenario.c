#include "sim/kind.h"
#include "support/folder.h"
#include "support/trial.h"

#include <glib/gstdio.h>
#include <sys/mman.h>
#include <unistd.h>

#define SEED 41
#define QUAD "vehicle:\n  base: camera-quad\n"

static const LiftAirframe *airframe_of(const LiftTrial *trial) {
  return &trial->scenario->setup.system.vehicle.airframe;
}

static char *refusal(const char *source, const char *override) {
  g_autoptr(GError) error = NULL;
  const char *const *overrides = override ? LIFT_WORDS(override) : NULL;
  g_assert_null(strchr(source, ':') ? lift_scenario_parse(source, "f", overrides, &error)
                                    : lift_scenario_load(source, overrides, &error));
  return g_strdup(error->message);
}

static void test_builtins_load_without_warnings(void) {
  for (LiftTopic topic = 0; topic < LIFT_TOPIC_ANY; topic++) {
    g_auto(GStrv) names = lift_builtin_list(topic);
    for (char **name = names; *name; name++) {
      g_autoptr(LiftTrial) trial = lift_trial_new(*name, NULL);
      g_assert_cmpint(trial->scenario->topic, ==, topic);
      g_assert_cmpstr(trial->scenario->warnings[0], ==, NULL);
      g_assert_cmpstr(trial->scenario->setup.description.text, !=, "");
      g_assert_true(lift_battery_exists(&airframe_of(trial)->battery) ==
                    lift_vehicle_uses(&trial->state->system.vehicle, "vehicle.battery"));
    }
  }
}

static void test_format_1_opens(void) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "sim/formats/1.lift.yaml", NULL);
  g_autoptr(LiftTrial) trial = lift_trial_new(path, NULL);
  g_assert_cmpstr(trial->scenario->warnings[0], ==, NULL);
  lift_assert_near(trial->state->craft.mass.mass, 1.8 + 4 * 3.775 * 4 / 200, 1e-12);
  lift_assert_near(lift_trial_read(trial, "attitude.yaw"), 90, 1e-12);
  lift_trial_fly(trial, 6);
  g_assert_cmpuint(trial->events->len, ==, 13);

  g_autofree char *kinds_path =
      g_test_build_filename(G_TEST_DIST, "sim/formats/1-kinds.lift.yaml", NULL);
  g_autoptr(LiftTrial) kinds = lift_trial_new(kinds_path, NULL);
  g_assert_cmpstr(kinds->scenario->warnings[0], ==, NULL);
  lift_trial_finish(kinds, 5);
  g_assert_cmpuint(kinds->events->len, ==, 6);
  lift_assert_near(lift_trial_read(kinds, "collective.lower"), 8, 1e-6);

  g_autofree char *phases_path =
      g_test_build_filename(G_TEST_DIST, "sim/formats/1-phases.lift.yaml", NULL);
  g_autoptr(LiftTrial) phases = lift_trial_new(phases_path, NULL);
  g_assert_cmpstr(phases->scenario->warnings[0], ==, NULL);
  lift_trial_finish(phases, 120);
  for (const char *const *name = LIFT_WORDS("a", "b", "c", "d", "e", "f", "splashdown", "g", "h");
       *name; name++)
    g_assert_cmpint(lift_trial_count(phases, *name), ==, 1);

  g_autofree char *charts_path =
      g_test_build_filename(G_TEST_DIST, "sim/formats/1-charts.lift.yaml", NULL);
  g_autoptr(LiftTrial) charted = lift_trial_new(charts_path, NULL);
  const LiftChartParams *charts = charted->scenario->setup.charts.items;
  g_assert_cmpstr(charted->scenario->warnings[0], ==, NULL);
  g_assert_true(charts[0].large && charts[1].unwrap && charts[3].kind == LIFT_CHART_XY &&
                charts[4].kind == LIFT_CHART_SPECTRUM);
  g_assert_cmpstr(charts[2].title.text, ==, "#1 <b>50% & µ");
}

static void test_a_bad_chart_only_warns(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", "charts=[{signals: 2 * * rate.p}]", NULL);
  lift_assert_contains(trial->scenario->warnings[0],
                       "charts.1.signals: “2 * * rate.p”, at character 5");
}

static void test_faults_name_place_cause_and_remedy(void) {
  static const char *const cases[][2] = {
      {QUAD "  mas: 2\n", "f:3:3: vehicle: unknown key “mas”. Did you mean “mass”?"},
      {QUAD "  mass: 2 m\n", "f:3:9: vehicle.mass: the unit “m” does not fit here. Use one of: kg"},
      {QUAD "  mass: -2\n", "f:3:9: vehicle.mass: “-2” is negative"},
      {QUAD "  mass:\n", "vehicle.mass: the value is missing"},
      {QUAD "  mass: 1\n  mass: 2\n", "f:4:3: vehicle: “mass” is given twice, first on line 3"},
      {QUAD "mass: 2\n", "f:3:1: unknown key “mass”. Did you mean “vehicle.mass”?"},
      {QUAD "  capacity: 2\n", "Did you mean “vehicle.battery.capacity”?"},
      {QUAD "  layout: hex\n", "Did you mean “hexa”?"},
      {QUAD "  inertia: [1, 1, 1, 1]\n", "f:3:12: vehicle.inertia: it has 4 values"},
      {QUAD "  inertia: [1, 1, 1, 2, 0, 0]\n", "zero or negative about some axis"},
      {QUAD "  rotor: {min_speed: 9000}\n", "f:3:22: vehicle.rotor.min_speed"},
      {QUAD "  rotor: {kv: 900}\n  battery: none\n", "without a battery there is no voltage"},
      {QUAD "  rotors: [{position: [1, 0, 0]}]\n", "f:3:12: vehicle.rotors.1: “spin” is missing"},
      {QUAD "  battery: {voltage_curve: [4.2, 3.3]}\n", "from empty to full"},
      {QUAD "world: {wind: [1, 2]}\n", "3 values belong here, not 2"},
      {QUAD "initial: {quaternion: [0, 0, 0, 0]}\n", "f:3:23: initial.quaternion"},
      {QUAD "initial: {rotor_speeds: [1, 2]}\n", "2 speeds for 4 rotors"},
      {QUAD "step: 0.1\n", "from 1e-05 to 0.02 s"},
      {QUAD "duration: 25 h\n", "to 86400 s"},
      {QUAD "events:\n  - {goto: [0, 0, 1]}\n", "f:4:5: events.1: “at” is missing"},
      {QUAD "events:\n  - at: 1\n  - land: true\n", "f:4:5: events.1: it does nothing"},
      {QUAD "events:\n  - {at: 1, fail_rotor: 5}\n", "f:4:25: events.1: there is no rotor 5"},
      {QUAD "events:\n  - {at: 1, yaw: 5, stop: true}\n", "contradict"},
      {QUAD "events:\n  - {at: 1, set: {vehicle.layout: hexa}}\n", "cannot change in flight"},
      {QUAD "events:\n  - {at: 1, set: {vehicle.battery.charge: 5}}\n", "cannot change in flight"},
      {QUAD "events:\n  - {at: 1, set: {world.wnd: [1, 0, 0]}}\n", "f:4:19: world: unknown key"},
      {QUAD "events:\n  - {at: 1, set: {vehicle.inertia: [0, 1, 1]}}\n", "f:4:36: vehicle.inertia"},
      {QUAD "events:\n  - {at: 1, set: {vehicle.mass: 2, vehicle.mass: 3}}\n", "is set twice"},
      {QUAD "  battery: {avionics_power: 1 MW}\n", "the unit “MW” does not fit"},
      {QUAD "events: [{at: 1, caption: Up, then down}]", "a comma ends the text"},
      {QUAD "world: {temperature: 20}", "Did you mean 20 °C or 20 °F?"},
      {QUAD "  crash_speed: 2000", "or add its unit: m/s, km/h"},
      {"liftscope: 2\nfuture: yes\n", "Install a newer Liftscope"},
      {"vehicle: x50\n", "f:1:10: “x50” is neither a file nor built in. Did you mean “x500”?"},
      {"vehicle: {mass: 1}\n", "“inertia” is missing"},
      {"duration: 5\n", "there is no vehicle"},
      {"# a: comment alone\n", "this file is empty"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    lift_trial_assert_refused(cases[i][0], NULL, cases[i][1]);
}

static void test_all_faults_come_at_once(void) {
  g_autofree char *message = refusal(QUAD "  mass: heavy\nduraton: 5\n", NULL);
  lift_assert_contains(message, "f:3:");
  lift_assert_contains(message, "f:4:");
}

static void test_warnings_fly_on(void) {
  static const char *const cases[][2] = {
      {"vehicle.inertia=[0.0348, 0.0459, 0.0977]", "no body has"},
      {"vehicle.mass=10", "cannot hover"},
      {"vehicle.rotor.torque_coefficient=0", "cannot control its yaw"},
      {"vehicle.controller.rate=400", "it runs at 333.333 Hz"},
      {"initial.rotor_speeds=9000", "above the rotors' top speed"},
      {"vehicle.rotor.min_speed=7000", "cannot come down"},
      {"vehicle.rotor.max_speed=1000", "firefly:7:3: vehicle: it cannot hover"},
      {"events=[{at: 0, goto: [0, 0, -3]}]", "below the ground"},
      {"step=0.02", "runs too seldom"},
      {"initial.position=[0, 0, -5]", "below the ground"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftTrial) trial = lift_trial_new("firefly", cases[i][0], NULL);
    lift_assert_contains(trial->scenario->warnings[0], cases[i][1]);
    lift_trial_fly(trial, 1);
  }
}

static void test_events_that_come_to_nothing(void) {
  g_autoptr(LiftTrial) late = lift_trial_new("tour", "duration=20", NULL);
  g_autoptr(LiftTrial) weightless = lift_trial_new("step", "world.gravity=0", NULL);
  lift_assert_contains(late->scenario->warnings[0], "events.7: the flight ends before");
  g_assert_null(late->scenario->warnings[1]);
  lift_assert_contains(weightless->scenario->warnings[0], "steers against gravity");
}

static void test_bases_are_laid_over_each_other(void) {
  g_mkdir("parts", 0700);
  lift_folder_write("parts/frame.lift.yaml", "vehicle: {base: x500, mass: 3, drag: none}\n");
  lift_folder_write("parts/mine.lift.yaml",
                    "vehicle: {base: frame.lift.yaml, battery: {capacity: 8}}\nduration: 1\n");
  lift_folder_write("a.lift.yaml", "vehicle: {arm_length: 1, base: parts\\mine.lift.yaml}\n");
  g_autoptr(LiftTrial) trial = lift_trial_new("a.lift.yaml", NULL);
  const LiftAirframe *airframe = airframe_of(trial);
  g_assert_cmpfloat(airframe->mass, ==, 3);
  g_assert_cmpfloat(airframe->arm_length, ==, 1);
  g_assert_cmpfloat(airframe->drag.frame.x, ==, 0);
  g_assert_cmpfloat(airframe->battery.capacity, ==, 8 * 3600);
  g_assert_cmpfloat(airframe->battery.cells, ==, 4);
  g_assert_false(lift_given(trial->scenario->setup.duration));
  g_autoptr(GPtrArray) files = lift_scenario_list_files(trial->scenario);
  g_assert_cmpuint(files->len, ==, 3);
  lift_trial_assert_holds(trial, lift_vec3(0, 0, 2), 0, 1);
}

static void test_a_base_warns_at_every_reading(void) {
  lift_folder_write("base.lift.yaml", "vehicle:\n  base: x500\n  name: Rotor #6\n");
  g_autoptr(LiftScenario) first = lift_scenario_parse("vehicle: base.lift.yaml", "f", NULL, NULL);
  g_autoptr(LiftScenario) again = lift_scenario_vary(first, LIFT_WORDS("seed=2"), NULL);
  lift_assert_contains(first->warnings[0], "“#” ends the text");
  g_assert_cmpstrv(again->warnings, first->warnings);
}

/* A vehicle of Mars is read twice, the second time in its home. */
static void test_a_file_warns_once_at_every_reading(void) {
  g_autoptr(LiftScenario) first =
      lift_scenario_parse("vehicle:\n  base: ingenuity\n  name: Rotor #6\n", "f", NULL, NULL);
  g_autoptr(LiftScenario) again = lift_scenario_vary(first, LIFT_WORDS("seed=2"), NULL);
  g_assert_cmpint(g_strv_length(first->warnings), ==, 1);
  g_assert_cmpstrv(again->warnings, first->warnings);
  g_clear_pointer(&first, lift_scenario_unref);
  g_autoptr(LiftScenario) third = lift_scenario_vary(again, LIFT_WORDS("seed=3"), NULL);
  lift_assert_contains(third->warnings[0], "f:3:");
}

/* A batch has thousands of them. */
static void test_unused_lists_take_no_memory(void) {
  size_t page = (size_t)sysconf(_SC_PAGESIZE);
  for (const char *const *name = LIFT_WORDS("x500", "ingenuity", "airplane"); *name; name++) {
    g_autoptr(LiftScenario) scenario = lift_scenario_load(*name, NULL, NULL);
    unsigned char resident[sizeof *scenario / 4096 + 1] = {0};
    g_assert_no_errno(mincore(scenario, sizeof *scenario, resident));
    size_t count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(resident); i++)
      count += resident[i] & 1;
    g_assert_cmpuint(count, <, 10 + 4 * sizeof(LiftSystem) / page);
  }
}

static void test_bad_bases(void) {
  lift_folder_write("a.yaml", "vehicle: b.yaml\n");
  lift_folder_write("b.yaml", "vehicle: ./a.yaml\n");
  lift_folder_write("slip.yaml", "vehicle: x500\nmass: 3\n");
  lift_folder_write("air.yaml", "world: {density: 1}\n");
  lift_trial_assert_refused("a.yaml", NULL, "b.yaml:1:10: vehicle: the bases go round in a circle");
  lift_trial_assert_refused("vehicle: slip.yaml", NULL, "slip.yaml:2:1: unknown key");
  lift_trial_assert_refused("vehicle: air.yaml", NULL, "no such section");
  lift_trial_assert_refused("vehicle: /dev/null", NULL, "device");
  lift_trial_assert_refused("vehicle: file:///a.yaml", NULL, "Only local files");
}

static void test_sixteen_bases_and_no_more(void) {
  for (int i = 1; i <= 17; i++) {
    g_autofree char *name = g_strdup_printf("%d.yaml", i);
    g_autofree char *text = g_strdup_printf("vehicle: %d.yaml", i - 1);
    lift_folder_write(name, i == 1 ? "vehicle: x500" : text);
  }
  lift_trial_free(lift_trial_new("16.yaml", NULL));
  lift_trial_assert_refused("17.yaml", NULL, "limit of 16");
}

static void test_overrides(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("tour", "vehicle.mass=2kg", "vehicle.base=x500", "vehicle.rotors.2.spin=cw",
                     "world.wind=1,2,3", "world.wind.y=5", "title=Q: a #1 [test]", "events.1.at=0",
                     "events.4.set.world.wind=[7, 0, 0]", NULL);
  const LiftShape *shape = &trial->state->craft.shape;
  g_assert_cmpfloat(airframe_of(trial)->mass, ==, 2);
  g_assert_true(shape->rotor_count == 4 && shape->spins[1] == 1 && shape->spins[3] == -1);
  lift_assert_near(lift_vec3_length(shape->hubs[1]), 0.246, 1e-12);
  lift_assert_vec3_near(trial->state->around.wind, lift_vec3(1, 5, 3), 0);
  g_assert_cmpstr(lift_scenario_get_title(trial->scenario), ==, "Q: a #1 [test]");
  g_assert_nonnull(lift_trial_find(trial, "goto"));
  lift_trial_fly(trial, 12);
  g_assert_cmpfloat(lift_trial_read(trial, "wind.x"), ==, 7);

  lift_trial_assert_refused("hover", "vehicle.mas=2",
                            "--set: vehicle: unknown key “mas”. Did you mean “mass”");
  lift_trial_assert_refused("hover", "vehicle.rotors.5.spin=cw", "from 1 to 4");
  lift_trial_assert_refused("hover", "events.3.at=1", "no such item");
  lift_trial_assert_refused("hover", "world=pluto", "Use one of: earth, mars");
}

static void test_no_override_is_lost(void) {
  g_autoptr(LiftTrial) merged = lift_trial_new("rotor-sliders", "world={wind: [1, 0, 0]}",
                                               "vehicle={base: x500, mass: 2}", NULL);
  g_assert_cmpint(merged->state->system.world.atmosphere, ==, LIFT_ATMOSPHERE_UNIFORM);
  g_assert_cmpfloat(merged->state->around.wind.x, ==, 1);
  g_assert_true(airframe_of(merged)->mass == 2 && airframe_of(merged)->arm_length == 0.246);

  g_autoptr(LiftTrial) listed =
      lift_trial_new("x500", "vehicle.rotors.1.position=0.2,0.2,0", "vehicle.arm_length=1", NULL);
  lift_assert_contains(listed->scenario->warnings[0], "vehicle.arm_length: it has no effect");
  lift_trial_assert_refused("hover", "initial.rotor_speeds=4000,4000", "2 speeds for 4 rotors");
}

/* Whatever a slip of the hand makes of a file, it flies or is refused with its name. */
static void test_mangled_files(void) {
  static const char *const pieces[] = {"-", "0", ":", " ", "\n", "[", "}", ",", "none", "e9", "&a"};
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "sim/formats/1.lift.yaml", NULL);
  g_autofree char *sample = lift_folder_read(path);
  g_autoptr(GString) plain = g_string_new(sample);
  g_string_replace(plain, "°", "", 0);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  int flown = 0;
  for (int i = 0; i < 1500; i++) {
    g_autoptr(GString) text = g_string_new(plain->str);
    int at = g_rand_int_range(random, 0, (int)text->len - 8);
    g_string_erase(text, at, g_rand_int_range(random, 0, 4));
    g_string_insert(text, at, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
    g_autoptr(GError) error = NULL;
    g_autoptr(LiftScenario) scenario = lift_scenario_parse(text->str, "f", NULL, &error);
    if (error) {
      g_assert_true(g_regex_match_simple("^(f|x500):\\d+:\\d+: ", error->message, 0, 0));
      continue;
    }
    LiftFlight flight;
    lift_flight_init(&flight, scenario, NULL, NULL);
    flown += lift_flight_advance(&flight, 200);
  }
  g_assert_cmpint(flown, >, 100);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/scenario/builtins-load-without-warnings",
                       test_builtins_load_without_warnings);
  lift_folder_add_test("/scenario/format-1-opens", test_format_1_opens);
  lift_folder_add_test("/scenario/faults-name-place-cause-and-remedy",
                       test_faults_name_place_cause_and_remedy);
  lift_folder_add_test("/scenario/all-faults-come-at-once", test_all_faults_come_at_once);
  lift_folder_add_test("/scenario/warnings-fly-on", test_warnings_fly_on);
  lift_folder_add_test("/scenario/events-that-come-to-nothing", test_events_that_come_to_nothing);
  lift_folder_add_test("/scenario/bases-are-laid-over-each-other",
                       test_bases_are_laid_over_each_other);
  lift_folder_add_test("/scenario/a-base-warns-at-every-reading",
                       test_a_base_warns_at_every_reading);
  g_test_add_func("/scenario/a-file-warns-once-at-every-reading",
                  test_a_file_warns_once_at_every_reading);
  g_test_add_func("/scenario/unused-lists-take-no-memory", test_unused_lists_take_no_memory);
  lift_folder_add_test("/scenario/bad-bases", test_bad_bases);
  lift_folder_add_test("/scenario/sixteen-bases-and-no-more", test_sixteen_bases_and_no_more);
  lift_folder_add_test("/scenario/overrides", test_overrides);
  lift_folder_add_test("/scenario/no-override-is-lost", test_no_override_is_lost);
  lift_folder_add_test("/scenario/mangled-files", test_mangled_files);
  g_test_add_func("/scenario/a-bad-chart-only-warns", test_a_bad_chart_only_warns);
  return g_test_run();
}
