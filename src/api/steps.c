/* Stepping a simulation, and how it stands. */
#include "api/handle.h"

gboolean lift_api_check_steps(gint64 steps, GError **error) {
  return steps >= 0 || lift_fail(error, LIFT_ERROR_INPUT,
                                 _("the number of steps is negative. To go back, restore a copy."));
}

static gint64 find_last_tick(const LiftState *state) {
  return lift_tick_at(LIFT_MAX_DURATION, state->step);
}

static gint64 find_aim(const LiftscopeSim *sim, gint64 steps) {
  const LiftState *state = &sim->flight.state;
  return state->tick + MIN(steps, find_last_tick(state) - state->tick);
}

static bool goes_on(const LiftscopeSim *sim, gint64 aim) {
  return !sim->is_broken && sim->flight.state.tick < MIN(aim, sim->flight.state.end_tick);
}

static void advance_to(LiftscopeSim *sim, gint64 aim) {
  while (goes_on(sim, aim))
    sim->is_broken = !lift_flight_step(&sim->flight);
}

void lift_api_advance(LiftscopeSim *sim, gint64 steps) {
  advance_to(sim, find_aim(sim, steps));
}

/* Once one of them stops, the others go on alone. */
void lift_api_advance_abreast(LiftscopeSim *const *sims, gint64 steps) {
  LiftFlight *flights[LIFT_ABREAST];
  gint64 aims[LIFT_ABREAST];
  bool all_go_on = true;
  for (int i = 0; i < LIFT_ABREAST; i++) {
    flights[i] = &sims[i]->flight;
    aims[i] = find_aim(sims[i], steps);
    all_go_on &= goes_on(sims[i], aims[i]);
  }
  while (all_go_on) {
    bool are_valid[LIFT_ABREAST];
    lift_flight_step_abreast(flights, are_valid);
    for (int i = 0; i < LIFT_ABREAST; i++) {
      sims[i]->is_broken = !are_valid[i];
      all_go_on &= goes_on(sims[i], aims[i]);
    }
  }
  for (int i = 0; i < LIFT_ABREAST; i++)
    advance_to(sims[i], aims[i]);
}

bool liftscope_step(LiftscopeSim *sim, int64_t steps, LiftscopeError *error) {
  g_autoptr(GError) cause = NULL;
  if (!lift_api_check_steps(steps, &cause))
    return lift_api_answer(cause, error);
  lift_api_advance(sim, steps);
  if (!sim->is_broken)
    return true;
  g_autofree char *message =
      lift_event_dup_timed_message(&g_array_index(sim->events, LiftEvent, sim->events->len - 1));
  lift_fail(&cause, LIFT_ERROR_FAILED, "%s", message);
  lift_api_answer(cause, error);
  if (error)
    error->code = LIFTSCOPE_BREAKDOWN;
  return false;
}

unsigned liftscope_status(const LiftscopeSim *sim) {
  const LiftState *state = &sim->flight.state;
  bool has_ended = sim->is_broken || state->tick >= MIN(state->end_tick, find_last_tick(state));
  bool is_endless =
      state->end_tick == G_MAXINT64 && (state->by_hand || !lift_scenario_has_end(sim->scenario));
  return has_ended * LIFTSCOPE_ENDED | state->watch.crashed * LIFTSCOPE_CRASHED |
         sim->is_broken * LIFTSCOPE_BROKEN |
         lift_contact_is_down(&state->contact) * LIFTSCOPE_TOUCHING |
         is_endless * LIFTSCOPE_ENDLESS;
}
