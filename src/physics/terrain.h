/* The ground as a mesh of equilateral triangles. Rows of points run east, the first is the
 * southernmost, and every odd one is shifted east by half a side. Physics and the 3D view both read
 * this surface. Once finished a terrain never changes, so threads can share it. */
#pragma once

#include "base/vec3.h"

#include <glib.h>
#include <stdbool.h>

/* The distance between rows, over the side of a triangle. */
#define LIFT_TERRAIN_ROW_PITCH 0.8660254037844386

typedef struct {
  int columns, rows;      /* of points, at least 2 each */
  double spacing;         /* the side of a triangle */
  LiftVec3 origin;        /* of the first point, at a height of 0 */
  float *heights;         /* above the origin, row by row */
  double lowest, highest; /* world z */

  /* Beyond its edge the mesh goes on, and slopes over `rim` points to an endless plain. */
  double plain; /* world z */
  int rim;
} LiftTerrain;

/* A plane that touches the ground. */
typedef struct {
  double height; /* world z, at the place that was asked for */
  LiftVec3 normal;
} LiftFacet;

/* All heights are 0. Fill them in, and then finish it. NULL if there is not enough memory. */
LiftTerrain *lift_terrain_new(int columns, int rows, double spacing, LiftVec3 origin);
void lift_terrain_finish(LiftTerrain *terrain);

static inline float *lift_terrain_get_row(LiftTerrain *terrain, int row) {
  return terrain->heights + (size_t)row * terrain->columns;
}

/* How far a point lies from the middle of the mesh, which is that of its even rows. */
static inline double lift_terrain_get_east(const LiftTerrain *terrain, int column, int row) {
  return (column + 0.5 * ((row & 1) - (terrain->columns - 1))) * terrain->spacing;
}

static inline double lift_terrain_get_north(const LiftTerrain *terrain, int row) {
  return (row - 0.5 * (terrain->rows - 1)) * LIFT_TERRAIN_ROW_PITCH * terrain->spacing;
}

/* About how far it stretches the longer way; 0 for NULL. */
static inline double lift_terrain_get_width(const LiftTerrain *terrain) {
  return terrain ? terrain->spacing * MAX(terrain->columns, terrain->rows) : 0;
}

/* Whether the two are the same ground. Either may be NULL. */
bool lift_terrain_equal(const LiftTerrain *a, const LiftTerrain *b);

/* Both accept NULL. */
LiftTerrain *lift_terrain_ref(LiftTerrain *terrain);
void lift_terrain_unref(LiftTerrain *terrain);

/* The world position of a point, which may lie beyond the edge. */
LiftVec3 lift_terrain_get_point(const LiftTerrain *terrain, int column, int row);

/* These take any place, and NULL for the plane z = 0. */
double lift_terrain_get_height(const LiftTerrain *terrain, double x, double y);
LiftFacet lift_terrain_get_facet(const LiftTerrain *terrain, double x, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftTerrain, lift_terrain_unref)
