/* A flight on a worker thread, paced by the wall clock. The worker owns the state: commands reach
 * it through a queue, and what it flew comes back through a mailbox. The lock between the two is
 * held only to swap or copy, never during a step. All functions are for one other thread. */
#pragma once

#include "live/reel.h"
#include "sim/course.h"
#include "sim/signals.h"

/* The speeds that users are offered. */
#define LIFT_LEAST_SPEED 0.05
#define LIFT_MOST_SPEED 50.0

typedef struct LiftLive LiftLive;

/* What has happened since the last update. */
typedef struct {
  LiftState state; /* the latest */
  LiftCourse course;
  GArray *rows;   /* doubles: a row of signals for each step, the first for time 0 */
  GArray *events; /* LiftEvent */
  LiftReel *reel; /* what has been filmed; it is lost unless it is moved */
  bool playing;   /* it pauses by itself at the scenario's end and after an invalid state */
  bool ended;     /* it reached the scenario's end just now */
  bool behind;    /* the machine cannot keep up with the speed; the step stays as it is */
  bool settled;   /* the state shows all commands sent so far */
} LiftUpdate;

/* Called on the worker when an update should be taken even though no frame is being drawn. */
typedef void (*LiftWakeFunc)(void *data);

/* Starts paused. */
LiftLive *lift_live_new(LiftScenario *scenario, LiftWakeFunc wake, void *wake_data);
/* The same from a moment of a flight, whose row it does not give again. The signals are those of
 * the scenario that the flight began with. */
LiftLive *lift_live_resume(LiftScenario *first, const LiftState *state, const LiftCourse *course,
                           LiftWakeFunc wake, void *wake_data);
/* The worker has ended when this returns, which takes a millisecond or so. */
void lift_live_free(LiftLive *live);

/* The commands act together, before the next step. Parameters change only by a revision. */
void lift_live_send(LiftLive *live, const LiftCommand *commands, int count);

/* Flies on with as much of an edited scenario as can change in flight. */
void lift_live_revise(LiftLive *live, LiftScenario *scenario);

/* Simulated seconds in each real one; 0 pauses. */
void lift_live_set_speed(LiftLive *live, double speed);

/* Pauses, and then takes so many steps. */
void lift_live_step(LiftLive *live, int count);

/* The same, but returns only when all orders are done and the steps are taken, or as many as the
 * mailbox holds. */
void lift_live_await_steps(LiftLive *live, int count);

/* Valid until the next call. The worker waits while its mailbox is full, so take often. */
const LiftUpdate *lift_live_take(LiftLive *live);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftLive, lift_live_free)
