#include "app/workbench.h"

#include <string.h>

struct _LiftWorkbench {
  GObject parent_instance;
  LiftWorkpiece *workpiece;
  LiftPose *pose;
  bool *marks; /* for the pose's mesh */
  int group;
  GArray *values; /* double, for each group */
  bool picking;
};

G_DEFINE_FINAL_TYPE(LiftWorkbench, lift_workbench, G_TYPE_OBJECT)

static guint opened_signal, parts_signal, changed_signal;

LiftWorkpiece *lift_workbench_get_workpiece(LiftWorkbench *self) {
  return self->workpiece;
}

LiftModel *lift_workbench_get_model(LiftWorkbench *self) {
  return lift_workpiece_get_model(self->workpiece);
}

const LiftPose *lift_workbench_get_pose(LiftWorkbench *self) {
  return self->pose;
}

static void announce(LiftWorkbench *self) {
  LiftModel *model = lift_workbench_get_model(self);
  guint count = model->manifest->groups->len;
  if (count != self->values->len)
    g_array_set_size(g_array_set_size(self->values, 0), count);
  self->group = MIN(self->group, (int)count - 1);
  if (self->picking && self->group < 0)
    g_object_set(self, "picking", FALSE, NULL);

  g_autoptr(LiftPose) old = self->pose;
  self->pose = lift_pose_new(model);
  if (!old || old->model->mesh != model->mesh) {
    g_free(self->marks);
    self->marks = g_new0(bool, model->mesh->part_count);
    g_signal_emit(self, parts_signal, 0);
  }
  for (int i = 0; i < model->joint_count; i++)
    lift_pose_turn_joint(self->pose, i,
                         lift_workbench_get_value(self, model->joints[i].group) *
                             lift_hinge_get_travel(&lift_model_get_group(model, i)->hinge));
  g_signal_emit(self, changed_signal, 0);
}

void lift_workbench_workpiece_changed(LiftWorkbench *self) {
  if (self->group < 0)
    self->group = 0; /* if there is one */
  announce(self);
}

void lift_workbench_open(LiftWorkbench *self, LiftModel *model) {
  g_clear_pointer(&self->workpiece, lift_workpiece_free);
  self->workpiece = lift_workpiece_new(model);
  self->group = 0;
  g_array_set_size(self->values, 0);
  g_signal_emit(self, opened_signal, 0);
  lift_workbench_workpiece_changed(self);
}

void lift_workbench_edit(LiftWorkbench *self, LiftManifest *manifest, int group, bool continues) {
  lift_workpiece_edit(self->workpiece, manifest, continues);
  self->group = group;
  announce(self);
}

const bool *lift_workbench_get_marks(LiftWorkbench *self) {
  return self->marks;
}

void lift_workbench_set_marks(LiftWorkbench *self, const bool *marks) {
  memcpy(self->marks, marks, lift_workbench_get_model(self)->mesh->part_count * sizeof *marks);
  announce(self);
}

int lift_workbench_count_marks(LiftWorkbench *self) {
  int count = 0;
  for (int i = 0; i < lift_workbench_get_model(self)->mesh->part_count; i++)
    count += self->marks[i];
  return count;
}

int lift_workbench_get_group(LiftWorkbench *self) {
  return self->group;
}

void lift_workbench_open_group(LiftWorkbench *self, int group) {
  const LiftModel *model = lift_workbench_get_model(self);
  self->group = group;
  memset(self->marks, 0, model->mesh->part_count * sizeof *self->marks);
  for (int i = 0; i < model->joint_count; i++)
    self->marks[model->joints[i].part] |= model->joints[i].group == group;
  announce(self);
}

void lift_workbench_set_pivot(LiftWorkbench *self, LiftVec3 pivot, bool continues) {
  LiftManifest *manifest = lift_manifest_copy(lift_workbench_get_model(self)->manifest);
  lift_manifest_get_group(manifest, self->group)->pivot = pivot;
  lift_workbench_edit(self, manifest, self->group, continues);
}

double lift_workbench_get_value(LiftWorkbench *self, int group) {
  return g_array_index(self->values, double, group);
}

void lift_workbench_set_value(LiftWorkbench *self, int group, double value) {
  const LiftManifest *manifest = lift_workbench_get_model(self)->manifest;
  const char *id = lift_manifest_get_group(manifest, group)->hinge.id.text;
  for (guint i = 0; i < manifest->groups->len; i++)
    if ((int)i == group || lift_group_has_id(lift_manifest_get_group(manifest, i), id))
      g_array_index(self->values, double, i) = value;
  announce(self);
}

bool lift_workbench_is_picking(LiftWorkbench *self) {
  return self->picking;
}

static void get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED) {
  g_value_set_boolean(value, LIFT_WORKBENCH(object)->picking);
}

static void set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED) {
  LIFT_WORKBENCH(object)->picking = g_value_get_boolean(value);
}

static void finalize(GObject *object) {
  LiftWorkbench *self = LIFT_WORKBENCH(object);
  g_clear_pointer(&self->pose, lift_pose_free);
  g_clear_pointer(&self->workpiece, lift_workpiece_free);
  g_free(self->marks);
  g_array_unref(self->values);
  G_OBJECT_CLASS(lift_workbench_parent_class)->finalize(object);
}

static void lift_workbench_class_init(LiftWorkbenchClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  g_object_class_install_property(
      object_class, 1, g_param_spec_boolean("picking", NULL, NULL, FALSE, G_PARAM_READWRITE));
  opened_signal = g_signal_new("opened", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  parts_signal = g_signal_new("parts-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                              NULL, NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void lift_workbench_init(LiftWorkbench *self) {
  self->values = g_array_new(FALSE, TRUE, sizeof(double));
}
