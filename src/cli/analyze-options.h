/* The command line of `liftscope analyze`, which both executables read. */
#pragma once

#include "analysis/inquiry.h"
#include "cli/options.h"

typedef struct {
  LiftOptions common;
  gboolean as_json;
  char *output; /* may be NULL */
  bool draws;   /* the output is a figure */
  LiftInquiry inquiry;
  char *range;       /* of the locus, as typed; may be NULL */
  int width, height; /* 0 if not given */
} LiftAnalyzeOptions;

gboolean lift_analyze_options_parse(LiftAnalyzeOptions *options, char **arguments, GError **error);
void lift_analyze_options_clear(LiftAnalyzeOptions *options);

/* Loads the scenario, which `scenario` gets, and analyses it. */
LiftFindings *lift_analyze_options_inquire(LiftAnalyzeOptions *options, LiftScenario **scenario,
                                           GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftAnalyzeOptions, lift_analyze_options_clear)
