/* The triangles, parts, materials and textures of a 3D model, in the axes and units of its file. A
 * mesh never changes, so threads can share it. */
#pragma once

#include "mesh/box.h"

#include <stdbool.h>

enum {
  LIFT_MAX_TRIANGLES = 5000000,
  LIFT_MAX_PARTS = 65536,
  LIFT_MAX_TEXTURE_SIDE = 16384,
  LIFT_MAX_LEVELS = 4
};

/* What the coarser levels aim at. Where OpenGL runs on the processor, these suit the viewer, a
 * flight and a shadow. */
enum {
  LIFT_FINE_TRIANGLES = 120000,
  LIFT_FAIR_TRIANGLES = 14000,
  LIFT_ROUGH_TRIANGLES = 2500
};

#define LIFT_MODEL_MOST_BYTES ((size_t)512 << 20)

typedef struct {
  float position[3];
  float normal[3];
  float place[2]; /* in its texture, from the bottom left corner */
  guint8 color[4];
} LiftMeshVertex;

/* All from 0 to 1. Its colour, the vertex's and the texture's are sRGB, and multiply. */
typedef struct {
  float color[3];
  float opacity;
  float gloss;
  gint32 texture; /* -1 for none */
} LiftMaterial;

typedef struct {
  int width, height;
  const guint8 *pixels; /* RGBA, the bottom row first; an alpha below a half is a hole */
} LiftTexture;

/* The triangles of one part that have one material, as a range of indices. */
typedef struct {
  guint32 part, material;
  guint32 first, count;
} LiftPatch;

/* The whole model at one level of detail. */
typedef struct {
  const LiftMeshVertex *vertices;
  const guint32 *indices; /* three to a triangle */
  const LiftPatch *patches;
  size_t vertex_count, index_count, patch_count;
} LiftLevel;

typedef struct {
  LiftBox box;
  LiftVec3 center; /* of its surface, which for a rotor of any number of blades is on the shaft */
  double area;
  int triangles;
} LiftMeshPart;

typedef struct {
  LiftLevel levels[LIFT_MAX_LEVELS]; /* the first is the file's own, and the others coarser */
  int level_count;
  int triangles;
  LiftBox box;

  LiftMeshPart *parts;
  const char **names; /* of the parts: UTF-8, all different, and ended by NULL */
  int part_count;
  const LiftMaterial *materials;
  int material_count;
  LiftTexture *textures;
  int texture_count;
  const char **warnings; /* ended by NULL */

  GHashTable *parts_by_name, *parts_by_folded_name;
  GVariant *parcel;
} LiftMesh;

/* How the importer hands a mesh over: warnings, names of parts, materials, textures, and for each
 * level its vertices, indices and patches. Arrays of structs travel as arrays of their words. */
#define LIFT_PARCEL_TYPE "(asasaua(iiay)a(auauau))"

/* NULL unless the parcel is sound in every index and number. */
LiftMesh *lift_mesh_unpack(GBytes *bytes);

/* The same triangles in other parts. Of each level, only the indices and patches may differ. */
LiftMesh *lift_mesh_regroup(const LiftMesh *mesh, const char *const *names,
                            const LiftLevel *levels);

LiftMesh *lift_mesh_ref(LiftMesh *mesh);
void lift_mesh_unref(LiftMesh *mesh);

/* The index of the part with this name, or else with one that differs only in case; or -1. */
int lift_mesh_find_part(const LiftMesh *mesh, const char *name);

/* The names of the parts for a message, with commas between them. */
char *lift_mesh_dup_names(const LiftMesh *mesh);

/* The finest level of hardly more triangles, or else the coarsest. */
int lift_mesh_choose_level(const LiftMesh *mesh, size_t most_triangles);

static inline LiftVec3 lift_mesh_vec3(const float numbers[3]) {
  return lift_vec3(numbers[0], numbers[1], numbers[2]);
}

/* Without negative zeros, so that equal vectors have equal bytes. */
static inline void lift_mesh_put_vec3(float numbers[3], LiftVec3 vector) {
  numbers[0] = (float)vector.x + 0.0F;
  numbers[1] = (float)vector.y + 0.0F;
  numbers[2] = (float)vector.z + 0.0F;
}

/* The place of a corner, by its position among the level's indices. */
static inline LiftVec3 lift_level_get_corner(const LiftLevel *level, size_t corner) {
  return lift_mesh_vec3(level->vertices[level->indices[corner]].position);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftMesh, lift_mesh_unref)
