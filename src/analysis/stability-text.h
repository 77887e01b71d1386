/* A linear analysis in words and table cells, translated. */
#pragma once

#include "analysis/stability.h"

const char *lift_loop_get_title(LiftLoop loop);
const char *lift_verdict_get_title(LiftVerdict verdict);

/* Such as "In a level hover at 2 m". */
char *lift_stability_describe_trim(const LiftStability *stability);

enum {
  LIFT_MARGIN_COLUMNS = 5
};

/* A row of the table of margins, or without margins its head. */
char **lift_stability_list_margins(const LiftMargins *margins);
