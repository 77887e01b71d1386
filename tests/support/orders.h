/* What a restless user might do to a flight. */
#pragma once

#include "sim/flight.h"

static inline LiftCommand lift_random_command(GRand *random, const LiftState *state) {
  double share = g_rand_double_range(random, -1, 1);
  LiftCommand command = {.kind = g_rand_int_range(random, 0, LIFT_COMMAND_RESUME + 1)};
  switch (command.kind) {
  case LIFT_COMMAND_GO_TO:
  case LIFT_COMMAND_TURN_TO:
  case LIFT_COMMAND_MOVE_ON:
    command.raw = g_rand_boolean(random);
    command.vector = lift_vec3(3 * share, -share, 5 + share);
    return command;
  case LIFT_COMMAND_ATTITUDE:
  case LIFT_COMMAND_RATES:
  case LIFT_COMMAND_MOMENT:
    command.vector = lift_vec3_scale(lift_vec3(0.2 * share, 0.1, share),
                                     command.kind == LIFT_COMMAND_MOMENT ? 1e-3 : 1);
    command.thrust =
        share < 0 ? (double)NAN : state->craft.mass.mass * state->around.gravity * (1 + share / 4);
    return command;
  case LIFT_COMMAND_BLADE_ANGLE:
  case LIFT_COMMAND_DIRECTION:
    command.vector = lift_vec3(0.2 * share, 0.1, share);
    return command;
  case LIFT_COMMAND_FLIP:
  case LIFT_COMMAND_BLADE_PITCH:
    command.index = g_rand_int_range(random, 0, 4);
    command.number = 0.1 * share;
    return command;
  case LIFT_COMMAND_ROTOR_SPEED:
    command.index =
        g_rand_int_range(random, LIFT_ALL_ROTORS, MAX(state->craft.shape.rotor_count, 1));
    command.number = command.index < 0 && share < 0 ? (double)NAN : 300 + 50 * share;
    return command;
  case LIFT_COMMAND_STICK_MODE:
  case LIFT_COMMAND_GEAR:
    command.index = g_rand_int_range(random, 0, 2);
    return command;
  case LIFT_COMMAND_SET:
  case LIFT_COMMAND_CAPTION:
  case LIFT_COMMAND_STICK:
    return (LiftCommand){.kind = LIFT_COMMAND_STICK, .axes = {share, NAN, -share / 3, 0.1}};
  default:
    return command;
  }
}
