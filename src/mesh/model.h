/* A mesh with its manifest: a geobundle, or a file alone, for which one is made up. A model never
 * changes, so threads can share it. */
#pragma once

#include "mesh/manifest.h"

/* One part in one group. */
typedef struct {
  int part, group;
} LiftJoint;

/* Where a model came from. The texts are GRefStrings. */
typedef struct {
  char *geometry;      /* the absolute path of the mesh's file */
  char *manifest;      /* that of the manifest; NULL for a file alone */
  char *manifest_text; /* as it was then; NULL likewise */
  char *warnings;      /* one on each line, with its place */
  bool is_for_repair;  /* its groups may name parts that are not there, which have no joints */
} LiftModelOrigin;

typedef struct {
  LiftMesh *mesh;
  LiftManifest *manifest;
  LiftJoint *joints; /* in the order of the groups */
  int joint_count;
  LiftModelOrigin origin;
} LiftModel;

/* Takes the manifest, and shares the mesh and the origin's strings. Fails if a group names a part
 * that the mesh does not have, unless it is for repair. */
LiftModel *lift_model_new(LiftMesh *mesh, LiftManifest *manifest, const LiftModelOrigin *origin,
                          GError **error);

LiftModel *lift_model_ref(LiftModel *model);
void lift_model_unref(LiftModel *model);

void lift_model_origin_clear(LiftModelOrigin *origin);

/* Its object name, or else that of its folder or file. */
char *lift_model_dup_title(const LiftModel *model);

/* As the manifest says, or else as is usual. */
LiftAxis lift_model_get_up(const LiftModel *model);

static inline const LiftGroup *lift_model_get_group(const LiftModel *model, int joint) {
  return lift_manifest_get_group(model->manifest, model->joints[joint].group);
}

/* The indices of the joints of all groups with this id, or else of the part with this name. There
 * are none for a part in no group; an unknown name is an error, which lists the known ones. */
GArray *lift_model_find_joints(const LiftModel *model, const char *target, GError **error);

/* Whether any group has this id. */
bool lift_model_has_id(const LiftModel *model, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftModel, lift_model_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftModelOrigin, lift_model_origin_clear)
