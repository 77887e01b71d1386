/* A log as a history, which charts can draw. It reads the samples themselves, so it is exact at
 * any zoom. */
#pragma once

#include "log/log.h"
#include "series/history.h"

/* The log's time 0 is at `shift` in the view, which has so many rows of such a step. */
LiftHistory *lift_log_view_new(LiftLog *log, double shift, double step, gint64 row_count);
