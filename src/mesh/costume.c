#include "mesh/costume.h"

LiftCostume *lift_costume_new(LiftModel *model) {
  LiftCostume *costume = g_atomic_rc_box_new0(LiftCostume);
  costume->model = lift_model_ref(model);
  costume->levers = g_array_new(FALSE, FALSE, sizeof(LiftLever));
  costume->discs = g_array_new(FALSE, FALSE, sizeof(LiftSweptDisc));
  return costume;
}

/* Moves the disc out and along its axis to the part's furthest corner, if that is outside it. */
static void widen(LiftSweptDisc *disc, const LiftMesh *mesh, int part) {
  const LiftLevel *level = &mesh->levels[lift_mesh_choose_level(mesh, LIFT_FAIR_TRIANGLES)];
  for (size_t i = 0; i < level->patch_count; i++) {
    const LiftPatch *patch = &level->patches[i];
    for (size_t j = 0; (int)patch->part == part && j < patch->count; j++) {
      LiftVec3 arm = lift_vec3_sub(lift_level_get_corner(level, patch->first + j), disc->center);
      double along = lift_vec3_dot(arm, disc->axis);
      double radius = lift_vec3_length(lift_vec3_add_scaled(arm, disc->axis, -along));
      if (radius > disc->radius) {
        disc->radius = radius;
        disc->center = lift_vec3_add_scaled(disc->center, disc->axis, along);
      }
    }
  }
}

/* One for each group that a rotor turns. */
static void find_discs(LiftCostume *costume) {
  const LiftModel *model = costume->model;
  const LiftGroup *last_group = NULL;
  for (guint i = 0; i < costume->levers->len; i++) {
    const LiftLever *lever = &g_array_index(costume->levers, LiftLever, i);
    const LiftGroup *group = lift_model_get_group(model, lever->joint);
    int part = model->joints[lever->joint].part;
    if (!lever->by_rotor)
      continue;
    LiftSweptDisc disc = {lever->source, part, group->pivot, lift_vec3_unit(group->hinge.axis), 0};
    if (group != last_group)
      g_array_append_val(costume->discs, disc);
    last_group = group;
    widen(&g_array_index(costume->discs, LiftSweptDisc, costume->discs->len - 1), model->mesh,
          part);
  }
}

static bool are_alike(const LiftLever *a, const LiftLever *b) {
  return a->by_rotor == b->by_rotor && a->source == b->source && a->gain == b->gain &&
         a->bias == b->bias && a->least == b->least && a->most == b->most;
}

/* Parts that keep together while unlike levers stand at unrelated angles do so in any pose. */
void lift_costume_finish(LiftCostume *costume) {
  g_autoptr(LiftPose) pose = lift_pose_new(costume->model);
  double angle = 0;
  for (guint i = 0; i < costume->levers->len; i++) {
    const LiftLever *lever = &g_array_index(costume->levers, LiftLever, i);
    angle = i > 0 && are_alike(lever - 1, lever) ? angle : log(i + G_PI);
    lift_pose_turn_joint(pose, lever->joint, angle);
  }
  costume->cut = lift_pose_cut(pose, NULL);
  find_discs(costume);
}

LiftCostume *lift_costume_ref(LiftCostume *costume) {
  return g_atomic_rc_box_acquire(costume);
}

static void clear_costume(void *data) {
  LiftCostume *costume = data;
  g_clear_pointer(&costume->cut, lift_cut_free);
  g_array_unref(costume->discs);
  g_array_unref(costume->levers);
  lift_model_unref(costume->model);
}

void lift_costume_unref(LiftCostume *costume) {
  g_atomic_rc_box_release_full(costume, clear_costume);
}

LiftMotion *lift_costume_dup_motions(const LiftCostume *costume, const double *readings,
                                     const double *rotor_angles) {
  g_autoptr(LiftPose) pose = lift_pose_new(costume->model);
  for (guint i = 0; i < costume->levers->len; i++) {
    const LiftLever *lever = &g_array_index(costume->levers, LiftLever, i);
    double angle =
        lever->gain * (lever->by_rotor ? rotor_angles : readings)[lever->source] + lever->bias;
    if (isfinite(angle))
      lift_pose_turn_joint(pose, lever->joint, CLAMP(angle, lever->least, lever->most));
  }
  return lift_pose_dup_motions(pose);
}
