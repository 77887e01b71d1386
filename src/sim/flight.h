/* A flight under way: a state, and the script that it follows. Nothing here allocates, locks or
 * reads a clock, so the same commands at the same ticks always give the same bits. */
#pragma once

#include "sim/event.h"
#include "sim/script.h"
#include "sim/state.h"

typedef struct {
  LiftState state;
  const LiftScript *script; /* borrowed */
  LiftEventFunc listener;   /* may be NULL */
  void *listener_data;
} LiftFlight;

/* Starts at time 0, with the events of that time done. */
void lift_flight_init(LiftFlight *flight, const LiftSetup *setup, const LiftScript *script,
                      LiftEventFunc listener, void *listener_data);

/* Goes on with a script that agrees with the present one so far. */
void lift_flight_set_script(LiftFlight *flight, const LiftScript *script);

/* Takes one step. If that gives an invalid state, the vehicle stays where it was, at rest and with
 * its motors off, an event says so, and the result is false. */
bool lift_flight_step(LiftFlight *flight);

/* Takes steps up to a tick, or until one fails. */
bool lift_flight_advance(LiftFlight *flight, gint64 tick);

/* Carries out a user's commands before the next step. One that flies the vehicle suspends those of
 * the script until LIFT_COMMAND_RESUME. */
void lift_flight_command(LiftFlight *flight, const LiftCommand *commands, int count);
