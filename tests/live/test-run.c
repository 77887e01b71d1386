/* Any moment of a run comes back to the bit, and so does the future that it had. */
#include "live/difference.h"
#include "live/excerpt.h"
#include "live/sampling.h"
#include "support/folder.h"
#include "support/orders.h"
#include "support/process.h"
#include "support/trial.h"

#define GUSTS "world={turbulence: on, wind: [5, 1, 0]}"

enum {
  ACT_COUNT = 16
};

typedef struct {
  LiftLive *live;
  LiftRun *run;
} Flyer;

static void ignore_wake(void *data G_GNUC_UNUSED) {}

static void land(Flyer *flyer) {
  lift_live_free(flyer->live);
  lift_run_free(flyer->run);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flyer, land)

static LiftScenario *load(const char *source, const char *override) {
  g_autoptr(GError) error = NULL;
  LiftScenario *scenario = lift_scenario_load(source, LIFT_WORDS(GUSTS, override), &error);
  g_assert_no_error(error);
  return scenario;
}

static void fly_to(Flyer *flyer, gint64 tick) {
  do {
    lift_live_await_steps(flyer->live, (int)(tick - flyer->run->end.tick));
    lift_run_extend(flyer->run, lift_live_take(flyer->live));
  } while (flyer->run->end.tick < tick);
}

static Flyer take_off(const char *source) {
  g_autoptr(LiftScenario) scenario = load(source, NULL);
  return (Flyer){lift_live_new(scenario, ignore_wake, NULL), lift_run_new(scenario)};
}

static Flyer branch_off(LiftRun *run, gint64 tick) {
  LiftRun *branch = lift_run_branch(run, tick);
  return (Flyer){lift_live_resume(branch->start, &branch->end, &branch->course, ignore_wake, NULL),
                 branch};
}

/* An order or an edit, which depends only on its number and the state. */
static void act(Flyer *flyer, const char *source, int number) {
  g_autoptr(GRand) random = g_rand_new_with_seed(number);
  if (number % 4 == 3) {
    g_autofree char *wind = g_strdup_printf("world.wind.x=%d", number);
    g_autoptr(LiftScenario) windy = load(source, wind);
    lift_live_revise(flyer->live, windy);
  } else {
    LiftCommand stick = {.kind = LIFT_COMMAND_STICK, .axes = {0.01 * number, 0.1, -0.1, 0.2}};
    LiftCommand command = number % 4 ? lift_random_command(random, &flyer->run->end) : stick;
    lift_live_send(flyer->live, &command, 1);
  }
  fly_to(flyer, flyer->run->end.tick);
}

static void assert_same_history(const LiftRun *a, const LiftRun *b) {
  g_assert_cmpuint(lift_history_get_length(a->history), ==, lift_history_get_length(b->history));
  g_assert_cmpuint(a->events->len, ==, b->events->len);
  int column = lift_signals_find(a->signals, "velocity.x");
  for (gint64 tick = 0; tick <= a->end.tick; tick++)
    g_assert_cmpfloat(lift_history_value(a->history, column, (double)tick * a->end.step), ==,
                      lift_history_value(b->history, column, (double)tick * a->end.step));
}

static void test_rewinding_and_resuming_repeat_the_flight(const void *source) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  g_autofree LiftState *acted = g_new(LiftState, ACT_COUNT);
  g_autofree LiftState *between = g_new(LiftState, ACT_COUNT);
  g_auto(Flyer) first = take_off(source);
  for (int i = 0; i < ACT_COUNT; i++) {
    fly_to(&first, i == 5 ? 2048 : first.run->end.tick + g_rand_int_range(random, 1, 200));
    act(&first, source, i);
    acted[i] = first.run->end;
    fly_to(&first, first.run->end.tick + g_rand_int_range(random, 1, 200));
    between[i] = first.run->end;
  }
  fly_to(&first, first.run->end.tick + 100);
  g_assert_cmpfloat(first.run->end.system.world.wind.x, ==, ACT_COUNT - 1);

  for (int i = 0; i < 3 * ACT_COUNT; i++) {
    const LiftState *then = &(i % 2 ? acted : between)[g_rand_int_range(random, 0, ACT_COUNT)];
    lift_assert_same_state(&lift_run_recall(first.run, then->tick)->state, then);
  }
  for (int from = 3; from < ACT_COUNT; from += 6) {
    g_auto(Flyer) second = branch_off(first.run, (from % 4 == 3 ? acted : between)[from].tick);
    for (int i = from + 1; i < ACT_COUNT; i++) {
      fly_to(&second, acted[i].tick);
      act(&second, source, i);
    }
    fly_to(&second, first.run->end.tick);
    lift_assert_same_state(&second.run->end, &first.run->end);
    assert_same_history(second.run, first.run);
  }
}

static void test_a_reel_keeps_to_its_budget_and_stays_exact(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("hover", GUSTS, NULL);
  g_autoptr(LiftReel) whole = lift_reel_new(LIFT_REEL_BUDGET);
  lift_reel_watch(whole, &trial->flight);
  size_t budget = lift_reel_get_size(whole) + 16000;
  g_autoptr(LiftReel) thinned = lift_reel_new(budget);
  g_autofree LiftState *early = g_new0(LiftState, 1);
  while (trial->state->tick < 40000) {
    if (trial->state->tick == 5000)
      *early = *trial->state;
    lift_reel_watch(thinned, &trial->flight);
    lift_reel_watch(whole, &trial->flight);
    g_assert_true(lift_flight_step(&trial->flight));
    g_assert_cmpuint(lift_reel_get_size(thinned), <=, budget);
  }
  g_assert_cmpuint(lift_reel_get_size(whole), >, budget + 16000);
  g_autofree LiftPlayer *player = g_new0(LiftPlayer, 1);
  player->flight.terrain = trial->scenario->terrain;
  lift_player_leave(player, thinned, 5000);
  lift_assert_same_state(&player->flight.state, early);
  lift_player_clear(player);
}

/* In all that both still have of each signal. */
static void assert_same_record(const LiftRun *a, const LiftRun *b) {
  lift_assert_same_state(&a->end, &b->end);
  g_assert_cmpuint(a->events->len, ==, b->events->len);
  g_assert_cmpuint(lift_reel_get_size(a->reel), ==, lift_reel_get_size(b->reel));
  g_assert_cmpuint(lift_history_get_length(a->history), ==, a->end.tick + 1);
  g_assert_cmpuint(lift_history_get_length(b->history), ==, a->end.tick + 1);
  for (gint64 tick = 0; tick <= a->end.tick; tick += 61) {
    double from = (double)tick * a->end.step;
    for (int i = 0; i < a->signals->count; i++) {
      LiftSpan first = lift_history_span(a->history, i, from, from + 61 * a->end.step);
      LiftSpan second = lift_history_span(b->history, i, from, from + 61 * a->end.step);
      g_assert_cmpmem(&first, sizeof first, &second, sizeof second);
    }
  }
}

/* Every step is compared where the relay's first leg ends. */
static void test_a_run_has_every_signal_of_every_step(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("tour", GUSTS, "duration=36.001", NULL);
  g_autoptr(LiftRun) run = lift_run_fly(trial->scenario, 99, 2, NULL, NULL);
  g_autofree double *row = g_new(double, run->signals->count);
  g_assert_cmpuint(lift_history_get_length(run->history), ==, 36002);
  for (int tick = 0; tick <= 36001; tick += abs(tick - 32768) < 300 ? 1 : 7) {
    lift_flight_advance(&trial->flight, tick);
    lift_signals_sample(run->signals, trial->state, row);
    for (int i = 0; i < run->signals->count; i++)
      g_assert_cmpfloat(lift_history_value(run->history, i, tick * 1e-3), ==, (float)row[i]);
  }
}

/* These outlast the rows that are kept, or end unforeseen early or late in a leg. */
static void test_two_threads_fly_the_run_of_one(void) {
  static const struct {
    const char *source, *override;
    double length;
    gint64 most_ticks;
  } cases[] = {
      {"tour", "duration=70", 70, 70000},
      {"airplane", "initial={position: [0, 0, 20], attitude: [0, 30, 0]}", 20, 9999},
      {"airplane", "initial={position: [0, 0, 20], attitude: [0, 30, 0]}", 2.1, 2099},
      {"hover", "events=[{at: 1, set: {vehicle.inertia: [1e-9, 1e-9, 1e-9]}}]", 10, 4999},
      {"hover", "events=[{at: 9, set: {vehicle.inertia: [1e-9, 1e-9, 1e-9]}}]", 10, 9999},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftScenario) scenario = load(cases[i].source, cases[i].override);
    g_autoptr(LiftRun) alone = lift_run_fly(scenario, cases[i].length, 1, NULL, NULL);
    g_autoptr(LiftRun) shared = lift_run_fly(scenario, cases[i].length, 2, NULL, NULL);
    g_assert_cmpint(alone->end.tick, <=, cases[i].most_ticks);
    assert_same_record(alone, shared);
  }
}

static bool stop_at_share(double share, void *limit) {
  return share < *(const double *)limit;
}

static void test_a_run_can_be_stopped_anywhere(void) {
  g_autoptr(LiftScenario) scenario = load("hover", "duration=5");
  for (int tenths = 0; tenths <= 9; tenths += 3)
    g_assert_null(lift_run_fly(scenario, 99, 2, stop_at_share, &(double){tenths / 10.0}));
}

static void test_old_flight_is_flown_again_for_detail(void) {
  g_autoptr(LiftScenario) scenario = load("hover", "duration=70");
  g_autoptr(LiftRun) run = lift_run_fly(scenario, 70, 0, NULL, NULL);
  g_autoptr(LiftRun) young = lift_run_fly(scenario, 3, 0, NULL, NULL);
  g_assert_false(lift_history_has_row(run->history, 3000));
  int column = lift_signals_find(run->signals, "rate.p");
  const LiftHistory *detail = lift_run_focus(run, 1, 2)->history;
  for (int tick = 1000; tick <= 2000; tick++)
    g_assert_cmpfloat(lift_history_value(detail, column, tick * 1e-3), ==,
                      lift_history_value(young->history, column, tick * 1e-3));

  g_auto(LiftSampling) old = lift_run_sample(run, "rate.p", LIFT_FRAME_ENU, 2.9, 3, 1000);
  g_auto(LiftSampling) fresh = lift_run_sample(young, "rate.p", LIFT_FRAME_ENU, 2.9, 3, 1000);
  g_assert_cmpmem(old.values->data, 101 * sizeof(double), fresh.values->data,
                  (int)(fresh.values->len * sizeof(double)));
  g_assert_true(run->detail->history == detail);

  g_autoptr(LiftRun) branch = lift_run_branch(run, 3000);
  g_assert_cmpuint(lift_history_get_length(branch->history), ==, 3001);
  LiftSpan span = lift_history_span(branch->history, column, 0, 3);
  LiftSpan expected = lift_history_span(young->history, column, 0, 3);
  g_assert_true(span.low == expected.low && span.high == expected.high && span.low < span.high);
}

static void test_formulas_and_excerpts_have_every_step(void) {
  static const char speed[] = "hypot(velocity.x, velocity.y)";
  g_autoptr(LiftTrial) trial = lift_trial_new("tour", GUSTS, NULL);
  g_autoptr(LiftRun) run = lift_run_fly(trial->scenario, 4, 0, NULL, NULL);
  LiftCurve curve = lift_run_get_curve(run, speed, LIFT_FRAME_ENU);
  while (!lift_run_catch_up(run, 1000))
    ;
  g_auto(LiftSampling) sampling = lift_run_sample(run, speed, LIFT_FRAME_ENU, 3, 3.5, 1000);
  LiftRunExcerpt *excerpt =
      lift_run_excerpt_new(run, LIFT_WORDS("position.z"), LIFT_FRAME_NED, 3, 3.5);
  g_assert_true(lift_run_excerpt_write(excerpt, "range.csv", NULL));
  lift_run_excerpt_free(excerpt);
  g_autofree char *text = lift_folder_read("range.csv");
  g_autoptr(LiftSamples) table = lift_samples_new(text);
  g_assert_true(sampling.is_exact && sampling.values->len == 501 && table->row_count == 501);
  for (int i = 0; i <= 500; i++) {
    lift_flight_advance(&trial->flight, 3000 + i);
    double expected =
        hypot(lift_trial_read(trial, "velocity.x"), lift_trial_read(trial, "velocity.y"));
    lift_assert_near(g_array_index(sampling.values, double, i), expected, 1e-6);
    lift_assert_near(lift_history_value(curve.history, curve.column, 3 + i * 1e-3), expected, 1e-6);
    lift_assert_near(lift_samples_get(table, i, table->header[0]),
                     -lift_trial_read(trial, "position.z"), 1e-9);
  }
}

static void assert_difference(const LiftRun *run, const LiftRun *other, const char *expected) {
  g_autofree char *text = lift_run_describe_difference(run, other);
  g_assert_cmpstr(text, ==, expected);
}

static void test_the_label_says_what_differed(void) {
  g_auto(Flyer) first = take_off("hover");
  fly_to(&first, 600);
  g_auto(Flyer) second = branch_off(first.run, 500);
  assert_difference(second.run, first.run, NULL);
  act(&second, "hover", 0);
  assert_difference(second.run, first.run, "by hand from 0.5 s");
  assert_difference(first.run, second.run, "without the orders from 0.5 s on");

  g_autoptr(LiftScenario) scenario = load("hover", "vehicle.mass=2");
  g_autoptr(LiftRun) heavy = lift_run_fly(scenario, 0.1, 0, NULL, NULL);
  assert_difference(heavy, first.run, "Mass 2 kg, not 1.5 kg");
  g_autoptr(LiftScenario) dressed = load("hover", "vehicle.model=surveyor");
  g_autoptr(LiftRun) with_model = lift_run_fly(dressed, 0.1, 0, NULL, NULL);
  assert_difference(with_model, first.run, "Model surveyor, not none");

  lift_live_revise(first.live, scenario);
  fly_to(&first, 600);
  assert_difference(first.run, heavy, "Mass 1.5 kg, not 2 kg");
  fly_to(&first, 700);
  assert_difference(first.run, heavy, "Mass 1.5 kg, not 2 kg; only at first");
}

static void test_a_branch_keeps_its_signals_and_formulas(void) {
  g_auto(Flyer) first = take_off("hover");
  g_autoptr(LiftScenario) dressed = load("hover", "vehicle.model=surveyor");
  g_autoptr(LiftSignals) more = lift_signals_new(&dressed->setup);
  g_assert_cmpint(more->count, !=, first.run->signals->count);
  fly_to(&first, 10);
  lift_live_revise(first.live, dressed);
  fly_to(&first, 600);
  lift_run_get_curve(first.run, "2 * time", LIFT_FRAME_ENU);
  lift_run_catch_up(first.run, G_MAXINT64);

  lift_run_get_curve(first.run, "3 * time", LIFT_FRAME_ENU); /* which has yet to catch up */
  g_auto(Flyer) anew = branch_off(first.run, 0);
  fly_to(&anew, 600);
  assert_same_history(anew.run, first.run);

  g_auto(Flyer) second = branch_off(first.run, 500);
  const LiftHistory *doubled = lift_run_get_curve(second.run, "2 * time", LIFT_FRAME_ENU).history;
  lift_assert_near(lift_history_value(doubled, 0, 0.4), 0.8, 1e-6);
  fly_to(&second, 600);
  assert_same_history(second.run, first.run);
  lift_run_complete(second.run, doubled);
  lift_assert_near(lift_history_value(doubled, 0, 0.6), 1.2, 1e-6);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  for (const char *const *source =
           LIFT_WORDS("tour", "island", "mars-first-flight", "stick-flying");
       *source; source++) {
    g_autofree char *path = g_strconcat("/run/rewinding-repeats/", *source, NULL);
    g_test_add_data_func(path, *source, test_rewinding_and_resuming_repeat_the_flight);
  }
  g_test_add_func("/run/a-reel-keeps-to-its-budget",
                  test_a_reel_keeps_to_its_budget_and_stays_exact);
  g_test_add_func("/run/every-signal-of-every-step", test_a_run_has_every_signal_of_every_step);
  g_test_add_func("/run/two-threads-as-one", test_two_threads_fly_the_run_of_one);
  g_test_add_func("/run/stopping", test_a_run_can_be_stopped_anywhere);
  g_test_add_func("/run/old-flight-is-flown-again", test_old_flight_is_flown_again_for_detail);
  lift_folder_add_test("/run/formulas-and-excerpts", test_formulas_and_excerpts_have_every_step);
  g_test_add_func("/run/the-label-says-what-differed", test_the_label_says_what_differed);
  g_test_add_func("/run/a-branch-keeps-its-signals", test_a_branch_keeps_its_signals_and_formulas);
  return g_test_run();
}
