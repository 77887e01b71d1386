/* What a scene's overlays add to the picture: solid arrows, strokes, and labels. Each function adds
 * only those that the scene has switched on. No OpenGL is involved. */
#pragma once

#include "base/palette.h"
#include "render/scene.h"
#include "render/view.h"

enum {
  LIFT_MAX_LABELS = LIFT_MAX_ROTORS + 4,
  LIFT_LABEL_SIZE = 18, /* the height of a badge, in logical pixels */
};

static inline double lift_overlays_get_label_size(const LiftView *view) {
  return LIFT_LABEL_SIZE * (1 + view->boldness);
}

/* A few characters on a coloured badge, for the toolkit to draw over the picture. */
typedef struct {
  LiftPoint center;
  LiftColor color;
  char text[32];
} LiftLabel;

/* Appends to an array of LiftPart. */
void lift_overlays_add_parts(const LiftScene *scene, const LiftView *view, GArray *parts);

/* Appends to an array of LiftStrokeVertex. */
void lift_overlays_add_strokes(const LiftScene *scene, const LiftView *view, GArray *vertices);

/* Returns how many there are. None overlaps another or leaves the picture. */
int lift_overlays_get_labels(const LiftScene *scene, const LiftView *view,
                             LiftLabel labels[LIFT_MAX_LABELS]);
