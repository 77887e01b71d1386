#include "live/live.h"
#include "live/pace.h"
#include "support/trial.h"

/* What a window would have collected. */
typedef struct {
  LiftLive *live;
  const LiftUpdate *update;
  GArray *rows;
  int wakes, ends, events;
} Watcher;

static void count_wake(void *wakes) {
  g_atomic_int_inc((int *)wakes);
}

static void start(Watcher *watcher, const LiftTrial *trial) {
  *watcher = (Watcher){.rows = g_array_new(FALSE, FALSE, sizeof(double))};
  watcher->live = lift_live_new(trial->scenario, count_wake, &watcher->wakes);
}

static void finish(Watcher *watcher) {
  lift_live_free(watcher->live);
  g_array_unref(watcher->rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Watcher, finish)

static const LiftUpdate *take(Watcher *watcher) {
  g_usleep(500);
  const LiftUpdate *update = watcher->update = lift_live_take(watcher->live);
  g_array_append_vals(watcher->rows, update->rows->data, update->rows->len);
  watcher->ends += update->ended;
  watcher->events += (int)update->events->len;
  return update;
}

/* The worker gave a row for every step, with the same bits as a flight without threads. */
static void assert_same_rows(Watcher *watcher, LiftTrial *trial) {
  int columns = trial->signals->count;
  int size = columns * (int)sizeof(double);
  gint64 last_tick = watcher->update->state.tick;
  g_assert_cmpint(watcher->rows->len, ==, (last_tick + 1) * columns);
  for (gint64 tick = trial->state->tick; tick <= last_tick; tick++) {
    lift_flight_advance(&trial->flight, tick);
    lift_signals_sample(trial->signals, trial->state, trial->row);
    g_assert_cmpmem(trial->row, size, &g_array_index(watcher->rows, double, tick *columns), size);
  }
}

static void test_speed_does_not_change_the_flight(void) {
  static const struct {
    double speed;
    const char *duration;
  } cases[] = {{0.1, "duration=0.1"}, {1, "duration=0.6"}, {10, "duration=5"}, {50, "duration=26"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftTrial) trial = lift_trial_new("tour", "events.1.at=0", cases[i].duration, NULL);
    g_auto(Watcher) watcher;
    start(&watcher, trial);
    lift_live_set_speed(watcher.live, cases[i].speed);
    while (take(&watcher)->playing)
      ;
    lift_assert_near(lift_state_get_time(&watcher.update->state), trial->scenario->setup.duration,
                     1e-9);
    assert_same_rows(&watcher, trial);
    g_assert_cmpint(watcher.ends, ==, 1);
    g_assert_cmpint(watcher.events, ==, trial->events->len);
  }
}

static void test_steps_and_commands_while_paused(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", NULL);
  g_auto(Watcher) watcher;
  start(&watcher, trial);
  lift_live_step(watcher.live, 1);
  lift_live_step(watcher.live, 2499);
  while (take(&watcher)->state.tick < 2500)
    ;
  assert_same_rows(&watcher, trial);

  g_autoptr(LiftScenario) windy = lift_scenario_load("hover", LIFT_WORDS("world.wind.x=5"), NULL);
  lift_live_revise(watcher.live, windy);
  g_clear_pointer(&windy, lift_scenario_unref); /* the queue has its own reference */
  while (!take(&watcher)->settled)
    ;
  g_assert_cmpfloat(watcher.update->state.around.wind.x, ==, 5);
  g_assert_cmpint(watcher.update->state.tick, ==, 2500);
  g_assert_cmpint(g_atomic_int_get(&watcher.wakes), >=, 2);
}

static void test_a_full_mailbox_wakes_and_loses_nothing(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("tour", "duration=45", NULL);
  g_auto(Watcher) watcher;
  start(&watcher, trial);
  lift_live_set_speed(watcher.live, 1000);
  while (g_atomic_int_get(&watcher.wakes) < 9)
    g_usleep(500);
  g_assert_cmpint(take(&watcher)->state.tick, <, 20000);
  while (take(&watcher)->playing)
    ;
  assert_same_rows(&watcher, trial);
}

static void test_an_invalid_state_pauses(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "vehicle.drag.rate_damping=500",
                     "initial={position: [0, 0, 99], rates: [9, 0, 0]}", NULL);
  g_auto(Watcher) watcher;
  start(&watcher, trial);
  lift_live_set_speed(watcher.live, 1);
  while (take(&watcher)->playing)
    ;
  const GArray *events = watcher.update->events;
  g_assert_cmpint(g_array_index(events, LiftEvent, events->len - 1).kind, ==,
                  LIFT_EVENT_INVALID_STATE);
  g_assert_cmpint(watcher.ends, ==, 0);
}

static void test_pace(void) {
  const gint64 second = G_USEC_PER_SEC;
  LiftPace pace = {0};
  lift_pace_set_rate(&pace, 2000.0 / G_USEC_PER_SEC, 5 * second, 100);
  g_assert_cmpint(lift_pace_find_next_time(&pace, 100), ==, 5 * second + 500);
  g_assert_cmpint(lift_pace_find_due(&pace, 5 * second + second / 4, 100), ==, 600);
  g_assert_false(lift_pace_is_behind(&pace, 6 * second));

  /* After a long stall it goes on from where it is. */
  g_assert_cmpint(lift_pace_find_due(&pace, 9 * second, 600), ==, 601);
  g_assert_true(lift_pace_is_behind(&pace, 9 * second));
  g_assert_cmpint(lift_pace_find_due(&pace, 10 * second, 2600), ==, 2601);
  g_assert_false(lift_pace_is_behind(&pace, 10 * second));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/live/speed-does-not-change-the-flight", test_speed_does_not_change_the_flight);
  g_test_add_func("/live/steps-and-commands-while-paused", test_steps_and_commands_while_paused);
  g_test_add_func("/live/a-full-mailbox-wakes-and-loses-nothing",
                  test_a_full_mailbox_wakes_and_loses_nothing);
  g_test_add_func("/live/an-invalid-state-pauses", test_an_invalid_state_pauses);
  g_test_add_func("/live/pace", test_pace);
  return g_test_run();
}
