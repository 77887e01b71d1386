/* A flight under way: a state, and the scenario that it follows. A step never locks or reads a
 * clock, so the same commands at the same ticks always give the same bits. */
#pragma once

#include "sim/event.h"
#include "sim/scenario.h"

typedef struct {
  const LiftScenario *scenario; /* borrowed, for its events, phases and actors */
  const LiftTerrain *terrain;   /* borrowed from the one that it started with */
  LiftEventFunc listener;       /* may be NULL */
  void *listener_data;
  GPtrArray *deeds; /* borrowed; if it is set, it gets the user's commands */
  LiftState state;
} LiftFlight;

/* Starts at time 0, with the events of that time done. */
void lift_flight_init(LiftFlight *flight, const LiftScenario *scenario, LiftEventFunc listener,
                      void *listener_data);

/* Whether it could go on with another scenario: the past events are the same, and so are the names
 * of actors and phases. */
bool lift_flight_can_adopt(const LiftFlight *flight, const LiftScenario *scenario);
void lift_flight_adopt(LiftFlight *flight, const LiftScenario *scenario);

/* The text over the 3D view in a state of a flight that follows this scenario; it may be empty. */
const char *lift_flight_get_caption(const LiftScenario *scenario, const LiftState *state);

/* Takes one step. If that gives an invalid state, the vehicle stays where it was, at rest and with
 * its motors off, an event says so, and the result is false. */
bool lift_flight_step(LiftFlight *flight);

/* The same for LIFT_ABREAST flights, with a result for each. Multirotors are faster so. */
void lift_flight_step_abreast(LiftFlight *const *flights, bool *are_valid);

/* Takes steps up to a tick, or until one fails. */
bool lift_flight_advance(LiftFlight *flight, gint64 tick);

/* Carries out a user's commands before the next step. One that flies the vehicle suspends those of
 * the script until LIFT_COMMAND_RESUME. */
void lift_flight_command(LiftFlight *flight, const LiftCommand *commands, int count);
