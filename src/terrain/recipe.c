#include "terrain/recipe.h"

#include "schema/matrix.h"
#include "terrain/landforms.h"

static const double usual_points = 41;
static const double usual_spacing = 100; /* m */
static const double highest_summit = 9000;

/* The sizes that a recipe comes to, with nothing left on auto. */
typedef struct {
  int columns, rows;
  double spacing;
  LiftCellSize cell; /* of the file */
} Plan;

static double get_seed(const LiftRecipe *recipe) {
  const LiftTerrainParams *params = recipe->params;
  bool is_random = params->generator >= 0;
  for (int i = 0; i < params->hills.count; i++)
    is_random |= params->hills.items[i].irregularity > 0;
  return is_random ? lift_given_or(params->seed, recipe->seed) : 0;
}

bool lift_recipe_equal(const LiftRecipe *a, const LiftRecipe *b) {
  LiftTerrainParams restyled = *b->params;
  restyled.style = a->params->style;
  return a->map == b->map && get_seed(a) == get_seed(b) &&
         lift_section_equal(&lift_terrain_section, a->params, &restyled);
}

static LiftMatrixCells *dup_landscape(const LiftTerrainParams *params) {
  return lift_matrix_dup_cells(lift_section_find(&lift_terrain_section, "landscape").param,
                               params->landscape);
}

static double count_points(double length, double pitch) {
  return CLAMP(ceil(length / pitch - 1e-6) + 1, 2, LIFT_TERRAIN_MAX_POINTS);
}

LiftCellSize lift_recipe_get_cell_size(const LiftTerrainParams *params, const LiftHeightmap *map) {
  const LiftNumbers *given = &params->cell_size;
  if (given->count > 0)
    return (LiftCellSize){given->values[0], given->values[given->count - 1]};
  double fallback = lift_given_or(params->spacing, usual_spacing);
  return (LiftCellSize){lift_given_or(map->cell_east, fallback),
                        lift_given_or(map->cell_north, fallback)};
}

/* Unless it is told otherwise, the mesh covers the whole file, about as finely as the file does. */
static Plan plan_for_map(const LiftRecipe *recipe, double columns, double rows) {
  const LiftHeightmap *map = recipe->map;
  LiftCellSize cell = lift_recipe_get_cell_size(recipe->params, map);
  double width = (map->columns - 1) * cell.east;
  double depth =
      (map->rows - 1) * cell.north / LIFT_TERRAIN_ROW_PITCH; /* as if rows were a side apart */
  double finest = lift_given(columns) || lift_given(rows) ? 0 : sqrt(cell.east * cell.north);
  double fitting = fmax(width / (lift_given_or(columns, LIFT_TERRAIN_MAX_POINTS) - 1),
                        depth / (lift_given_or(rows, LIFT_TERRAIN_MAX_POINTS) - 1));
  double spacing = lift_given_or(recipe->params->spacing, fmax(finest, fitting));
  return (Plan){(int)lift_given_or(columns, count_points(width, spacing)),
                (int)lift_given_or(rows, count_points(depth, spacing)), spacing, cell};
}

static Plan make_plan(const LiftRecipe *recipe, const LiftMatrixCells *landscape) {
  const LiftTerrainParams *params = recipe->params;
  double columns = lift_given_or(params->columns, landscape ? landscape->columns : (double)NAN);
  double rows = lift_given_or(params->rows, landscape ? landscape->rows : (double)NAN);
  if (recipe->map)
    return plan_for_map(recipe, columns, rows);
  return (Plan){.columns = (int)lift_given_or(columns, usual_points),
                .rows = (int)lift_given_or(rows, usual_points),
                .spacing = lift_given_or(params->spacing, usual_spacing)};
}

static void check_map(const LiftRecipe *recipe, const Plan *plan, LiftProblems *problems) {
  const LiftHeightmap *map = recipe->map;
  const LiftTerrainParams *params = recipe->params;
  const char *path = LIFT_TERRAIN_PATH ".file";
  for (guint i = 0; i < map->warnings->len; i++)
    lift_problems_warning(problems, NULL, path, "%s", (char *)map->warnings->pdata[i]);
  if (map->cell_warning && params->cell_size.count == 0)
    lift_problems_warning(problems, NULL, path, "%s", map->cell_warning);

  double extreme = fmax(fabs(map->lowest), fabs(map->highest)) * fabs(params->height_scale);
  if (extreme > LIFT_TERRAIN_MAX_HEIGHT && map->columns == 3)
    lift_problems_error(
        problems, NULL, path,
        _("its three columns reach %.0f m, and look like x, y and z. Turn the points "
          "into a matrix of heights, with a line for each row."),
        extreme);
  else if (extreme > LIFT_TERRAIN_MAX_HEIGHT)
    lift_problems_error(problems, NULL, path,
                        _("its heights reach %.0f m, past the limit of 100 km. Give a smaller "
                          "“height_scale”."),
                        extreme);
  else if (extreme > highest_summit && params->height_scale == 1)
    lift_problems_warning(problems, NULL, path,
                          _("its heights reach %.0f m. If they are not in metres, give a "
                            "“height_scale”."),
                          extreme);

  double width = (map->columns - 1) * plan->cell.east;
  double depth = (map->rows - 1) * plan->cell.north;
  if ((!lift_given(params->columns) && plan->columns * plan->spacing < width) ||
      (!lift_given(params->rows) && plan->rows * plan->spacing * LIFT_TERRAIN_ROW_PITCH < depth))
    lift_problems_warning(problems, NULL, LIFT_TERRAIN_PATH ".spacing",
                          _("the mesh covers only the middle of the file. Widen the spacing."));
}

static void check_detail(const LiftTerrainParams *params, double spacing, LiftProblems *problems) {
  if (params->generator >= 0 && params->wavelength < 3 * spacing)
    lift_problems_warning(problems, NULL, LIFT_TERRAIN_PATH ".wavelength",
                          _("the mesh is too coarse to show waves this short. Lengthen them, or "
                            "give a smaller “spacing”."));
  for (int i = 0; i < params->hills.count; i++) {
    const LiftHill *hill = &params->hills.items[i];
    g_autofree char *path = g_strdup_printf(LIFT_TERRAIN_PATH ".hills.%d.radius", i + 1);
    if (fmin(hill->radius, hill->cross_radius) < spacing)
      lift_problems_warning(problems, NULL, path,
                            _("this hill can fall between the points of the mesh. Widen it, or "
                              "give a smaller “spacing”."));
  }
}

void lift_recipe_check(const LiftRecipe *recipe, LiftProblems *problems) {
  const LiftTerrainParams *params = recipe->params;
  g_autofree LiftMatrixCells *landscape = dup_landscape(params);
  Plan plan = make_plan(recipe, landscape);
  if (landscape && (landscape->columns != plan.columns || landscape->rows != plan.rows))
    lift_problems_error(problems, NULL, LIFT_TERRAIN_PATH ".landscape",
                        _("it has %d rows of %d, and the mesh has %d of %d. Give a height for each "
                          "point, or leave out “columns” and “rows”."),
                        landscape->rows, landscape->columns, plan.rows, plan.columns);
  if (params->fade.count > 0 && params->fade.values[0] >= params->fade.values[1])
    lift_problems_error(problems, NULL, LIFT_TERRAIN_PATH ".fade",
                        _("the second height is not above the first. Raise it."));
  if (recipe->map)
    check_map(recipe, &plan, problems);
  check_detail(params, plan.spacing, problems);
}

/* Splits a place along a line of points, which it is held within, into a point and a fraction. */
static int locate(double place, int count, double *fraction) {
  place = CLAMP(place, 0, count - 1);
  int index = MIN((int)place, count - 2);
  *fraction = place - index;
  return index;
}

/* Bilinear, with the middle of the file on the middle of the mesh. */
static void add_map(LiftTerrain *terrain, const LiftHeightmap *map, const Plan *plan,
                    double scale) {
  for (int row = 0; row < terrain->rows; row++) {
    double down = 0;
    double south = (map->rows - 1) / 2.0 - lift_terrain_get_north(terrain, row) / plan->cell.north;
    const float *upper = map->values + (size_t)locate(south, map->rows, &down) * map->columns;
    const float *lower = upper + map->columns;
    float *heights = lift_terrain_get_row(terrain, row);
    for (int column = 0; column < terrain->columns; column++) {
      double right = 0;
      double east = lift_terrain_get_east(terrain, column, row) / plan->cell.east;
      int i = locate((map->columns - 1) / 2.0 + east, map->columns, &right);
      double above = (double)upper[i] + right * (double)(upper[i + 1] - upper[i]);
      double below = (double)lower[i] + right * (double)(lower[i + 1] - lower[i]);
      heights[column] += (float)(scale * (above + down * (below - above)));
    }
  }
}

static void add_landscape(LiftTerrain *terrain, const LiftMatrixCells *landscape) {
  const double *value = landscape->values;
  for (int row = terrain->rows - 1; row >= 0; row--)
    for (int column = 0; column < terrain->columns; column++)
      lift_terrain_get_row(terrain, row)[column] += (float)*value++;
}

LiftTerrain *lift_recipe_build(const LiftRecipe *recipe, LiftProblems *problems) {
  const LiftTerrainParams *params = recipe->params;
  g_autofree LiftMatrixCells *landscape = dup_landscape(params);
  Plan plan = make_plan(recipe, landscape);
  LiftVec3 half = {(plan.columns - 1) * plan.spacing / 2,
                   (plan.rows - 1) * plan.spacing * LIFT_TERRAIN_ROW_PITCH / 2, 0};
  LiftTerrain *terrain =
      lift_terrain_new(plan.columns, plan.rows, plan.spacing, lift_vec3_sub(params->offset, half));
  if (!terrain) {
    lift_problems_error(problems, NULL, LIFT_TERRAIN_PATH,
                        _("there is not enough memory for %d × %d points. Use fewer."),
                        plan.columns, plan.rows);
    return NULL;
  }

  guint64 seed = (guint64)get_seed(recipe);
  if (recipe->map)
    add_map(terrain, recipe->map, &plan, params->height_scale);
  if (landscape)
    add_landscape(terrain, landscape);
  lift_landforms_add_hills(terrain, &params->hills, seed);
  lift_landforms_generate(terrain, params, seed);
  lift_terrain_finish(terrain);
  return terrain;
}
