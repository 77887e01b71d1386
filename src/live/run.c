#include "live/run.h"

#include "base/crew.h"
#include "live/curves.h"
#include "live/relay.h"
#include "live/replay.h"
#include "log/open.h"

static LiftHistory *make_history(const LiftSignals *all, double step) {
  g_autofree double *periods = g_new(double, all->count);
  for (int i = 0; i < all->count; i++)
    periods[i] = all->list[i].period;
  return lift_history_new(all->count, periods, step);
}

LiftRun *lift_run_new(LiftScenario *scenario) {
  LiftRun *run = g_new0(LiftRun, 1);
  run->start = lift_scenario_ref(scenario);
  run->signals = lift_signals_new(&scenario->setup);
  run->history = make_history(run->signals, scenario->setup.step);
  run->reel = lift_reel_new(LIFT_REEL_BUDGET);
  run->events = g_array_new(FALSE, FALSE, sizeof(LiftEvent));
  run->cameras = lift_deeds_new();
  run->player.flight.terrain = scenario->terrain;
  run->end.step = scenario->setup.step;
  return run;
}

void lift_run_free(LiftRun *run) {
  g_clear_pointer(&run->detail, lift_run_free);
  g_clear_pointer(&run->glance, lift_run_free);
  g_clear_pointer(&run->derived, g_ptr_array_unref);
  g_clear_pointer(&run->cues, g_array_unref);
  g_clear_pointer(&run->log, lift_log_unref);
  lift_player_clear(&run->player);
  lift_course_clear(&run->course);
  g_ptr_array_unref(run->cameras);
  g_array_unref(run->events);
  lift_reel_free(run->reel);
  lift_history_free(run->history);
  lift_signals_free(run->signals);
  lift_scenario_unref(run->start);
  g_free(run->name);
  g_free(run);
}

void lift_run_extend(LiftRun *run, const LiftUpdate *update) {
  lift_history_append(run->history, (const double *)update->rows->data,
                      update->rows->len / run->signals->count);
  g_array_append_vals(run->events, update->events->data, update->events->len);
  lift_reel_move(run->reel, update->reel);
  lift_course_copy(&run->course, &update->course);
  run->end = update->state;
}

static void add_row(LiftRun *run, const LiftState *state, double *row) {
  lift_signals_sample(run->signals, state, row);
  lift_history_append(run->history, row, 1);
}

LiftRun *lift_run_fly(LiftScenario *scenario, double longest, int threads, LiftGoOnFunc go_on,
                      void *data) {
  g_autoptr(LiftRun) run = lift_run_new(scenario);
  g_autofree LiftFlight *flight = g_new(LiftFlight, 1);
  g_autofree double *row = g_new(double, run->signals->count);
  lift_flight_init(flight, scenario, lift_event_collect, run->events);
  add_row(run, &flight->state, row);
  if (!lift_relay_fly(run, flight, lift_tick_at(longest, scenario->setup.step),
                      lift_crew_count(threads), go_on, data))
    return NULL;
  lift_course_init(&run->course, scenario);
  run->end = flight->state;
  return g_steal_pointer(&run);
}

const LiftFlight *lift_run_recall(LiftRun *run, gint64 tick) {
  if (run->log)
    lift_replay_pose(run, tick, &run->player.flight.state);
  else
    lift_player_leave(&run->player, run->reel, tick);
  return &run->player.flight;
}

/* Brings a history that reaches up to `first` as far as `last`, by flying another run again. */
static void fly_rows(LiftRun *to, LiftRun *from, gint64 first, gint64 last) {
  g_autofree double *row = g_new(double, to->signals->count);
  for (gint64 tick = first; tick <= last; tick++) {
    lift_player_arrive(&from->player, from->reel, tick);
    add_row(to, &from->player.flight.state, row);
  }
}

LiftRun *lift_run_branch(LiftRun *run, gint64 tick) {
  LiftRun *branch = lift_run_new(run->start);
  lift_history_free(branch->history);
  branch->history = lift_history_copy_start(run->history, tick);
  fly_rows(branch, run, (gint64)lift_history_get_length(branch->history), tick);
  lift_reel_free(branch->reel);
  branch->reel = lift_reel_copy(run->reel, tick);

  branch->end = lift_run_recall(run, tick)->state;
  lift_course_recall(&branch->course, run->start, run->player.scenario,
                     lift_reel_get_deeds(branch->reel), tick);
  branch->course.flown.duration = run->course.flown.duration;
  lift_run_copy_curves(branch, run);
  for (guint i = 0; i < run->events->len; i++)
    if (g_array_index(run->events, LiftEvent, i).time <= lift_run_get_duration(branch))
      g_array_append_val(branch->events, g_array_index(run->events, LiftEvent, i));
  for (guint i = 0; i < run->cameras->len; i++)
    if (((const LiftDeed *)run->cameras->pdata[i])->tick <= tick)
      g_ptr_array_add(branch->cameras, g_atomic_rc_box_acquire(run->cameras->pdata[i]));
  return branch;
}

static bool has_rows(const LiftRun *run, gint64 first, gint64 last) {
  return run && lift_history_has_row(run->history, first) &&
         lift_history_has_row(run->history, last);
}

/* With a margin, so that a small move needs no new flight. */
static LiftRun *fly_stretch(LiftRun *run, gint64 first, gint64 last, LiftRun **kept) {
  if (has_rows(*kept, first, last))
    return *kept;
  gint64 margin = MIN((last - first) / 2, (LIFT_HISTORY_ROWS - 1 - (last - first)) / 2);
  first = MAX(first - margin, 0);
  g_clear_pointer(kept, lift_run_free);
  LiftRun *stretch = *kept = lift_run_new(run->start);
  lift_history_set_origin(stretch->history, first);
  fly_rows(stretch, run, first, MIN(last + margin, run->end.tick));
  stretch->end = run->player.flight.state;
  return stretch;
}

LiftRun *lift_run_focus(LiftRun *run, double from, double to) {
  double step = run->end.step;
  gint64 first = (gint64)CLAMP(floor(from / step), 0, (double)run->end.tick);
  gint64 last = (gint64)CLAMP(ceil(to / step), 0, (double)run->end.tick);
  if (isinf(to) || lift_history_has_row(run->history, first) || last - first >= LIFT_HISTORY_ROWS)
    return run;
  return fly_stretch(run, first, last, &run->detail);
}

const LiftRun *lift_run_glance(LiftRun *run, gint64 first, gint64 last) {
  if (first > last || has_rows(run, first, last))
    return run;
  return has_rows(run->detail, first, last) ? run->detail
                                            : fly_stretch(run, first, last, &run->glance);
}

void lift_run_note(LiftRun *run, const LiftCommand *command) {
  lift_deeds_add(run->cameras, command, &run->end);
}

static int compare_ticks(const void *a, const void *b) {
  gint64 first = (*(const LiftDeed *const *)a)->tick;
  gint64 second = (*(const LiftDeed *const *)b)->tick;
  return (first > second) - (first < second);
}

LiftTake *lift_run_dup_take(const LiftRun *run) {
  LiftTake *take =
      lift_take_new(run->start, run->course.scenario, lift_reel_get_deeds(run->reel), &run->end);
  for (guint i = 0; i < run->cameras->len; i++)
    g_ptr_array_add(take->deeds, g_atomic_rc_box_acquire(run->cameras->pdata[i]));
  g_ptr_array_sort(take->deeds, compare_ticks); /* which keeps the order within a tick */
  return take;
}

gboolean lift_run_check_output(const LiftRun *run, const char *path, GError **error) {
  return lift_scenario_check_output(run->start, path, error) &&
         (!run->log || lift_log_check_output(run->log, path, error));
}

LiftSummaryEvent lift_run_sum_up_event(const LiftEvent *event) {
  return (LiftSummaryEvent){event->time, lift_event_get_name(event), lift_event_get_source(event),
                            event->kind == LIFT_EVENT_COLLISION ? event->detail : NULL};
}
