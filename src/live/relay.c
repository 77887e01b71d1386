#include "live/relay.h"

#include "base/crew.h"

#include <pthread.h>

enum {
  STRIDE = 256,                    /* steps between looks at the other thread */
  LEAST_LEG = 8 * STRIDE,          /* that is worth a thread */
  MOST_LEG = LIFT_HISTORY_ROWS / 2 /* so that the scout's rows take no place that is still needed */
};

/* Of a step that is recorded, over one that is not. */
static const double recording_cost = 1.5;

/* A stretch that is shared. The follower records up to the handover, and the scout after it. */
typedef struct {
  LiftRun *run;
  LiftFlight *scout, *follower;
  gint64 first, last;
  gint64 goal; /* of all legs */
  LiftGoOnFunc go_on;
  void *data;
  bool is_stopped, is_broken;

  pthread_mutex_t lock; /* of these two */
  gint64 claimed;       /* the follower is on its way there */
  gint64 handover;
} Leg;

static bool is_short_of(const LiftFlight *flight, gint64 tick) {
  return flight->state.tick < MIN(tick, flight->state.end_tick);
}

/* Returns the tick to go on to. */
static gint64 claim(Leg *leg) {
  pthread_mutex_lock(&leg->lock);
  gint64 claimed = leg->claimed = MIN(leg->follower->state.tick + STRIDE, leg->handover);
  pthread_mutex_unlock(&leg->lock);
  return claimed;
}

static void record(LiftRun *run, const LiftState *state, double *row) {
  lift_signals_sample(run->signals, state, row);
  lift_history_put_ahead(run->history, state->tick, row);
}

/* Counting its rows in one by one would have the cores fight over the history's count. */
static void follow(Leg *leg, double *row) {
  LiftFlight *flight = leg->follower;
  LiftRun *run = leg->run;
  for (gint64 claimed; is_short_of(flight, claimed = claim(leg));) {
    while (is_short_of(flight, claimed)) {
      if (!lift_flight_step(flight))
        return;
      record(run, &flight->state, row);
    }
    lift_history_catch_up(run->history, flight->state.tick + 1);
  }
}

/* By the pace that each has kept so far, which tells little in the first half. */
static bool leads_enough(const Leg *leg, gint64 tick) {
  double scouted = (double)(tick - leg->first);
  double followed = (double)(leg->claimed - leg->first);
  double left = (double)(leg->last - tick);
  return left <= scouted && left * recording_cost * followed <= (scouted - followed) * scouted;
}

static void look_back(Leg *leg) {
  gint64 tick = leg->scout->state.tick;
  double goal = (double)MIN(leg->goal, leg->scout->state.end_tick);
  leg->is_stopped = leg->go_on && !leg->go_on((double)tick / goal, leg->data);
  pthread_mutex_lock(&leg->lock);
  if (leg->is_stopped)
    leg->handover = leg->first;
  else if (tick < leg->handover && leads_enough(leg, tick))
    leg->handover = tick;
  pthread_mutex_unlock(&leg->lock);
}

static void scout(Leg *leg, double *row) {
  const LiftState *state = &leg->scout->state;
  while (is_short_of(leg->scout, leg->last)) {
    if (state->tick % STRIDE == 0)
      look_back(leg);
    if (leg->is_stopped)
      return;
    lift_reel_watch(leg->run->reel, leg->scout);
    leg->is_broken = !lift_flight_step(leg->scout);
    if (leg->is_broken)
      return;
    if (state->tick > leg->handover) /* which only this thread changes */
      record(leg->run, state, row);
  }
}

static void take_part(int part, void *data) {
  Leg *leg = data;
  g_autofree double *row = g_new(double, leg->run->signals->count);
  (part == 0 ? scout : follow)(leg, row);
}

static void fly_leg(Leg *leg, int threads) {
  const LiftState *state = &leg->scout->state;
  leg->claimed = leg->first = state->tick;
  leg->last = MIN(MIN(leg->goal, state->end_tick), leg->first + MOST_LEG);
  int parts = threads > 1 && leg->last - leg->first >= LEAST_LEG ? 2 : 1;
  g_autofree LiftFlight *follower = parts > 1 ? g_memdup2(leg->scout, sizeof *follower) : NULL;
  if (follower)
    follower->listener = NULL;
  leg->follower = follower;
  leg->handover = follower ? leg->last : leg->first;
  lift_history_expect(leg->run->history, leg->last);
  lift_crew_run(parts, parts, take_part, leg);
  if (!leg->is_stopped)
    lift_history_catch_up(leg->run->history, state->tick + 1);
}

bool lift_relay_fly(LiftRun *run, LiftFlight *flight, gint64 last, int threads, LiftGoOnFunc go_on,
                    void *data) {
  Leg leg = {
      run, flight, .goal = last, .go_on = go_on, .data = data, .lock = PTHREAD_MUTEX_INITIALIZER};
  while (is_short_of(flight, last) && !leg.is_stopped && !leg.is_broken)
    fly_leg(&leg, threads);
  pthread_mutex_destroy(&leg.lock);
  return !leg.is_stopped;
}
