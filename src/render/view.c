#include "render/view.h"

LiftVec3 lift_view_see(const LiftView *view, LiftVec3 position) {
  return lift_mat3_apply_transposed(&view->axes, lift_vec3_sub(position, view->eye));
}

LiftPoint lift_view_project(const LiftView *view, LiftVec3 seen) {
  double scale = view->focal_length / seen.x;
  return (LiftPoint){view->width / 2 - seen.y * scale, view->height / 2 - seen.z * scale};
}

bool lift_view_cut_segment(LiftVec3 *from, LiftVec3 *to, double near) {
  bool keeps_from = from->x >= near;
  bool keeps_to = to->x >= near;
  if (keeps_from == keeps_to)
    return keeps_from;

  LiftVec3 span = lift_vec3_sub(*to, *from);
  LiftVec3 crossing = lift_vec3_add_scaled(*from, span, (near - from->x) / span.x);
  *(keeps_from ? to : from) = crossing;
  return true;
}

LiftClipMatrix lift_view_get_matrix(const LiftView *view, const LiftFrustum *frustum,
                                    const LiftPlacement *placement) {
  const LiftVec3 columns[] = {
      lift_mat3_apply_transposed(&view->axes, placement->basis.x),
      lift_mat3_apply_transposed(&view->axes, placement->basis.y),
      lift_mat3_apply_transposed(&view->axes, placement->basis.z),
      lift_view_see(view, placement->origin),
  };
  double shift_x = view->width - frustum->left - frustum->right;
  double shift_y = frustum->top + frustum->bottom - view->height;
  double zoom = 2 * view->focal_length;

  LiftClipMatrix matrix;
  for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
    LiftVec3 seen = columns[i];
    double depth_shift = i == 3 ? 2 * frustum->far * frustum->near : 0;
    float *column = &matrix.cells[4 * i];
    column[0] = (float)((shift_x * seen.x - zoom * seen.y) / (frustum->right - frustum->left));
    column[1] = (float)((shift_y * seen.x + zoom * seen.z) / (frustum->bottom - frustum->top));
    column[2] = (float)(((frustum->far + frustum->near) * seen.x - depth_shift) /
                        (frustum->far - frustum->near));
    column[3] = (float)seen.x;
  }
  return matrix;
}
