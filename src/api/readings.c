/* What a simulation tells: signals, events, parameters and figures. */
#include "api/handle.h"

#include "sim/figures.h"

static const LiftSignal *get_signal(const LiftscopeSim *sim, int index) {
  const LiftSignals *signals = sim->origin->signals;
  return index >= 0 && index < signals->count ? &signals->list[index] : NULL;
}

const char *liftscope_signal_name(const LiftscopeSim *sim, int signal) {
  return get_signal(sim, signal) ? get_signal(sim, signal)->name : NULL;
}

const char *liftscope_signal_unit(const LiftscopeSim *sim, int signal) {
  return get_signal(sim, signal) ? lift_unit_get_name(get_signal(sim, signal)->unit) : NULL;
}

int liftscope_find_signal(const LiftscopeSim *sim, const char *name) {
  return lift_signals_find(sim->origin->signals, name);
}

gboolean lift_api_check_signals(const LiftscopeSim *sim, const int *signals, int count,
                                GError **error) {
  for (int i = 0; i < count; i++)
    if (!get_signal(sim, signals[i]))
      return lift_fail(
          error, LIFT_ERROR_INPUT,
          _("it has no signal %d, which is item %d of the list. Check that signal's name."),
          signals[i], i);
  return TRUE;
}

bool liftscope_read(const LiftscopeSim *sim, const int *signals, int count, double *values,
                    LiftscopeError *error) {
  g_autoptr(GError) cause = NULL;
  if (lift_api_check_signals(sim, signals, count, &cause))
    lift_signals_sample_some(sim->origin->signals, &sim->flight.state, signals, count, values);
  return lift_api_answer(cause, error);
}

const char *liftscope_event(const LiftscopeSim *sim, int index, double *time) {
  if (index < 0 || index >= (int)sim->events->len)
    return NULL;
  const LiftEvent *event = &g_array_index(sim->events, LiftEvent, index);
  if (time)
    *time = event->time;
  return lift_event_get_name(event);
}

/* Whether each list on the way has the item that the path names. */
static bool reaches(const char *path, const LiftSetup *setup) {
  for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.')) {
    g_autofree char *outer = g_strndup(path, dot - path);
    LiftSlot list = lift_section_find_path(&lift_setup_section, outer);
    if (list.param && list.param->flags & LIFT_LIST &&
        g_ascii_strtoll(dot + 1, NULL, 10) > *(const int *)lift_slot_get(list, setup))
      return false;
  }
  return true;
}

static gboolean get(const LiftscopeSim *sim, const char *name, double *value, GError **error) {
  int part = 0;
  LiftSlot slot = lift_section_find_number(&lift_setup_section, name, &part);
  if (slot.param) {
    g_autofree LiftSetup *setup = g_memdup2(&sim->scenario->setup, sizeof *setup);
    setup->system = lift_state_fill_in(&sim->flight.state);
    int count = 0;
    const double *numbers = lift_param_get_numbers(slot.param, lift_slot_get(slot, setup), &count);
    *value = part < count && reaches(name, setup)
                 ? lift_unit_from_si(slot.param->unit, numbers[part])
                 : (double)NAN;
    return TRUE;
  }
  LiftSystem site = lift_scenario_get_site(sim->scenario);
  LiftFigures figures = lift_figures_compute(&site);
  const LiftFigure *figure = lift_figures_find(&figures, name);
  if (!figure)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("“%s” is neither one number of a scenario nor a figure. Give a path such as "
                       "vehicle.inertia.1, or a name such as hover_speed."),
                     name);
  *value = lift_unit_from_si(figure->unit, figure->value);
  return TRUE;
}

bool liftscope_get(const LiftscopeSim *sim, const char *name, double *value,
                   LiftscopeError *error) {
  g_autoptr(GError) cause = NULL;
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  get(sim, valid, value, &cause);
  return lift_api_answer(cause, error);
}
