/* libliftscope, through its header alone. */
#include "base/words.h"
#include "support/asserts.h"
#include "support/folder.h"
#include "support/process.h"

#include <liftscope.h>

#define GUSTY LIFT_WORDS("world.wind=4,1,0", "world.turbulence=on", "duration=3")

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftscopeSim, liftscope_close)

typedef struct {
  int count;
  double values[200];
} Row;

static Row read_all(const LiftscopeSim *sim) {
  Row row = {0};
  int signals[G_N_ELEMENTS(row.values)];
  for (; liftscope_signal_name(sim, row.count); row.count++)
    signals[row.count] = row.count;
  g_assert_true(liftscope_read(sim, signals, row.count, row.values, NULL));
  return row;
}

static double read_one(const LiftscopeSim *sim, const char *name) {
  double value = NAN;
  g_assert_true(liftscope_read(sim, &(int){liftscope_find_signal(sim, name)}, 1, &value, NULL));
  return value;
}

static void assert_same(Row a, Row b) {
  g_assert_cmpmem(a.values, a.count * sizeof(double), b.values, b.count * sizeof(double));
}

/* In every one of the digits that CSV has. */
static void assert_ends_as(const LiftscopeSim *sim, const char *command) {
  g_autoptr(LiftOutcome) outcome =
      lift_outcome_expect(lift_run_shell("\"$LIFTSCOPE\" %s", command), 0);
  g_autoptr(LiftSamples) table = lift_samples_new(outcome->out);
  Row row = read_all(sim);
  g_assert_cmpint(g_strv_length(table->header), ==, row.count);
  for (int i = 0; i < row.count; i++) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_assert_true(g_str_has_prefix(table->header[i], liftscope_signal_name(sim, i)));
    g_ascii_formatd(digits, sizeof digits, "%.10g", row.values[i]);
    g_assert_cmpfloat(lift_samples_get(table, -1, table->header[i]), ==,
                      g_ascii_strtod(digits, NULL));
  }
}

static void test_it_flies_as_the_command_line_does(void) {
  g_autoptr(LiftscopeSim) sim = liftscope_open("backflip", GUSTY, NULL);
  g_assert_true(liftscope_reset(sim, 7, LIFT_WORDS("vehicle.mass=1.6"), NULL) &&
                liftscope_step(sim, INT64_MAX, NULL));
  g_assert_cmpuint(liftscope_status(sim), ==, LIFTSCOPE_ENDED);
  assert_ends_as(sim, "run backflip --set world.wind=4,1,0 --set world.turbulence=on --duration 3 "
                      "--set seed=7 --set vehicle.mass=1.6");
  double time = 0;
  g_assert_cmpstr(liftscope_event(sim, 0, &time), ==, "flip");
  g_assert_cmpfloat(time, >, 0);
}

static void command_at_random(LiftscopeSim *sim, GRand *random) {
  static const double middles[][4] = {[LIFTSCOPE_ROTORS] = {5000, 5000, 5000, 5000},
                                      [LIFTSCOPE_MOMENT] = {20},
                                      [LIFTSCOPE_RATES] = {20},
                                      [LIFTSCOPE_ATTITUDE] = {20},
                                      [LIFTSCOPE_POSITION] = {0, 0, 4},
                                      [LIFTSCOPE_STICK] = {0}};
  LiftscopeLevel level = g_rand_int_range(random, LIFTSCOPE_ROTORS, LIFTSCOPE_STICK + 1);
  double values[4];
  for (int i = 0; i < 4; i++)
    values[i] = middles[level][i] +
                g_rand_double_range(random, -1, 1) / (level == LIFTSCOPE_MOMENT ? 100 : 1);
  bool is_short =
      (level == LIFTSCOPE_ATTITUDE || level == LIFTSCOPE_POSITION) && g_rand_boolean(random);
  level = is_short && level == LIFTSCOPE_ATTITUDE ? LIFTSCOPE_ATTITUDE_HOLD : level;
  g_assert_true(liftscope_command(sim, level, values, 4 - is_short, NULL));
}

static Row fly_episode(LiftscopeSim *sim, guint32 seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autofree char *mass = g_strdup_printf("vehicle.mass=2.%u", seed);
  g_assert_true(liftscope_reset(sim, seed, seed % 2 ? LIFT_WORDS(mass) : NULL, NULL));
  for (int i = 0; i < 100; i++) {
    command_at_random(sim, random);
    g_assert_true((i != 50 || liftscope_set(sim, "world.wind=0,3,0", NULL)) &&
                  liftscope_step(sim, 20, NULL));
  }
  return read_all(sim);
}

static void test_episodes_leave_nothing_behind_and_are_saved_whole(void) {
  g_autoptr(LiftscopeSim) sim = liftscope_open("x500", GUSTY, NULL);
  Row first = fly_episode(sim, 2);
  g_assert_cmpfloat(fly_episode(sim, 1).values[1], !=, first.values[1]);
  assert_same(fly_episode(sim, 2), first);

  fly_episode(sim, 3);
  g_assert_true(liftscope_save(sim, "a.ulg", NULL) && liftscope_save(sim, "a.lift.yaml", NULL));
  assert_ends_as(sim, "convert a.ulg");
  assert_ends_as(sim, "run a.lift.yaml");
  assert_ends_as(sim, "convert a.ulg -o b.lift.yaml && \"$LIFTSCOPE\" run b.lift.yaml");
}

static void test_a_copy_is_a_saved_state(void) {
  g_autoptr(LiftscopeSim) sim = liftscope_open("x500", GUSTY, NULL);
  fly_episode(sim, 1);
  g_autoptr(LiftscopeSim) saved = liftscope_copy(sim);
  g_assert_true(liftscope_step(sim, 500, NULL));
  Row later = read_all(sim);
  fly_episode(sim, 2);
  g_assert_true(liftscope_restore(sim, saved, NULL));
  g_assert_true(liftscope_command(sim, LIFTSCOPE_ROTORS, (double[4]){0}, 4, NULL));
  g_assert_true(liftscope_restore(sim, saved, NULL));
  g_assert_true(liftscope_step(sim, 500, NULL) && liftscope_save(sim, "a.lift.yaml", NULL));
  assert_same(read_all(sim), later);
  assert_ends_as(sim, "run a.lift.yaml");
}

static void test_branches_of_a_flight_are_saved_apart(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  g_autofree char *padded = g_strdup_printf("vehicle.mass=%9000s", "2.2");
  g_autoptr(LiftscopeSim) trunk =
      liftscope_open("x500", LIFT_WORDS("initial.position=0,0,90"), NULL);
  g_autoptr(LiftscopeSim) branch = liftscope_copy(trunk);
  for (int i = 0; i < 900; i++) {
    g_assert_true(i != 300 || liftscope_set(trunk, padded, NULL));
    g_assert_true(i != 500 || liftscope_restore(branch, trunk, NULL));
    command_at_random(trunk, random);
    command_at_random(branch, random);
    g_assert_true(liftscope_step(trunk, 2, NULL) && liftscope_step(branch, 2, NULL));
  }
  g_assert_true(liftscope_save(trunk, "trunk.lift.yaml", NULL));
  assert_ends_as(trunk, "run trunk.lift.yaml");
  g_assert_true(liftscope_reset(trunk, 0, NULL, NULL) &&
                liftscope_save(branch, "branch.lift.yaml", NULL));
  assert_ends_as(branch, "run branch.lift.yaml");
}

static void test_it_flies_on_past_the_commands_that_a_file_holds(void) {
  g_autoptr(LiftscopeSim) sim = liftscope_open("x500", NULL, NULL);
  LiftscopeError error;
  for (int i = 0; i <= 1000000; i++)
    g_assert_true(liftscope_command(sim, LIFTSCOPE_POSITION, (double[]){0, 0, 3}, 3, NULL));
  g_assert_true(liftscope_step(sim, 9000, NULL));
  lift_assert_near(read_one(sim, "position.z"), 3, 0.01);
  g_assert_false(liftscope_save(sim, "a.ulg", &error));
  lift_assert_contains(error.message, "a million commands");
  g_assert_true(liftscope_reset(sim, 0, NULL, NULL) && liftscope_step(sim, 9, NULL) &&
                liftscope_save(sim, "a.ulg", NULL));
}

static void test_each_level_does_what_it_says(void) {
  static const struct {
    LiftscopeLevel level;
    double values[4];
    const char *signal;
    double wanted;
  } cases[] = {{LIFTSCOPE_ROTORS, {3000, 3000, 3000, 3000}, "rotor.3.speed", 3000},
               {LIFTSCOPE_MOMENT, {12, 0, 0, 0.001}, "demand.moment.z", 0.001},
               {LIFTSCOPE_MOMENT, {12}, "thrust", 12},
               {LIFTSCOPE_RATES, {12, 0, 0, 30}, "rate.r", 30},
               {LIFTSCOPE_ATTITUDE, {12, 10}, "attitude.roll", 10},
               {LIFTSCOPE_ATTITUDE, {12, 10}, "thrust", 12},
               {LIFTSCOPE_POSITION, {2, 0, 1001, 40}, "attitude.yaw", 40},
               {LIFTSCOPE_POSITION, {2, 0, 1001, 40}, "position.x", 2},
               {LIFTSCOPE_STICK, {0, 0, 0, 100}, "velocity.z", 3}};
  g_autoptr(LiftscopeSim) sim = liftscope_open(
      "lecture-quad", LIFT_WORDS("initial.position=0,0,1000", "world.atmosphere=uniform"), NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_assert_true(liftscope_reset(sim, -1, NULL, NULL) &&
                  liftscope_command(sim, cases[i].level, cases[i].values, 4, NULL) &&
                  liftscope_step(sim, 8000, NULL));
    lift_assert_near(read_one(sim, cases[i].signal), cases[i].wanted, 0.002 * cases[i].wanted);
  }
}

#define REFUSED(call, part)                    \
  do {                                         \
    g_assert_false(call);                      \
    lift_assert_contains(error.message, part); \
  } while (0)

static void test_errors_are_returned_and_change_nothing(void) {
  LiftscopeError error;
  double value = 0;
  REFUSED(liftscope_open("hovver", NULL, &error), "hover");
  g_autoptr(LiftscopeSim) sim = liftscope_open("x500", NULL, NULL);
  REFUSED(liftscope_save(sim, "a.ulg", &error), "Nothing has been flown");
  g_assert_true(liftscope_step(sim, 100, NULL));
  g_autoptr(LiftscopeSim) untouched = liftscope_copy(sim);
  REFUSED(liftscope_command(sim, LIFTSCOPE_RATES, (double[]){9, 0, NAN, 0}, 4, &error),
          "value 2 of the command “rates” is NaN");
  REFUSED(liftscope_command(sim, LIFTSCOPE_ROTORS, (double[5]){0}, 5, &error), "4 values, not 5");
  REFUSED(liftscope_command(sim, LIFTSCOPE_ATTITUDE, (double[3]){0}, 3, &error), "4 values, not 3");
  REFUSED(liftscope_command(sim, 0, &value, 1, &error), "no level");
  REFUSED(liftscope_set(sim, "vehicle.mass=-1", &error), "vehicle.mass");
  REFUSED(liftscope_set(sim, "step=0.002", &error), "cannot change in flight");
  REFUSED(liftscope_set(sim, "mass", &error), "PATH=VALUE");
  REFUSED(liftscope_reset(sim, 1, LIFT_WORDS("vehicle=firefly"), &error), "other signals");
  g_autoptr(LiftscopeSim) other = liftscope_open("island", NULL, NULL);
  REFUSED(liftscope_restore(sim, other, &error), "other signals");
  g_assert_true(error.code == LIFTSCOPE_BAD_INPUT &&
                !(liftscope_status(other) & LIFTSCOPE_ENDLESS));
  g_assert_true(liftscope_command(other, LIFTSCOPE_STICK, (double[4]){0}, 4, NULL) &&
                liftscope_status(other) & LIFTSCOPE_ENDLESS);
  LiftscopeBatch batch = {sizeof batch,
                          .signals = &(int){liftscope_find_signal(sim, "measured.rate.p")},
                          .signal_count = 1, .values = (double[2]){0}};
  REFUSED(liftscope_step_many((LiftscopeSim *[]){sim, other}, 2, &batch, &error),
          "is not “measured.rate.p”");
  REFUSED(liftscope_reset(sim, 1LL << 32, NULL, &error), "seed");
  REFUSED(liftscope_step(sim, -1, &error), "negative");
  REFUSED(liftscope_read(sim, (int[]){0, -1}, 2, (double[2]){0}, &error), "item 1");
  REFUSED(liftscope_get(sim, "vehicle.inertia", &value, &error), "vehicle.inertia.1");
  REFUSED(liftscope_save(sim, "a.csv", &error), ".ulg");
  REFUSED(liftscope_load_controller("absent.so", &error), "absent.so");
  g_assert_true(liftscope_step(sim, 100, NULL) && liftscope_step(untouched, 100, NULL));
  assert_same(read_all(sim), read_all(untouched));
  g_assert_true(liftscope_set(sim, "world.wind.2=36 km/h", NULL) &&
                liftscope_get(sim, "world.wind.y", &value, NULL));
  lift_assert_near(value, 10, 1e-12);
  g_assert_true(liftscope_get(sim, "phases.9.duration", &value, NULL) && isnan(value));

  g_autoptr(LiftscopeSim) wild = liftscope_open(
      "x500", LIFT_WORDS("step=0.02", "initial.rates=9e5,8e5,7e5", "initial.position=0,0,900"),
      NULL);
  REFUSED(liftscope_step(wild, 1000, &error), " s: ");
  g_assert_cmpint(error.code, ==, LIFTSCOPE_BREAKDOWN);
  g_assert_true(liftscope_status(wild) & LIFTSCOPE_BROKEN &&
                isfinite(read_one(wild, "position.z")));
  g_assert_true(liftscope_reset(wild, -1, LIFT_WORDS("initial.rates=0,0,0"), NULL) &&
                liftscope_step(wild, 10, NULL));
}

static void test_many_step_as_each_alone(void) {
  enum {
    COUNT = 9
  };
  g_autoptr(LiftscopeSim) alone = liftscope_open("x500", GUSTY, NULL);
  LiftscopeSim *sims[COUNT];
  double commands[COUNT][4];
  double heights[COUNT];
  unsigned statuses[COUNT];
  for (int i = 0; i < COUNT; i++) {
    g_assert_true(liftscope_reset(sims[i] = liftscope_copy(alone), i, NULL, NULL));
    memcpy(commands[i], (double[]){4.0 * i, i, 0, i == COUNT - 1 ? (double)INFINITY : 0},
           sizeof *commands);
  }
  LiftscopeBatch batch = {sizeof batch,
                          LIFTSCOPE_RATES,
                          *commands,
                          4,
                          1500,
                          &(int){liftscope_find_signal(alone, "height")},
                          1,
                          heights,
                          statuses,
                          4};
  LiftscopeError error;
  REFUSED(liftscope_step_many(sims, COUNT, &batch, &error), "simulation 8: value 3");
  commands[2][1] = NAN;
  REFUSED(liftscope_step_many(sims, COUNT, &batch, &error), "simulation 2: value 1");
  commands[2][1] = 2;
  commands[COUNT - 1][3] = 0;
  REFUSED(liftscope_step_many((LiftscopeSim *[]){sims[0], sims[0]}, 2, &batch, &error), "twice");
  REFUSED(liftscope_step_many((LiftscopeSim *[]){sims[0], NULL}, 2, &batch, &error),
          "simulation 1: a simulation is missing");
  REFUSED(liftscope_step_many(NULL, 2, &batch, &error), "missing");
  REFUSED(liftscope_step_many(sims, -1, &batch, &error), "missing");
  g_assert_true(liftscope_step_many(sims, COUNT, &batch, NULL));
  g_assert_true(statuses[0] & LIFTSCOPE_CRASHED && statuses[COUNT - 1] == 0);
  for (int i = 0; i < COUNT; i++) {
    g_assert_true(liftscope_reset(alone, i, NULL, NULL) &&
                  liftscope_command(alone, LIFTSCOPE_RATES, commands[i], 4, NULL) &&
                  liftscope_step(alone, 1500, NULL));
    assert_same(read_all(sims[i]), read_all(alone));
    g_assert_cmpfloat(heights[i], ==, read_one(alone, "height"));
    liftscope_close(sims[i]);
  }
}

static void test_a_signal_that_only_a_later_one_has(void) {
  g_autoptr(LiftscopeSim) quad = liftscope_open("x500", NULL, NULL);
  g_autoptr(LiftscopeSim) hexa = liftscope_open("firefly", NULL, NULL);
  LiftscopeBatch batch = {sizeof batch, .signals = &(int){read_all(quad).count}, 1, (double[2]){0}};
  LiftscopeError error;
  REFUSED(liftscope_step_many((LiftscopeSim *[]){quad, hexa}, 2, &batch, &error),
          "simulation 0: it has no signal");
}

static void test_many_reset_as_each_alone(void) {
  const char *const *settings[] = {LIFT_WORDS("vehicle.mass=2.3"), NULL, LIFT_WORDS("step=0"),
                                   LIFT_WORDS("initial.position=1,2,3"), LIFT_WORDS("mass")};
  const int64_t seeds[] = {7, -1, 8, 9, 10};
  enum {
    COUNT = G_N_ELEMENTS(settings)
  };
  g_autoptr(LiftscopeSim) alone = liftscope_open("x500", GUSTY, NULL);
  LiftscopeSim *sims[COUNT];
  g_assert_true(liftscope_step(alone, 100, NULL));
  for (int i = 0; i < COUNT; i++)
    sims[i] = liftscope_copy(alone);
  LiftscopeError error;
  REFUSED(liftscope_reset_many(sims, COUNT, seeds, settings, 3, &error), "simulation 2: step");
  REFUSED(liftscope_reset_many((LiftscopeSim *[]){sims[0], sims[0]}, 2, NULL, NULL, 0, &error),
          "twice");
  for (int i = 0; i < COUNT; i++)
    assert_same(read_all(sims[i]), read_all(alone));

  settings[2] = settings[4] = NULL;
  for (int given = 0; given < 4; given++) {
    bool has_seeds = given & 1;
    bool has_settings = given & 2;
    g_assert_true(liftscope_reset_many(sims, COUNT, has_seeds ? seeds : NULL,
                                       has_settings ? settings : NULL, given, NULL));
    for (int i = 0; i < COUNT; i++) {
      g_assert_true(liftscope_reset(alone, has_seeds ? seeds[i] : -1,
                                    has_settings ? settings[i] : NULL, NULL) &&
                    liftscope_step(alone, 100, NULL) && liftscope_step(sims[i], 100, NULL));
      assert_same(read_all(sims[i]), read_all(alone));
    }
  }
  g_assert_true(liftscope_reset_many(NULL, 0, NULL, NULL, 0, NULL));
  for (int i = 0; i < COUNT; i++)
    liftscope_close(sims[i]);
}

/* Four step together, until one of them ends or breaks down. */
static void test_one_that_stops_holds_up_no_other(void) {
  const char *const *settings[] = {
      LIFT_WORDS("seed=1"),
      LIFT_WORDS("duration=0.05"),
      NULL,
      LIFT_WORDS("step=0.002"),
      LIFT_WORDS("seed=2"),
      LIFT_WORDS("seed=3"),
      LIFT_WORDS("step=0.02", "initial.rates=9e5,8e5,7e5", "initial.position=0,0,900"),
      NULL};
  enum {
    COUNT = G_N_ELEMENTS(settings)
  };
  g_autoptr(LiftscopeSim) alone = liftscope_open("x500", GUSTY, NULL);
  LiftscopeSim *sims[COUNT];
  unsigned statuses[COUNT];
  for (int i = 0; i < COUNT; i++)
    g_assert_true(liftscope_reset(sims[i] = liftscope_copy(alone), -1, settings[i], NULL));
  LiftscopeBatch batch = {sizeof batch, .steps = 100, .statuses = statuses, .threads = 1};
  for (int call = 0; call < 2; call++)
    g_assert_true(liftscope_step_many(sims, COUNT, &batch, NULL));
  for (int i = 0; i < COUNT; i++) {
    g_assert_true(liftscope_reset(alone, -1, settings[i], NULL));
    g_assert_cmpint(liftscope_step(alone, 200, NULL), ==, i != 6);
    g_assert_cmpuint(statuses[i], ==, liftscope_status(alone));
    g_assert_cmpint((statuses[i] & LIFTSCOPE_ENDED) != 0, ==, i == 1 || i == 6);
    assert_same(read_all(sims[i]), read_all(alone));
    liftscope_close(sims[i]);
  }
}

static void test_a_later_controller_needs_a_new_simulation(void) {
  g_autofree char *path = g_test_build_filename(G_TEST_BUILT, "plugin", "none.so", NULL);
  g_autoptr(LiftscopeSim) early = liftscope_open("hover", NULL, NULL);
  LiftscopeError error;
  g_assert_cmpstr(liftscope_load_controller(path, NULL), ==, "whole");
  REFUSED(liftscope_set(early, "vehicle.controller.law=whole", &error), "Open it again");
  g_autoptr(LiftscopeSim) late = liftscope_open("hover", NULL, NULL);
  g_assert_true(liftscope_set(late, "vehicle.controller.law=whole", NULL) &&
                liftscope_step(late, 2000, NULL));
  lift_assert_near(read_one(late, "position.z"), 2, 0.01);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/library/same", test_it_flies_as_the_command_line_does);
  lift_folder_add_test("/library/episodes", test_episodes_leave_nothing_behind_and_are_saved_whole);
  lift_folder_add_test("/library/copy", test_a_copy_is_a_saved_state);
  lift_folder_add_test("/library/branches", test_branches_of_a_flight_are_saved_apart);
  lift_folder_add_test("/library/limit", test_it_flies_on_past_the_commands_that_a_file_holds);
  lift_folder_add_test("/library/levels", test_each_level_does_what_it_says);
  lift_folder_add_test("/library/errors", test_errors_are_returned_and_change_nothing);
  lift_folder_add_test("/library/many", test_many_step_as_each_alone);
  lift_folder_add_test("/library/later-signal", test_a_signal_that_only_a_later_one_has);
  lift_folder_add_test("/library/many-resets", test_many_reset_as_each_alone);
  lift_folder_add_test("/library/one-stops", test_one_that_stops_holds_up_no_other);
  lift_folder_add_test("/library/controller", test_a_later_controller_needs_a_new_simulation);
  return g_test_run();
}
