/* The grid is halved until it has no holes. On the way back, each level takes its missing cells
 * from the coarser one, and relaxes them towards the mean of their neighbours. */
#include "terrain/fill.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>

enum {
  SWEEPS = 6,
  SMALL_GRID = 1 << 16, /* cells, up to which more sweeps cost nothing */
  SMALL_GRID_SWEEPS = 60,
};

typedef struct {
  float *values;
  int columns, rows;
} Level;

/* Beyond the edge, the nearest cell. */
static float *get_cell(Level level, int column, int row) {
  return level.values + (size_t)CLAMP(row, 0, level.rows - 1) * level.columns +
         CLAMP(column, 0, level.columns - 1);
}

static float average_block(Level fine, int column, int row) {
  float sum = 0;
  float count = 0;
  for (int corner = 0; corner < 4; corner++) {
    float value = *get_cell(fine, column + corner % 2, row + corner / 2);
    if (!isnan(value)) {
      sum += value;
      count++;
    }
  }
  return count > 0 ? sum / count : NAN;
}

static Level halve(Level fine) {
  Level coarse = {NULL, (fine.columns + 1) / 2, (fine.rows + 1) / 2};
  coarse.values = g_new0(float, (size_t)coarse.columns *coarse.rows);
  for (int row = 0; row < coarse.rows; row++)
    for (int column = 0; column < coarse.columns; column++)
      *get_cell(coarse, column, row) = average_block(fine, 2 * column, 2 * row);
  return coarse;
}

/* Bilinear, at a cell of the next finer level. */
static float enlarge(Level coarse, int column, int row) {
  int beside = column / 2 + (column % 2 ? 1 : -1);
  int below = row / 2 + (row % 2 ? 1 : -1);
  return (9 * *get_cell(coarse, column / 2, row / 2) + 3 * *get_cell(coarse, beside, row / 2) +
          3 * *get_cell(coarse, column / 2, below) + *get_cell(coarse, beside, below)) /
         16;
}

static void relax(Level level, const bool *holes) {
  for (int row = 0; row < level.rows; row++)
    for (int column = 0; column < level.columns; column++)
      if (*holes++)
        *get_cell(level, column, row) =
            (*get_cell(level, column + 1, row) + *get_cell(level, column, row - 1) +
             *get_cell(level, column, row + 1) + *get_cell(level, column - 1, row)) /
            4;
}

void lift_fill_holes(float *values, int columns, int rows) {
  Level level = {values, columns, rows};
  size_t count = (size_t)columns * rows;
  g_autofree bool *holes = g_new0(bool, count);
  bool has_holes = false;
  for (size_t i = 0; i < count; i++)
    if (isnan(values[i]))
      has_holes = holes[i] = true;
  if (!has_holes || count == 1)
    return;

  Level coarse = halve(level);
  lift_fill_holes(coarse.values, coarse.columns, coarse.rows);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      if (holes[(size_t)row * columns + column])
        *get_cell(level, column, row) = enlarge(coarse, column, row);
  g_free(coarse.values);
  for (int i = 0; i < (count <= SMALL_GRID ? SMALL_GRID_SWEEPS : SWEEPS); i++)
    relax(level, holes);
}
