/* What the command line or the window wants to see of a linear analysis, and the answer. */
#pragma once

#include "analysis/root-locus.h"
#include "analysis/stability-text.h"
#include "analysis/step-response.h"

typedef enum {
  LIFT_PLOT_POLES,
  LIFT_PLOT_BODE,
  LIFT_PLOT_STEP,
  LIFT_PLOT_LOCUS,
} LiftPlot;
#define LIFT_PLOT_CHOICES LIFT_WORDS("poles", "bode", "step", "locus")

/* Numbers are in SI, or NaN for the usual ones. */
typedef struct {
  LiftPlot plot;
  LiftChoice loop;  /* -1 for the first that is free */
  double amplitude; /* of the step */
  LiftName path;    /* of the locus; empty for the law's main gain */
  double from, to;
} LiftInquiry;

#define LIFT_USUAL_INQUIRY ((LiftInquiry){LIFT_PLOT_POLES, -1, NAN, {""}, NAN, NAN})

/* That of its locus. */
const char *lift_inquiry_get_path(const LiftInquiry *inquiry, const LiftState *subject);

typedef struct {
  LiftPlot plot;
  LiftLoop loop;
  LiftStability *stability;
  LiftStepResponse *step; /* NULL but for that plot, as is the next */
  LiftLocus *locus;
} LiftFindings;

/* Any thread. The error is a sentence. */
LiftFindings *lift_findings_new(const LiftState *subject, LiftFrame frame,
                                const LiftInquiry *inquiry, GError **error);
void lift_findings_free(LiftFindings *findings);

/* A line under its plot's title: the stable range of a locus, or else the trim. */
char *lift_findings_describe(const LiftFindings *findings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftFindings, lift_findings_free)
