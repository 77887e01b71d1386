/* The command line of `liftscope plot`, which both executables read. */
#pragma once

#include "cli/options.h"

typedef struct {
  LiftOptions common;
  char *output;
  char *signals, *title; /* UTF-8; NULL if not given */
  LiftChartKind kind;
  double from, to;   /* s; the second is NaN if not given */
  double shift;      /* s; NaN to find it */
  int width, height; /* 0 if not given */
  gboolean unwrap;
} LiftPlotOptions;

gboolean lift_plot_options_parse(LiftPlotOptions *options, char **arguments, GError **error);
void lift_plot_options_clear(LiftPlotOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftPlotOptions, lift_plot_options_clear)
