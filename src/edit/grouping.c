#include "edit/grouping.h"

#include "base/number.h"

LiftVec3 lift_grouping_round(const LiftMesh *mesh, LiftVec3 point) {
  double steps = pow(10, 6 - floor(log10(lift_box_get_diagonal(mesh->box))));
  return lift_vec3(round(point.x * steps) / steps, round(point.y * steps) / steps,
                   round(point.z * steps) / steps);
}

LiftVec3 lift_grouping_find_center(const LiftMesh *mesh, const bool *marks) {
  LiftVec3 sum = {0};
  double area = 0;
  for (int i = 0; i < mesh->part_count; i++) {
    double weight = marks[i] ? fmax(mesh->parts[i].area, 1e-200) : 0;
    sum = lift_vec3_add_scaled(sum, mesh->parts[i].center, weight);
    area += weight;
  }
  return lift_grouping_round(mesh, lift_vec3_scale(sum, 1 / area));
}

void lift_grouping_set_members(LiftGroup *group, const LiftMesh *mesh, const bool *marks) {
  g_array_set_size(group->members, 0);
  for (int i = 0; i < mesh->part_count; i++)
    if (marks[i])
      lift_group_add_member(group, mesh->names[i], 0);
}

int lift_grouping_find(const LiftModel *model, const bool *marks) {
  int marked = 0;
  for (int i = 0; i < model->mesh->part_count; i++)
    marked += marks[i];
  g_autofree int *agreements = g_new0(int, model->manifest->groups->len + 1);
  for (int i = 0; i < model->joint_count; i++)
    agreements[model->joints[i].group] += marks[model->joints[i].part] ? 1 : -1;
  int group = (int)model->manifest->groups->len - 1;
  while (group >= 0 && agreements[group] != marked)
    group--;
  return group;
}

static bool has_id(const LiftManifest *manifest, int id) {
  for (guint i = 0; i < manifest->groups->len; i++)
    if (lift_group_has_id(lift_manifest_get_group(manifest, i), lift_number_text(id).text))
      return true;
  return false;
}

LiftGroup *lift_grouping_add(LiftManifest *manifest, const LiftModel *model, const bool *marks) {
  int id = (int)manifest->groups->len + 1;
  while (has_id(manifest, id))
    id++;
  LiftGroup *group = lift_manifest_add_group(manifest);
  lift_grouping_set_members(group, model->mesh, marks);
  group->pivot = lift_grouping_find_center(model->mesh, marks);
  group->hinge.axis = lift_axis_get_vector(lift_model_get_up(model));
  lift_name_set(&group->hinge.id, lift_number_text(id).text);
  return group;
}

static bool touch(LiftBox a, LiftBox b) {
  double play = 0.01 * fmin(lift_box_get_diagonal(a), lift_box_get_diagonal(b));
  LiftVec3 span = lift_box_get_size(lift_box_unite(a, b));
  LiftVec3 gap = lift_vec3_sub(span, lift_vec3_add(lift_box_get_size(a), lift_box_get_size(b)));
  return fmax(gap.x, fmax(gap.y, gap.z)) <= play;
}

/* Moves a part, and all that touch it or each other, from the first marks to the second. */
static void take_cluster(const LiftMesh *mesh, int start, bool *left, bool *cluster) {
  g_autoptr(GArray) queue = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(int)), start);
  left[start] = false;
  for (guint i = 0; i < queue->len; i++) {
    int part = g_array_index(queue, int, i);
    cluster[part] = true;
    for (int other = start + 1; other < mesh->part_count; other++)
      if (left[other] && touch(mesh->parts[part].box, mesh->parts[other].box)) {
        left[other] = false;
        g_array_append_val(queue, other);
      }
  }
}

int lift_grouping_add_rotors(LiftManifest *manifest, const LiftModel *model, const bool *marks) {
  const LiftMesh *mesh = model->mesh;
  g_autofree bool *left = g_memdup2(marks, mesh->part_count * sizeof *marks);
  int index = -1;
  for (int part = 0; part < mesh->part_count && manifest->groups->len < LIFT_MAX_GROUPS; part++) {
    if (!left[part])
      continue;
    g_autofree bool *cluster = g_new0(bool, mesh->part_count);
    take_cluster(mesh, part, left, cluster);
    index = lift_grouping_find(model, cluster); /* a second group would turn them twice as fast */
    if (index < 0) {
      lift_grouping_add(manifest, model, cluster);
      index = (int)manifest->groups->len - 1;
    }
    LiftHinge *hinge = &lift_manifest_get_group(manifest, index)->hinge;
    if (!lift_hinge_has_axis(hinge))
      hinge->axis = lift_axis_get_vector(lift_model_get_up(model));
    hinge->limit = 0;
    lift_name_set(&hinge->signal, LIFT_NEAREST_ROTOR);
  }
  return index;
}
