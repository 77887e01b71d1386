#include "physics/terrain.h"

/* In points: far out on the plain, and still within an int. */
static const double farthest = 1e9;

LiftTerrain *lift_terrain_new(int columns, int rows, double spacing, LiftVec3 origin) {
  float *heights = g_try_new0(float, (size_t)columns *rows);
  if (!heights)
    return NULL;
  LiftTerrain *terrain = g_atomic_rc_box_new0(LiftTerrain);
  *terrain = (LiftTerrain){
      .columns = columns, .rows = rows, .spacing = spacing, .origin = origin, .heights = heights};
  return terrain;
}

static double get_stored(const LiftTerrain *terrain, int column, int row) {
  return terrain->origin.z + (double)terrain->heights[(size_t)row * terrain->columns + column];
}

void lift_terrain_finish(LiftTerrain *terrain) {
  float lowest = terrain->heights[0];
  float highest = lowest;
  for (size_t i = 0; i < (size_t)terrain->columns * terrain->rows; i++) {
    lowest = MIN(lowest, terrain->heights[i]);
    highest = MAX(highest, terrain->heights[i]);
  }
  terrain->lowest = terrain->origin.z + (double)lowest;
  terrain->highest = terrain->origin.z + (double)highest;

  double edge = 0;
  for (int column = 0; column < terrain->columns; column++)
    edge += get_stored(terrain, column, 0) + get_stored(terrain, column, terrain->rows - 1);
  for (int row = 0; row < terrain->rows; row++)
    edge += get_stored(terrain, 0, row) + get_stored(terrain, terrain->columns - 1, row);
  terrain->plain = edge / (2 * (terrain->columns + terrain->rows));
  terrain->rim = MAX(MAX(terrain->columns, terrain->rows) / 8, 2);
}

bool lift_terrain_equal(const LiftTerrain *a, const LiftTerrain *b) {
  if (a == b || !a || !b)
    return a == b;
  bool equal = a->columns == b->columns && a->rows == b->rows && a->spacing == b->spacing &&
               lift_vec3_distance(a->origin, b->origin) == 0;
  for (size_t i = 0; equal && i < (size_t)a->columns * a->rows; i++)
    equal = a->heights[i] == b->heights[i];
  return equal;
}

LiftTerrain *lift_terrain_ref(LiftTerrain *terrain) {
  return terrain ? g_atomic_rc_box_acquire(terrain) : NULL;
}

static void clear_terrain(void *terrain) {
  g_free(((LiftTerrain *)terrain)->heights);
}

void lift_terrain_unref(LiftTerrain *terrain) {
  if (terrain)
    g_atomic_rc_box_release_full(terrain, clear_terrain);
}

static double get_point_height(const LiftTerrain *terrain, int column, int row) {
  int near_column = CLAMP(column, 0, terrain->columns - 1);
  int near_row = CLAMP(row, 0, terrain->rows - 1);
  double height = get_stored(terrain, near_column, near_row);
  if (near_column == column && near_row == row)
    return height;
  /* A row that is shifted against the edge lies between its points, or the rim would be ribbed. */
  int beside = column + (row & 1) - (near_row & 1);
  height = (height + get_stored(terrain, CLAMP(beside, 0, terrain->columns - 1), near_row)) / 2;
  double out = fmin(hypot(column - near_column, row - near_row) / terrain->rim, 1);
  return terrain->plain + (height - terrain->plain) * (1 - out * out * (3 - 2 * out));
}

LiftVec3 lift_terrain_get_point(const LiftTerrain *terrain, int column, int row) {
  return (LiftVec3){terrain->origin.x + (column + 0.5 * (row & 1)) * terrain->spacing,
                    terrain->origin.y + row * LIFT_TERRAIN_ROW_PITCH * terrain->spacing,
                    get_point_height(terrain, column, row)};
}

/* The height at a place, and its rise over one side to the east and to the north-east. */
typedef struct {
  double height, east, north_east;
} Slope;

/* Along axes that point east and north-east, the mesh is a grid of rhombuses, each cut in two. */
static Slope find_slope(const LiftTerrain *terrain, double x, double y) {
  double v = (y - terrain->origin.y) / (LIFT_TERRAIN_ROW_PITCH * terrain->spacing);
  double u = (x - terrain->origin.x) / terrain->spacing - v / 2;
  if (!(fabs(u) < farthest && fabs(v) < farthest))
    return (Slope){terrain->plain, 0, 0};

  int row = (int)floor(v);
  int along = (int)floor(u);
  int column = along + (row - (row & 1)) / 2;
  int above = column + (row & 1);
  u -= along;
  v -= row;
  double right = get_point_height(terrain, column + 1, row);
  double top = get_point_height(terrain, above, row + 1);
  if (u + v <= 1) {
    double first = get_point_height(terrain, column, row);
    return (Slope){first + u * (right - first) + v * (top - first), right - first, top - first};
  }
  double last = get_point_height(terrain, above + 1, row + 1);
  return (Slope){last - (1 - u) * (last - top) - (1 - v) * (last - right), last - top,
                 last - right};
}

double lift_terrain_get_height(const LiftTerrain *terrain, double x, double y) {
  return terrain ? find_slope(terrain, x, y).height : 0;
}

LiftFacet lift_terrain_get_facet(const LiftTerrain *terrain, double x, double y) {
  if (!terrain)
    return (LiftFacet){0, {0, 0, 1}};
  Slope slope = find_slope(terrain, x, y);
  double north = (slope.north_east - slope.east / 2) / LIFT_TERRAIN_ROW_PITCH;
  return (LiftFacet){slope.height,
                     lift_vec3_unit(lift_vec3(-slope.east, -north, terrain->spacing))};
}
