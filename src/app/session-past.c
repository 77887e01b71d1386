/* A session's way through what its run has flown. */
#include "app/session-private.h"

void lift_session_halt(LiftSession *self) {
  lift_live_await_steps(self->live, 0);
  lift_session_take_update(self);
}

static void recall(LiftSession *self, gint64 tick) {
  const LiftFlight *flight = lift_run_recall(self->run, tick);
  LiftUpdate *moment = self->moment;
  /* Forms compare the draft with the latest course, but captions and phases are those of then. */
  if (!self->is_rewound)
    lift_course_clear(&moment->course);
  lift_course_copy(&moment->course, &self->run->course);
  lift_scenario_keep(&moment->course.scenario, (LiftScenario *)flight->scenario);
  moment->state = flight->state;
  moment->settled = true;
}

void lift_session_show_moment(LiftSession *self, double time) {
  if (!self->is_rewound && self->live)
    lift_session_halt(self);
  const LiftState *end = &self->run->end;
  self->playhead = CLAMP(time, 0, lift_state_get_time(end));
  gint64 tick = llround(self->playhead / end->step);
  bool is_past = tick < end->tick || self->run->log;
  if (is_past)
    recall(self, tick);
  self->is_rewound = is_past;
  if (!self->run->log)
    lift_signals_sample(self->run->signals, lift_session_get_state(self), self->row);
  if (tick == end->tick && self->playing && !self->is_filmed &&
      (end->tick == end->end_tick || self->is_what_if))
    lift_session_set_playing(self, false);
  lift_session_pace(self);
}

void lift_session_seek(LiftSession *self, double time) {
  if (self->is_filmed)
    return;
  lift_session_set_playing(self, false);
  lift_session_show_moment(self, time);
  lift_session_tell_of_state(self);
}

void lift_session_play_back(LiftSession *self) {
  double seconds = (double)(g_get_monotonic_time() - self->played_time) / G_USEC_PER_SEC;
  if (self->playing)
    lift_session_show_moment(self, self->playhead + self->speed * seconds);
}

bool lift_session_is_rewound(LiftSession *self) {
  return self->is_rewound;
}

void lift_session_fly_on(LiftSession *self) {
  if (self->is_rewound && !self->run->log)
    lift_session_replace_run(self, lift_run_branch(self->run, self->moment->state.tick),
                             LIFT_SUCCESSION_HAUNTS);
}
