#include "edit/workpiece.h"

#include "base/input-file.h"
#include "base/text-file.h"
#include "mesh/library.h"
#include "mesh/split.h"

#include <string.h>
#include <unistd.h>

enum {
  MOST_STEPS = 500
};

struct LiftWorkpiece {
  GPtrArray *versions; /* LiftModel, the oldest first */
  guint present;
  LiftModel *opened; /* of which any later home holds a copy */
  LiftMesh *saved_mesh;
  char *saved_text; /* as we would write what was last read or written */
};

LiftWorkpiece *lift_workpiece_new(LiftModel *model) {
  LiftWorkpiece *workpiece = g_new(LiftWorkpiece, 1);
  *workpiece = (LiftWorkpiece){g_ptr_array_new_with_free_func((GDestroyNotify)lift_model_unref), 0,
                               lift_model_ref(model), lift_mesh_ref(model->mesh),
                               lift_manifest_dup_text(model->manifest)};
  g_ptr_array_add(workpiece->versions, lift_model_ref(model));
  return workpiece;
}

void lift_workpiece_free(LiftWorkpiece *workpiece) {
  g_ptr_array_unref(workpiece->versions);
  lift_model_unref(workpiece->opened);
  lift_mesh_unref(workpiece->saved_mesh);
  g_free(workpiece->saved_text);
  g_free(workpiece);
}

LiftModel *lift_workpiece_get_model(const LiftWorkpiece *workpiece) {
  return workpiece->versions->pdata[workpiece->present];
}

static bool says(const LiftManifest *manifest, const char *text) {
  g_autofree char *own = lift_manifest_dup_text(manifest);
  return g_str_equal(own, text);
}

static void add_version(LiftWorkpiece *workpiece, LiftModel *model, bool replaces) {
  g_ptr_array_set_size(workpiece->versions, (int)workpiece->present + !replaces);
  if (workpiece->versions->len > MOST_STEPS)
    g_ptr_array_remove_index(workpiece->versions, 0);
  workpiece->present = workpiece->versions->len;
  g_ptr_array_add(workpiece->versions, lift_model_ref(model));
}

void lift_workpiece_edit(LiftWorkpiece *workpiece, LiftManifest *manifest, bool continues) {
  const LiftModel *old = lift_workpiece_get_model(workpiece);
  g_autofree char *old_text = lift_manifest_dup_text(old->manifest);
  g_autoptr(LiftModel) model = lift_model_new(old->mesh, manifest, &old->origin, NULL);
  g_return_if_fail(model != NULL);
  if (!says(manifest, old_text))
    add_version(workpiece, model,
                continues && workpiece->present > 0 && lift_workpiece_is_modified(workpiece));
}

bool *lift_workpiece_split(LiftWorkpiece *workpiece, const bool *marks, GError **error) {
  g_autofree bool *pieces = NULL;
  g_autoptr(LiftModel) model =
      lift_split(lift_workpiece_get_model(workpiece), marks, &pieces, error);
  if (!model)
    return NULL;
  add_version(workpiece, model, false);
  return g_steal_pointer(&pieces);
}

bool lift_workpiece_can_travel(const LiftWorkpiece *workpiece, LiftTravel travel) {
  return travel == LIFT_UNDO ? workpiece->present > 0
                             : workpiece->present + 1 < workpiece->versions->len;
}

void lift_workpiece_travel(LiftWorkpiece *workpiece, LiftTravel travel) {
  if (lift_workpiece_can_travel(workpiece, travel))
    workpiece->present += travel == LIFT_UNDO ? -1 : 1;
}

bool lift_workpiece_is_modified(const LiftWorkpiece *workpiece) {
  const LiftModel *model = lift_workpiece_get_model(workpiece);
  return model->mesh != workpiece->saved_mesh || !says(model->manifest, workpiece->saved_text);
}

/* Saving */

static char *dup_manifest_path(const LiftModelOrigin *origin) {
  g_autofree char *folder = g_path_get_dirname(origin->geometry);
  return origin->manifest ? g_strdup(origin->manifest)
                          : g_build_filename(folder, LIFT_MANIFEST_NAME, NULL);
}

LiftHome lift_workpiece_find_home(const LiftWorkpiece *workpiece) {
  const LiftModelOrigin *origin = &lift_workpiece_get_model(workpiece)->origin;
  g_autofree char *path = dup_manifest_path(origin);
  g_autofree char *folder = g_path_get_dirname(path);
  if (lift_model_file_is_built_in(path) || access(folder, W_OK) != 0 ||
      lift_workpiece_get_model(workpiece)->mesh != workpiece->saved_mesh)
    return LIFT_HOME_NONE;
  if (!origin->manifest) {
    g_autofree char *other = lift_model_file_find(folder, LIFT_MANIFEST_NAME);
    return other || !g_utf8_validate(strrchr(origin->geometry, '/'), -1, NULL) ? LIFT_HOME_NONE
                                                                               : LIFT_HOME_BESIDE;
  }
  g_autofree char *text = lift_model_file_read_text(path, LIFT_MANIFEST_MOST_BYTES, NULL);
  return text && !g_str_equal(text, origin->manifest_text) ? LIFT_HOME_STALE : LIFT_HOME_OWN;
}

/* What saving has filled in goes into every version, so that an undo cannot take it away. */
void lift_workpiece_move(LiftWorkpiece *workpiece, const LiftModel *written) {
  const LiftBundleParams before = lift_workpiece_get_model(workpiece)->manifest->params;
  const LiftBundleParams *after = &written->manifest->params;
  for (guint i = 0; i < workpiece->versions->len; i++) {
    g_autoptr(LiftModel) old = workpiece->versions->pdata[i];
    LiftManifest *manifest = lift_manifest_copy(old->manifest);
    manifest->geometry = written->manifest->geometry;
    manifest->materials = written->manifest->materials;
    if (manifest->params.up == before.up)
      manifest->params.up = after->up;
    if (g_str_equal(manifest->params.name.text, before.name.text))
      manifest->params.name = after->name;
    workpiece->versions->pdata[i] = lift_model_new(old->mesh, manifest, &written->origin, NULL);
  }
  lift_mesh_unref(workpiece->saved_mesh);
  workpiece->saved_mesh = lift_mesh_ref(written->mesh);
  g_free(workpiece->saved_text);
  workpiece->saved_text = lift_manifest_dup_text(written->manifest);
}

gboolean lift_workpiece_save(LiftWorkpiece *workpiece, GError **error) {
  const LiftModel *model = lift_workpiece_get_model(workpiece);
  const LiftModelOrigin *old = &model->origin;
  g_autoptr(LiftManifest) manifest = lift_manifest_copy(model->manifest);
  if (!old->manifest) {
    g_autofree char *title = lift_model_dup_title(model);
    g_strlcpy(manifest->geometry.text, strrchr(old->geometry, '/') + 1, sizeof manifest->geometry);
    lift_name_set(&manifest->params.name, title);
  }
  g_autofree char *path = dup_manifest_path(old);
  g_autofree char *text = lift_manifest_dup_text(manifest);
  if (!lift_text_file_write(path, text, path, error))
    return FALSE;

  g_auto(LiftModelOrigin) origin = {g_ref_string_acquire(old->geometry), g_ref_string_new(path),
                                    g_ref_string_new(text), g_ref_string_acquire(old->warnings),
                                    old->is_for_repair};
  g_autoptr(LiftModel) written =
      lift_model_new(model->mesh, g_steal_pointer(&manifest), &origin, NULL);
  lift_workpiece_move(workpiece, written);
  return TRUE;
}

char *lift_workpiece_dup_source(const LiftWorkpiece *workpiece) {
  const LiftModelOrigin *origin = &lift_workpiece_get_model(workpiece)->origin;
  if (!origin->manifest)
    return g_strdup(origin->geometry);
  /* Its folder's name outlasts a change of its own. */
  g_autofree char *folder = g_path_get_dirname(origin->manifest);
  g_autofree char *name = g_path_get_basename(folder);
  g_autofree char *named = g_utf8_validate(name, -1, NULL) ? lift_library_find(name) : NULL;
  if (lift_input_file_is_same(named, origin->manifest))
    return g_steal_pointer(&name);
  return g_str_has_suffix(origin->manifest, "/" LIFT_MANIFEST_NAME) ? g_steal_pointer(&folder)
                                                                    : g_strdup(origin->manifest);
}

static bool stands_for(const char *source, const LiftModel *model) {
  g_autofree char *named = lift_library_find(source);
  g_autofree char *within = *source ? lift_model_file_find(source, LIFT_MANIFEST_NAME) : NULL;
  return lift_input_file_is_same(named    ? named
                                 : within ? within
                                          : source,
                                 model->origin.manifest) ||
         lift_input_file_is_same(source, model->origin.geometry);
}

bool lift_workpiece_is_called(const LiftWorkpiece *workpiece, const char *source) {
  return stands_for(source, lift_workpiece_get_model(workpiece));
}

void lift_workpiece_dress_vehicle(const LiftWorkpiece *workpiece, const LiftScenario *scenario,
                                  LiftEdits *edits) {
  const char *worn = scenario->setup.system.vehicle.model.fitting.file.text;
  g_autofree char *source = lift_workpiece_dup_source(workpiece);
  if (lift_workpiece_is_called(workpiece, worn))
    return;
  if (*worn && !stands_for(worn, workpiece->opened))
    lift_edits_add(edits, (LiftEdit){"vehicle.model", "none", LIFT_EDIT_SET});
  lift_edits_add(edits, (LiftEdit){"vehicle.model.file", source, LIFT_EDIT_SET});
}
