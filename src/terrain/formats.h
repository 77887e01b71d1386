/* The readers behind heightmap.h. Each fills an empty map's grid, with NaN for missing cells. */
#pragma once

#include "terrain/heightmap.h"

gboolean lift_png_read(FILE *stream, LiftHeightmap *map, GError **error);
gboolean lift_ascii_grid_read(FILE *stream, LiftHeightmap *map, GError **error);
gboolean lift_csv_matrix_read(FILE *stream, LiftHeightmap *map, GError **error);

/* Whether a line is one of an ESRI ASCII grid's header. */
bool lift_ascii_grid_is_header(const char *line);

/* Fails unless both counts are within the limits. */
gboolean lift_heightmap_check_size(double columns, double rows, GError **error);

/* Gives the map this size. The values of the rows that it had stay, if they are as long. */
gboolean lift_heightmap_resize(LiftHeightmap *map, int columns, int rows, GError **error);

void lift_heightmap_warn(LiftHeightmap *map, const char *format, ...) G_GNUC_PRINTF(2, 3);
