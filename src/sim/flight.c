#include "sim/flight.h"

#include "sim/orders.h"
#include "sim/watch.h"

#include <string.h>

/* Over this many metres, air density is a straight line to one part in a billion. */
static const double air_sample_reach = 0.25;

static void tell(const LiftFlight *flight, const LiftEvent *event) {
  if (flight->listener)
    flight->listener(event, flight->listener_data);
}

static void tell_now(const LiftFlight *flight, LiftEventKind kind, const char *detail) {
  tell(flight, &(LiftEvent){kind, lift_state_get_time(&flight->state), 0, detail});
}

static void follow_script(LiftFlight *flight) {
  LiftState *state = &flight->state;
  LiftOrders orders = {state, flight->script, false};
  for (;; state->next_cue++) {
    const LiftCue *cue = lift_script_get_cue(flight->script, state->next_cue);
    state->next_cue_tick = cue ? lift_tick_at(cue->time, state->step) : G_MAXINT64;
    if (!cue || state->next_cue_tick > state->tick)
      break;
    if (state->by_hand && lift_command_flies(&cue->command))
      continue;
    lift_orders_add(&orders, &cue->command);
    if (cue->key)
      tell_now(flight, LIFT_EVENT_SCRIPTED, cue->key);
  }
  lift_orders_finish(&orders);
}

void lift_flight_init(LiftFlight *flight, const LiftSetup *setup, const LiftScript *script,
                      LiftEventFunc listener, void *listener_data) {
  lift_state_init(&flight->state, setup);
  flight->listener = listener;
  flight->listener_data = listener_data;
  lift_flight_set_script(flight, script);
}

void lift_flight_set_script(LiftFlight *flight, const LiftScript *script) {
  flight->script = script;
  follow_script(flight);
}

void lift_flight_command(LiftFlight *flight, const LiftCommand *commands, int count) {
  LiftOrders orders = {&flight->state, flight->script, false};
  for (int i = 0; i < count; i++) {
    flight->state.by_hand |= lift_command_flies(&commands[i]);
    lift_orders_add(&orders, &commands[i]);
  }
  lift_orders_finish(&orders);
}

static void control(LiftState *state) {
  LiftSituation situation = lift_state_get_situation(state);
  lift_autopilot_step(&state->pilot, &situation);
  lift_state_command_rotors(state);
}

static void move(LiftState *state, const LiftBody *before) {
  const LiftMultirotor *craft = &state->craft;
  LiftRotors *rotors = &state->rotors;
  lift_multirotor_step(craft, &state->around, &state->lag, rotors->commands, &state->body,
                       rotors->speeds);
  lift_contact_resolve(&state->contact, &craft->shape, &craft->mass, before, &state->body,
                       state->step);
}

static void drain_battery(LiftState *state) {
  double power =
      lift_multirotor_shaft_power(&state->craft, state->around.density, state->rotors.speeds);
  lift_supply_step(&state->supply, &state->system.vehicle.airframe.battery, &state->craft, power,
                   state->step);
}

static void restore(LiftState *state, const LiftBody *body, const LiftSupply *supply) {
  state->body = (LiftBody){.position = body->position, .attitude = body->attitude};
  state->supply = *supply;
  state->contact = (LiftContact){0};
  memset(state->rotors.speeds, 0, sizeof state->rotors.speeds);
  lift_autopilot_stop(&state->pilot);
  lift_state_command_rotors(state);
}

static void pass_time(LiftState *state) {
  state->tick++;
  for (int i = 0; i < state->craft.shape.rotor_count; i++)
    state->rotors.angles[i] += state->rotors.speeds[i] * state->step;
  if (fabs(state->body.position.z - state->around.height) > air_sample_reach)
    state->around = lift_world_sample(&state->system.world, state->body.position.z);
}

static void watch(LiftFlight *flight, const LiftBody *before) {
  LiftEvent events[LIFT_MOST_EVENTS_IN_A_STEP];
  int count = lift_watch_step(&flight->state, before, events);
  for (int i = 0; i < count; i++)
    tell(flight, &events[i]);
}

bool lift_flight_step(LiftFlight *flight) {
  LiftState *state = &flight->state;
  LiftBody before = state->body;
  LiftSupply supply = state->supply;

  control(state);
  move(state, &before);
  drain_battery(state);

  const char *invalid = lift_watch_find_invalid(state);
  if (invalid) {
    restore(state, &before, &supply);
    tell_now(flight, LIFT_EVENT_INVALID_STATE, invalid);
    return false;
  }

  pass_time(state);
  watch(flight, &before);
  if (state->tick >= state->next_cue_tick)
    follow_script(flight);
  return true;
}

bool lift_flight_advance(LiftFlight *flight, gint64 tick) {
  while (flight->state.tick < tick)
    if (!lift_flight_step(flight))
      return false;
  return true;
}
