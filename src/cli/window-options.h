/* The command line of the window, which both executables read. */
#pragma once

#include "cli/options.h"
#include "cli/pane-option.h"

typedef struct {
  LiftOptions common;
  int width, height; /* 0 if not given */
  char *record;      /* a path, or NULL */
  char *microphone;  /* a name, or NULL */
  double quit_after; /* s of wall time, or NaN */
  double speed;
  bool has_pane; /* else it is as it was left */
  LiftPaneOption pane;
  gboolean stats;
} LiftWindowOptions;

gboolean lift_window_options_parse(LiftWindowOptions *options, char **arguments, GError **error);
void lift_window_options_clear(LiftWindowOptions *options);

/* Of --size and --speed. Without a text, the values stay as they are. */
gboolean lift_window_options_read_size(const char *text, int *across, int *down, GError **error);
gboolean lift_window_options_read_speed(char *text, double *speed, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftWindowOptions, lift_window_options_clear)
