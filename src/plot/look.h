/* The type, colours and sizes of charts. Lengths are device pixels unless they say otherwise. */
#pragma once

#include "base/palette.h"

#include <pango/pangocairo.h>
#include <stdbool.h>

/* What the surroundings decide. */
typedef struct {
  const char *font_family;
  double font_size; /* in logical pixels */
  double scale;     /* device pixels to a logical one */
  double boldness;  /* the share by which traces are thicker than usual */
  bool dark;        /* whether the background is */
} LiftStyle;

typedef enum {
  LIFT_TEXT_TITLE,
  LIFT_TEXT_READOUT,
  LIFT_TEXT_KEY, /* a trace's name in the legend */
  LIFT_TEXT_TICK,
} LiftTextRole;

/* Everything but the traces is a tint of one ink, so charts suit any plain background. */
typedef struct {
  double scale;
  double trace_scale; /* the same, for the width of traces */
  double font_size;
  LiftColor ink;
  double text_alpha, dim_alpha, axis_alpha, grid_alpha, panel_alpha;
  PangoFontMap *fonts; /* in which every family is the style's, with tabular digits */
  PangoContext *context;
} LiftLook;

LiftLook *lift_look_new(const LiftStyle *style);
void lift_look_free(LiftLook *look);

/* A logical length in whole device pixels, at least one. */
int lift_look_pixels(const LiftLook *look, double length);
double lift_look_get_font_size(const LiftLook *look, LiftTextRole role);

/* One line of plain text. */
PangoLayout *lift_look_new_layout(const LiftLook *look, LiftTextRole role, const char *text);
int lift_look_measure(const LiftLook *look, LiftTextRole role, const char *text);

void lift_look_use_ink(const LiftLook *look, cairo_t *cr, double alpha);

/* Adds a rectangle with round corners to the path. */
void lift_look_outline(cairo_t *cr, cairo_rectangle_int_t box, double radius);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftLook, lift_look_free)
