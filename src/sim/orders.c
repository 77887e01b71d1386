#include "sim/orders.h"

#include "sim/kind.h"

#include <string.h>

/* What the loops did with the blades at this instant is no way to go on. */
static void let_go(LiftState *state) {
  LiftBlades *blades = &state->blades;
  double mean =
      (blades->asked.angles[LIFT_BLADE_UPPER] + blades->asked.angles[LIFT_BLADE_LOWER]) / 2;
  if (lift_autopilot_is_engaged(&state->pilot)) {
    blades->asked = (LiftBladePitch){{mean, mean, 0, 0}};
    blades->angle = 0;
  }
  lift_autopilot_let_go(&state->pilot);
}

/* The others keep what they were last asked. */
static void set_rotors(LiftState *state, int rotor, double speed) {
  let_go(state);
  for (int i = 0; i < state->craft.shape.rotor_count; i++)
    if (rotor == i || rotor == LIFT_ALL_ROTORS)
      state->rotors.asked[i] = lift_given_or(speed, lift_state_get_hover_speed(state));
}

/* Blades can be set while the motors are off, which they then stay. */
static void set_blades(LiftState *state, double *angle, double value) {
  if (lift_autopilot_is_engaged(&state->pilot))
    let_go(state);
  *angle = value;
}

static void move_stick(LiftState *state, const LiftSituation *situation, const double *moved) {
  double axes[LIFT_STICK_AXES];
  for (int i = 0; i < LIFT_STICK_AXES; i++)
    axes[i] = lift_given(moved[i]) ? CLAMP(moved[i], -1, 1) : state->pilot.stick.axes[i];
  if (lift_state_can(state, LIFT_CAN_HOVER))
    lift_autopilot_take_stick(&state->pilot, situation, axes);
  else
    memcpy(state->pilot.stick.axes, axes, sizeof axes);
}

/* The user's choice of mode stays, unless the script counts on its own. */
static void restore_stick_mode(LiftState *state, const LiftScript *script) {
  const LiftCue *cue = NULL;
  for (int i = 0; (cue = lift_script_get_cue(script, i)); i++)
    if (cue->command.kind == LIFT_COMMAND_STICK && !cue->by_hand)
      state->pilot.stick.mode = lift_vehicle_get_stick_mode(&state->system.vehicle);
}

/* Goes through the script's past orders again, so that the last of each kind holds. A step that is
 * long past is no longer one, and a flip that was missed stays missed. */
static void resume(LiftOrders *orders) {
  LiftState *state = orders->state;
  const LiftScript *script = orders->scenario->script;
  LiftSituation situation = lift_state_get_situation(state, orders->terrain);
  state->by_hand = false;
  state->blades.angle = state->blades.direction = 0;
  restore_stick_mode(state, script);
  if (state->plan.phase >= 0 && !state->plan.overruled && !state->watch.crashed)
    return; /* the phase takes the controls at its next beat */
  if (!lift_state_can(state, LIFT_CAN_HOVER)) {
    move_stick(state, &situation, (const double[LIFT_STICK_AXES]){0});
  } else if (state->started_high) {
    lift_autopilot_go_to(&state->pilot, &situation, state->home.position, false);
    lift_autopilot_turn_to(&state->pilot, &situation, state->home.heading, false);
  } else {
    lift_autopilot_land(&state->pilot, &situation);
  }
  for (int i = 0; i < state->next_cue; i++) {
    const LiftCue *cue = lift_script_get_cue(script, i);
    LiftCommand command = cue->command;
    command.raw = false;
    if (lift_command_steers(&command) && command.kind != LIFT_COMMAND_FLIP && !cue->by_hand)
      lift_orders_add(orders, &command);
  }
}

static bool comes_in_sets(LiftCommandKind kind) {
  return kind == LIFT_COMMAND_SET || kind == LIFT_COMMAND_ROTOR_SPEED ||
         kind == LIFT_COMMAND_BLADE_PITCH;
}

/* Each is finished before the next, so it makes no difference which of them came together. */
void lift_orders_add(LiftOrders *orders, const LiftCommand *command) {
  LiftState *state = orders->state;
  LiftAutopilot *pilot = &state->pilot;
  if (orders->has_begun && !(command->kind == orders->last_kind && comes_in_sets(command->kind)))
    lift_orders_finish(orders);
  orders->has_begun = true;
  orders->last_kind = command->kind;
  LiftSituation situation = lift_state_get_situation(state, orders->terrain);

  switch (command->kind) {
  case LIFT_COMMAND_GO_TO:
    lift_autopilot_go_to(pilot, &situation, command->vector, command->raw);
    break;
  case LIFT_COMMAND_TURN_TO:
    lift_autopilot_turn_to(pilot, &situation, command->number, command->raw);
    break;
  case LIFT_COMMAND_MOVE_ON:
    lift_autopilot_move_on(pilot, command->vector, command->raw);
    break;
  case LIFT_COMMAND_ATTITUDE:
    lift_autopilot_hold_attitude(pilot, &situation, command->vector, command->thrust);
    break;
  case LIFT_COMMAND_RATES:
    lift_autopilot_hold_rates(pilot, &situation, command->vector, command->thrust);
    break;
  case LIFT_COMMAND_MOMENT:
    lift_autopilot_hold_moment(pilot, &situation, command->vector, command->thrust);
    break;
  case LIFT_COMMAND_HOLD:
    lift_autopilot_go_to(pilot, &situation, state->body.position, false);
    break;
  case LIFT_COMMAND_FLIP:
    lift_autopilot_flip(pilot, &situation, command->index);
    break;
  case LIFT_COMMAND_LAND:
    lift_autopilot_land(pilot, &situation);
    break;
  case LIFT_COMMAND_STOP:
    lift_autopilot_stop(pilot);
    lift_state_command_rotors(state);
    break;
  case LIFT_COMMAND_STICK:
    move_stick(state, &situation, command->axes);
    break;
  case LIFT_COMMAND_STICK_MODE:
    pilot->stick.mode = command->index;
    break;
  case LIFT_COMMAND_BLADE_PITCH:
    set_blades(state, &state->blades.asked.angles[command->index], command->number);
    break;
  case LIFT_COMMAND_BLADE_ANGLE:
    set_blades(state, &state->blades.angle, command->number);
    break;
  case LIFT_COMMAND_DIRECTION:
    set_blades(state, &state->blades.direction, lift_angle_wrap(command->number));
    break;
  case LIFT_COMMAND_ROTOR_SPEED:
    set_rotors(state, command->index, command->number);
    break;
  case LIFT_COMMAND_GEAR:
    lift_state_send_gear(state, command->index);
    break;
  case LIFT_COMMAND_FAIL_ROTOR:
    state->rotors.failed[command->index] = true;
    break;
  case LIFT_COMMAND_SET:
    memcpy(lift_slot_get(command->slot, &state->system), command->value, command->slot.param->size);
    if (command->slot.offset == offsetof(LiftSystem, world.time_of_day))
      state->time_of_day = state->system.world.time_of_day;
    if (command->slot.offset - offsetof(LiftSystem, test) < sizeof state->system.test)
      state->test_start = lift_state_get_time(state);
    orders->system_changed = true;
    state->revision++;
    break;
  case LIFT_COMMAND_RETUNE:
    lift_state_retune(state);
    break;
  case LIFT_COMMAND_CAPTION:
    state->caption = command->index;
    break;
  case LIFT_COMMAND_CAMERA:
    state->camera = command->index;
    break;
  case LIFT_COMMAND_RESUME:
    resume(orders);
    break;
  }
}

void lift_orders_finish(LiftOrders *orders) {
  if (orders->system_changed)
    lift_state_refresh(orders->state);
  orders->system_changed = orders->has_begun = false;
  lift_state_command_rotors(orders->state);
}
