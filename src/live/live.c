#include "live/live.h"

#include "live/pace.h"

#include <pthread.h>

enum {
  STEPS_IN_A_SLICE = 1000, /* between looks at the queue */
  MOST_ROWS = 16384,       /* in the mailbox */
  SHORTEST_SLEEP = 3000,   /* µs */
};

/* What the two threads share, under the lock. */
typedef struct {
  GArray *commands;
  LiftScenario *revision; /* the newest that the worker has not taken */
  double speed;
  gint64 steps_wanted;
  bool quit;
  bool asked;            /* for something, since the worker last looked */
  bool commands_in_hand; /* the worker has taken some, and not yet shown their effect */
  bool is_flying;        /* the worker is at work, without the lock */
  LiftUpdate mailbox;
} Shared;

/* What only the worker touches. */
typedef struct {
  LiftFlight flight;
  LiftCourse course;
  LiftPace pace;
  GArray *commands;
  GArray *rows, *events;
  LiftReel *reel;
} Worker;

struct LiftLive {
  LiftSignals *signals;
  LiftWakeFunc wake;
  void *wake_data;
  GThread *thread;

  pthread_mutex_t lock; /* not GLib's, which the thread sanitizer cannot see */
  pthread_cond_t changed, published;
  Shared shared;
  Worker worker;
  LiftUpdate taken;
};

static void swap(GArray **a, GArray **b) {
  GArray *first = *a;
  *a = *b;
  *b = first;
}

static void move_items(GArray *to, GArray *from) {
  g_array_append_vals(to, from->data, from->len);
  g_array_set_size(from, 0);
}

static void sample(LiftLive *live) {
  GArray *rows = live->worker.rows;
  guint end = rows->len;
  g_array_set_size(rows, end + live->signals->count);
  lift_signals_sample(live->signals, &live->worker.flight.state, &g_array_index(rows, double, end));
}

/* Without the lock. Returns false if the flight came to a stop by itself. */
static bool fly(LiftLive *live, LiftScenario *revision, gint64 steps) {
  Worker *worker = &live->worker;
  if (revision) {
    lift_course_revise(&worker->course, &worker->flight, revision);
    lift_reel_cut(worker->reel);
  }
  if (worker->commands->len > 0)
    lift_flight_command(&worker->flight, (const LiftCommand *)worker->commands->data,
                        (int)worker->commands->len);
  g_array_set_size(worker->commands, 0);

  for (gint64 i = 0; i < steps; i++) {
    lift_reel_watch(worker->reel, &worker->flight);
    if (!lift_flight_step(&worker->flight)) {
      lift_reel_cut(worker->reel);
      return false;
    }
    sample(live);
    if (worker->flight.state.tick == worker->flight.state.end_tick)
      return false;
  }
  return true;
}

static int count_rows(const LiftLive *live) {
  return (int)live->shared.mailbox.rows->len / live->signals->count;
}

static void publish(LiftLive *live) {
  LiftUpdate *mailbox = &live->shared.mailbox;
  mailbox->state = live->worker.flight.state;
  lift_course_copy(&mailbox->course, &live->worker.course);
  move_items(mailbox->rows, live->worker.rows);
  move_items(mailbox->events, live->worker.events);
  lift_reel_move(mailbox->reel, live->worker.reel);
  live->shared.commands_in_hand = live->shared.is_flying = false;
  pthread_cond_signal(&live->published);
}

static bool has_orders(const Shared *shared) {
  return shared->commands->len > 0 || shared->revision;
}

/* Does one slice of work, if there is any, and returns whether more is waiting. */
static bool work(LiftLive *live, gint64 now) {
  Shared *shared = &live->shared;
  Worker *worker = &live->worker;
  const LiftState *state = &worker->flight.state;
  lift_pace_set_rate(&worker->pace, shared->speed / state->step / G_USEC_PER_SEC, now, state->tick);
  gint64 steps = shared->speed > 0
                     ? lift_pace_find_due(&worker->pace, now, state->tick) - state->tick
                     : shared->steps_wanted;
  steps = count_rows(live) < MOST_ROWS ? CLAMP(steps, 0, STEPS_IN_A_SLICE) : 0;
  if (steps == 0 && !has_orders(shared))
    return false;

  shared->steps_wanted = MAX(shared->steps_wanted - steps, 0);
  shared->commands_in_hand = has_orders(shared);
  shared->is_flying = true;
  g_autoptr(LiftScenario) revision = g_steal_pointer(&shared->revision);
  swap(&shared->commands, &worker->commands);
  pthread_mutex_unlock(&live->lock);
  bool goes_on = fly(live, revision, steps);
  pthread_mutex_lock(&live->lock);

  publish(live);
  shared->mailbox.behind = lift_pace_is_behind(&worker->pace, now);
  if (!goes_on) {
    shared->speed = 0;
    shared->steps_wanted = 0;
    shared->mailbox.ended = state->tick == state->end_tick;
  }
  if (shared->speed == 0 || count_rows(live) > MOST_ROWS / 2)
    live->wake(live->wake_data);
  return steps == STEPS_IN_A_SLICE;
}

static void rest(LiftLive *live, gint64 now) {
  const Shared *shared = &live->shared;
  const LiftPace *pace = &live->worker.pace;
  if (shared->speed == 0 || count_rows(live) >= MOST_ROWS) {
    pthread_cond_wait(&live->changed, &live->lock);
    return;
  }
  gint64 next = lift_pace_find_next_time(pace, live->worker.flight.state.tick);
  next = MAX(next, now + SHORTEST_SLEEP);
  struct timespec until = {next / G_USEC_PER_SEC, next % G_USEC_PER_SEC * 1000};
  pthread_cond_timedwait(&live->changed, &live->lock, &until);
}

static void *run_worker(void *data) {
  LiftLive *live = data;
  pthread_mutex_lock(&live->lock);
  while (!live->shared.quit) {
    gint64 now = g_get_monotonic_time();
    live->shared.asked = false;
    if (!work(live, now) && !live->shared.asked)
      rest(live, now);
  }
  pthread_mutex_unlock(&live->lock);
  return NULL;
}

static void init_arrays(GArray **rows, GArray **events) {
  *rows = g_array_new(FALSE, FALSE, sizeof(double));
  *events = g_array_new(FALSE, FALSE, sizeof(LiftEvent));
}

static LiftLive *prepare(const LiftScenario *scenario, LiftWakeFunc wake, void *wake_data) {
  LiftLive *live = g_new0(LiftLive, 1);
  live->signals = lift_signals_new(&scenario->setup);
  live->wake = wake;
  live->wake_data = wake_data;
  pthread_mutex_init(&live->lock, NULL);
  pthread_condattr_t on_glibs_clock;
  pthread_condattr_init(&on_glibs_clock);
  pthread_condattr_setclock(&on_glibs_clock, CLOCK_MONOTONIC);
  pthread_cond_init(&live->changed, &on_glibs_clock);
  pthread_cond_init(&live->published, NULL);
  pthread_condattr_destroy(&on_glibs_clock);

  Worker *worker = &live->worker;
  live->shared.commands = g_array_new(FALSE, FALSE, sizeof(LiftCommand));
  worker->commands = g_array_new(FALSE, FALSE, sizeof(LiftCommand));
  init_arrays(&worker->rows, &worker->events);
  init_arrays(&live->shared.mailbox.rows, &live->shared.mailbox.events);
  init_arrays(&live->taken.rows, &live->taken.events);
  worker->reel = lift_reel_new(LIFT_REEL_BUDGET);
  live->shared.mailbox.reel = lift_reel_new(LIFT_REEL_BUDGET);
  live->taken.reel = lift_reel_new(LIFT_REEL_BUDGET);
  return live;
}

static LiftLive *start(LiftLive *live) {
  live->worker.flight.deeds = lift_reel_get_deeds(live->worker.reel);
  publish(live);
  live->thread = g_thread_new("simulation", run_worker, live);
  return live;
}

LiftLive *lift_live_new(LiftScenario *scenario, LiftWakeFunc wake, void *wake_data) {
  LiftLive *live = prepare(scenario, wake, wake_data);
  lift_flight_init(&live->worker.flight, scenario, lift_event_collect, live->worker.events);
  lift_course_init(&live->worker.course, scenario);
  sample(live);
  return start(live);
}

LiftLive *lift_live_resume(LiftScenario *first, const LiftState *state, const LiftCourse *course,
                           LiftWakeFunc wake, void *wake_data) {
  LiftLive *live = prepare(first, wake, wake_data);
  Worker *worker = &live->worker;
  lift_course_copy(&worker->course, course);
  worker->flight = (LiftFlight){
      course->scenario, course->terrain, lift_event_collect, worker->events, NULL, *state};
  return start(live);
}

static void unlock_and_tell(LiftLive *live) {
  live->shared.asked = true;
  pthread_cond_signal(&live->changed);
  pthread_mutex_unlock(&live->lock);
}

void lift_live_free(LiftLive *live) {
  pthread_mutex_lock(&live->lock);
  live->shared.quit = true;
  unlock_and_tell(live);
  g_thread_join(live->thread);

  GArray *arrays[] = {live->shared.commands, live->shared.mailbox.rows, live->shared.mailbox.events,
                      live->worker.commands, live->worker.rows,         live->worker.events,
                      live->taken.rows,      live->taken.events};
  for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_array_unref(arrays[i]);
  lift_reel_free(live->worker.reel);
  lift_reel_free(live->shared.mailbox.reel);
  lift_reel_free(live->taken.reel);
  pthread_cond_destroy(&live->published);
  pthread_cond_destroy(&live->changed);
  pthread_mutex_destroy(&live->lock);
  lift_signals_free(live->signals);
  lift_course_clear(&live->worker.course);
  lift_scenario_keep(&live->shared.revision, NULL);
  lift_course_clear(&live->shared.mailbox.course);
  lift_course_clear(&live->taken.course);
  g_free(live);
}

void lift_live_send(LiftLive *live, const LiftCommand *commands, int count) {
  for (int i = 0; i < count; i++)
    g_return_if_fail(commands[i].kind != LIFT_COMMAND_SET);
  pthread_mutex_lock(&live->lock);
  g_array_append_vals(live->shared.commands, commands, count);
  unlock_and_tell(live);
}

void lift_live_revise(LiftLive *live, LiftScenario *scenario) {
  pthread_mutex_lock(&live->lock);
  lift_scenario_keep(&live->shared.revision, scenario);
  unlock_and_tell(live);
}

void lift_live_set_speed(LiftLive *live, double speed) {
  pthread_mutex_lock(&live->lock);
  live->shared.speed = speed;
  live->shared.steps_wanted = 0;
  unlock_and_tell(live);
}

void lift_live_step(LiftLive *live, int count) {
  pthread_mutex_lock(&live->lock);
  live->shared.speed = 0;
  live->shared.steps_wanted += count;
  unlock_and_tell(live);
}

void lift_live_await_steps(LiftLive *live, int count) {
  Shared *shared = &live->shared;
  lift_live_step(live, count);
  pthread_mutex_lock(&live->lock);
  while (shared->is_flying || has_orders(shared) ||
         (shared->steps_wanted > 0 && count_rows(live) < MOST_ROWS))
    pthread_cond_wait(&live->published, &live->lock);
  shared->steps_wanted = 0;
  pthread_mutex_unlock(&live->lock);
}

const LiftUpdate *lift_live_take(LiftLive *live) {
  Shared *shared = &live->shared;
  LiftUpdate *taken = &live->taken;
  g_array_set_size(taken->rows, 0);
  g_array_set_size(taken->events, 0);
  lift_reel_free(taken->reel);
  taken->reel = lift_reel_new(LIFT_REEL_BUDGET);

  pthread_mutex_lock(&live->lock);
  bool was_full = count_rows(live) >= MOST_ROWS;
  swap(&taken->rows, &shared->mailbox.rows);
  swap(&taken->events, &shared->mailbox.events);
  lift_reel_move(taken->reel, shared->mailbox.reel);
  taken->state = shared->mailbox.state;
  lift_course_copy(&taken->course, &shared->mailbox.course);
  taken->playing = shared->speed > 0;
  taken->ended = shared->mailbox.ended;
  taken->behind = shared->mailbox.behind && taken->playing;
  taken->settled = !has_orders(shared) && !shared->commands_in_hand;
  shared->mailbox.ended = false;
  if (was_full)
    unlock_and_tell(live);
  else
    pthread_mutex_unlock(&live->lock);
  return taken;
}
