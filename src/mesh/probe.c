#include "mesh/probe.h"

LiftBox *lift_probe_dup_boxes(const LiftPose *pose) {
  const LiftMesh *mesh = pose->model->mesh;
  const LiftLevel *level = &mesh->levels[0];
  g_autofree LiftMotion *motions = lift_pose_dup_motions(pose);
  LiftBox *boxes = g_new(LiftBox, mesh->part_count);
  for (int i = 0; i < mesh->part_count; i++)
    boxes[i] = LIFT_BOX_EMPTY;
  for (size_t i = 0; i < level->patch_count; i++) {
    const LiftPatch *patch = &level->patches[i];
    LiftMat3 turn = lift_quat_to_matrix(motions[patch->part].turn);
    for (size_t j = patch->first; j < patch->first + patch->count; j++)
      boxes[patch->part] = lift_box_include(
          boxes[patch->part], lift_vec3_add(lift_mat3_apply(&turn, lift_level_get_corner(level, j)),
                                            motions[patch->part].shift));
  }
  return boxes;
}

typedef struct {
  LiftVec3 origin, direction;
} Ray;

/* In lengths of the direction, or infinity; by Möller and Trumbore's method, from either side. */
static double find_distance(Ray ray, const LiftLevel *level, size_t first) {
  LiftVec3 corner = lift_level_get_corner(level, first);
  LiftVec3 side = lift_vec3_sub(lift_level_get_corner(level, first + 1), corner);
  LiftVec3 other_side = lift_vec3_sub(lift_level_get_corner(level, first + 2), corner);
  LiftVec3 across = lift_vec3_cross(ray.direction, other_side);
  double volume = lift_vec3_dot(side, across);
  if (volume == 0)
    return INFINITY;
  LiftVec3 start = lift_vec3_sub(ray.origin, corner);
  LiftVec3 along = lift_vec3_cross(start, side);
  double u = lift_vec3_dot(start, across) / volume;
  double v = lift_vec3_dot(ray.direction, along) / volume;
  double distance = lift_vec3_dot(other_side, along) / volume;
  return u >= 0 && v >= 0 && u + v <= 1 && distance > 0 ? distance : (double)INFINITY;
}

LiftHit lift_probe_cast_ray(const LiftPose *pose, LiftVec3 origin, LiftVec3 direction) {
  const LiftLevel *level = &pose->model->mesh->levels[0];
  g_autofree LiftMotion *motions = lift_pose_dup_motions(pose);
  LiftHit hit = {.part = -1};
  double nearest = INFINITY;
  for (size_t i = 0; i < level->patch_count; i++) {
    const LiftPatch *patch = &level->patches[i];
    LiftQuat back = lift_quat_conjugate(motions[patch->part].turn);
    Ray ray = {lift_quat_rotate(back, lift_vec3_sub(origin, motions[patch->part].shift)),
               lift_quat_rotate(back, direction)};
    for (size_t j = patch->first; j < patch->first + patch->count; j += 3) {
      double distance = find_distance(ray, level, j);
      if (distance < nearest) {
        nearest = distance;
        hit =
            (LiftHit){(int)patch->part, lift_vec3_add_scaled(ray.origin, ray.direction, distance)};
      }
    }
  }
  return hit;
}
