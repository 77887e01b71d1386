/* The scenario in which a log is shown. It lends the log a vehicle's shape, a ground and charts,
 * and has no say in its samples. Any thread. */
#pragma once

#include "log/log.h"
#include "sim/scenario.h"

#define LIFT_FARTHEST_ORIGIN 9e5 /* m; a scenario's places end a little past this */

/* A flight of ours has its own, if that still opens; else `doubt` gets a sentence on why not. Any
 * other gets a built-in vehicle like its own, and ground at the height from which it took off. Only
 * the overrides can make it fail. */
LiftScenario *lift_stand_in_new(const LiftLog *log, const char *const *overrides, char **doubt,
                                GError **error);
