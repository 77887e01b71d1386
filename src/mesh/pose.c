#include "mesh/pose.h"

#include "base/error.h"

/* A matrix that is typed with two decimals passes. */
static const double matrix_tolerance = 0.02;

LiftPose *lift_pose_new(LiftModel *model) {
  LiftPose *pose = g_malloc(sizeof *pose + model->joint_count * sizeof *pose->turns);
  pose->model = lift_model_ref(model);
  for (int i = 0; i < model->joint_count; i++)
    pose->turns[i] = LIFT_QUAT_IDENTITY;
  return pose;
}

void lift_pose_free(LiftPose *pose) {
  lift_model_unref(pose->model);
  g_free(pose);
}

void lift_pose_turn_joint(LiftPose *pose, int joint, double angle) {
  const LiftHinge *hinge = &lift_model_get_group(pose->model, joint)->hinge;
  if (lift_hinge_has_axis(hinge))
    pose->turns[joint] = lift_quat_from_axis_angle(lift_vec3_unit(hinge->axis), angle);
}

static GArray *find_joints(const LiftPose *pose, const char *target, GError **error) {
  g_autoptr(GArray) joints = lift_model_find_joints(pose->model, target, error);
  if (!joints || joints->len > 0)
    return g_steal_pointer(&joints);
  lift_fail(error, LIFT_ERROR_INPUT,
            _("“%s” is in no group, so it has no pivot. Give it one in the model viewer."),
            lift_words_excerpt(target).text);
  return NULL;
}

gboolean lift_pose_set_value(LiftPose *pose, const char *target, double value, GError **error) {
  g_autoptr(GArray) joints = find_joints(pose, target, error);
  bool moves = false;
  for (guint i = 0; joints && i < joints->len; i++) {
    int joint = g_array_index(joints, int, i);
    const LiftHinge *hinge = &lift_model_get_group(pose->model, joint)->hinge;
    lift_pose_turn_joint(pose, joint, value * lift_hinge_get_travel(hinge));
    moves |= lift_hinge_has_axis(hinge);
  }
  return joints &&
         (moves || lift_fail(error, LIFT_ERROR_INPUT,
                             _("“%s” has no <AXIS> to turn about. Add one, or give a quaternion."),
                             lift_words_excerpt(target).text));
}

gboolean lift_pose_set_quaternion(LiftPose *pose, const char *target, LiftQuat turn,
                                  GError **error) {
  if (!isnormal(lift_quat_length(turn)))
    return lift_fail(
        error, LIFT_ERROR_INPUT,
        _("this quaternion is no turn. One that leaves a part at rest is 1, 0, 0, 0."));
  g_autoptr(GArray) joints = find_joints(pose, target, error);
  if (!joints)
    return FALSE;
  for (guint i = lift_model_has_id(pose->model, target) ? 0 : joints->len - 1; i < joints->len; i++)
    pose->turns[g_array_index(joints, int, i)] = lift_quat_unit(turn);
  return TRUE;
}

gboolean lift_pose_set_matrix(LiftPose *pose, const char *target, const LiftMat3 *turn,
                              GError **error) {
  LiftQuat nearest = lift_quat_unit(lift_quat_from_matrix(turn));
  LiftMat3 exact = lift_quat_to_matrix(nearest);
  double gap = lift_vec3_distance(exact.x, turn->x) + lift_vec3_distance(exact.y, turn->y) +
               lift_vec3_distance(exact.z, turn->z);
  if (!(gap <= 3 * matrix_tolerance))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("this matrix stretches or mirrors. Give one of a rotation, row by row."));
  return lift_pose_set_quaternion(pose, target, nearest, error);
}

/* A part takes the turn of its last group first, as a shin bends before the thigh swings. */
LiftMotion *lift_pose_dup_motions(const LiftPose *pose) {
  const LiftModel *model = pose->model;
  LiftMotion *motions = g_new(LiftMotion, model->mesh->part_count);
  for (int i = 0; i < model->mesh->part_count; i++)
    motions[i] = LIFT_MOTION_NONE;
  for (int i = model->joint_count - 1; i >= 0; i--) {
    LiftMotion *motion = &motions[model->joints[i].part];
    *motion = lift_motion_after(
        lift_motion_about(lift_model_get_group(model, i)->pivot, pose->turns[i]), *motion);
  }
  return motions;
}

LiftMotion lift_pose_get_carrier(const LiftPose *pose, int group) {
  const LiftModel *model = pose->model;
  int first = 0;
  while (first < model->joint_count && model->joints[first].group != group)
    first++;
  LiftMotion motion = LIFT_MOTION_NONE;
  for (int i = 0; i < first && first < model->joint_count; i++)
    if (model->joints[i].part == model->joints[first].part)
      motion = lift_motion_after(
          motion, lift_motion_about(lift_model_get_group(model, i)->pivot, pose->turns[i]));
  return motion;
}

static bool are_same(const LiftMotion *a, const LiftMotion *b) {
  return a->turn.w == b->turn.w && a->turn.x == b->turn.x && a->turn.y == b->turn.y &&
         a->turn.z == b->turn.z && lift_vec3_distance(a->shift, b->shift) == 0;
}

static LiftPiece *find_piece(const LiftCut *cut, const LiftMotion *motions, const bool *marks,
                             int part) {
  for (guint i = 0; i < cut->pieces->len; i++) {
    LiftPiece *piece = &g_array_index(cut->pieces, LiftPiece, i);
    if (are_same(&motions[piece->sample], &motions[part]) &&
        (!marks || marks[piece->sample] == marks[part]))
      return piece;
  }
  return NULL;
}

LiftCut *lift_pose_cut(const LiftPose *pose, const bool *marks) {
  LiftMesh *mesh = pose->model->mesh;
  g_autofree LiftMotion *motions = lift_pose_dup_motions(pose);
  LiftCut *cut = g_new(LiftCut, 1);
  *cut = (LiftCut){g_new(int, mesh->part_count), g_array_new(FALSE, FALSE, sizeof(LiftPiece))};
  for (int part = 0; part < mesh->part_count; part++) {
    LiftPiece fresh = {mesh, cut->labels, (int)cut->pieces->len, part, mesh->parts[part].box};
    LiftPiece *piece = find_piece(cut, motions, marks, part);
    cut->labels[part] = piece ? piece->label : fresh.label;
    if (piece)
      piece->box = lift_box_unite(piece->box, fresh.box);
    else
      g_array_append_val(cut->pieces, fresh);
  }
  return cut;
}

void lift_cut_free(LiftCut *cut) {
  g_free(cut->labels);
  g_array_unref(cut->pieces);
  g_free(cut);
}
