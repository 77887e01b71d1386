#include "mesh/split.h"

#include "base/error.h"
#include "base/random.h"

#include <string.h>

/* One position in one marked part; those that triangles join form a tree. */
typedef struct Point {
  float position[3];
  guint32 part;
  struct Point *parent; /* NULL at the root */
  guint32 piece;        /* of a root: its number within the part, from 1 */
} Point;

#define KEY_SIZE (offsetof(Point, part) + sizeof(guint32))

typedef struct {
  const LiftMesh *mesh;
  const bool *marks;
  GHashTable *points;
  guint32 *counts; /* of each part's pieces; 0 if it is not marked */
  guint32 *firsts; /* the new index of each part, or of its first piece */
  GPtrArray *names;
} Splitter;

static guint hash_point(const void *point) {
  guint64 words[2];
  memcpy(words, point, sizeof words);
  return (guint)lift_random_hash(lift_random_hash(words[0]) + words[1]);
}

static gboolean are_same_points(const void *a, const void *b) {
  return memcmp(a, b, KEY_SIZE) == 0;
}

/* A coarser level has no position that the full one lacks. */
static Point *find_root(const Splitter *splitter, const LiftLevel *level, guint32 part,
                        size_t corner) {
  Point key = {.part = part};
  memcpy(key.position, level->vertices[level->indices[corner]].position, sizeof key.position);
  Point *point = g_hash_table_lookup(splitter->points, &key);
  if (!point) {
    point = g_memdup2(&key, sizeof key);
    g_hash_table_add(splitter->points, point);
  }
  for (; point->parent; point = point->parent)
    point->parent = point->parent->parent ? point->parent->parent : point->parent;
  return point;
}

static void join_corners(const Splitter *splitter, const LiftLevel *level, const LiftPatch *patch) {
  Point *first = NULL;
  for (size_t i = 0; i < patch->count; i++) {
    Point *root = find_root(splitter, level, patch->part, patch->first + i);
    first = i % 3 == 0 ? root : first;
    if (root != first)
      root->parent = first;
  }
}

static void count_pieces(const Splitter *splitter) {
  const LiftLevel *level = &splitter->mesh->levels[0];
  const LiftPatch *end = level->patches + level->patch_count;
  for (const LiftPatch *patch = level->patches; patch < end; patch++)
    if (splitter->marks[patch->part])
      join_corners(splitter, level, patch);
  for (const LiftPatch *patch = level->patches; patch < end; patch++)
    for (size_t i = 0; splitter->marks[patch->part] && i < patch->count; i += 3) {
      Point *root = find_root(splitter, level, patch->part, patch->first + i);
      root->piece = root->piece ? root->piece : ++splitter->counts[patch->part];
    }
}

static gboolean name_parts(const Splitter *splitter, GError **error) {
  const LiftMesh *mesh = splitter->mesh;
  size_t added = 0;
  for (int part = 0; part < mesh->part_count; part++)
    added += MAX(splitter->counts[part], 1) - 1;
  if (added == 0)
    return lift_fail(
        error, LIFT_ERROR_INPUT,
        _("Each selected part is in one piece. To cut it up, use a modelling program."));
  if (added >= LIFT_MAX_SPLIT_PIECES || added + mesh->part_count > LIFT_MAX_PARTS)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("That would make more pieces than the limit of %d. Select fewer parts."),
                     LIFT_MAX_SPLIT_PIECES);

  for (int part = 0; part < mesh->part_count; part++) {
    splitter->firsts[part] = splitter->names->len;
    if (splitter->counts[part] <= 1)
      g_ptr_array_add(splitter->names, g_strdup(mesh->names[part]));
    for (guint32 number = 1; splitter->names->len - splitter->firsts[part] < splitter->counts[part];
         number++) {
      g_autofree char *name = g_strdup_printf("%s.%u", mesh->names[part], number);
      if (lift_mesh_find_part(mesh, name) < 0)
        g_ptr_array_add(splitter->names, g_steal_pointer(&name));
    }
  }
  return TRUE;
}

typedef struct {
  guint32 part;
  guint32 corners[3];
} Triangle;

static int compare_triangles(const void *a, const void *b) {
  return (int)((const Triangle *)a)->part - (int)((const Triangle *)b)->part;
}

static void add_patch(const Splitter *splitter, const LiftLevel *level, const LiftPatch *patch,
                      GArray *indices, GArray *patches) {
  g_autoptr(GArray) triangles = g_array_new(FALSE, FALSE, sizeof(Triangle));
  for (size_t i = patch->first; i < patch->first + patch->count; i += 3) {
    guint32 piece =
        splitter->marks[patch->part] ? find_root(splitter, level, patch->part, i)->piece : 0;
    Triangle triangle = {splitter->firsts[patch->part] + MAX(piece, 1) - 1,
                         {level->indices[i], level->indices[i + 1], level->indices[i + 2]}};
    g_array_append_val(triangles, triangle);
  }
  g_array_sort(triangles, compare_triangles);
  for (guint i = 0; i < triangles->len; i++) {
    const Triangle *triangle = &g_array_index(triangles, Triangle, i);
    if (i == 0 || triangle[-1].part != triangle->part)
      g_array_append_vals(patches, &(LiftPatch){triangle->part, patch->material, indices->len, 0},
                          1);
    g_array_append_vals(indices, triangle->corners, 3);
    g_array_index(patches, LiftPatch, patches->len - 1).count += 3;
  }
}

static LiftMesh *make_mesh(const Splitter *splitter) {
  const LiftMesh *mesh = splitter->mesh;
  LiftLevel levels[LIFT_MAX_LEVELS];
  g_autoptr(GPtrArray) arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (int i = 0; i < mesh->level_count; i++) {
    GArray *indices = g_array_new(FALSE, FALSE, sizeof(guint32));
    GArray *patches = g_array_new(FALSE, FALSE, sizeof(LiftPatch));
    g_ptr_array_add(arrays, indices);
    g_ptr_array_add(arrays, patches);
    levels[i] = mesh->levels[i];
    for (size_t j = 0; j < levels[i].patch_count; j++)
      add_patch(splitter, &mesh->levels[i], &mesh->levels[i].patches[j], indices, patches);
    levels[i].indices = (const guint32 *)indices->data;
    levels[i].patches = (const LiftPatch *)patches->data;
    levels[i].patch_count = patches->len;
  }
  return lift_mesh_regroup(mesh, (const char *const *)splitter->names->pdata, levels);
}

static LiftManifest *make_manifest(const Splitter *splitter, const LiftModel *model) {
  LiftManifest *manifest = lift_manifest_copy(model->manifest);
  for (int i = 0; i < model->joint_count; i++) {
    LiftJoint joint = model->joints[i];
    LiftGroup *group = lift_manifest_get_group(manifest, joint.group);
    if (i == 0 || model->joints[i - 1].group != joint.group)
      g_array_set_size(group->members, 0);
    for (guint32 j = 0; j < MAX(splitter->counts[joint.part], 1); j++)
      lift_group_add_member(group, splitter->names->pdata[splitter->firsts[joint.part] + j], 0);
  }
  return manifest;
}

LiftModel *lift_split(const LiftModel *model, const bool *marks, bool **pieces, GError **error) {
  int part_count = model->mesh->part_count;
  g_autoptr(GHashTable) points = g_hash_table_new_full(hash_point, are_same_points, g_free, NULL);
  g_autofree guint32 *counts = g_new0(guint32, part_count);
  g_autofree guint32 *firsts = g_new0(guint32, part_count);
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  const Splitter splitter = {model->mesh, marks, points, counts, firsts, names};
  count_pieces(&splitter);
  if (!name_parts(&splitter, error))
    return NULL;

  *pieces = g_new0(bool, names->len);
  for (int part = 0; part < part_count; part++)
    memset(*pieces + firsts[part], true, counts[part]);
  g_autoptr(LiftMesh) mesh = make_mesh(&splitter);
  return lift_model_new(mesh, make_manifest(&splitter, model), &model->origin, error);
}
