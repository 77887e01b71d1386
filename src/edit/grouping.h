/* Changes to the groups of a manifest, by the parts that are marked: one bool for each of the
 * mesh's, of which one at least is true. */
#pragma once

#include "mesh/model.h"

/* The centre of their surface, rounded to what is worth writing. */
LiftVec3 lift_grouping_find_center(const LiftMesh *mesh, const bool *marks);

/* To a millionth of the mesh's size, or a little better. */
LiftVec3 lift_grouping_round(const LiftMesh *mesh, LiftVec3 point);

void lift_grouping_set_members(LiftGroup *group, const LiftMesh *mesh, const bool *marks);

/* The index of the last group of the model that has just these parts, or -1. */
int lift_grouping_find(const LiftModel *model, const bool *marks);

/* A new one at the end of the manifest, about their centre and the up axis, with an id of its own.
 */
LiftGroup *lift_grouping_add(LiftManifest *manifest, const LiftModel *model, const bool *marks);

/* Makes a rotor of each cluster of them that touch, or turns the group of just those into one.
 * Returns the index of the last. */
int lift_grouping_add_rotors(LiftManifest *manifest, const LiftModel *model, const bool *marks);
