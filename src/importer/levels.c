#include "importer/levels.h"

#include "importer/shading.h"

#include <meshoptimizer.h>
#include <string.h>

static const size_t budgets[LIFT_MAX_LEVELS - 1] = {LIFT_FINE_TRIANGLES, LIFT_FAIR_TRIANGLES,
                                                    LIFT_ROUGH_TRIANGLES};

/* How far a surface may move, as a share of the model's size, before a cruder method takes over. */
static const float tolerance = 0.01F;

/* Above this many triangles in a model, careful collapsing would take seconds. */
static const size_t most_collapsed = 1500000;

typedef struct {
  GArray *vertices, *indices, *patches;
} Level;

static Level begin_level(void) {
  return (Level){g_array_new(FALSE, FALSE, sizeof(LiftMeshVertex)),
                 g_array_new(FALSE, FALSE, sizeof(guint32)),
                 g_array_new(FALSE, FALSE, sizeof(LiftPatch))};
}

static void add_surface(Level *level, const LiftSurface *surface) {
  LiftPatch patch = {surface->part, surface->material, level->indices->len, surface->indices->len};
  g_array_append_val(level->patches, patch);
  g_array_append_vals(level->indices, surface->indices->data, patch.count);
  for (guint i = patch.first; i < level->indices->len; i++)
    g_array_index(level->indices, guint32, i) += level->vertices->len;
  g_array_append_vals(level->vertices, surface->vertices->data, surface->vertices->len);
}

static void add_smoothed(Level *level, const LiftSurface *surface) {
  g_autoptr(LiftSurface) smooth = surface->indices->len > 0 ? lift_shading_smooth(surface) : NULL;
  if (smooth)
    add_surface(level, smooth);
}

/* Takes the array. */
static GVariant *pack_words(GArray *array) {
  return g_variant_new_from_data(G_VARIANT_TYPE("au"), array->data,
                                 (size_t)array->len * g_array_get_element_size(array), TRUE,
                                 (GDestroyNotify)g_array_unref, array);
}

static void end_level(Level *level, GVariantBuilder *levels) {
  g_variant_builder_add(levels, "(@au@au@au)", pack_words(level->vertices),
                        pack_words(level->indices), pack_words(level->patches));
}

/* Simplifying */

typedef struct {
  size_t triangles;
  double extent; /* the sum of the surfaces' */
  double widest;
} Totals;

static double find_extent(const LiftSurface *surface) {
  return surface->indices->len == 0
             ? 0
             : meshopt_simplifyScale((const float *)surface->vertices->data, surface->vertices->len,
                                     sizeof(LiftMeshVertex));
}

static Totals add_up(const GPtrArray *surfaces) {
  Totals totals = {0};
  for (guint i = 0; i < surfaces->len; i++) {
    const LiftSurface *surface = surfaces->pdata[i];
    double extent = find_extent(surface);
    totals = (Totals){totals.triangles + surface->indices->len / 3, totals.extent + extent,
                      fmax(totals.widest, extent)};
  }
  return totals;
}

/* Merges the vertices within the cells of a grid, which is quick and always reaches its aim. */
static void cluster(LiftSurface *surface, size_t triangles) {
  guint32 *indices = (guint32 *)surface->indices->data;
  g_autofree guint32 *old = g_memdup2(indices, surface->indices->len * sizeof *indices);
  size_t count = meshopt_simplifySloppy(indices, old, surface->indices->len,
                                        (const float *)surface->vertices->data,
                                        surface->vertices->len, sizeof(LiftMeshVertex),
#if MESHOPTIMIZER_VERSION >= 250
                                        NULL, /* no vertex is locked */
#endif
                                        3 * triangles, 1, NULL);
  g_array_set_size(surface->indices, (guint)count);
}

static void collapse(LiftSurface *surface, size_t triangles, double error, unsigned options) {
  guint32 *indices = (guint32 *)surface->indices->data;
  size_t count = meshopt_simplify(
      indices, indices, surface->indices->len, (const float *)surface->vertices->data,
      surface->vertices->len, sizeof(LiftMeshVertex), 3 * triangles, (float)error, options, NULL);
  g_array_set_size(surface->indices, (guint)count);
}

/* Half of the budget is shared out by size, so that a plain wing keeps its shape beside a motor
 * with every screw. */
static void simplify(LiftSurface *surface, const Totals *totals, size_t budget) {
  size_t triangles = surface->indices->len / 3;
  double extent = find_extent(surface);
  double share = ((double)triangles / (double)totals->triangles + extent / totals->extent) / 2;
  size_t aim = (size_t)(share * (double)budget);
  if (triangles <= MAX(aim, 2))
    return;
  size_t enough = 3 * (aim + aim / 2 + 12);
  if (totals->triangles <= most_collapsed && extent > 0) {
    /* Edges that stay leave no cracks between surfaces. */
    collapse(surface, aim, tolerance * totals->widest / extent, meshopt_SimplifyLockBorder);
    if (surface->indices->len > enough)
      collapse(surface, aim, tolerance * totals->widest / extent, 0);
  }
  if (surface->indices->len > enough)
    cluster(surface, aim + 12);
  if (surface->indices->len > 0)
    lift_shading_weld(surface);
}

static void add_coarser_level(GVariantBuilder *levels, const GPtrArray *surfaces, size_t budget) {
  Totals totals = add_up(surfaces);
  if (totals.triangles <= budget)
    return;
  Level level = begin_level();
  for (guint i = 0; i < surfaces->len; i++) {
    simplify(surfaces->pdata[i], &totals, budget * 9 / 10);
    add_smoothed(&level, surfaces->pdata[i]);
  }
  end_level(&level, levels);
}

/* Leaves the surfaces stripped. */
static void add_full_level(GVariantBuilder *levels, const GPtrArray *surfaces, LiftStepFunc step) {
  Level level = begin_level();
  for (guint i = 0; i < surfaces->len; i++) {
    LiftSurface *surface = surfaces->pdata[i];
    bool has_normals = lift_shading_has_normals(surface);
    if (has_normals) {
      lift_shading_weld(surface);
      add_surface(&level, surface);
    }
    lift_shading_strip(surface);
    if (!has_normals)
      add_smoothed(&level, surface);
    step(0.6 * (i + 1) / surfaces->len);
  }
  end_level(&level, levels);
}

static GVariant *pack_texts(const GPtrArray *texts) {
  return g_variant_new_strv((const char *const *)texts->pdata, texts->len);
}

GVariant *lift_levels_pack(LiftHarvest *harvest, LiftStepFunc step) {
  GVariantBuilder levels;
  g_variant_builder_init(&levels, G_VARIANT_TYPE("a(auauau)"));
  add_full_level(&levels, harvest->surfaces, step);
  for (size_t i = 0; i < G_N_ELEMENTS(budgets); i++) {
    add_coarser_level(&levels, harvest->surfaces, budgets[i]);
    step(0.8 + 0.1 * (double)i);
  }

  GVariantBuilder textures;
  g_variant_builder_init(&textures, G_VARIANT_TYPE("a(iiay)"));
  for (guint i = 0; i < harvest->images->len; i++) {
    const LiftImageData *image = &g_array_index(harvest->images, LiftImageData, i);
    g_variant_builder_add(&textures, "(ii@ay)", image->width, image->height,
                          g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, image->pixels, TRUE));
  }
  return g_variant_new("(@as@as@aua(iiay)a(auauau))", pack_texts(harvest->warnings),
                       pack_texts(harvest->names), pack_words(g_array_ref(harvest->materials)),
                       &textures, &levels);
}
