/* How far each joint of a model is turned. One thread at a time.
 *
 * A target is a group id, which stands for all parts of all groups that have it, or else a part's
 * name. Errors give the cause and the remedy. */
#pragma once

#include "mesh/model.h"

typedef struct {
  LiftModel *model;
  LiftQuat turns[]; /* one for each joint, about its pivot */
} LiftPose;

/* At rest. It keeps a reference to the model. */
LiftPose *lift_pose_new(LiftModel *model);
void lift_pose_free(LiftPose *pose);

/* From 0 at rest to 1 at the limit, in each of the target's groups. */
gboolean lift_pose_set_value(LiftPose *pose, const char *target, double value, GError **error);

/* Any turn about the pivot; for a part in several groups, about that of the last. The quaternion
 * need not have unit length, but the matrix must be a rotation. */
gboolean lift_pose_set_quaternion(LiftPose *pose, const char *target, LiftQuat turn,
                                  GError **error);
gboolean lift_pose_set_matrix(LiftPose *pose, const char *target, const LiftMat3 *turn,
                              GError **error);

/* In radians about its group's axis. Without an axis it stays as it is. */
void lift_pose_turn_joint(LiftPose *pose, int joint, double angle);

/* One for each part, in the model's coordinates. Free them with g_free(). */
LiftMotion *lift_pose_dup_motions(const LiftPose *pose);

/* What moves a group's pivot: the earlier groups of its first part. */
LiftMotion lift_pose_get_carrier(const LiftPose *pose, int group);

/* Parts that are drawn as one, because they move as one. */
typedef struct {
  LiftMesh *mesh;
  const int *labels; /* one for each part of the mesh */
  int label;         /* that its parts have */
  int sample;        /* one of them */
  LiftBox box;       /* around them at rest */
} LiftPiece;

/* A mesh in pieces. It borrows the mesh. */
typedef struct {
  int *labels;
  GArray *pieces; /* LiftPiece */
} LiftCut;

/* Parts share a piece if they have the same motion, and the same mark if there are marks. */
LiftCut *lift_pose_cut(const LiftPose *pose, const bool *marks);
void lift_cut_free(LiftCut *cut);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftPose, lift_pose_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftCut, lift_cut_free)
