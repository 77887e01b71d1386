/* Saves a take off the main thread, since that flies it once more. */
#pragma once

#include "sim/take.h"

/* Gets the results of lift_take_save(). */
typedef void (*LiftTakeSavedFunc)(void *owner, const char *path, double miss, const GError *error);

/* Takes the take. The owner is as for lift_task_start(). */
void lift_take_task_start(void *owner, LiftTake *take, const char *path, LiftTakeSavedFunc saved);
