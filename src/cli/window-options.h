/* The command line of the window, which both executables read. */
#pragma once

#include "cli/options.h"

typedef struct {
  LiftOptions common;
  int width, height; /* 0 if not given */
  char *record;      /* a path, or NULL */
  double quit_after; /* s of wall time, or NaN */
  double speed;
  gboolean stats;
} LiftWindowOptions;

gboolean lift_window_options_parse(LiftWindowOptions *options, char **arguments, GError **error);
void lift_window_options_clear(LiftWindowOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftWindowOptions, lift_window_options_clear)
