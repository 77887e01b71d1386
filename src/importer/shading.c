#include "importer/shading.h"

#include <meshoptimizer.h>
#include <string.h>

static const double crease_cosine = 0.8; /* of 37°: a rod of ten sides is round */

enum {
  MOST_NEIGHBOURS = 64 /* the tip of a finer cone has no one normal anyway */
};

void lift_shading_weld(LiftSurface *surface) {
  guint32 *indices = (guint32 *)surface->indices->data;
  size_t old_count = surface->vertices->len;
  g_autofree guint32 *map = g_new(guint32, old_count);
  size_t count =
      meshopt_generateVertexRemap(map, indices, surface->indices->len, surface->vertices->data,
                                  old_count, sizeof(LiftMeshVertex));
  GArray *vertices = g_array_sized_new(FALSE, FALSE, sizeof(LiftMeshVertex), (guint)count);
  meshopt_remapVertexBuffer(g_array_set_size(vertices, (guint)count)->data, surface->vertices->data,
                            old_count, sizeof(LiftMeshVertex), map);
  meshopt_remapIndexBuffer(indices, indices, surface->indices->len, map);
  g_array_unref(surface->vertices);
  surface->vertices = vertices;
}

static const LiftMeshVertex *get_corner(const LiftSurface *surface, size_t corner) {
  return &g_array_index(surface->vertices, LiftMeshVertex,
                        g_array_index(surface->indices, guint32, corner));
}

/* As long as twice the triangle's area. */
static LiftVec3 find_face_normal(const LiftSurface *surface, size_t first) {
  LiftVec3 a = lift_mesh_vec3(get_corner(surface, first)->position);
  return lift_vec3_cross(
      lift_vec3_sub(lift_mesh_vec3(get_corner(surface, first + 1)->position), a),
      lift_vec3_sub(lift_mesh_vec3(get_corner(surface, first + 2)->position), a));
}

/* The view takes the side from which the corners go counter-clockwise for the normals' own. */
bool lift_shading_has_normals(const LiftSurface *surface) {
  double area = 0;
  double bad_area = 0;
  for (size_t first = 0; first < surface->indices->len; first += 3) {
    LiftVec3 face = find_face_normal(surface, first);
    double length = lift_vec3_length(face);
    area += 3 * length;
    for (size_t i = first; i < first + 3; i++)
      bad_area +=
          lift_vec3_dot(face, lift_mesh_vec3(get_corner(surface, i)->normal)) > 0 ? 0 : length;
  }
  return bad_area < 0.02 * area;
}

void lift_shading_strip(LiftSurface *surface) {
  for (guint i = 0; i < surface->vertices->len; i++)
    memset(g_array_index(surface->vertices, LiftMeshVertex, i).normal, 0, sizeof(float[3]));
  lift_shading_weld(surface);
}

/* The corners at each position, whatever their colours and their places in a texture. */
typedef struct {
  guint32 *starts; /* for each vertex, and one more */
  guint32 *corners;
} Stars;

static Stars find_stars(const LiftSurface *surface) {
  size_t count = surface->indices->len;
  g_autofree guint32 *points = g_new(guint32, count);
  meshopt_generateShadowIndexBuffer(points, (const guint32 *)surface->indices->data, count,
                                    surface->vertices->data, surface->vertices->len,
                                    sizeof(float[3]), sizeof(LiftMeshVertex));
  Stars stars = {g_new0(guint32, surface->vertices->len + 2), g_new(guint32, count)};
  for (size_t i = 0; i < count; i++)
    stars.starts[points[i] + 2]++;
  for (size_t i = 2; i < surface->vertices->len + 2; i++)
    stars.starts[i] += stars.starts[i - 1];
  for (size_t i = 0; i < count; i++)
    stars.corners[stars.starts[points[i] + 1]++] = (guint32)i;
  return stars;
}

typedef struct {
  LiftVec3 normal;
  double area;
} Face;

static LiftVec3 blend(const Face *faces, const guint32 *corners, size_t count, size_t own) {
  LiftVec3 normal = faces[corners[own] / 3].normal;
  LiftVec3 sum = {0};
  for (size_t i = 0; count <= MOST_NEIGHBOURS && i < count; i++) {
    const Face *other = &faces[corners[i] / 3];
    if (lift_vec3_dot(other->normal, normal) > crease_cosine)
      sum = lift_vec3_add_scaled(sum, other->normal, other->area);
  }
  sum = lift_vec3_length(sum) > 0 ? sum : normal;
  return lift_vec3_length(sum) > 0 ? lift_vec3_unit(sum) : lift_vec3(0, 0, 1);
}

/* Returns its index: that of an equal one among the last few, or a new one. */
static guint32 add_vertex(GArray *vertices, guint32 first, const LiftMeshVertex *vertex) {
  for (guint32 i = vertices->len; i > first && i + 8 > vertices->len; i--)
    if (memcmp((const void *)vertex, vertices->data + (i - 1) * sizeof *vertex, sizeof *vertex) ==
        0)
      return i - 1;
  return g_array_append_vals(vertices, vertex, 1)->len - 1;
}

LiftSurface *lift_shading_smooth(const LiftSurface *surface) {
  size_t count = surface->indices->len;
  g_autofree Face *faces = g_new(Face, count / 3);
  for (size_t i = 0; i < count / 3; i++) {
    LiftVec3 normal = find_face_normal(surface, 3 * i);
    faces[i] = (Face){lift_vec3_unit(normal), lift_vec3_length(normal)};
  }

  Stars stars = find_stars(surface);
  LiftSurface *smooth = lift_surface_new(surface->part, surface->material);
  g_array_set_size(smooth->indices, (guint)count);
  for (size_t point = 0; point < surface->vertices->len; point++) {
    const guint32 *corners = stars.corners + stars.starts[point];
    size_t rays = stars.starts[point + 1] - stars.starts[point];
    guint32 first = smooth->vertices->len;
    for (size_t i = 0; i < rays; i++) {
      LiftMeshVertex vertex = *get_corner(surface, corners[i]);
      lift_mesh_put_vec3(vertex.normal, blend(faces, corners, rays, i));
      g_array_index(smooth->indices, guint32, corners[i]) =
          add_vertex(smooth->vertices, first, &vertex);
    }
  }
  g_free(stars.starts);
  g_free(stars.corners);
  return smooth;
}
