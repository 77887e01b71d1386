/* A session whose run is a log. It has no worker, and always shows a moment of the past. */
#include "app/session-private.h"

#include "live/replay.h"

LiftLog *lift_session_get_log(LiftSession *self) {
  return self->run ? self->run->log : NULL;
}

void lift_session_redress(LiftSession *self) {
  LiftRun *run = lift_replay_new(self->run->log, self->scenario);
  lift_replay_set_shift(run, self->run->shift);
  run->name = g_steal_pointer(&self->run->name);
  run->is_pinned = self->run->is_pinned;
  self->run->is_pinned = false;
  lift_session_replace_run(self, run, LIFT_SUCCESSION_DROPS);
}

void lift_session_shift(LiftSession *self, LiftRun *run, double shift) {
  lift_replay_set_shift(run, shift);
  if (run == self->run)
    lift_session_show_moment(self, self->playhead);
  lift_session_runs_changed(self);
  lift_session_tell_of_state(self);
}

bool lift_session_refuses_for_log(LiftSession *self) {
  if (lift_session_get_log(self))
    lift_session_tell(self,
                      _("A log stays as it was flown. Use Fly This Log to try something else."));
  return lift_session_get_log(self) != NULL;
}
