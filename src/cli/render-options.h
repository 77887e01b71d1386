/* The command line of `liftscope render`, which both executables read. */
#pragma once

#include "cli/options.h"
#include "cli/pane-option.h"

/* What of the window a video shows. */
typedef enum {
  LIFT_AREA_WINDOW,
  LIFT_AREA_VIEW,
  LIFT_AREA_CHARTS,
} LiftArea;

#define LIFT_AREA_CHOICES LIFT_WORDS("window", "view", "charts")

typedef struct {
  LiftOptions common;
  char *output;
  int width, height;
  int rate;            /* frames a second */
  double at, duration; /* simulated s; NaN if not given */
  double from, speed;
  LiftArea area;
  LiftPaneOption pane;
  bool is_dark;
  gboolean presenting;
} LiftRenderOptions;

gboolean lift_render_options_parse(LiftRenderOptions *options, char **arguments, GError **error);
void lift_render_options_clear(LiftRenderOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftRenderOptions, lift_render_options_clear)
