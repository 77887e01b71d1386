/* Lines and dots of a width in pixels, as triangles that carry their distance from the middle, so
 * that a shader can smooth their edges without multisampling. */
#pragma once

#include "base/palette.h"
#include "render/view.h"

typedef struct {
  float position[3]; /* in logical pixels; then 1 over its depth, or 0 if nothing can hide it */
  float offset[4];   /* from the stroke's middle in x and y; its half width; and its softness */
  float color[4];    /* with opacity */
} LiftStrokeVertex;

typedef struct {
  LiftColor color;
  double opacity;
  double width; /* in logical pixels */
} LiftStrokePen;

typedef struct {
  const LiftView *view;
  double near;      /* lines in the world fade away as they come this close to the eye, in metres */
  GArray *vertices; /* of LiftStrokeVertex, three to a triangle; borrowed, and appended to */
} LiftStrokes;

/* A point of a line in the world, with the pen's opacity scaled there. */
typedef struct {
  LiftVec3 position;
  double strength;
} LiftKnot;

/* In the picture. A dot is as wide as the pen; a line's width goes from the pen's to `end_width`.
 */
void lift_strokes_add_dot(LiftStrokes *strokes, LiftPoint center, LiftStrokePen pen);
void lift_strokes_add_wedge(LiftStrokes *strokes, LiftPoint from, LiftPoint to, LiftStrokePen pen,
                            double end_width);

/* A dot at a seen position. One of softness 1 fades all the way from its middle. */
void lift_strokes_add_spot(LiftStrokes *strokes, LiftVec3 seen, LiftStrokePen pen, double softness);

/* In the world. */
void lift_strokes_add_path(LiftStrokes *strokes, const LiftKnot *knots, size_t count,
                           LiftStrokePen pen);
void lift_strokes_add_line(LiftStrokes *strokes, LiftVec3 from, LiftVec3 to, LiftStrokePen pen);
/* A level circle. */
void lift_strokes_add_ring(LiftStrokes *strokes, LiftVec3 center, double radius, LiftStrokePen pen);
