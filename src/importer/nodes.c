#include "importer/nodes.h"

#include "base/error.h"
#include "importer/materials.h"
#include "importer/polygon.h"

#include <assimp/cimport.h>
#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  MOST_DEPTH = 1000
};

static const double largest_coordinate = 1e15; /* so that areas stay within a float */

typedef struct {
  const struct aiScene *scene;
  LiftHarvest *harvest;
  GHashTable *surfaces; /* by part and material */
  GArray *corners;      /* LiftVec3, of one polygon */
} Gatherer;

/* What a node inherits. */
typedef struct {
  struct aiMatrix4x4 matrix;
  const char *name;
} Lineage;

static size_t count_in_mesh(const struct aiMesh *mesh) {
  size_t count = 0;
  for (unsigned i = 0; i < mesh->mNumFaces; i++)
    count += MAX(mesh->mFaces[i].mNumIndices, 2) - 2;
  return count;
}

static gboolean refuse_damage(GError **error) {
  return lift_fail(error, LIFT_ERROR_INPUT,
                   _("it refers to vertices or meshes that it does not have. Export it again."));
}

/* One mesh may be used by many nodes. */
static gboolean count_triangles(const struct aiScene *scene, const struct aiNode *node, int depth,
                                size_t *count, GError **error) {
  if (depth > MOST_DEPTH)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("its nodes are nested deeper than the limit of %d. Flatten them."),
                     MOST_DEPTH);
  for (unsigned i = 0; i < node->mNumMeshes; i++) {
    if (node->mMeshes[i] >= scene->mNumMeshes)
      return refuse_damage(error);
    if (!lift_harvest_check_triangles(*count += count_in_mesh(scene->mMeshes[node->mMeshes[i]]),
                                      error))
      return FALSE;
  }
  for (unsigned i = 0; i < node->mNumChildren; i++)
    if (!count_triangles(scene, node->mChildren[i], depth + 1, count, error))
      return FALSE;
  return TRUE;
}

static guint hash_surface(const void *surface) {
  return ((const LiftSurface *)surface)->part * 65599 + ((const LiftSurface *)surface)->material;
}

static int compare_surfaces(const void *a, const void *b) {
  const LiftSurface *first = *(const LiftSurface *const *)a;
  const LiftSurface *second = *(const LiftSurface *const *)b;
  return first->material != second->material ? (int)first->material - (int)second->material
                                             : (int)first->part - (int)second->part;
}

static gboolean are_same_surfaces(const void *a, const void *b) {
  return compare_surfaces(&a, &b) == 0;
}

static LiftSurface *get_surface(const Gatherer *gatherer, guint32 part, guint32 material) {
  LiftSurface *surface =
      g_hash_table_lookup(gatherer->surfaces, &(LiftSurface){.part = part, .material = material});
  if (!surface) {
    surface = lift_surface_new(part, material);
    g_hash_table_add(gatherer->surfaces, surface);
    g_ptr_array_add(gatherer->harvest->surfaces, surface);
  }
  return surface;
}

static LiftVec3 take_vector(struct aiVector3D vector) {
  return lift_vec3(vector.x, vector.y, vector.z);
}

static LiftMat3 get_basis(const struct aiMatrix4x4 *m) {
  return (LiftMat3){{m->a1, m->b1, m->c1}, {m->a2, m->b2, m->c2}, {m->a3, m->b3, m->c3}};
}

static void paint(LiftMeshVertex *vertex, const struct aiColor4D *color, LiftModelFormat format) {
  const float channels[] = {color->r, color->g, color->b};
  float full = fmaxf(color->r, fmaxf(color->g, color->b)) > 1.5F ? 255 : 1;
  for (int i = 0; i < 3; i++)
    vertex->color[i] = (guint8)lroundf(255 * lift_materials_to_srgb(format, channels[i] / full));
}

static gboolean add_vertices(const Gatherer *gatherer, LiftSurface *surface,
                             const struct aiMesh *mesh, const struct aiMatrix4x4 *matrix,
                             GError **error) {
  LiftModelFormat format = gatherer->harvest->format;
  LiftMat3 basis = get_basis(matrix);
  LiftMat3 inverse = lift_mat3_inverse(&basis);
  bool textured =
      g_array_index(gatherer->harvest->materials, LiftMaterial, surface->material).texture >= 0;
  guint first = surface->vertices->len;
  g_array_set_size(surface->vertices, first + mesh->mNumVertices);
  for (unsigned i = 0; i < mesh->mNumVertices; i++) {
    LiftMeshVertex vertex = {.color = {255, 255, 255, 255}};
    LiftVec3 position = lift_vec3_add(lift_mat3_apply(&basis, take_vector(mesh->mVertices[i])),
                                      lift_vec3(matrix->a4, matrix->b4, matrix->c4));
    if (!(lift_vec3_length(position) < largest_coordinate))
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("a vertex of “%s” is infinitely far away, or no number. Export the model "
                         "again."),
                       (char *)gatherer->harvest->names->pdata[surface->part]);
    lift_mesh_put_vec3(vertex.position, position);
    /* STL has only the normals of faces, which would show every facet. */
    LiftVec3 normal = mesh->mNormals && format != LIFT_FORMAT_STL
                          ? lift_mat3_apply_transposed(&inverse, take_vector(mesh->mNormals[i]))
                          : (LiftVec3){0};
    if (isnormal(lift_vec3_length(normal)))
      lift_mesh_put_vec3(vertex.normal, lift_vec3_unit(normal));
    const struct aiVector3D *place = textured ? mesh->mTextureCoords[0] : NULL;
    if (place && isfinite(place[i].x + place[i].y))
      memcpy(vertex.place, (const float[]){place[i].x, place[i].y}, sizeof vertex.place);
    if (mesh->mColors[0])
      paint(&vertex, &mesh->mColors[0][i], format);
    g_array_index(surface->vertices, LiftMeshVertex, first + i) = vertex;
  }
  return TRUE;
}

static gboolean add_face(const Gatherer *gatherer, LiftSurface *surface, const struct aiMesh *mesh,
                         const struct aiFace *face, bool mirrored) {
  guint32 count = face->mNumIndices;
  LiftVec3 *corners = (LiftVec3 *)g_array_set_size(gatherer->corners, count)->data;
  for (guint32 i = 0; i < count; i++) {
    if (face->mIndices[i] >= mesh->mNumVertices)
      return FALSE;
    corners[i] = take_vector(mesh->mVertices[face->mIndices[i]]);
  }
  guint first = surface->indices->len;
  guint32 *indices =
      (guint32 *)g_array_set_size(surface->indices, first + 3 * (count - 2))->data + first;
  if (count > 3)
    lift_polygon_cut(corners, count, indices);
  else
    memcpy(indices, (const guint32[]){0, 1, 2}, 3 * sizeof *indices);

  guint32 base = surface->vertices->len - mesh->mNumVertices;
  for (guint32 *triangle = indices; triangle < indices + 3 * (size_t)(count - 2); triangle += 3) {
    const guint32 own[] = {triangle[0], triangle[1 + mirrored], triangle[2 - mirrored]};
    for (int i = 0; i < 3; i++)
      triangle[i] = base + face->mIndices[own[i]];
  }
  return TRUE;
}

static gboolean add_mesh(const Gatherer *gatherer, int part, const struct aiMesh *mesh,
                         const struct aiMatrix4x4 *matrix, GError **error) {
  if (mesh->mMaterialIndex >= gatherer->harvest->materials->len || !mesh->mVertices)
    return refuse_damage(error);
  LiftSurface *surface = get_surface(gatherer, part, mesh->mMaterialIndex);
  LiftMat3 basis = get_basis(matrix);
  bool mirrored = lift_mat3_determinant(&basis) < 0;
  if (!add_vertices(gatherer, surface, mesh, matrix, error))
    return FALSE;
  for (unsigned i = 0; i < mesh->mNumFaces; i++)
    if (mesh->mFaces[i].mNumIndices >= 3 &&
        !add_face(gatherer, surface, mesh, &mesh->mFaces[i], mirrored))
      return refuse_damage(error);
  return TRUE;
}

/* Assimp makes up names such as "nodes[3]" and "<STL_BINARY>" where the file has none. */
static bool is_given(const char *name) {
  return !g_regex_match_simple("^(|ROOT|<STL_\\w+>|\\$.*|(nodes|meshes)[[_]\\d+]?(-\\d+)?)$", name,
                               G_REGEX_RAW, 0);
}

static int find_part(const Gatherer *gatherer, const struct aiNode *node, const struct aiMesh *mesh,
                     const char *inherited, GError **error) {
  LiftHarvest *harvest = gatherer->harvest;
  const char *name = node->mName.data;
  if (harvest->format == LIFT_FORMAT_OBJ) /* the rewritten file calls parts by their indices */
    return (int)MIN(g_ascii_strtoull(name, NULL, 10), harvest->names->len - 1);
  name = is_given(name) ? name : is_given(mesh->mName.data) ? mesh->mName.data : inherited;
  return lift_harvest_name_part(harvest, name, true, error);
}

static gboolean add_node(const Gatherer *gatherer, const struct aiNode *node, Lineage lineage,
                         GError **error) {
  aiMultiplyMatrix4(&lineage.matrix, &node->mTransformation);
  int part = -1;
  for (unsigned i = 0; i < node->mNumMeshes; i++) {
    const struct aiMesh *mesh = gatherer->scene->mMeshes[node->mMeshes[i]];
    if (count_in_mesh(mesh) == 0)
      continue;
    part = part < 0 ? find_part(gatherer, node, mesh, lineage.name, error) : part;
    if (part < 0 || !add_mesh(gatherer, part, mesh, &lineage.matrix, error))
      return FALSE;
  }
  if (node->mNumChildren > 0 && is_given(node->mName.data))
    lineage.name = node->mName.data;
  for (unsigned i = 0; i < node->mNumChildren; i++)
    if (!add_node(gatherer, node->mChildren[i], lineage, error))
      return FALSE;
  return TRUE;
}

static bool has_extent(const GPtrArray *surfaces) {
  const LiftMeshVertex *first = NULL;
  for (guint i = 0; i < surfaces->len; i++) {
    const LiftSurface *surface = surfaces->pdata[i];
    for (guint j = 0; j < surface->indices->len; j++) {
      const LiftMeshVertex *vertex = &g_array_index(surface->vertices, LiftMeshVertex,
                                                    g_array_index(surface->indices, guint32, j));
      first = first ? first : vertex;
      if (lift_vec3_distance(lift_mesh_vec3(first->position), lift_mesh_vec3(vertex->position)) > 0)
        return true;
    }
  }
  return false;
}

gboolean lift_nodes_gather(const struct aiScene *scene, const char *title, LiftHarvest *harvest,
                           GError **error) {
  size_t triangles = 0;
  /* For a COLLADA file without meshes, Assimp would make some up. */
  if (!scene->mRootNode || scene->mFlags & AI_SCENE_FLAGS_INCOMPLETE)
    return lift_harvest_refuse_empty(error);
  if (!count_triangles(scene, scene->mRootNode, 0, &triangles, error))
    return FALSE;
  g_autoptr(GHashTable) surfaces = g_hash_table_new(hash_surface, are_same_surfaces);
  g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(LiftVec3));
  Lineage lineage = {.name = title};
  aiIdentityMatrix4(&lineage.matrix);
  if (!add_node(&(Gatherer){scene, harvest, surfaces, corners}, scene->mRootNode, lineage, error))
    return FALSE;
  g_ptr_array_sort(harvest->surfaces, compare_surfaces);
  return has_extent(harvest->surfaces) || lift_harvest_refuse_empty(error);
}
