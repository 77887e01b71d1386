#include "render/costumes.h"

#include "render/likeness.h"

/* The model's own blades stay solid, so their disc is only a hint of speed. */
static const double disc_opacity = 0.55;

static bool has_translucency(const LiftMesh *mesh) {
  for (int i = 0; i < mesh->material_count; i++)
    if (mesh->materials[i].opacity < 1)
      return true;
  return false;
}

void lift_costumes_add_piece(GArray *parts, LiftPart part, const LiftPiece *piece, double scale,
                             LiftMotion motion) {
  part.piece = *piece;
  part.position = motion.shift;
  part.attitude = motion.turn;
  part.scale = lift_vec3(scale, scale, scale);
  g_array_append_val(parts, part);
  if (part.role != LIFT_PART_OPAQUE || !has_translucency(piece->mesh))
    return;
  part.role = LIFT_PART_TRANSLUCENT;
  g_array_append_val(parts, part);
}

static void add_disc(GArray *parts, const LiftScene *scene, const LiftSweptDisc *disc, double scale,
                     LiftMotion motion) {
  LiftVec3 axis = disc->axis;
  LiftVec3 shaft =
      lift_quat_rotate(lift_quat_conjugate(scene->attitude), lift_quat_rotate(motion.turn, axis));
  LiftCrossSection square = lift_cross_section_across(
      disc->center, lift_vec3_scale(axis, shaft.z < 0 ? -1 : 1), 1, 1, NULL);
  LiftMat3 axes = {square.across, square.up, lift_vec3_cross(square.across, square.up)};
  LiftPart part = {
      .mesh = LIFT_MESH_BLUR,
      .role = LIFT_PART_TRANSLUCENT,
      .position = lift_motion_apply(motion, lift_vec3_scale(disc->center, scale)),
      .attitude = lift_quat_multiply(motion.turn, lift_quat_from_matrix(&axes)),
      .scale =
          lift_vec3_scale(lift_vec3(1, -scene->shape.spins[disc->rotor], 1), disc->radius * scale),
      .accent = lift_palette_rotor(disc->rotor),
      .opacity = disc_opacity * lift_likeness_watch_rotor(scene, &scene->rotors[disc->rotor]).disc,
  };
  if (part.opacity > 0 && disc->radius > 0)
    g_array_append_val(parts, part);
}

void lift_costumes_add_parts(GArray *parts, const LiftScene *scene, const LiftWorn *worn,
                             LiftMotion wearer, LiftPartRole role) {
  const LiftCostume *costume = worn->costume;
  double angles[LIFT_MAX_ROTORS] = {0};
  for (int i = 0; i < scene->shape.rotor_count; i++)
    angles[i] = lift_likeness_watch_rotor(scene, &scene->rotors[i]).angle;
  g_autofree LiftMotion *motions = lift_costume_dup_motions(costume, worn->readings, angles);
  LiftMotion seat = lift_motion_after(wearer, costume->seat);

  for (guint i = 0; i < costume->cut->pieces->len; i++) {
    const LiftPiece *piece = &g_array_index(costume->cut->pieces, LiftPiece, i);
    lift_costumes_add_piece(
        parts, (LiftPart){.role = role, .opacity = role == LIFT_PART_OPAQUE}, piece, costume->scale,
        lift_motion_after(seat, lift_motion_scale(motions[piece->sample], costume->scale)));
  }
  for (guint i = 0; i < costume->discs->len; i++) {
    const LiftSweptDisc *disc = &g_array_index(costume->discs, LiftSweptDisc, i);
    add_disc(parts, scene, disc, costume->scale,
             lift_motion_after(seat, lift_motion_scale(motions[disc->part], costume->scale)));
  }
}
