#include "live/curves.h"

#include "live/replay.h"

enum {
  MOST_DERIVED = LIFT_MAX_CHARTS * (LIFT_MOST_FORMULAS + 4), /* with a quaternion in NED */
  ROWS_AT_A_TIME = 1024,
  LOG_DEPTH = 16 * LIFT_HISTORY_DEPTH, /* since a log is not flown again for a closer look */
};

typedef struct {
  char *text;
  LiftFrame frame;
  LiftFormula *formula;
  LiftHistory *history;
} Derived;

static void free_derived(void *data) {
  Derived *derived = data;
  lift_formula_free(derived->formula);
  lift_history_free(derived->history);
  g_free(derived->text);
  g_free(derived);
}

/* The one last asked for comes last. */
static Derived *get_derived(LiftRun *run, const char *text, LiftFrame frame) {
  run->derived = run->derived ? run->derived : g_ptr_array_new_with_free_func(free_derived);
  for (guint i = 0; i < run->derived->len; i++) {
    Derived *old = run->derived->pdata[i];
    if (old->frame == frame && g_str_equal(old->text, text)) {
      g_ptr_array_add(run->derived, g_ptr_array_steal_index(run->derived, i));
      return old;
    }
  }
  LiftFormula *formula = lift_formula_new(text, run->signals->list, run->signals->count, NULL);
  if (!formula)
    return NULL;
  if (run->derived->len == MOST_DERIVED)
    g_ptr_array_remove_index(run->derived, 0);
  Derived *derived = g_new(Derived, 1);
  *derived = (Derived){g_strdup(text), frame, formula,
                       lift_history_new_with_depth(1, (const double[]){0}, run->end.step,
                                                   run->log ? LOG_DEPTH : LIFT_HISTORY_DEPTH)};
  lift_history_set_origin(derived->history, lift_history_get_origin(run->history));
  g_ptr_array_add(run->derived, derived);
  return derived;
}

LiftCurve lift_run_get_curve(LiftRun *run, const char *quantity, LiftFrame frame) {
  int column = lift_signals_find(run->signals, quantity);
  const LiftSignal *signal = column < 0 ? NULL : &run->signals->list[column];
  if (signal && signal->maps[frame].second_scale == 0) {
    const LiftSignalMap *map = &signal->maps[frame];
    return (LiftCurve){run->history, map->column, map->scale, map->offset, signal};
  }
  const Derived *derived = get_derived(run, quantity, frame);
  return (LiftCurve){derived ? derived->history : NULL, 0, 1, 0, signal};
}

typedef struct {
  const LiftRun *run;
  double time;
} Moment;

static double read_history(int column, const void *data) {
  const Moment *moment = data;
  return lift_history_value(moment->run->history, column, moment->time);
}

double lift_run_read(const LiftRun *run, const LiftFormula *formula, LiftFrame frame, double time) {
  return lift_formula_evaluate(formula, frame, read_history, &(Moment){run, time});
}

static double read_player(int column, const void *data) {
  const LiftRun *run = data;
  return lift_signal_source_sample(run->signals->sources[column], &run->player.flight.state);
}

static double evaluate(LiftRun *run, const LiftFormula *formula, LiftFrame frame, gint64 tick) {
  if (lift_history_has_row(run->history, tick))
    return lift_run_read(run, formula, frame, (double)tick * run->end.step);
  lift_player_arrive(&run->player, run->reel, tick);
  return lift_formula_evaluate(formula, frame, read_player, run);
}

static bool fill(LiftRun *run, const Derived *derived, gint64 start, gint64 longest) {
  gint64 end = (gint64)lift_history_get_length(run->history);
  for (gint64 tick = (gint64)lift_history_get_length(derived->history); tick < end; tick++) {
    double value = evaluate(run, derived->formula, derived->frame, tick);
    lift_history_append(derived->history, &value, 1);
    if (tick % ROWS_AT_A_TIME == 0 && g_get_monotonic_time() - start > longest)
      return false;
  }
  return true;
}

static guint count_derived(const LiftRun *run) {
  return run && run->derived ? run->derived->len : 0;
}

bool lift_run_catch_up(LiftRun *run, gint64 longest) {
  gint64 start = g_get_monotonic_time();
  for (guint i = count_derived(run); i > 0; i--)
    if (!fill(run, run->derived->pdata[i - 1], start, longest))
      return false;
  return true;
}

void lift_run_complete(LiftRun *run, const LiftHistory *history) {
  for (; run; run = run->detail)
    for (guint i = 0; i < count_derived(run); i++)
      if (((const Derived *)run->derived->pdata[i])->history == history)
        fill(run, run->derived->pdata[i], 0, G_MAXINT64);
}

void lift_run_copy_curves(LiftRun *branch, const LiftRun *run) {
  for (guint i = 0; i < count_derived(run); i++) {
    const Derived *old = run->derived->pdata[i];
    Derived *copy = get_derived(branch, old->text, old->frame);
    lift_history_free(copy->history);
    copy->history = lift_history_copy_start(old->history, branch->end.tick);
  }
}
