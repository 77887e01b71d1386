#include "sim/flight.h"

#include "sim/change.h"
#include "sim/kind.h"
#include "sim/orders.h"
#include "sim/sequence.h"
#include "sim/take.h"
#include "sim/watch.h"

#include <string.h>

/* Over this many metres, air density is a straight line to one part in a billion. */
static const double air_sample_reach = 0.25;
static const double day = 86400;

static void tell(const LiftFlight *flight, const LiftEvent *event) {
  if (flight->listener)
    flight->listener(event, flight->listener_data);
}

static void tell_now(const LiftFlight *flight, LiftEventKind kind, const char *detail) {
  tell(flight, &(LiftEvent){kind, lift_state_get_time(&flight->state), 0, detail});
}

static void obey_hand(LiftOrders *orders, const LiftCommand *command) {
  LiftState *state = orders->state;
  state->by_hand |= lift_command_flies(command);
  state->plan.engaged &= !state->by_hand;
  lift_orders_add(orders, command);
}

static void follow_script(LiftFlight *flight) {
  LiftState *state = &flight->state;
  const LiftScript *script = flight->scenario->script;
  LiftOrders orders = {state, flight->scenario, flight->terrain, .has_begun = false};
  for (;; state->next_cue++) {
    const LiftCue *cue = lift_script_get_cue(script, state->next_cue);
    state->next_cue_tick = cue ? lift_tick_at(cue->time, state->step) : G_MAXINT64;
    if (!cue || state->next_cue_tick > state->tick)
      break;
    if (cue->by_hand && !state->taken_over)
      obey_hand(&orders, &cue->command);
    bool flies = lift_command_flies(&cue->command);
    if (cue->by_hand || (flies && state->plan.ruled))
      continue;
    if (flies)
      lift_sequence_yield(state, &cue->command);
    if (lift_command_steers(&cue->command) && state->by_hand)
      continue;
    lift_orders_add(&orders, &cue->command);
    if (cue->key)
      tell_now(flight, LIFT_EVENT_SCRIPTED, cue->key);
  }
  lift_orders_finish(&orders);
}

/* Those that stand still are placed only when they or the sea may have changed. */
static void place_actors(LiftFlight *flight) {
  LiftState *state = &flight->state;
  const LiftActorList *actors = &flight->scenario->setup.actors;
  LiftScenery scenery = lift_state_get_scenery(state, flight->terrain);
  double time = lift_state_get_time(state);
  if (state->cast_revision != state->revision)
    lift_cast_init(&state->cast, actors, &state->system.world.props, &scenery, time);
  state->cast_revision = state->revision;
  if (state->cast.count > 0)
    lift_cast_place(&state->cast, actors, &scenery, time, lift_state_get_beat(state));
}

/* What need not be done at every step. */
static void beat(LiftFlight *flight) {
  LiftState *state = &flight->state;
  state->next_beat_tick = state->tick + state->beat_steps;
  place_actors(flight);
  const LiftPhase *started = lift_sequence_step(state, flight->scenario, flight->terrain);
  if (state->pilot.mode == LIFT_MODE_LANDING)
    lift_state_send_gear(state, false);
  if (started)
    tell_now(flight, LIFT_EVENT_PHASE, started->name);
}

void lift_flight_init(LiftFlight *flight, const LiftScenario *scenario, LiftEventFunc listener,
                      void *listener_data) {
  lift_state_init(&flight->state, &scenario->setup, scenario->terrain);
  flight->scenario = scenario;
  flight->terrain = scenario->terrain;
  flight->listener = listener;
  flight->listener_data = listener_data;
  flight->deeds = NULL;
  beat(flight);
  follow_script(flight);
}

bool lift_flight_can_adopt(const LiftFlight *flight, const LiftScenario *scenario) {
  const LiftState *state = &flight->state;
  return lift_change_keeps_build(&state->system, &scenario->setup.system) &&
         lift_signals_have_same_names(&flight->scenario->setup, &scenario->setup) &&
         lift_script_agrees(flight->scenario->script, scenario->script, state->tick, state->step);
}

void lift_flight_adopt(LiftFlight *flight, const LiftScenario *scenario) {
  const LiftScenario *old = flight->scenario;
  flight->scenario = scenario;
  if (lift_scenario_plays_like(old, scenario))
    return;
  lift_sequence_revise(&flight->state, old, scenario);
  flight->state.cast_revision = -1;
  place_actors(flight);
  follow_script(flight);
}

const char *lift_flight_get_caption(const LiftScenario *scenario, const LiftState *state) {
  return state->caption == LIFT_CAPTION_OF_PHASE
             ? scenario->setup.phases.items[state->plan.phase].caption.text
             : lift_script_get_caption(scenario->script, state->caption);
}

/* To a hundredth of a percent, since a file cannot hold every fraction as a percentage. */
static LiftCommand round_stick(LiftCommand command) {
  for (int i = 0; command.kind == LIFT_COMMAND_STICK && i < LIFT_STICK_AXES; i++)
    command.axes[i] = lift_unit_to_si(LIFT_PERCENT, round(command.axes[i] * 1e4) / 100 + 0.0);
  return command;
}

void lift_flight_command(LiftFlight *flight, const LiftCommand *commands, int count) {
  LiftOrders orders = {&flight->state, flight->scenario, flight->terrain, .has_begun = false};
  for (int i = 0; i < count; i++) {
    if (!lift_vehicle_takes(&flight->state.system.vehicle, commands[i].kind))
      continue;
    LiftCommand command = round_stick(commands[i]);
    flight->state.taken_over |= lift_command_takes_over(&command);
    obey_hand(&orders, &command);
    /* The deed for one rotor has the speeds of all. */
    bool is_overtaken = i + 1 < count && lift_command_sets_one_rotor(&command) &&
                        lift_command_sets_one_rotor(&commands[i + 1]);
    if (flight->deeds && !is_overtaken)
      lift_deeds_add(flight->deeds, &command, &flight->state);
  }
  lift_orders_finish(&orders);
}

/* One flight's step, while it is under way. */
typedef struct {
  LiftFlight *flight;
  const LiftKind *kind;
  LiftScenery scenery;
  LiftBody before;
  LiftSupply supply; /* likewise */
} Step;

static void begin(Step *step, LiftFlight *flight) {
  const LiftState *state = &flight->state;
  step->flight = flight;
  step->kind = lift_state_get_kind(state);
  step->scenery = lift_state_get_scenery(state, flight->terrain);
  step->before = state->body;
  step->supply = state->supply;
}

static void feed_test(LiftState *state) {
  const LiftTestParams *test = &state->system.test;
  LiftNudge *nudge = &state->pilot.nudge;
  gint64 start = lift_tick_at(lift_given_or(test->start, state->test_start), state->step);
  *nudge = (LiftNudge){.is_on = test->shape != LIFT_TEST_OFF};
  nudge->amounts[test->into][test->loop] = lift_test_signal_sample(
      test, &state->pilot.tuning.mass, (double)(state->tick - start) * state->step);
}

static void note_limits(LiftState *state) {
  for (int job = 0; lift_autopilot_is_engaged(&state->pilot) && job < LIFT_JOB_COUNT; job++)
    if (state->pilot.demands.limited & 1U << job)
      state->limited_ticks[job] = state->tick + 1;
}

static void control(const Step *step) {
  LiftState *state = &step->flight->state;
  LiftSituation situation = lift_state_get_situation(state, step->scenery.terrain);
  if (state->system.test.shape != LIFT_TEST_OFF || state->pilot.nudge.is_on)
    feed_test(state);
  step->kind->control(state, &situation);
  if (state->pilot.demands.limited)
    note_limits(state);
}

LIFT_IN_PLACE void move(const Step *steps, int count) {
  LiftState *states[LIFT_ABREAST];
  bool are_abreast = count == LIFT_ABREAST && steps->kind->move_abreast;
  for (int i = 0; i < count; i++) {
    states[i] = &steps[i].flight->state;
    are_abreast &= steps[i].kind == steps->kind;
  }
  if (are_abreast)
    steps->kind->move_abreast(states);
  for (int i = 0; !are_abreast && i < count; i++)
    steps[i].kind->move(states[i]);
}

/* A stand that holds the height keeps the vehicle clear of all else. */
static void move_on_rig(LiftState *state, const LiftScenery *scenery, const LiftStride *stride) {
  LiftRig rig = state->system.rig;
  LiftVec3 change = lift_rig_hold(rig, stride->before->position, &state->body);
  if (lift_rig_get_moves(rig).z == 0) {
    lift_contact_clear(&state->contact);
  } else {
    lift_contact_resolve(&state->contact, scenery, stride, &state->body);
    change = lift_vec3_add(change, lift_rig_hold(rig, stride->before->position, &state->body));
  }
  state->contact.acceleration =
      lift_vec3_add_scaled(state->contact.acceleration, change, 1 / state->step);
}

static void meet_scenery(const Step *step) {
  LiftState *state = &step->flight->state;
  const LiftCraft *craft = &state->craft;
  LiftStride stride = {&craft->shape, &craft->mass, &step->before, state->step,
                       state->around.gravity};
  if (state->system.rig != LIFT_RIG_NONE)
    move_on_rig(state, &step->scenery, &stride);
  else if (step->kind->abilities & LIFT_CAN_STAND)
    lift_contact_resolve(&state->contact, &step->scenery, &stride, &state->body);
  else
    lift_contact_detect(&state->contact, &step->scenery, &stride, &state->body);
}

LIFT_IN_PLACE void touch(const Step *step) {
  LiftState *state = &step->flight->state;
  if (state->system.rig == LIFT_RIG_NONE &&
      lift_contact_is_out_of_reach(&step->scenery, &state->craft.shape, state->body.position))
    lift_contact_clear(&state->contact);
  else
    meet_scenery(step);
}

static void drain_battery(const Step *step) {
  LiftState *state = &step->flight->state;
  lift_supply_step(&state->supply, &state->system.vehicle.airframe.battery, &state->feed,
                   step->kind->find_power(state, state->rotors.speeds));
}

static void restore(LiftState *state, const LiftBody *body, const LiftSupply *supply) {
  state->body = (LiftBody){.position = body->position, .attitude = body->attitude};
  state->supply = *supply;
  lift_contact_clear(&state->contact);
  state->blades = (LiftBlades){0};
  memset(state->rotors.speeds, 0, sizeof state->rotors.speeds);
  lift_autopilot_stop(&state->pilot);
  memset(state->rotors.asked, 0, sizeof state->rotors.asked);
  memset(&state->drive, 0, sizeof state->drive);
  lift_state_refresh(state);
  lift_state_command_rotors(state);
}

static void pass_time(LiftState *state) {
  state->tick++;
  for (int i = 0; i < state->craft.shape.rotor_count; i++)
    state->rotors.angles[i] += state->rotors.speeds[i] * state->step;
  lift_cast_move(&state->cast, state->step);
  state->time_of_day += state->system.world.time_lapse * state->step;
  if (state->time_of_day >= day)
    state->time_of_day -= day;
}

static void look_around(LiftState *state, const LiftScenery *scenery) {
  const LiftWorld *world = &state->system.world;
  const LiftBody *body = &state->body;
  state->around.surface = lift_scenery_get_surface(scenery, body->position);
  if (fabs(body->position.z - state->around.height) > air_sample_reach)
    lift_state_sample_air(state);
  if (!world->turbulence)
    return;
  state->gust =
      lift_turbulence_step(&state->turbulence, world->wind,
                           body->position.z - state->around.surface, body->velocity, state->step);
  state->around.wind = lift_vec3_add(world->wind, state->gust);
}

static void watch(LiftFlight *flight, const LiftBody *before) {
  LiftEvent events[LIFT_MOST_EVENTS_IN_A_STEP];
  int count = lift_watch_step(&flight->state, flight->terrain, flight->scenario, before, events);
  for (int i = 0; i < count; i++)
    tell(flight, &events[i]);
}

/* Returns whether its state is valid. */
static bool conclude(const Step *step) {
  LiftFlight *flight = step->flight;
  LiftState *state = &flight->state;
  const char *invalid = lift_watch_find_invalid(state);
  if (invalid) {
    restore(state, &step->before, &step->supply);
    tell_now(flight, LIFT_EVENT_INVALID_STATE, invalid);
    return false;
  }

  pass_time(state);
  look_around(state, &step->scenery);
  watch(flight, &step->before);
  if (state->tick >= state->next_beat_tick)
    beat(flight);
  if (state->tick >= state->next_cue_tick)
    follow_script(flight);
  return true;
}

/* Stage by stage, so that the processor has one flight to work on while it waits for another's
 * roots and quotients. */
LIFT_IN_PLACE void step_all(LiftFlight *const *flights, int count, bool *are_valid) {
  Step steps[LIFT_ABREAST];
  for (int i = 0; i < count; i++)
    begin(&steps[i], flights[i]);
  for (int i = 0; i < count; i++)
    control(&steps[i]);
  for (int i = 0; i < count; i++)
    lift_state_command_rotors(&flights[i]->state);
  move(steps, count);
  for (int i = 0; i < count; i++)
    touch(&steps[i]);
  for (int i = 0; i < count; i++)
    drain_battery(&steps[i]);
  for (int i = 0; i < count; i++)
    are_valid[i] = conclude(&steps[i]);
}

bool lift_flight_step(LiftFlight *flight) {
  bool is_valid = false;
  step_all(&flight, 1, &is_valid);
  return is_valid;
}

void lift_flight_step_abreast(LiftFlight *const *flights, bool *are_valid) {
  step_all(flights, LIFT_ABREAST, are_valid);
}

bool lift_flight_advance(LiftFlight *flight, gint64 tick) {
  while (flight->state.tick < tick)
    if (!lift_flight_step(flight))
      return false;
  return true;
}
