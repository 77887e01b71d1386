#include "support/trial.h"

static void note_event(const LiftEvent *event, void *events) {
  g_array_append_vals(events, event, 1);
}

static LiftScenario *load(const char *source, const char *const *overrides, GError **error) {
  return strchr(source, ':') ? lift_scenario_parse(source, "f", overrides, error)
                             : lift_scenario_load(source, overrides, error);
}

void lift_trial_assert_refused(const char *source, const char *override, const char *expected) {
  g_autoptr(GError) error = NULL;
  g_assert_null(load(source, override ? LIFT_WORDS(override) : NULL, &error));
  lift_assert_contains(error->message, expected);
}

LiftTrial *lift_trial_new(const char *source, ...) {
  g_autoptr(GPtrArray) overrides = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  va_list arguments;
  va_start(arguments, source);
  for (char *override; (override = va_arg(arguments, char *));)
    g_ptr_array_add(overrides, override);
  va_end(arguments);

  g_autoptr(GError) error = NULL;
  const char *const *list = (const char *const *)overrides->pdata;
  LiftTrial *trial = g_new0(LiftTrial, 1);
  trial->scenario = load(source, list, &error);
  g_assert_no_error(error);

  trial->state = &trial->flight.state;
  trial->signals = lift_signals_new(&trial->scenario->setup);
  trial->events = g_array_new(FALSE, FALSE, sizeof(LiftEvent));
  trial->row = g_new(double, trial->signals->count);
  lift_flight_init(&trial->flight, trial->scenario, note_event, trial->events);
  return trial;
}

char **lift_trial_list_vehicles(LiftAbility ability) {
  g_auto(GStrv) names = lift_builtin_list(LIFT_TOPIC_VEHICLE);
  g_autoptr(GStrvBuilder) able = g_strv_builder_new();
  for (char **name = names; *name; name++) {
    g_autoptr(LiftScenario) scenario = lift_scenario_load(*name, NULL, NULL);
    if (lift_vehicle_can(&scenario->setup.system.vehicle, ability))
      g_strv_builder_add(able, *name);
  }
  return g_strv_builder_end(able);
}

void lift_trial_free(LiftTrial *trial) {
  lift_scenario_unref(trial->scenario);
  lift_signals_free(trial->signals);
  g_array_unref(trial->events);
  g_free(trial->row);
  g_free(trial);
}

void lift_trial_fly(LiftTrial *trial, double time) {
  g_assert_true(lift_flight_advance(&trial->flight, lift_tick_at(time, trial->state->step)));
}

bool lift_trial_flies_until(LiftTrial *trial, double time) {
  if (trial->state->tick >= lift_tick_at(time, trial->state->step))
    return false;
  lift_trial_fly(trial, fmin(lift_state_get_time(trial->state) + 0.01, time));
  return true;
}

double lift_trial_finish(LiftTrial *trial, double latest) {
  while (trial->state->tick < trial->state->end_tick) {
    g_assert_cmpfloat(lift_state_get_time(trial->state), <, latest);
    g_assert_true(lift_flight_step(&trial->flight));
  }
  return lift_state_get_time(trial->state);
}

void lift_trial_command(LiftTrial *trial, LiftCommand command) {
  lift_flight_command(&trial->flight, &command, 1);
}

double lift_trial_read_in(LiftTrial *trial, const char *name, LiftFrame frame) {
  int column = lift_signals_find(trial->signals, name);
  g_assert_cmpint(column, >=, 0);
  lift_signals_sample(trial->signals, trial->state, trial->row);
  return lift_signal_read(&trial->signals->list[column], trial->row, frame);
}

double lift_trial_read(LiftTrial *trial, const char *name) {
  return lift_trial_read_in(trial, name, LIFT_FRAME_ENU);
}

static const LiftEvent *get_if_named(const LiftTrial *trial, guint index, const char *name) {
  const LiftEvent *event = &g_array_index(trial->events, LiftEvent, index);
  return strcmp(lift_event_get_name(event), name) == 0 ? event : NULL;
}

const LiftEvent *lift_trial_find(const LiftTrial *trial, const char *name) {
  const LiftEvent *event = NULL;
  for (guint i = 0; !event && i < trial->events->len; i++)
    event = get_if_named(trial, i, name);
  return event;
}

int lift_trial_count(const LiftTrial *trial, const char *name) {
  int count = 0;
  for (guint i = 0; i < trial->events->len; i++)
    count += get_if_named(trial, i, name) != NULL;
  return count;
}

void lift_trial_assert_holds(LiftTrial *trial, LiftVec3 position, double yaw_degrees, double time) {
  do {
    lift_assert_vec3_near(trial->state->body.position, position, 0.05);
    lift_assert_near(remainder(lift_trial_read(trial, "attitude.yaw") - yaw_degrees, 360), 0, 1);
  } while (lift_trial_flies_until(trial, time));
}

void lift_assert_same_state(const LiftState *a, const LiftState *b) {
  g_assert_cmpint(a->tick, ==, b->tick);
  g_assert_cmpmem(a, sizeof *a, b, sizeof *b);
}
