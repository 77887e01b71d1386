/* A simulation's life: opening, resetting and copying it. */
#include "api/handle.h"

#include "config.h"
#include "plugin/plugin.h"
#include "sim/override.h"

bool lift_api_answer(const GError *cause, LiftscopeError *error) {
  if (cause && error) {
    g_autofree char *valid = g_utf8_make_valid(cause->message, -1);
    const char *end = NULL;
    g_utf8_validate_len(valid, strnlen(valid, sizeof error->message - 1), &end);
    error->code = g_error_matches(cause, LIFT_ERROR, LIFT_ERROR_FAILED) ? LIFTSCOPE_FAILED
                                                                        : LIFTSCOPE_BAD_INPUT;
    g_strlcpy(error->message, valid, end - valid + 1);
  }
  return !cause;
}

const char *liftscope_version(void) {
  return LIFT_VERSION;
}

const char *liftscope_load_controller(const char *path, LiftscopeError *error) {
  g_autoptr(GError) cause = NULL;
  const char *name = lift_plugin_load(path, &cause);
  lift_api_answer(cause, error);
  return name;
}

void lift_api_start(LiftscopeSim *sim, LiftScenario *scenario) {
  lift_ledger_clear(&sim->ledger);
  lift_scenario_keep(&sim->scenario, scenario);
  lift_flight_init(&sim->flight, scenario, lift_event_collect, g_array_set_size(sim->events, 0));
  sim->is_broken = sim->has_forgotten = false;
}

static LiftscopeSim *new_empty(void) {
  LiftscopeSim *sim = g_new0(LiftscopeSim, 1);
  sim->events = g_array_new(FALSE, FALSE, sizeof(LiftEvent));
  return sim;
}

static gboolean check_settings(const char *const *settings, GError **error) {
  for (; settings && *settings; settings++)
    if (!lift_override_check(*settings, error))
      return FALSE;
  return TRUE;
}

LiftscopeSim *liftscope_open(const char *scenario, const char *const *settings,
                             LiftscopeError *error) {
  g_autoptr(GError) cause = NULL;
  LiftScenario *opened =
      check_settings(settings, &cause) ? lift_scenario_load(scenario, settings, &cause) : NULL;
  if (!opened) {
    lift_api_answer(cause, error);
    return NULL;
  }
  LiftscopeSim *sim = new_empty();
  LiftOrigin origin = {opened, lift_signals_new(&opened->setup),
                       (int)g_strv_length((char **)lift_law_names)};
  sim->origin = g_atomic_rc_box_dup(sizeof origin, &origin);
  lift_api_start(sim, opened);
  return sim;
}

static void clear_origin(void *data) {
  LiftOrigin *origin = data;
  lift_signals_free(origin->signals);
  lift_scenario_unref(origin->scenario);
}

void liftscope_close(LiftscopeSim *sim) {
  if (!sim)
    return;
  lift_ledger_clear(&sim->ledger);
  g_array_unref(sim->events);
  lift_scenario_unref(sim->scenario);
  g_atomic_rc_box_release_full(sim->origin, clear_origin);
  g_free(sim);
}

const char *liftscope_warning(const LiftscopeSim *sim, int index) {
  char **warnings = sim->scenario->warnings;
  return index >= 0 && index < (int)g_strv_length(warnings) ? warnings[index] : NULL;
}

LiftScenario *lift_api_vary(const LiftscopeSim *sim, gint64 seed, const char *const *settings,
                            GError **error) {
  LiftScenario *opened = sim->origin->scenario;
  if (seed < 0 && (!settings || !*settings))
    return lift_scenario_ref(opened);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_autofree char *seeding = g_strdup_printf("seed=%" G_GINT64_FORMAT, seed);
  if (settings)
    g_strv_builder_addv(builder, (const char **)settings);
  if (seed >= 0)
    g_strv_builder_add(builder, seeding);
  g_auto(GStrv) all = g_strv_builder_end(builder);
  g_autoptr(LiftScenario) varied = check_settings(settings, error)
                                       ? lift_scenario_vary(opened, (const char *const *)all, error)
                                       : NULL;
  if (!varied || lift_signals_are_same(&opened->setup, &varied->setup))
    return g_steal_pointer(&varied);
  lift_fail(error, LIFT_ERROR_INPUT,
            _("these settings would give it other signals. Open another simulation with them."));
  return NULL;
}

bool liftscope_reset(LiftscopeSim *sim, int64_t seed, const char *const *settings,
                     LiftscopeError *error) {
  g_autoptr(GError) cause = NULL;
  g_autoptr(LiftScenario) scenario = lift_api_vary(sim, seed, settings, &cause);
  if (scenario)
    lift_api_start(sim, scenario);
  return lift_api_answer(cause, error);
}

static void assign(LiftscopeSim *sim, const LiftscopeSim *saved) {
  if (sim->origin)
    g_atomic_rc_box_release_full(sim->origin, clear_origin);
  sim->origin = g_atomic_rc_box_acquire(saved->origin);
  lift_scenario_keep(&sim->scenario, saved->scenario);
  sim->flight = saved->flight;
  sim->flight.listener_data = g_array_append_vals(g_array_set_size(sim->events, 0),
                                                  saved->events->data, saved->events->len);
  lift_ledger_copy(&sim->ledger, &saved->ledger);
  sim->is_broken = saved->is_broken;
  sim->has_forgotten = saved->has_forgotten;
}

bool liftscope_restore(LiftscopeSim *sim, const LiftscopeSim *saved, LiftscopeError *error) {
  g_autoptr(GError) cause = NULL;
  if (sim->origin != saved->origin &&
      !lift_signals_are_same(&sim->scenario->setup, &saved->scenario->setup))
    lift_fail(&cause, LIFT_ERROR_INPUT,
              _("that simulation has other signals. Restore a copy of this one."));
  else if (sim != saved)
    assign(sim, saved);
  return lift_api_answer(cause, error);
}

LiftscopeSim *liftscope_copy(const LiftscopeSim *sim) {
  LiftscopeSim *copy = new_empty();
  assign(copy, sim);
  return copy;
}
