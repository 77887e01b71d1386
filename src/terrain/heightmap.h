/* The heights in a file, on the file's own grid. Once read it never changes, so threads can share
 * it. docs/terrain.md describes the formats. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum {
  LIFT_HEIGHTMAP_PNG,
  LIFT_HEIGHTMAP_ASCII_GRID,
  LIFT_HEIGHTMAP_CSV,
} LiftHeightmapFormat;

typedef struct {
  LiftHeightmapFormat format;
  int columns, rows;            /* at least 2 each */
  float *values;                /* in the file's units; north row first; none is missing */
  double cell_east, cell_north; /* m; NaN if the file does not say */
  double lowest, highest;       /* of the cells that the file has */
  size_t missing;               /* cells that were filled in */
  GPtrArray *warnings;          /* sentences without the file's name */
  char *cell_warning;           /* the same, of what was assumed for the cell size; or NULL */
} LiftHeightmap;

/* The format is told by content. An error gives the line and the column where it can, the cause and
 * the remedy, but not the file's name. */
LiftHeightmap *lift_heightmap_load(const char *path, GError **error);
/* The same from the start of a stream that can seek. */
LiftHeightmap *lift_heightmap_read(FILE *stream, GError **error);

/* Whether a file starts like heights, or is named so, rather than like a scenario. */
bool lift_heightmap_recognize(const char *path);

/* Both accept NULL. */
LiftHeightmap *lift_heightmap_ref(LiftHeightmap *map);
void lift_heightmap_unref(LiftHeightmap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftHeightmap, lift_heightmap_unref)
