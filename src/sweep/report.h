/* One number that a sweep takes from each run. It never changes, so threads can share it. */
#pragma once

#include "sim/scenario.h"

typedef enum {
  LIFT_REPORT_MEASURE,  /* of a signal or a formula */
  LIFT_REPORT_EVENT,    /* the time of the first of its name */
  LIFT_REPORT_FIGURE,   /* of `info` */
  LIFT_REPORT_ANALYSIS, /* of `analyze` */
} LiftReportKind;

typedef struct {
  char *title;   /* as it was typed */
  char *subject; /* the signal, event or figure */
  LiftReportKind kind;
  int loop; /* of a margin */
  int row;  /* in its kind's table */
  const char *unit;
  bool has_frame;
} LiftReport;

/* Of something that the scenario has. */
LiftReport *lift_report_new(const char *text, const LiftScenario *scenario, GError **error);
void lift_report_free(LiftReport *report);
