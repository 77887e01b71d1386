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

LiftGroup *lift_grouping_add(LiftManifest *manifest, const LiftModel *model, const bool *marks) {
  LiftGroup *group = lift_manifest_add_group(manifest);
  lift_grouping_set_members(group, model->mesh, marks);
  group->pivot = lift_grouping_find_center(model->mesh, marks);
  group->hinge.axis = lift_axis_get_vector(lift_model_get_up(model));
  int id = 1;
  while (lift_model_has_id(model, lift_number_text(id).text))
    id++;
  lift_name_set(&group->hinge.id, lift_number_text(id).text);
  return group;
}
