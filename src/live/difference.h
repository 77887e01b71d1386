/* What sets a finished run apart from another, in a few words. */
#pragma once

#include "live/run.h"

/* Adds phrases such as "Mass 1.5 kg, not 2 kg" until there are `most`, and then a count of the
 * rest. */
void lift_setup_name_differences(const LiftSetup *own, const LiftSetup *other, guint most,
                                 GPtrArray *phrases);

/* Such as "Mass 1.5 kg, not 2 kg; by hand from 2.0 s". NULL if nothing does. */
char *lift_run_describe_difference(const LiftRun *run, const LiftRun *other);
