/* A flight for a test to fly and read by the names and units of its signals. */
#pragma once

#include "sim/flight.h"
#include "sim/kind.h"
#include "sim/scenario.h"
#include "sim/signals.h"
#include "support/asserts.h"

typedef struct {
  LiftScenario *scenario;
  LiftFlight flight;
  LiftState *state;
  LiftSignals *signals;
  GArray *events; /* LiftEvent */
  double *row;
} LiftTrial;

/* From a built-in name, a path or, if it has a colon, YAML; overrides follow up to a NULL. */
LiftTrial *lift_trial_new(const char *source, ...) G_GNUC_NULL_TERMINATED;
/* The names of the built-in vehicles that have an ability. */
char **lift_trial_list_vehicles(LiftAbility ability);

void lift_trial_free(LiftTrial *trial);

/* The same source must be refused, with this in the message. */
void lift_trial_assert_refused(const char *source, const char *override, const char *expected);

/* Flies on to a time, with every step valid. */
void lift_trial_fly(LiftTrial *trial, double time);

/* Flies on by a hundredth of a second, unless it has reached the time: for loops. */
bool lift_trial_flies_until(LiftTrial *trial, double time);

/* Flies on to the flight's own end, which must come before a time, and returns when that was. */
double lift_trial_finish(LiftTrial *trial, double latest);

void lift_trial_command(LiftTrial *trial, LiftCommand command);

double lift_trial_read(LiftTrial *trial, const char *name);
double lift_trial_read_in(LiftTrial *trial, const char *name, LiftFrame frame);

/* In every byte. A struct with padding that is copied from the stack into a state can fail this. */
void lift_assert_same_state(const LiftState *a, const LiftState *b);

/* The first event of this name, or NULL; and how many there were. */
const LiftEvent *lift_trial_find(const LiftTrial *trial, const char *name);
int lift_trial_count(const LiftTrial *trial, const char *name);

/* Flies on to a time, and all the while stays within 5 cm and 1° of a place and a heading. */
void lift_trial_assert_holds(LiftTrial *trial, LiftVec3 position, double yaw_degrees, double time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftTrial, lift_trial_free)
