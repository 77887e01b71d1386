#include "mesh/upright.h"

LiftVec3 lift_axis_get_vector(LiftAxis axis) {
  static const LiftVec3 vectors[] = {{1, 0, 0},  {0, 1, 0},  {0, 0, 1},
                                     {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
  return vectors[axis];
}

LiftAxis lift_upright_guess(LiftModelFormat format, LiftBox box) {
  LiftVec3 size = lift_box_get_size(box);
  bool lies_flat = size.z < 0.6 * fmin(size.x, size.y);
  return format == LIFT_FORMAT_STL || (format == LIFT_FORMAT_OBJ && lies_flat) ? LIFT_AXIS_Z
                                                                               : LIFT_AXIS_Y;
}

LiftQuat lift_upright_get_turn(LiftAxis up, double yaw) {
  const LiftVec3 z = {0, 0, 1};
  LiftQuat raise = up == LIFT_AXIS_MINUS_Z ? (LiftQuat){0, 1, 0, 0}
                                           : lift_quat_between(lift_axis_get_vector(up), z);
  return lift_quat_multiply(lift_quat_from_axis_angle(z, yaw), raise);
}

LiftBox lift_upright_measure(const LiftMesh *mesh, LiftQuat turn) {
  const LiftLevel *level = &mesh->levels[lift_mesh_choose_level(mesh, LIFT_FINE_TRIANGLES)];
  LiftMat3 matrix = lift_quat_to_matrix(turn);
  LiftBox box = LIFT_BOX_EMPTY;
  for (size_t i = 0; i < level->vertex_count; i++)
    box = lift_box_include(box,
                           lift_mat3_apply(&matrix, lift_mesh_vec3(level->vertices[i].position)));
  return box;
}
