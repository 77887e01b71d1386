/* What a user did to a flight: with its scenario, all that it takes to fly it again. Deeds never
 * change, so threads can share them. */
#pragma once

#include "sim/scenario.h"

typedef struct {
  gint64 tick;
  LiftCommand command; /* whose value, if it has one, lasts as long as the deed */
} LiftDeed;

typedef struct {
  LiftScenario *start;  /* as the flight began */
  LiftScenario *course; /* whose events, phases and actors it follows now */
  GPtrArray *deeds;
  gint64 end_tick;
  LiftVec3 end_position;
} LiftTake;

/* An array that holds deeds. */
GPtrArray *lift_deeds_new(void);

/* Notes a command that has just led to this state. A file sets all rotors at once, and blades in
 * pairs, so a command for one of them is noted with what the others were left at. */
void lift_deeds_add(GPtrArray *deeds, const LiftCommand *command, const LiftState *state);

/* Moves them to the end of another array, unless that has more than a file could hold. */
void lift_deeds_move(GPtrArray *to, GPtrArray *from);

/* Of a flight that has reached this state. */
LiftTake *lift_take_new(LiftScenario *start, LiftScenario *course, const GPtrArray *deeds,
                        const LiftState *state);
void lift_take_free(LiftTake *take);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftTake, lift_take_free)
