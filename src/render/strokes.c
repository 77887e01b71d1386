#include "render/strokes.h"

#include "render/easing.h"

/* Room for the soft edge, in logical pixels. */
static const double FRINGE = 1;

/* A cut across a line. */
typedef struct {
  LiftPoint center;
  LiftPoint normal;
  LiftStrokePen pen;
  double nearness; /* 1 over its depth, or 0 in the picture */
  double softness;
} Joint;

static LiftStrokeVertex make_vertex(const Joint *joint, LiftPoint offset) {
  LiftPoint center = joint->center;
  LiftStrokePen pen = joint->pen;
  return (LiftStrokeVertex){
      {(float)(center.x + offset.x), (float)(center.y + offset.y), (float)joint->nearness},
      {(float)offset.x, (float)offset.y, (float)(pen.width / 2), (float)joint->softness},
      {(float)pen.color.red, (float)pen.color.green, (float)pen.color.blue, (float)pen.opacity},
  };
}

/* The corners go in a zigzag. */
static void add_quad(LiftStrokes *strokes, const LiftStrokeVertex corners[4]) {
  g_array_append_vals(strokes->vertices, corners, 3);
  g_array_append_vals(strokes->vertices, corners + 1, 3);
}

static void add_band(LiftStrokes *strokes, const Joint *from, const Joint *to) {
  LiftStrokeVertex corners[4];
  for (int i = 0; i < 4; i++) {
    const Joint *joint = i < 2 ? from : to;
    double extent = (i % 2 ? 1 : -1) * (joint->pen.width / 2 + FRINGE);
    LiftPoint offset = {joint->normal.x * extent, joint->normal.y * extent};
    corners[i] = make_vertex(joint, offset);
  }
  add_quad(strokes, corners);
}

static LiftPoint get_normal(LiftPoint from, LiftPoint to) {
  double length = fmax(hypot(to.x - from.x, to.y - from.y), 1e-9);
  return (LiftPoint){(from.y - to.y) / length, (to.x - from.x) / length};
}

static void add_disc(LiftStrokes *strokes, const Joint *joint) {
  double extent = joint->pen.width / 2 + FRINGE;
  LiftStrokeVertex corners[4];
  for (int i = 0; i < 4; i++)
    corners[i] =
        make_vertex(joint, (LiftPoint){i % 2 ? extent : -extent, i < 2 ? -extent : extent});
  add_quad(strokes, corners);
}

void lift_strokes_add_dot(LiftStrokes *strokes, LiftPoint center, LiftStrokePen pen) {
  add_disc(strokes, &(Joint){.center = center, .pen = pen});
}

void lift_strokes_add_spot(LiftStrokes *strokes, LiftVec3 seen, LiftStrokePen pen,
                           double softness) {
  add_disc(strokes, &(Joint){.center = lift_view_project(strokes->view, seen),
                             .pen = pen,
                             .nearness = 1 / seen.x,
                             .softness = softness});
}

void lift_strokes_add_wedge(LiftStrokes *strokes, LiftPoint from, LiftPoint to, LiftStrokePen pen,
                            double end_width) {
  LiftPoint normal = get_normal(from, to);
  add_band(strokes, &(Joint){from, normal, pen, 0, 0},
           &(Joint){to, normal, {pen.color, pen.opacity, end_width}, 0, 0});
}

static Joint make_joint(const LiftStrokes *strokes, LiftVec3 seen, double strength,
                        LiftStrokePen pen) {
  pen.opacity *= strength * lift_ease(strokes->near, 3 * strokes->near, seen.x);
  return (Joint){
      .center = lift_view_project(strokes->view, seen), .pen = pen, .nearness = 1 / seen.x};
}

void lift_strokes_add_path(LiftStrokes *strokes, const LiftKnot *knots, size_t count,
                           LiftStrokePen pen) {
  /* Steps shorter than this many pixels have no steady direction, and join the next. A trail of
   * hundreds of knots is thinned further, to save triangles. */
  const double shortest = count > 100 ? 5 : 1.5;
  pen.width *= 1 + strokes->view->boldness;
  Joint last = {0};
  bool has_start = false;
  bool has_normal = false;

  for (size_t i = 1; i < count; i++) {
    LiftVec3 from = lift_view_see(strokes->view, knots[i - 1].position);
    LiftVec3 to = lift_view_see(strokes->view, knots[i].position);
    if (from.x < strokes->near)
      has_start = has_normal = false;
    if (!lift_view_cut_segment(&from, &to, strokes->near))
      continue;
    if (!has_start)
      last = make_joint(strokes, from, knots[i - 1].strength, pen);
    has_start = true;

    Joint next = make_joint(strokes, to, knots[i].strength, pen);
    if (hypot(next.center.x - last.center.x, next.center.y - last.center.y) < shortest &&
        i + 1 < count)
      continue;

    /* Bands share their ends, which leaves no gaps, except where a sharp bend would pinch one. */
    next.normal = get_normal(last.center, next.center);
    if (!has_normal || last.normal.x * next.normal.x + last.normal.y * next.normal.y < 0.85)
      last.normal = next.normal;
    add_band(strokes, &last, &next);
    last = next;
    has_normal = true;
  }
}

void lift_strokes_add_line(LiftStrokes *strokes, LiftVec3 from, LiftVec3 to, LiftStrokePen pen) {
  const LiftKnot knots[] = {{from, 1}, {to, 1}};
  lift_strokes_add_path(strokes, knots, G_N_ELEMENTS(knots), pen);
}

void lift_strokes_add_ring(LiftStrokes *strokes, LiftVec3 center, double radius,
                           LiftStrokePen pen) {
  LiftKnot knots[65];
  size_t count = G_N_ELEMENTS(knots);
  for (size_t i = 0; i < count; i++) {
    double angle = 2 * G_PI * (double)i / (double)(count - 1);
    knots[i] =
        (LiftKnot){lift_vec3_add_scaled(center, lift_vec3(cos(angle), sin(angle), 0), radius), 1};
  }
  lift_strokes_add_path(strokes, knots, count, pen);
}
