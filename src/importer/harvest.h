/* What has been gathered of a model so far. Errors in this folder give the cause and the remedy,
 * but not the model's name. */
#pragma once

#include "mesh/files.h"
#include "mesh/mesh.h"

/* The triangles of one part in one material. */
typedef struct {
  guint32 part, material;
  GArray *vertices; /* LiftMeshVertex; a zero normal is yet to be worked out */
  GArray *indices;  /* guint32 */
} LiftSurface;

typedef struct {
  int width, height;
  GBytes *pixels; /* as in a LiftTexture */
} LiftImageData;

typedef struct {
  LiftModelFormat format;
  GPtrArray *folders;  /* where its other files may be; the model's own comes first */
  GPtrArray *warnings; /* strings, as are the names */
  GPtrArray *names;    /* of the parts */
  GHashTable *parts;   /* the index of each name, from 1 */
  GArray *materials;   /* LiftMaterial */
  GArray *images;      /* LiftImageData */
  GPtrArray *surfaces; /* LiftSurface */
} LiftHarvest;

LiftHarvest *lift_harvest_new(const char *path);
void lift_harvest_free(LiftHarvest *harvest);

/* Each text once, and no more of them than anyone would read. */
void lift_harvest_warn(LiftHarvest *harvest, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The index of the part with a name in any encoding, which is added if it is new, or if `apart`
 * under a name with a number. Returns -1 past the limit. */
int lift_harvest_name_part(LiftHarvest *harvest, const char *name, bool apart, GError **error);

/* The path of a file that the model names, or NULL. */
char *lift_harvest_find_file(const LiftHarvest *harvest, const char *name);

/* Fails past the limit. */
gboolean lift_harvest_check_triangles(size_t count, GError **error);

/* Fails, for a model that has nothing to show. */
gboolean lift_harvest_refuse_empty(GError **error);

/* UTF-8, from whatever bytes. */
char *lift_harvest_decode(const char *bytes, size_t size);

LiftSurface *lift_surface_new(guint32 part, guint32 material);
void lift_surface_free(LiftSurface *surface);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftHarvest, lift_harvest_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftSurface, lift_surface_free)
