/* Opens the logs and flies the scenarios that a command names, and lays them over each other. */
#pragma once

#include "cli/options.h"
#include "live/run.h"

/* Whether a source is to be read as a log. Built-in names come first. */
bool lift_options_names_log(const LiftOptions *options, const char *source);

/* With a bar, and then its warnings and what was assumed, unless the caller shows the latter. */
LiftLog *lift_options_open_log(const LiftOptions *options, const char *source,
                               bool tells_assumptions, GError **error);

/* The same as a run, whose stand-in takes the overrides. */
LiftRun *lift_options_open_replay(const LiftOptions *options, const char *source, GError **error);

/* That, or else a scenario flown to its end, or to a time unless that is NaN. The output may be
 * NULL; it must be none of the source's files. */
LiftRun *lift_options_open_run(const LiftOptions *options, const char *source, double end,
                               const char *output, GError **error);

/* Reads --shift: NaN for "auto". */
gboolean lift_options_read_shift(const char *text, double *shift, GError **error);

/* Warns if a shift was found with a poor correlation. That may be NaN. */
void lift_options_doubt_shift(double likeness);
