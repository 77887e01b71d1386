/* What is behind the library's handle, for the files of this folder. */
#pragma once

#include "api/ledger.h"
#include "base/error.h"
#include "sim/flight.h"
#include "sim/signals.h"

#include <liftscope.h>

/* What a simulation shares with its copies. It never changes. */
typedef struct {
  LiftScenario *scenario; /* as it was opened */
  LiftSignals *signals;
  int law_count; /* that were loaded by then */
} LiftOrigin;

struct LiftscopeSim {
  LiftOrigin *origin;
  LiftScenario *scenario; /* as of the last reset */
  GArray *events;         /* LiftEvent */
  LiftLedger ledger;      /* of its commands and settings since then */
  bool has_forgotten;     /* them, as they were more than a file could hold */
  bool is_broken;
  LiftFlight flight;
};

/* What the values of a command mean. */
typedef struct {
  LiftscopeLevel level;
  int count;
  const LiftParam *params[LIFT_MAX_ROTORS];
} LiftCommandForm;

/* Hands a cause over, if there is one, and returns whether there is none. */
bool lift_api_answer(const GError *cause, LiftscopeError *error);

/* A command must pass both checks first. */
gboolean lift_api_find_form(LiftCommandForm *form, LiftscopeLevel level, int count, GError **error);
gboolean lift_api_check_form(const LiftscopeSim *sim, const LiftCommandForm *form, GError **error);
gboolean lift_api_check_values(const LiftCommandForm *form, const double *values, GError **error);
void lift_api_command(LiftscopeSim *sim, const LiftCommandForm *form, const double *values);

/* The scenario of a reset. */
LiftScenario *lift_api_vary(const LiftscopeSim *sim, gint64 seed, const char *const *settings,
                            GError **error);
void lift_api_start(LiftscopeSim *sim, LiftScenario *scenario);

/* Gives a simulation that has just started all that another has had, each at its tick. */
void lift_api_repeat(LiftscopeSim *sim, const LiftLedger *ledger);

gboolean lift_api_check_steps(gint64 steps, GError **error);
void lift_api_advance(LiftscopeSim *sim, gint64 steps);
/* The same for each of LIFT_ABREAST. */
void lift_api_advance_abreast(LiftscopeSim *const *sims, gint64 steps);

gboolean lift_api_check_signals(const LiftscopeSim *sim, const int *signals, int count,
                                GError **error);
