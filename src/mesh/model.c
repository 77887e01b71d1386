#include "mesh/model.h"

#include "base/error.h"

static char *share(char *text) {
  return text ? g_ref_string_acquire(text) : NULL;
}

static gboolean refuse_member(const LiftModel *model, const LiftMember *member, GError **error) {
  g_autofree char *file =
      g_filename_display_name(model->origin.manifest ? model->origin.manifest : LIFT_MANIFEST_NAME);
  g_autofree char *names = lift_mesh_dup_names(model->mesh);
  return lift_fail(error, LIFT_ERROR_INPUT,
                   _("%s:%d: <GROUP_NAME>: the model has no part “%s”. Use one of: %s."), file,
                   member->line, lift_words_excerpt(member->name).text, names);
}

/* "g Leg Shin" puts faces in two groups of an OBJ file, and is one part here. This gives a GArray
 * of parts for each such word. */
static GHashTable *index_words(const LiftModel *model) {
  GHashTable *index =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
  bool is_obj = lift_model_file_get_format(model->origin.geometry) == LIFT_FORMAT_OBJ;
  for (int part = 0; is_obj && part < model->mesh->part_count; part++) {
    g_auto(GStrv) words = g_strsplit(model->mesh->names[part], " ", -1);
    for (char **word = words; *word; word++) {
      if (!g_hash_table_contains(index, *word))
        g_hash_table_insert(index, g_strdup(*word), g_array_new(FALSE, FALSE, sizeof(int)));
      g_array_append_val(g_hash_table_lookup(index, *word), part);
    }
  }
  return index;
}

typedef struct {
  const LiftModel *model;
  GArray *joints;
  int *last_groups;  /* of each part, from 1 */
  GHashTable *words; /* NULL until a name is no part's */
} Joiner;

/* A part that a group names twice turns once. */
static void join_part(const Joiner *joiner, LiftJoint joint) {
  if (joiner->last_groups[joint.part] != joint.group + 1)
    g_array_append_val(joiner->joints, joint);
  joiner->last_groups[joint.part] = joint.group + 1;
}

static gboolean join_member(Joiner *joiner, int group, const LiftMember *member, GError **error) {
  int part = lift_mesh_find_part(joiner->model->mesh, member->name);
  if (part >= 0) {
    join_part(joiner, (LiftJoint){part, group});
    return TRUE;
  }
  joiner->words = joiner->words ? joiner->words : index_words(joiner->model);
  const GArray *parts = g_hash_table_lookup(joiner->words, member->name);
  for (guint i = 0; parts && i < parts->len; i++)
    join_part(joiner, (LiftJoint){g_array_index(parts, int, i), group});
  return parts || joiner->model->origin.is_for_repair ||
         refuse_member(joiner->model, member, error);
}

static gboolean join(const LiftModel *model, GArray *joints, GError **error) {
  g_autofree int *last_groups = g_new0(int, model->mesh->part_count);
  Joiner joiner = {model, joints, last_groups, NULL};
  gboolean done = TRUE;
  for (int i = 0; done && i < (int)model->manifest->groups->len; i++) {
    const LiftGroup *group = lift_manifest_get_group(model->manifest, i);
    for (guint j = 0; done && j < group->members->len; j++)
      done = join_member(&joiner, i, lift_group_get_member(group, j), error);
  }
  g_clear_pointer(&joiner.words, g_hash_table_unref);
  return done;
}

LiftModel *lift_model_new(LiftMesh *mesh, LiftManifest *manifest, const LiftModelOrigin *origin,
                          GError **error) {
  g_autoptr(LiftModel) model = g_atomic_rc_box_new0(LiftModel);
  g_autoptr(GArray) joints = g_array_new(FALSE, FALSE, sizeof(LiftJoint));
  model->mesh = lift_mesh_ref(mesh);
  model->manifest = manifest;
  model->origin = (LiftModelOrigin){share(origin->geometry), share(origin->manifest),
                                    share(origin->manifest_text), share(origin->warnings),
                                    origin->is_for_repair};
  if (!join(model, joints, error))
    return NULL;
  model->joint_count = (int)joints->len;
  model->joints = g_array_steal(joints, NULL);
  return g_steal_pointer(&model);
}

LiftModel *lift_model_ref(LiftModel *model) {
  return g_atomic_rc_box_acquire(model);
}

void lift_model_origin_clear(LiftModelOrigin *origin) {
  g_clear_pointer(&origin->geometry, g_ref_string_release);
  g_clear_pointer(&origin->manifest, g_ref_string_release);
  g_clear_pointer(&origin->manifest_text, g_ref_string_release);
  g_clear_pointer(&origin->warnings, g_ref_string_release);
}

static void clear_model(void *data) {
  LiftModel *model = data;
  lift_mesh_unref(model->mesh);
  lift_manifest_free(model->manifest);
  g_free(model->joints);
  lift_model_origin_clear(&model->origin);
}

void lift_model_unref(LiftModel *model) {
  g_atomic_rc_box_release_full(model, clear_model);
}

char *lift_model_dup_title(const LiftModel *model) {
  const char *name = model->manifest->params.name.text;
  if (*name)
    return g_strdup(name);
  if (!model->origin.manifest)
    return lift_model_file_dup_stem(model->origin.geometry);
  g_autofree char *folder = g_path_get_dirname(model->origin.manifest);
  return g_filename_display_basename(folder);
}

LiftAxis lift_model_get_up(const LiftModel *model) {
  if (model->manifest->params.up >= 0)
    return model->manifest->params.up;
  return lift_upright_guess(lift_model_file_get_format(model->origin.geometry), model->mesh->box);
}

bool lift_model_has_id(const LiftModel *model, const char *id) {
  for (guint i = 0; i < model->manifest->groups->len; i++)
    if (lift_group_has_id(lift_manifest_get_group(model->manifest, i), id))
      return true;
  return false;
}

static void refuse_target(const LiftModel *model, const char *target, GError **error) {
  g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  for (guint i = 0; i < model->manifest->groups->len; i++) {
    char *id = lift_manifest_get_group(model->manifest, i)->hinge.id.text;
    if (*id && !g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
      g_ptr_array_add(ids, id);
  }
  g_autofree char *id_list = g_strjoinv(", ", (char **)ids->pdata);
  g_autofree char *names = lift_mesh_dup_names(model->mesh);
  if (ids->len > 0)
    lift_fail(error, LIFT_ERROR_INPUT,
              _("the model has no group ID or part “%s”. Its IDs are: %s. Its parts are: %s."),
              lift_words_excerpt(target).text, id_list, names);
  else
    lift_fail(error, LIFT_ERROR_INPUT, _("the model has no part “%s”. Use one of: %s."),
              lift_words_excerpt(target).text, names);
}

GArray *lift_model_find_joints(const LiftModel *model, const char *target, GError **error) {
  bool is_id = lift_model_has_id(model, target);
  int part = is_id ? -1 : lift_mesh_find_part(model->mesh, target);
  if (!is_id && part < 0) {
    refuse_target(model, target, error);
    return NULL;
  }
  GArray *found = g_array_new(FALSE, FALSE, sizeof(int));
  for (int i = 0; i < model->joint_count; i++)
    if (is_id ? lift_group_has_id(lift_model_get_group(model, i), target)
              : model->joints[i].part == part)
      g_array_append_val(found, i);
  return found;
}
