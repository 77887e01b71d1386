/* Has `liftscope render` make a video of a flight. That is a process of its own, whose window shows
 * the progress and can cancel it, so the flight in this one goes on undisturbed. */
#pragma once

#include "app/take-task.h"

/* Renders the take, which it takes; or if that is NULL, the scenario. The options are those of the
 * command, but for its source and output. The owner is an object, and is told only if it is still
 * there. The application waits either way. */
void lift_render_job_start(void *owner, LiftScenario *scenario, LiftTake *take, const char *log,
                           const char *path, const char *const *options,
                           LiftTakeSavedFunc exported);
