/* Exports a scenario off the main thread, since a large 3D model takes seconds. */
#pragma once

#include "sim/scenario.h"

/* Gets the result of lift_export(). */
typedef void (*LiftExportedFunc)(void *owner, const char *path, const GError *error);

/* The owner is a widget in a window, and is told only if it is still there. The application waits
 * for the end either way. */
void lift_export_task_start(void *owner, LiftScenario *scenario, const char *folder,
                            LiftExportedFunc exported);
