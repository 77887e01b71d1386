#include "app/session-private.h"

#include "app/alarm.h"
#include "base/error.h"
#include "base/number.h"
#include "live/replay.h"
#include "sim/change.h"
#include "sim/layers.h"

static const gint64 readout_period = G_USEC_PER_SEC / 10;

G_DEFINE_FINAL_TYPE(LiftSession, lift_session, G_TYPE_OBJECT)

enum {
  PROP_PLAYING = 1,
  PROP_SPEED,
  PROP_NED,
  PROP_WHAT_IF,
  PROP_COUNT
};

enum {
  OPENED,
  EDITED,
  REVISED,
  STARTED,
  RUNS_CHANGED,
  ADVANCED,
  READOUT,
  ORDERED,
  NOTICE,
  SIGNAL_COUNT
};

static GParamSpec *properties[PROP_COUNT];
static guint signals[SIGNAL_COUNT];

void lift_session_take_update(LiftSession *self) {
  if (!self->live)
    return;
  int columns = self->run->signals->count;
  self->update = lift_live_take(self->live);
  lift_run_extend(self->run, self->update);
  const GArray *rows = self->update->rows;
  if (rows->len > 0)
    memcpy(self->row, &g_array_index(rows, double, rows->len - columns), columns * sizeof(double));
}

static void tell_of_events(LiftSession *self) {
  if (!self->live)
    return;
  const GArray *events = self->update->events;
  bool has_failed = false; /* which says more than that the scenario has ended */
  for (guint i = 0; i < events->len; i++) {
    const LiftEvent *event = &g_array_index(events, LiftEvent, i);
    g_autofree char *message = lift_event_dup_message(event);
    bool fails = event->kind == LIFT_EVENT_CRASH || event->kind == LIFT_EVENT_INVALID_STATE;
    if (message)
      g_signal_emit(self, signals[NOTICE], 0, message, fails);
    has_failed |= fails;
  }
  if (self->update->ended && !has_failed && !self->is_filmed)
    g_signal_emit(self, signals[NOTICE], 0, _("The scenario has ended. Play flies on."), TRUE);
}

void lift_session_tell_of_state(LiftSession *self) {
  gint64 now = g_get_monotonic_time();
  g_signal_emit(self, signals[ADVANCED], 0);
  if (self->playing && !self->is_filmed && now < self->next_readout)
    return;
  self->next_readout = now + readout_period;
  g_signal_emit(self, signals[READOUT], 0);
  const LiftUpdate *update = lift_session_get_update(self);
  if (update->settled && self->told_revision != update->state.revision) {
    self->told_revision = update->state.revision;
    g_signal_emit(self, signals[REVISED], 0);
  }
}

void lift_session_poll(LiftSession *self) {
  if (self->is_filmed)
    return;
  lift_session_take_update(self);
  if (self->is_rewound) {
    lift_session_play_back(self);
  } else if (self->playing != self->update->playing) {
    self->playing = self->update->playing;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PLAYING]);
  }
  tell_of_events(self);
  lift_session_tell_of_state(self);
}

static gboolean on_woken(void *self) {
  lift_session_poll(self);
  return G_SOURCE_CONTINUE;
}

void lift_session_pace(LiftSession *self) {
  bool flies = self->playing && !self->is_filmed && !self->is_rewound;
  self->played_time = g_get_monotonic_time();
  if (self->live)
    lift_live_set_speed(self->live, flies ? self->speed : 0);
}

static void fly_from_end(LiftSession *self, bool is_new) {
  LiftRun *run = self->run;
  self->live =
      is_new ? lift_live_new(run->start, lift_alarm_ring, self->wake)
             : lift_live_resume(run->start, &run->end, &run->course, lift_alarm_ring, self->wake);
  self->row = g_renew(double, self->row, run->signals->count);
  self->is_rewound = false;
  lift_session_take_update(self);
  lift_signals_sample(run->signals, &run->end, self->row);
  if (run->course.revision != self->scenario)
    lift_live_revise(self->live, self->scenario);
}

void lift_session_replace_run_at(LiftSession *self, LiftRun *run, LiftSuccession succession,
                                 double time) {
  /* Panels may hold on to the old flight until they have heard of the new one. */
  g_autoptr(LiftLive) old_live G_GNUC_UNUSED = self->live;
  g_autoptr(GPtrArray) gone = g_ptr_array_new_with_free_func((GDestroyNotify)lift_run_free);
  bool is_new = lift_history_get_length(run->history) == 0;
  bool is_other = is_new || run->log || self->run->log ||
                  !lift_signals_have_same_names(&run->start->setup, &self->run->start->setup) ||
                  !lift_change_keeps_build(&run->end.system, &self->run->end.system) ||
                  run->start->terrain != self->run->start->terrain;
  if (self->live)
    lift_session_halt(self);
  const LiftRun *old_run = self->run;
  lift_session_retire(self, succession, gone);
  if (succession == LIFT_SUCCESSION_DROPS && g_ptr_array_find(gone, old_run, NULL))
    run->number = old_run->number;

  self->run = run;
  run->number = run->number ? run->number : ++self->run_count;
  self->live = NULL;
  self->next_readout = 0;
  self->told_revision = -1;
  if (!run->log)
    fly_from_end(self, is_new);
  if (isfinite(time))
    lift_session_show_moment(self, time);
  if (is_other)
    g_signal_emit(self, signals[STARTED], 0);
  g_signal_emit(self, signals[RUNS_CHANGED], 0);
  lift_session_pace(self);
  lift_alarm_ring(self->wake);
}

void lift_session_replace_run(LiftSession *self, LiftRun *run, LiftSuccession succession) {
  lift_session_replace_run_at(self, run, succession, run->log ? self->playhead : (double)INFINITY);
}

void lift_session_restart(LiftSession *self) {
  if (self->is_what_if || self->run->log)
    lift_session_seek(self, 0);
  else
    lift_session_replace_run(self, lift_run_new(self->scenario), LIFT_SUCCESSION_HAUNTS);
}

static void tell_of_edit(LiftSession *self) {
  self->told_revision = -1;
  g_signal_emit(self, signals[EDITED], 0);
  g_signal_emit(self, signals[REVISED], 0);
}

void lift_session_open(LiftSession *self, LiftDraft *draft, LiftLog *log) {
  g_autoptr(LiftDraft) old_draft G_GNUC_UNUSED = self->draft;
  self->draft = draft;
  lift_session_set_what_if(self, false);
  lift_scenario_keep(&self->scenario, lift_draft_get_scenario(draft));
  self->playhead = 0;
  lift_session_replace_run(
      self, log ? lift_replay_new(log, self->scenario) : lift_run_new(self->scenario),
      LIFT_SUCCESSION_CLEARS);
  g_signal_emit(self, signals[OPENED], 0);
  tell_of_edit(self);
}

void lift_session_set_playing(LiftSession *self, bool playing) {
  if (self->playing == playing)
    return;
  if (playing && lift_session_get_log(self) && self->moment->state.tick == self->run->end.tick)
    self->playhead = 0;
  self->playing = playing;
  lift_session_pace(self);
  lift_alarm_ring(self->wake);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PLAYING]);
}

void lift_session_step(LiftSession *self, double seconds) {
  lift_session_set_playing(self, false);
  const LiftState *state = lift_session_get_state(self);
  int count = MAX((int)lift_tick_at(fabs(seconds), state->step), 1);
  if (self->is_rewound || signbit(seconds))
    lift_session_seek(self,
                      (double)(state->tick + (signbit(seconds) ? -count : count)) * state->step);
  else
    lift_live_step(self->live, count);
}

void lift_session_start_filming(LiftSession *self) {
  self->is_filmed = true;
  lift_session_set_playing(self, true);
}

static gboolean check_events(LiftSession *self, GError **error) {
  const GArray *events = self->update->events;
  for (guint i = 0; i < events->len; i++) {
    const LiftEvent *event = &g_array_index(events, LiftEvent, i);
    g_autofree char *message =
        event->kind == LIFT_EVENT_INVALID_STATE ? lift_event_dup_message(event) : NULL;
    if (message)
      return lift_fail(error, LIFT_ERROR_FAILED, _("at %s s: %s"),
                       lift_number_text(event->time).text, message);
  }
  return TRUE;
}

gboolean lift_session_fly_to(LiftSession *self, gint64 tick, GError **error) {
  if (self->run->log)
    lift_session_show_moment(self, (double)tick * self->run->end.step);
  while (self->live && self->update->state.tick < tick) {
    lift_live_await_steps(self->live, (int)MIN(tick - self->update->state.tick, G_MAXINT));
    lift_session_take_update(self);
    tell_of_events(self);
    if (!check_events(self, error))
      return FALSE;
  }
  lift_session_tell_of_state(self);
  return TRUE;
}

void lift_session_note(LiftSession *self, const LiftCommand *command) {
  lift_run_note(self->run, command);
}

LiftTake *lift_session_dup_take(LiftSession *self) {
  return lift_run_dup_take(self->run);
}

static bool overrules_stick(const LiftCommand *command) {
  return lift_command_flies(command) ? command->kind != LIFT_COMMAND_STICK
                                     : command->kind == LIFT_COMMAND_RESUME;
}

void lift_session_send(LiftSession *self, const LiftCommand *commands, int count) {
  if (self->is_filmed || lift_session_refuses_for_log(self))
    return;
  lift_session_set_what_if(self, false);
  lift_session_fly_on(self);
  bool is_order = false;
  for (int i = 0; i < count; i++)
    is_order |= overrules_stick(&commands[i]);
  if (is_order)
    g_signal_emit(self, signals[ORDERED], 0);
  lift_live_send(self->live, commands, count);
}

/* Another vehicle altogether is a new flight, not a change to this one. */
static bool swaps_vehicle(const LiftScenario *before, const LiftScenario *after) {
  const LiftHeir *heir = lift_heir_find("vehicle.base");
  return !lift_node_equal(lift_heir_find_base(heir, before->root),
                          lift_heir_find_base(heir, after->root)) &&
         !lift_section_equal(&lift_vehicle_section, &before->setup.system.vehicle,
                             &after->setup.system.vehicle);
}

static void revise_flight(LiftSession *self, LiftScenario *scenario, bool continues) {
  lift_session_take_update(self);
  tell_of_events(self);
  bool flies_alike = lift_scenario_flies_like(self->scenario, scenario);
  bool is_untouched =
      !self->playing && self->update->state.tick == 0 && !self->update->state.by_hand;
  bool restarts = is_untouched || swaps_vehicle(self->scenario, scenario);
  lift_scenario_keep(&self->scenario, scenario);
  if (self->is_what_if && !flies_alike)
    lift_session_ask_what_if(self, !continues);
  else if (restarts && !self->is_what_if)
    lift_session_restart(self);
  else if (self->is_rewound && !flies_alike)
    lift_session_fly_on(self);
  else if (!self->is_rethinking)
    lift_live_revise(self->live, scenario);
  if (!self->is_rethinking) /* or else the old answer would be drawn again, and delay the new */
    lift_alarm_ring(self->wake);
}

static void follow_draft(LiftSession *self, bool continues) {
  LiftScenario *scenario = lift_draft_get_scenario(self->draft);
  if (self->run->log) {
    lift_scenario_keep(&self->scenario, scenario);
    lift_session_redress(self);
  } else {
    revise_flight(self, scenario, continues);
  }
  tell_of_edit(self);
}

void lift_session_draft_changed(LiftSession *self) {
  follow_draft(self, false);
}

gboolean lift_session_edit(LiftSession *self, const LiftEdit *edits, int count, bool continues,
                           GError **error) {
  if (!lift_draft_edit(self->draft, edits, count, continues, error))
    return FALSE;
  follow_draft(self, continues);
  return TRUE;
}

void lift_session_tell(LiftSession *self, const char *message) {
  g_signal_emit(self, signals[NOTICE], 0, message, FALSE);
}

LiftDraft *lift_session_get_draft(LiftSession *self) {
  return self->draft;
}

LiftScenario *lift_session_get_scenario(LiftSession *self) {
  return self->scenario;
}

const LiftSignals *lift_session_get_signals(LiftSession *self) {
  return self->run->signals;
}

const LiftHistory *lift_session_get_history(LiftSession *self) {
  return self->run->history;
}

const LiftUpdate *lift_session_get_update(LiftSession *self) {
  return self->is_rewound ? self->moment : self->update;
}

const LiftState *lift_session_get_state(LiftSession *self) {
  return &lift_session_get_update(self)->state;
}

double lift_session_read(LiftSession *self, const char *name) {
  return lift_session_read_in(self, name, self->frame);
}

double lift_session_read_in(LiftSession *self, const char *name, LiftFrame frame) {
  const LiftSignals *all = lift_session_get_signals(self);
  int column = lift_signals_find(all, name);
  if (column < 0 || !self->run->log)
    return column < 0 ? (double)NAN : lift_signal_read(&all->list[column], self->row, frame);
  const LiftSignalMap *map = &all->list[column].maps[frame];
  double time = lift_state_get_time(lift_session_get_state(self));
  return lift_signal_combine(&all->list[column], frame,
                             lift_history_value(self->run->history, map->column, time),
                             lift_history_value(self->run->history, map->second_column, time));
}

const char *lift_session_get_phase(LiftSession *self) {
  const LiftUpdate *update = lift_session_get_update(self);
  int phase = update->state.plan.phase;
  if (self->run->log)
    return g_intern_string(lift_replay_get_mode(self->run, lift_state_get_time(&update->state)));
  return phase < 0 ? NULL : update->course.scenario->plan->phases[phase].name;
}

bool lift_session_is_playing(LiftSession *self) {
  return self->playing;
}

bool lift_session_is_held(LiftSession *self) {
  const LiftState *state = lift_session_get_state(self);
  return !self->playing && state->tick != state->end_tick;
}

bool lift_session_is_filmed(LiftSession *self) {
  return self->is_filmed;
}

double lift_session_get_speed(LiftSession *self) {
  return self->speed;
}

LiftFrame lift_session_get_frame(LiftSession *self) {
  return self->frame;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED) {
  LiftSession *self = LIFT_SESSION(object);
  if (id == PROP_SPEED)
    g_value_set_double(value, self->speed);
  else if (id == PROP_WHAT_IF)
    g_value_set_boolean(value, self->is_what_if);
  else
    g_value_set_boolean(value, id == PROP_NED ? self->frame == LIFT_FRAME_NED : self->playing);
}

static void set_property(GObject *object, guint id, const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED) {
  LiftSession *self = LIFT_SESSION(object);
  if (id == PROP_PLAYING) {
    lift_session_set_playing(self, g_value_get_boolean(value));
  } else if (id == PROP_WHAT_IF) {
    lift_session_switch_what_if(self, g_value_get_boolean(value));
  } else if (id == PROP_SPEED) {
    lift_session_poll(self); /* the worker may just have paused */
    self->speed = g_value_get_double(value);
    lift_session_pace(self);
  } else {
    self->frame = g_value_get_boolean(value) ? LIFT_FRAME_NED : LIFT_FRAME_ENU;
    lift_alarm_ring(self->wake);
  }
}

static void finalize(GObject *object) {
  LiftSession *self = LIFT_SESSION(object);
  g_clear_pointer(&self->live, lift_live_free);
  lift_alarm_free(self->wake);
  lift_session_drop_what_if(self);
  lift_run_free(self->run);
  g_ptr_array_unref(self->ghosts);
  lift_course_clear(&self->moment->course);
  g_free(self->moment);
  lift_scenario_unref(self->scenario);
  lift_draft_free(self->draft);
  g_free(self->row);
  G_OBJECT_CLASS(lift_session_parent_class)->finalize(object);
}

static guint add_signal(const char *name, guint argument_count) {
  return g_signal_new(name, LIFT_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                      argument_count, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void lift_session_class_init(LiftSessionClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;

  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  properties[PROP_PLAYING] =
      g_param_spec_boolean("playing", NULL, NULL, FALSE, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SPEED] =
      g_param_spec_double("speed", NULL, NULL, LIFT_LEAST_SPEED, LIFT_MOST_SPEED, 1, flags);
  properties[PROP_NED] = g_param_spec_boolean("ned", NULL, NULL, FALSE, flags);
  properties[PROP_WHAT_IF] =
      g_param_spec_boolean("what-if", NULL, NULL, FALSE, flags | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);

  signals[OPENED] = add_signal("opened", 0);
  signals[EDITED] = add_signal("edited", 0);
  signals[REVISED] = add_signal("revised", 0);
  signals[STARTED] = add_signal("started", 0);
  signals[RUNS_CHANGED] = add_signal("runs-changed", 0);
  signals[ADVANCED] = add_signal("advanced", 0);
  signals[READOUT] = add_signal("readout", 0);
  signals[ORDERED] = add_signal("ordered", 0);
  signals[NOTICE] = add_signal("notice", 2);
}

static void lift_session_init(LiftSession *self) {
  self->speed = 1;
  self->ghosts = g_ptr_array_new_with_free_func((GDestroyNotify)lift_run_free);
  self->moment = g_new0(LiftUpdate, 1);
  self->wake = lift_alarm_new(on_woken, self);
}

LiftSession *lift_session_new(void) {
  return g_object_new(LIFT_TYPE_SESSION, NULL);
}
