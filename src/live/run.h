/* One flight from its start to as far as it has come: its signals' history, its events, and the
 * reel that can fly any part of it again. One thread at a time. */
#pragma once

#include "base/go-on.h"
#include "live/live.h"
#include "log/log.h"
#include "series/history.h"
#include "series/summary.h"

typedef struct LiftRun LiftRun;

struct LiftRun {
  LiftScenario *start;
  LiftSignals *signals;
  LiftHistory *history;
  LiftReel *reel;
  GArray *events;     /* LiftEvent */
  GPtrArray *cameras; /* the deeds that changed only how it is shown */
  LiftState end;
  LiftCourse course; /* at the end */

  /* A log (replay.h) has no reel, and its end is the stand-in's start with the last tick. */
  LiftLog *log; /* NULL for a flight of the simulation's */
  double shift;

  /* For its owner to set. */
  int number;
  char *name; /* may be NULL */
  bool is_pinned, is_hidden, is_foreign;

  /* For the files of this folder. */
  LiftPlayer player;
  GPtrArray *derived;       /* NULL until there are any */
  GArray *cues;             /* of a log */
  LiftRun *detail, *glance; /* of old stretches; may be NULL */
};

/* One that has not started, for the updates of a live flight. */
LiftRun *lift_run_new(LiftScenario *scenario);
void lift_run_extend(LiftRun *run, const LiftUpdate *update);
void lift_run_free(LiftRun *run);

/* Flies a scenario to its end or for so many seconds, or until it breaks down. NULL if it was
 * stopped. 0 threads are as many as help, and `go_on` may be NULL; relay.h says more. */
LiftRun *lift_run_fly(LiftScenario *scenario, double longest, int threads, LiftGoOnFunc go_on,
                      void *data);

/* The flight as it left an earlier tick than its last. It lasts until the run is next used. */
const LiftFlight *lift_run_recall(LiftRun *run, gint64 tick);

/* The same as a run of its own, which ends there. */
LiftRun *lift_run_branch(LiftRun *run, gint64 tick);

/* The run itself, or if that has forgotten the timing of a stretch short enough to fly again, one
 * with nothing but the signals and the history of that stretch. That lasts until the next call. */
LiftRun *lift_run_focus(LiftRun *run, double from, double to);

/* The same for at most LIFT_HISTORY_ROWS ticks, to be read at once. It leaves the focus as it is.
 */
const LiftRun *lift_run_glance(LiftRun *run, gint64 first, gint64 last);

/* Notes a command that changed only how the flight is shown, at its end. */
void lift_run_note(LiftRun *run, const LiftCommand *command);
LiftTake *lift_run_dup_take(const LiftRun *run);

/* Fails if writing to the path would replace a file that it comes from. */
gboolean lift_run_check_output(const LiftRun *run, const char *path, GError **error);

LiftSummaryEvent lift_run_sum_up_event(const LiftEvent *event);

static inline double lift_run_get_duration(const LiftRun *run) {
  return lift_state_get_time(&run->end);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftRun, lift_run_free)
