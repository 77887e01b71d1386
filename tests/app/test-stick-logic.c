#include "app/gamepad-file.h"
#include "app/stick-mix.h"
#include "base/error.h"
#include "support/folder.h"

#define RADIO "Test Radio [2]"

static void assert_stick(const LiftGamepad *gamepad, const double *expected) {
  double axes[LIFT_STICK_AXES];
  lift_gamepad_get_stick(gamepad, axes);
  for (int i = 0; i < LIFT_STICK_AXES; i++)
    g_assert_cmpfloat_with_epsilon(axes[i], expected[i], 1e-12);
}
#define ASSERT_STICK(gamepad, ...) assert_stick(gamepad, (double[LIFT_STICK_AXES]){__VA_ARGS__})

static void assert_same_map(const LiftGamepadMap *a, const LiftGamepadMap *b) {
  g_assert_cmpmem(a->channels, sizeof a->channels, b->channels, sizeof b->channels);
  g_assert_cmpmem(a->inverted, sizeof a->inverted, b->inverted, sizeof b->inverted);
  g_assert_cmpint(a->dead_zone, ==, b->dead_zone);
}

static void test_sources_add_up_and_only_changes_count(void) {
  LiftStickMix mix = {0};
  g_assert_false(lift_stick_mix_set(&mix, LIFT_SOURCE_GAMEPAD, (double[]){0, 0, 0, 0}));
  g_assert_true(lift_stick_mix_set(&mix, LIFT_SOURCE_KEYS, (double[]){1, 0, 0, -0.5}));
  g_assert_false(lift_stick_mix_set(&mix, LIFT_SOURCE_POINTER, (double[]){0.25, 0, 0, 0}));
  g_assert_true(mix.axes[LIFT_STICK_ROLL] == 1);
  g_assert_true(lift_stick_mix_set(&mix, LIFT_SOURCE_KEYS, (double[]){0, 0, 0, -0.5}));
  g_assert_true(mix.axes[LIFT_STICK_ROLL] == 0.25 && mix.axes[LIFT_STICK_THROTTLE] == -0.5);
}

static void test_keys_ramp_out_slowly_and_back_fast(void) {
  g_assert_cmpfloat_with_epsilon(lift_stick_ramp(0, -1, 0.1), -0.25, 1e-12);
  g_assert_cmpfloat_with_epsilon(lift_stick_ramp(1, 0, 0.075), 0.5, 1e-12);
  g_assert_true(lift_stick_ramp(0.9, 1, 0.1) == 1 && lift_stick_ramp(-0.1, 0, 0.1) == 0);
}

static void test_the_dead_zone_leaves_no_step_and_the_full_range(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  for (int i = 0; i < 1000; i++) {
    LiftGamepad gamepad = lift_gamepad_make(
        (LiftGamepadMap){.inverted = {i % 2}, .dead_zone = i % (LIFT_MAX_DEAD_ZONE + 1)});
    double zone = gamepad.map.dead_zone / 100.0;
    double share = g_rand_double(random);
    double sign = i % 2 ? -1 : 1;
    const double cases[][2] = {{share * zone, 0}, {zone + share * (1 - zone), share}, {-7, -1}};
    for (size_t j = 0; j < G_N_ELEMENTS(cases); j++) {
      lift_gamepad_feed(&gamepad, 0, cases[j][0]);
      g_assert_cmpfloat_with_epsilon(lift_gamepad_read(&gamepad, 0), sign * cases[j][1], 1e-12);
    }
  }
}

static void test_a_resting_throttle_sleeps(void) {
  LiftGamepad radio = lift_gamepad_make(lift_gamepad_map_guess("EdgeTX Pocket Joystick"));
  g_assert_false(lift_gamepad_feed(&radio, 2, 1));
  g_assert_false(lift_gamepad_feed(&radio, 2, 0.97));
  g_assert_false(lift_gamepad_feed(&radio, 2, NAN));
  g_assert_false(lift_gamepad_feed(&radio, LIFT_GAMEPAD_CHANNELS, 1));
  lift_gamepad_feed(&radio, 1, 0);
  g_assert_true(lift_gamepad_feed(&radio, 1, 1));
  ASSERT_STICK(&radio, 0, -1, 0, 0);
  g_assert_true(lift_gamepad_feed(&radio, 2, -1));
  ASSERT_STICK(&radio, 0, -1, 0, -1);
  lift_gamepad_sleep(&radio);
  lift_gamepad_feed(&radio, 2, -0.98);
  ASSERT_STICK(&radio, 0);
}

static void test_a_first_report_can_be_a_push(void) {
  LiftGamepad gamepad = lift_gamepad_make(lift_gamepad_map_guess("Pad"));
  g_assert_true(lift_gamepad_feed(&gamepad, 3, 1));
  lift_gamepad_sleep(&gamepad);
  g_assert_true(lift_gamepad_feed(&gamepad, 0, -1));
  g_assert_false(lift_gamepad_feed(&gamepad, 4, 0.05));
  g_assert_false(lift_gamepad_feed(&gamepad, 1, -1)); /* the throttle */
  g_assert_false(lift_gamepad_feed(&gamepad, 2, -1)); /* a trigger */
  ASSERT_STICK(&gamepad, 0, 0, -1, 0);
}

static void test_learning_takes_a_push_back_to_the_resting_place(void) {
  LiftGamepad gamepad = lift_gamepad_make(lift_gamepad_map_guess("Pad"));
  const double moves[] = {1, 0, 1, 1};
  for (int i = 0; i < 4; i++) {
    lift_gamepad_feed(&gamepad, 2, moves[i]);
    g_assert_cmpint(lift_gamepad_learn(&gamepad, LIFT_STICK_THROTTLE), ==, i == 2);
  }
  g_assert_true(lift_gamepad_read(&gamepad, LIFT_STICK_THROTTLE) == 1);
}

static void test_learning_takes_a_push_and_swaps(void) {
  LiftGamepad gamepad = lift_gamepad_make(lift_gamepad_map_guess("Pad"));
  lift_gamepad_feed(&gamepad, 0, 0);
  lift_gamepad_feed(&gamepad, 2, -1);
  lift_gamepad_feed(&gamepad, 4, 1);
  lift_gamepad_feed(&gamepad, 4, 0);
  lift_gamepad_feed(&gamepad, 0, -0.3);
  g_assert_false(lift_gamepad_learn(&gamepad, LIFT_STICK_ROLL));
  lift_gamepad_feed(&gamepad, 0, -0.8);
  g_assert_true(lift_gamepad_learn(&gamepad, LIFT_STICK_ROLL));
  assert_same_map(&gamepad.map, &(LiftGamepadMap){{0, 4, 3, 1}, {true, false, false, true}, 10});
}

static void test_the_first_format_is_read_and_written(void) {
  g_autofree char *sample =
      lift_folder_read(g_test_get_filename(G_TEST_DIST, "app", "formats", "gamepads-1.ini", NULL));
  const LiftGamepadMap stored = {{1, 2, 5, 0}, {true, false, false, true}, 4};
  LiftGamepadMap map = {0};
  g_assert_true(lift_gamepad_file_load("new/a.ini", RADIO, &map, NULL));
  g_assert_true(lift_gamepad_file_save("new/a.ini", RADIO, &stored, NULL));
  g_autofree char *written = lift_folder_read("new/a.ini");
  g_assert_cmpstr(written, ==, sample);
  g_assert_true(lift_gamepad_file_save("new/a.ini", "Another\n", &map, NULL));
  g_assert_true(lift_gamepad_file_load("new/a.ini", RADIO, &map, NULL));
  assert_same_map(&map, &stored);
}

static void test_a_bad_file_is_refused_and_kept(void) {
  const char *const cases[][2] = {{"roll", "a.ini: "},
                                  {"[liftscope]\nversion=2\n", "version"},
                                  {"[liftscope]\nversion=1\n[device Pad]\nroll=64\n", "“roll”"}};
  const LiftGamepadMap guess = lift_gamepad_map_guess("Pad");
  for (int i = 0; i < 3; i++) {
    g_autoptr(GError) error = NULL;
    LiftGamepadMap map = guess;
    lift_folder_write("a.ini", cases[i][0]);
    g_assert_false(lift_gamepad_file_load("a.ini", "Pad", &map, &error));
    g_assert_error(error, LIFT_ERROR, LIFT_ERROR_INPUT);
    g_assert_nonnull(strstr(error->message, cases[i][1]));
    assert_same_map(&map, &guess);
    /* Only a device's own bad entry is replaced. */
    g_assert_cmpint(lift_gamepad_file_save("a.ini", "Pad", &map, NULL), ==, i == 2);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/stick-logic/sources-add-up-and-only-changes-count",
                       test_sources_add_up_and_only_changes_count);
  lift_folder_add_test("/stick-logic/keys-ramp-out-slowly-and-back-fast",
                       test_keys_ramp_out_slowly_and_back_fast);
  lift_folder_add_test("/stick-logic/the-dead-zone-leaves-no-step-and-the-full-range",
                       test_the_dead_zone_leaves_no_step_and_the_full_range);
  lift_folder_add_test("/stick-logic/a-resting-throttle-sleeps", test_a_resting_throttle_sleeps);
  lift_folder_add_test("/stick-logic/a-first-report-can-be-a-push",
                       test_a_first_report_can_be_a_push);
  lift_folder_add_test("/stick-logic/learning-takes-a-push-back-to-the-resting-place",
                       test_learning_takes_a_push_back_to_the_resting_place);
  lift_folder_add_test("/stick-logic/learning-takes-a-push-and-swaps",
                       test_learning_takes_a_push_and_swaps);
  lift_folder_add_test("/stick-logic/the-first-format-is-read-and-written",
                       test_the_first_format_is_read_and_written);
  lift_folder_add_test("/stick-logic/a-bad-file-is-refused-and-kept",
                       test_a_bad_file_is_refused_and_kept);
  return g_test_run();
}
