#include "plot/sweep-charts.h"

#include "base/error.h"
#include "schema/formula.h"
#include "sim/chart-params.h"

enum {
  MOST_LINES = 8,
  MOST_MARKED = 40, /* points of a line */
};

typedef struct {
  const LiftResults *results;
  int across;        /* the column along x, or -1 for the number of the run */
  GPtrArray *labels; /* of the lines; empty if they would be too many */
  int *lines;        /* of each row */
  bool has_decades;
  LiftExtent extent; /* along x, which all charts share */
} Layout;

static double get_number(const LiftResults *results, int column, int row) {
  return column < 0 ? row + 1
                    : g_array_index(lift_results_get_column(results, column)->numbers, double, row);
}

static bool is_seed(const LiftResults *results, int column) {
  return g_str_equal(lift_results_get_column(results, column)->name, "seed");
}

static char *dup_label(const Layout *layout, int row) {
  GString *label = g_string_new(NULL);
  for (int i = 0; i < layout->results->varied_count; i++) {
    const LiftResultColumn *column = lift_results_get_column(layout->results, i);
    const char *dot = strrchr(column->name, '.');
    if (i != layout->across && !is_seed(layout->results, i))
      g_string_append_printf(label, "%s%s %s%s%s", label->len ? ", " : "",
                             dot && strlen(dot) > 2 ? dot + 1 : column->name,
                             (const char *)column->texts->pdata[row], *column->unit ? " " : "",
                             column->unit);
  }
  return g_string_free(label, FALSE);
}

static void group_rows(Layout *layout) {
  for (int row = 0; row < layout->results->row_count && layout->labels->len <= MOST_LINES; row++) {
    g_autofree char *label = dup_label(layout, row);
    guint line = layout->labels->len;
    if (!g_ptr_array_find_with_equal_func(layout->labels, label, g_str_equal, &line))
      g_ptr_array_add(layout->labels, g_steal_pointer(&label));
    layout->lines[row] = (int)line;
  }
  if (layout->labels->len > MOST_LINES)
    g_ptr_array_set_size(layout->labels, 0);
}

static void find_axis(Layout *layout) {
  LiftExtent extent = {INFINITY, -INFINITY};
  int low_count = 0;
  for (int row = 0; row < layout->results->row_count; row++) {
    double x = get_number(layout->results, layout->across, row);
    extent = (LiftExtent){fmin(extent.low, x), fmax(extent.high, x)};
  }
  for (int row = 0; row < layout->results->row_count; row++)
    low_count += get_number(layout->results, layout->across, row) < extent.high / 5;
  layout->has_decades =
      extent.low > 0 && extent.high > 50 * extent.low && 2 * low_count > layout->results->row_count;
  layout->extent =
      layout->has_decades ? (LiftExtent){log10(extent.low), log10(extent.high)} : extent;
}

/* Points are joined only where they go one way, as those of a grid do. */
static void add_series(LiftXyChart *chart, const Layout *layout, int column, int line) {
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(LiftXyPoint));
  for (int row = 0; row < layout->results->row_count; row++) {
    double x = get_number(layout->results, layout->across, row);
    if (layout->labels->len == 0 || layout->lines[row] == line)
      g_array_append_vals(all,
                          &(LiftXyPoint){layout->has_decades ? log10(x) : x,
                                         get_number(layout->results, column, row)},
                          1);
  }
  const LiftXyPoint *points = (const LiftXyPoint *)all->data;
  bool is_joined =
      layout->labels->len > 0 && layout->across >= 0 && !is_seed(layout->results, layout->across);
  for (guint i = 1; i < all->len; i++)
    is_joined &= (points[i].x - points[i - 1].x) * (points[1].x - points[0].x) > 0;
  bool has_many = layout->labels->len > 1;
  const char *label = has_many ? layout->labels->pdata[line] : NULL;
  LiftColor color = has_many ? lift_palette_rotor(line) : lift_palette_axis(2);
  if (is_joined)
    lift_xy_chart_add(chart, label, LIFT_XY_LINE, color, points, (int)all->len);
  if (!is_joined || all->len <= MOST_MARKED)
    lift_xy_chart_add(chart, is_joined ? NULL : label, LIFT_XY_DOTS, color, points, (int)all->len);
}

static char *dup_title(const LiftResults *results, int index) {
  const LiftResultColumn *column = index < 0 ? NULL : lift_results_get_column(results, index);
  return column ? g_strconcat(column->name, *column->unit ? ", " : "", column->unit, NULL)
                : g_strdup(_("Run"));
}

static LiftXyChart *make_chart(const Layout *layout, int column) {
  g_autofree char *x_title = dup_title(layout->results, layout->across);
  g_autofree char *y_title = dup_title(layout->results, column);
  LiftXyChart *chart = lift_xy_chart_new(x_title, y_title);
  lift_xy_chart_set_axes(chart, (LiftXyAxes){.has_x = layout->extent.high > layout->extent.low,
                                             .x = layout->extent,
                                             .empty = _("No run has a value"),
                                             .has_decades = layout->has_decades});
  bool has_values = false;
  for (int row = 0; row < layout->results->row_count; row++)
    has_values |= isfinite(get_number(layout->results, column, row));
  for (int line = 0; has_values && line < MAX((int)layout->labels->len, 1); line++)
    add_series(chart, layout, column, line);
  return chart;
}

static bool is_wanted(const LiftResultColumn *column, const char *globs) {
  g_auto(GStrv) items = lift_formula_split_list(globs ? globs : "*");
  for (char **item = items; *item && !column->has_words; item++)
    if (g_pattern_match_simple(*item, column->name))
      return true;
  return false;
}

GPtrArray *lift_sweep_charts_new(const LiftResults *results, const char *globs, GError **error) {
  g_autoptr(GPtrArray) charts = g_ptr_array_new_with_free_func((GDestroyNotify)lift_xy_chart_free);
  g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
  g_autofree int *lines = g_new0(int, results->row_count);
  Layout layout = {results, -1, labels, lines, .has_decades = false};
  for (int i = results->varied_count; i-- > 0;)
    layout.across = lift_results_get_column(results, i)->has_words ? layout.across : i;
  find_axis(&layout);
  group_rows(&layout);
  for (int i = results->varied_count;
       i < (int)results->columns->len && charts->len <= LIFT_MAX_CHARTS; i++)
    if (is_wanted(lift_results_get_column(results, i), globs))
      g_ptr_array_add(charts, make_chart(&layout, i));
  if (charts->len > 0 && charts->len <= LIFT_MAX_CHARTS)
    return g_steal_pointer(&charts);
  lift_fail(error, LIFT_ERROR_INPUT,
            _("a figure holds from 1 to %d reports that are numbers. Choose them by their titles, "
              "with --signals."),
            LIFT_MAX_CHARTS);
  return NULL;
}
