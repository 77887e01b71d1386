/* A stretch of a run's quantities on its way to a CSV file. It is flown again for that, so every
 * step is there in full precision, and any thread can write it while the run goes on. */
#pragma once

#include "live/run.h"

typedef struct LiftRunExcerpt LiftRunExcerpt;

/* Quantities that the run does not have are left out. The run must have taken a step. */
LiftRunExcerpt *lift_run_excerpt_new(const LiftRun *run, const char *const *quantities,
                                     LiftFrame frame, double from, double to);
gboolean lift_run_excerpt_write(LiftRunExcerpt *excerpt, const char *path, GError **error);
void lift_run_excerpt_free(LiftRunExcerpt *excerpt);
