/* A take as the events of a scenario file. */
#pragma once

#include "sim/take.h"

/* The list of its scenario's events, and then those of its deeds. */
const LiftNode *lift_take_list_events(LiftNodePool *pool, const LiftTake *take);
