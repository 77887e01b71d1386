/* Opens a log, or flies a scenario to compare with, off the main thread. */
#pragma once

#include "live/run.h"

typedef struct LiftRunTask LiftRunTask;

/* On the main thread, unless it was cancelled. It takes the run, which is NULL after an error. The
 * doubt, about a log's scenario, may be NULL. The task is gone afterwards. */
typedef void (*LiftRunOpenedFunc)(void *owner, LiftRun *run, const char *doubt,
                                  const GError *error);

/* With options, the source is a log. */
LiftRunTask *lift_run_task_start(const char *source, const LiftCsvOptions *options,
                                 LiftRunOpenedFunc opened, void *owner);

/* From 0 to 1. */
double lift_run_task_get_progress(const LiftRunTask *task);

/* The task is gone afterwards. */
void lift_run_task_cancel(LiftRunTask *task);
