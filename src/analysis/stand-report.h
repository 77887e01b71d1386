/* What a fit took from its table, in words, so that nothing is guessed in silence. The command line
 * and the window show the same. All text is translated and plain. */
#pragma once

#include "analysis/stand.h"

enum {
  LIFT_STAND_MOST_FACTS = 8
};

typedef struct {
  const char *label;
  char *text;
} LiftStandFact;

typedef struct {
  int fact_count;
  LiftStandFact facts[LIFT_STAND_MOST_FACTS]; /* columns, units, rotors, rows, residuals */
  char **warnings;                            /* sentences about what deserves a second look */
} LiftStandReport;

LiftStandReport lift_stand_report_make(const LiftStandFit *fit, const LiftTable *table);
void lift_stand_report_clear(LiftStandReport *report);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftStandReport, lift_stand_report_clear)
