#include "render/turntable.h"

static const double LENS = 1.7; /* the focal length, over the picture's shorter side */
static const double RADIANS_PER_PIXEL = 0.008;
static const double NEAREST = 0.02;
static const double FURTHEST = 12;

void lift_turntable_seat(LiftTurntable *table, const LiftModel *model) {
  LiftQuat turn = lift_upright_get_turn(lift_model_get_up(model), model->manifest->params.yaw);
  LiftBox box = lift_upright_measure(model->mesh, turn);
  table->scale = 1 / lift_box_get_diagonal(model->mesh->box);
  box = lift_box_scale(box, table->scale);
  table->seat = (LiftMotion){turn, lift_vec3_scale(lift_box_get_middle(box), -1)};
  table->box = (LiftBox){lift_vec3_add(box.low, table->seat.shift),
                         lift_vec3_add(box.high, table->seat.shift)};
}

void lift_turntable_reset(LiftTurntable *table) {
  table->azimuth = -2.55;
  table->dip = 0.36;
  table->distance = 1.05 * LENS;
  table->focus = (LiftVec3){0};
}

void lift_turntable_orbit(LiftTurntable *table, double x, double y) {
  table->azimuth -= x * RADIANS_PER_PIXEL;
  table->dip = CLAMP(table->dip + y * RADIANS_PER_PIXEL, -G_PI / 2, G_PI / 2);
}

void lift_turntable_pan(LiftTurntable *table, const LiftView *view, double x, double y) {
  table->focus = lift_vec3_limit(
      lift_vec3_add_scaled(table->focus, lift_mat3_apply(&view->axes, lift_vec3(0, x, y)),
                           table->distance / view->focal_length),
      1);
}

void lift_turntable_zoom(LiftTurntable *table, const LiftView *view, LiftPoint point,
                         double factor) {
  factor = CLAMP(factor * table->distance, NEAREST, FURTHEST) / table->distance;
  lift_turntable_pan(table, view, (factor - 1) * (point.x - view->width / 2),
                     (factor - 1) * (point.y - view->height / 2));
  table->distance *= factor;
}

LiftView lift_turntable_get_view(const LiftTurntable *table, double width, double height) {
  LiftMat3 axes =
      lift_quat_to_matrix(lift_quat_from_euler(lift_vec3(0, table->dip, table->azimuth)));
  return (LiftView){.eye = lift_vec3_add_scaled(table->focus, axes.x, -table->distance),
                    .axes = axes,
                    .width = width,
                    .height = height,
                    .focal_length = LENS * fmin(width, height)};
}

void lift_turntable_get_ray(const LiftTurntable *table, const LiftView *view, LiftPoint point,
                            LiftVec3 *origin, LiftVec3 *direction) {
  LiftQuat back = lift_quat_conjugate(table->seat.turn);
  LiftVec3 seen = {view->focal_length, view->width / 2 - point.x, view->height / 2 - point.y};
  *origin = lift_vec3_scale(lift_quat_rotate(back, lift_vec3_sub(view->eye, table->seat.shift)),
                            1 / table->scale);
  *direction = lift_quat_rotate(back, lift_mat3_apply(&view->axes, seen));
}
