/* Draws a widget's line art with Cairo, in its font and for its light or dark style. Lengths are
 * logical pixels, and angles turn clockwise from the right. Main thread only. */
#pragma once

#include "base/palette.h"
#include "render/view.h"

#include <gtk/gtk.h>

/* GNOME's blue, for what the user has chosen. */
#define LIFT_ACCENT_COLOR ((LiftColor){0.21, 0.52, 0.89})

static inline LiftPoint lift_point_toward(LiftPoint from, double angle, double distance) {
  return (LiftPoint){from.x + distance * cos(angle), from.y + distance * sin(angle)};
}

static inline double lift_point_distance(LiftPoint a, LiftPoint b) {
  return hypot(a.x - b.x, a.y - b.y);
}

static inline double lift_point_bearing(LiftPoint from, LiftPoint to) {
  return atan2(to.y - from.y, to.x - from.x);
}

typedef struct {
  cairo_t *cr;
  PangoContext *fonts; /* borrowed */
  double width, height;
  double em; /* the size of the widget's text */
  bool dark;
} LiftPen;

double lift_pen_measure_em(GtkWidget *widget);

/* Has the widget drawn again whenever the style turns light or dark. */
void lift_pen_follow_style(GtkWidget *widget);

LiftPen lift_pen_begin(GtkWidget *widget, GtkSnapshot *snapshot);
/* One that draws only there. A picture costs by its size, however little is in it. */
LiftPen lift_pen_begin_between(GtkWidget *widget, GtkSnapshot *snapshot, double left, double right);
void lift_pen_end(LiftPen *pen);

void lift_pen_use_color(const LiftPen *pen, LiftColor color, double alpha);
/* The colour of text. */
void lift_pen_use_ink(const LiftPen *pen, double alpha);
/* An opaque grey, from that of a card at 0 to that of text at 1. */
void lift_pen_use_shade(const LiftPen *pen, double depth);

void lift_pen_line(const LiftPen *pen, LiftPoint from, LiftPoint to, double width);
void lift_pen_dot(const LiftPen *pen, LiftPoint centre, double radius);
void lift_pen_ring(const LiftPen *pen, LiftPoint centre, double radius, double width);
/* It starts at `base`, and its tip is `length` further on. */
void lift_pen_arrowhead(const LiftPen *pen, LiftPoint base, double angle, double length);

/* Small plain text, centred on the place in height. With `align` 0 it starts there; with 1, ends.
 */
void lift_pen_label(const LiftPen *pen, LiftPoint place, double align, const char *text);

/* A rotor's number on a dot of its colour. Rotors count from 0. */
void lift_pen_badge(const LiftPen *pen, LiftPoint centre, double radius, int rotor);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftPen, lift_pen_end)
