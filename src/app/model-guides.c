#include "app/model-guides.h"

#include "render/geometry.h"

static const double NEAR = 0.005;
static const double FLOOR_RADIUS = 0.75; /* in the model's sizes */
static const LiftColor TURN_COLOR = {0.96, 0.76, 0.07};

typedef struct {
  const LiftPen *pen;
  const LiftView *view;
} Sketch;

/* False if it is all behind the eye. */
static bool project(const Sketch *sketch, LiftVec3 from, LiftVec3 to, LiftPoint ends[2]) {
  from = lift_view_see(sketch->view, from);
  to = lift_view_see(sketch->view, to);
  if (!lift_view_cut_segment(&from, &to, NEAR))
    return false;
  ends[0] = lift_view_project(sketch->view, from);
  ends[1] = lift_view_project(sketch->view, to);
  return true;
}

static void trace(const Sketch *sketch, LiftVec3 from, LiftVec3 to) {
  LiftPoint ends[2];
  if (!project(sketch, from, to, ends))
    return;
  cairo_move_to(sketch->pen->cr, ends[0].x, ends[0].y);
  cairo_line_to(sketch->pen->cr, ends[1].x, ends[1].y);
}

static void stroke(const Sketch *sketch, double width) {
  cairo_set_line_width(sketch->pen->cr, width);
  cairo_stroke(sketch->pen->cr);
}

/* At the end of a line, with a label beyond it if there is one. */
static void draw_tip(const Sketch *sketch, LiftVec3 from, LiftVec3 to, const char *label) {
  const LiftPen *pen = sketch->pen;
  LiftPoint ends[2];
  if (!project(sketch, from, to, ends))
    return;
  double angle = lift_point_bearing(ends[0], ends[1]);
  lift_pen_arrowhead(pen, ends[1], angle, 0.8 * pen->em);
  if (label)
    lift_pen_label(pen, lift_point_toward(ends[1], angle, 1.4 * pen->em), 0.5 - 0.5 * cos(angle),
                   label);
}

/* The floor */

/* The side of a square, in metres. */
static double choose_grid(const LiftTurntable *table, const LiftModel *model) {
  double wanted = 0.12 * model->manifest->params.factor / table->scale;
  double decade = pow(10, floor(log10(wanted)));
  return decade * (wanted >= 5 * decade ? 5 : wanted >= 2 * decade ? 2 : 1);
}

void lift_model_guides_draw_floor(const LiftPen *pen, const LiftTurntable *table,
                                  const LiftView *view, const LiftModel *model) {
  const Sketch sketch = {pen, view};
  double side = choose_grid(table, model) * table->scale / model->manifest->params.factor;
  double z = table->box.low.z;
  int count = (int)(FLOOR_RADIUS / side);
  for (int i = -count; i <= count; i++) {
    double half = sqrt(fmax(FLOOR_RADIUS * FLOOR_RADIUS - i * side * i * side, 0));
    trace(&sketch, lift_vec3(i * side, -half, z), lift_vec3(i * side, half, z));
    trace(&sketch, lift_vec3(-half, i * side, z), lift_vec3(half, i * side, z));
  }
  lift_pen_use_ink(pen, 0.1);
  stroke(&sketch, 1);

  LiftVec3 from = {table->box.high.x, 0, z};
  LiftVec3 to = {table->box.high.x + 0.1, 0, z};
  lift_pen_use_shade(pen, 0.65);
  trace(&sketch, from, to);
  stroke(&sketch, 2.5);
  draw_tip(&sketch, from, to, _("forward"));
}

/* The axes */

/* A dark edge sets a line off against the model. */
static void stroke_edged(const Sketch *sketch, LiftColor color, double width) {
  cairo_t *cr = sketch->pen->cr;
  cairo_set_source_rgba(cr, 0, 0, 0, 0.3);
  cairo_set_line_width(cr, width + 1.5);
  cairo_stroke_preserve(cr);
  lift_pen_use_color(sketch->pen, color, 1);
  stroke(sketch, width);
}

static void draw_triad(const Sketch *sketch, LiftVec3 center, LiftQuat turn, double length,
                       bool reaches_back) {
  static const char *const names[] = {"x", "y", "z"};
  for (int i = 0; i < 3; i++) {
    LiftVec3 axis = lift_quat_rotate(turn, lift_axis_get_vector(i));
    LiftVec3 tip = lift_vec3_add_scaled(center, axis, length);
    lift_pen_use_color(sketch->pen, lift_palette_axis(i), 0.75);
    trace(sketch, center, lift_vec3_add_scaled(center, axis, reaches_back ? -length : 0));
    stroke(sketch, 1.2);
    trace(sketch, center, tip);
    stroke_edged(sketch, lift_palette_axis(i), 2);
    draw_tip(sketch, center, tip, names[i]);
  }
}

/* The shaft, and an arc around it from rest to the limit. */
static void draw_turn(const Sketch *sketch, LiftVec3 center, LiftVec3 axis, double travel,
                      double length) {
  cairo_t *cr = sketch->pen->cr;
  cairo_set_dash(cr, (const double[]){5, 7}, 2, 0);
  trace(sketch, lift_vec3_add_scaled(center, axis, -0.8 * length),
        lift_vec3_add_scaled(center, axis, 0.8 * length));
  stroke_edged(sketch, TURN_COLOR, 2.5);
  cairo_set_dash(cr, NULL, 0, 0);

  const int steps = 36;
  LiftVec3 hub = lift_vec3_add_scaled(center, axis, 0.55 * length);
  LiftVec3 spoke =
      lift_vec3_scale(lift_cross_section_across(hub, axis, 1, 1, NULL).across, 0.22 * length);
  LiftVec3 last = lift_vec3_add(hub, spoke);
  LiftVec3 before = last;
  for (int i = 1; i <= steps; i++) {
    double angle = CLAMP(travel, -5.5, 5.5) * i / steps;
    before = last;
    last = lift_vec3_add(hub, lift_quat_rotate(lift_quat_from_axis_angle(axis, angle), spoke));
    trace(sketch, before, last);
  }
  stroke_edged(sketch, TURN_COLOR, 2.5);
  draw_tip(sketch, before, last, NULL);
}

void lift_model_guides_draw_axes(const LiftPen *pen, const LiftTurntable *table,
                                 const LiftView *view, const LiftPose *pose, int group_index) {
  const Sketch sketch = {pen, view};
  double length = 0.13 * table->distance;
  if (group_index < 0) {
    LiftVec3 corner = {view->focal_length, 4.5 * pen->em - view->width / 2,
                       4.5 * pen->em - view->height / 2};
    draw_triad(&sketch, lift_vec3_add(view->eye, lift_mat3_apply(&view->axes, corner)),
               table->seat.turn, 2 * pen->em, false);
    return;
  }
  const LiftGroup *group = lift_manifest_get_group(pose->model->manifest, group_index);
  LiftMotion carrier = lift_pose_get_carrier(pose, group_index);
  LiftVec3 center = lift_turntable_place(table, lift_motion_apply(carrier, group->pivot));
  LiftQuat turn = lift_quat_multiply(table->seat.turn, carrier.turn);
  draw_triad(&sketch, center, turn, length, true);
  if (lift_hinge_has_axis(&group->hinge))
    draw_turn(&sketch, center, lift_quat_rotate(turn, lift_vec3_unit(group->hinge.axis)),
              lift_hinge_get_travel(&group->hinge), length);
}
