/* A recording's figures in words. */
#pragma once

#include "app/recording.h"

/* Such as "12:05" or "1:02:05". */
char *lift_tally_format_time(double seconds);

/* Its length, size and sound, and then on a line of their own any repeated frames. */
char *lift_tally_describe(LiftTally tally);
