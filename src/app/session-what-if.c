/* Flies a session's whole scenario again in the background, one draft at a time. */
#include "app/session-private.h"

#include "base/crew.h"

#include <gio/gio.h>

/* A flight that a newer draft overtakes may still finish within this time, or else a steady drag
 * would never see an answer. The run is shown as stale only once it has waited as long. */
static const gint64 patience = G_USEC_PER_SEC / 8;

/* In simulated s. */
static const double least_length = 20, most_length = 3600;

struct LiftWhatIf {
  LiftSession *session; /* NULL once it has lost interest */
  LiftScenario *scenario;
  double length;
  int threads;
  bool wants_ghost; /* of the run that its answer replaces */
  gint64 start_time;
  int is_overtaken; /* atomic */
  guint timer;
};

static bool go_on(double share G_GNUC_UNUSED, void *data) {
  LiftWhatIf *question = data;
  return !g_atomic_int_get(&question->is_overtaken) ||
         g_get_monotonic_time() - question->start_time < patience;
}

static void fly(GTask *task, void *object G_GNUC_UNUSED, void *data,
                GCancellable *cancellable G_GNUC_UNUSED) {
  LiftWhatIf *question = data;
  g_task_return_pointer(
      task, lift_run_fly(question->scenario, question->length, question->threads, go_on, question),
      (GDestroyNotify)lift_run_free);
}

/* A run that is only the start of the answer would hide behind it. */
static bool differs(const LiftRun *run, const LiftScenario *scenario) {
  return lift_reel_get_deeds(run->reel)->len > 0 || !lift_scenario_flies_like(run->start, scenario);
}

static void show_answer(LiftSession *self, LiftRun *run, bool wants_ghost) {
  double time = lift_state_get_time(lift_session_get_state(self));
  self->stale_time = g_get_monotonic_time() + patience;
  bool haunts = wants_ghost && differs(self->run, run->start);
  lift_session_replace_run_at(self, run, haunts ? LIFT_SUCCESSION_HAUNTS : LIFT_SUCCESSION_DROPS,
                              time);
  lift_session_tell_of_state(self);
}

static void start(LiftSession *self, int threads);

static void on_answered(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *data) {
  g_autofree LiftWhatIf *question = data;
  g_autoptr(LiftScenario) scenario = question->scenario;
  g_autoptr(LiftRun) run = g_task_propagate_pointer(G_TASK(result), NULL);
  LiftSession *self = question->session;
  if (!self)
    return;
  g_clear_handle_id(&question->timer, g_source_remove);
  self->question = NULL;
  self->is_rethinking = question->is_overtaken;
  self->wants_ghost |= question->wants_ghost && !run;
  /* Drawing this answer will keep the other cores busy, unless they are many. */
  if (self->is_rethinking)
    start(self, MAX(lift_crew_count(0) / 2, 1));
  if (run)
    show_answer(self, g_steal_pointer(&run), question->wants_ghost);
  if (self->is_leaving && !self->is_rethinking)
    lift_session_set_what_if(self, false);
}

static gboolean on_slow(void *data) {
  LiftWhatIf *question = data;
  question->timer = 0;
  lift_session_tell_of_state(question->session);
  return G_SOURCE_REMOVE;
}

/* Without an end of its own, it is as long as the run that it replaces. */
static void start(LiftSession *self, int threads) {
  double length =
      lift_scenario_has_end(self->scenario) ? most_length : lift_run_get_duration(self->run);
  LiftWhatIf *question = self->question = g_new(LiftWhatIf, 1);
  *question = (LiftWhatIf){self,
                           lift_scenario_ref(self->scenario),
                           CLAMP(length, least_length, most_length),
                           threads,
                           self->wants_ghost,
                           g_get_monotonic_time(),
                           FALSE,
                           g_timeout_add((guint)(patience / 1000) + 5, on_slow, question)};
  self->wants_ghost = false;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_answered, question);
  g_task_set_task_data(task, question, NULL);
  g_task_run_in_thread(task, fly);
}

void lift_session_ask_what_if(LiftSession *self, bool wants_ghost) {
  self->wants_ghost |= wants_ghost;
  if (!self->is_rethinking)
    self->stale_time = g_get_monotonic_time() + patience;
  self->is_rethinking = true;
  if (self->question)
    g_atomic_int_set(&self->question->is_overtaken, TRUE);
  else
    start(self, 0);
}

void lift_session_drop_what_if(LiftSession *self) {
  LiftWhatIf *question = g_steal_pointer(&self->question);
  self->is_rethinking = self->wants_ghost = false;
  if (!question)
    return;
  question->session = NULL;
  g_clear_handle_id(&question->timer, g_source_remove);
  g_atomic_int_set(&question->is_overtaken, TRUE);
}

void lift_session_set_what_if(LiftSession *self, bool is_on) {
  if (self->is_what_if == is_on || self->is_filmed)
    return;
  if (is_on && lift_session_refuses_for_log(self))
    return;
  self->is_what_if = is_on;
  self->is_leaving = false;
  if (is_on) {
    lift_session_set_playing(self, false);
    lift_session_halt(self);
    if (self->run->end.by_hand)
      lift_session_tell(self, _("What If flies the script alone. Your flight stays as a ghost."));
    lift_session_ask_what_if(self, differs(self->run, self->scenario));
  } else if (self->is_rethinking) {
    lift_session_drop_what_if(self);
    lift_live_revise(self->live, self->scenario);
  }
  g_object_notify(G_OBJECT(self), "what-if");
}

void lift_session_switch_what_if(LiftSession *self, bool is_on) {
  if (!is_on && self->is_rethinking && !self->is_leaving)
    self->is_leaving = true;
  else
    lift_session_set_what_if(self, is_on);
}

bool lift_session_is_what_if(LiftSession *self) {
  return self->is_what_if;
}

bool lift_session_is_stale(LiftSession *self) {
  return self->is_rethinking && g_get_monotonic_time() >= self->stale_time;
}
