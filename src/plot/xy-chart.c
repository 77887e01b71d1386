#include "plot/xy-chart.h"

#include "plot/xy-pen.h"

#include <math.h>

/* Lengths in logical pixels. */
enum {
  MOST_STEPS = 8,
  GAP = 6,
  PADDING = 10, /* between the outer ticks and the panel's edge */
  KEY_WIDTH = 18,
  LEAST_PLOT = 40,
  FEW_DOTS = 60, /* more are drawn smaller and fainter */
};

typedef struct {
  char *label;
  LiftXyStyle style;
  LiftColor color;
  LiftXyPoint *points;
  int count;
} Series;

struct LiftXyChart {
  char *x_title, *y_title;
  Series *series;
  int series_count;
  LiftExtent x, y; /* of the points */
  LiftXyAxes axes;
  bool has_axes;
  char *empty;
};

/* One drawing. Lengths are device pixels. */
typedef struct {
  const LiftXyChart *chart;
  const LiftLook *look;
  cairo_t *cr;
  int width, height;
  int line_height;
  int indent;
  LiftRange x, y;
  double left, right, top, bottom; /* the outer ticks */
  bool is_cramped;                 /* the legend must go */
} Drawing;

LiftXyChart *lift_xy_chart_new(const char *x_title, const char *y_title) {
  LiftXyChart *chart = g_new0(LiftXyChart, 1);
  chart->x_title = g_utf8_make_valid(x_title, -1);
  chart->y_title = g_utf8_make_valid(y_title, -1);
  chart->x = chart->y = (LiftExtent){INFINITY, -INFINITY};
  return chart;
}

void lift_xy_chart_set_axes(LiftXyChart *chart, LiftXyAxes axes) {
  chart->axes = axes;
  chart->has_axes = true;
  g_free(chart->empty);
  chart->empty = axes.empty ? g_utf8_make_valid(axes.empty, -1) : NULL;
}

void lift_xy_chart_free(LiftXyChart *chart) {
  if (!chart)
    return;
  for (int i = 0; i < chart->series_count; i++) {
    g_free(chart->series[i].label);
    g_free(chart->series[i].points);
  }
  g_free(chart->series);
  g_free(chart->empty);
  g_free(chart->x_title);
  g_free(chart->y_title);
  g_free(chart);
}

static bool is_shown(LiftXyPoint point) {
  return isfinite(point.x) && isfinite(point.y);
}

static LiftExtent extend(LiftExtent extent, double value) {
  return (LiftExtent){fmin(extent.low, value), fmax(extent.high, value)};
}

void lift_xy_chart_add(LiftXyChart *chart, const char *label, LiftXyStyle style, LiftColor color,
                       const LiftXyPoint *points, int count) {
  chart->series = g_renew(Series, chart->series, chart->series_count + 1);
  chart->series[chart->series_count++] =
      (Series){label ? g_utf8_make_valid(label, -1) : NULL, style, color,
               g_memdup2(points, count * sizeof *points), count};
  for (int i = 0; i < count; i++)
    if (is_shown(points[i])) {
      chart->x = extend(chart->x, points[i].x);
      chart->y = extend(chart->y, points[i].y);
    }
}

static int to_pixels(const Drawing *drawing, double length) {
  return lift_look_pixels(drawing->look, length);
}

/* `x` is where the text starts, or with an `alignment` of 0.5 its middle. */
static void draw_text(const Drawing *drawing, LiftTextRole role, const char *text, double x,
                      double middle_y, double alignment) {
  if (!drawing->cr)
    return;
  g_autoptr(PangoLayout) layout = lift_look_new_layout(drawing->look, role, text);
  pango_layout_set_width(layout, drawing->width * PANGO_SCALE);
  int width;
  int height;
  pango_layout_get_pixel_size(layout, &width, &height);
  lift_look_use_ink(drawing->look, drawing->cr,
                    role == LIFT_TEXT_TITLE ? drawing->look->text_alpha : drawing->look->dim_alpha);
  cairo_move_to(drawing->cr, round(fmax(x - alignment * width, 0)), round(middle_y - height / 2.0));
  pango_cairo_show_layout(drawing->cr, layout);
  cairo_new_path(drawing->cr);
}

static void take_pen(const Drawing *drawing, const Series *series, double alpha) {
  lift_xy_pen_take(drawing->cr, drawing->look, series->style, series->color, alpha);
}

static void draw_key(const Drawing *drawing, const Series *series, double x, double y) {
  int width = to_pixels(drawing, KEY_WIDTH);
  take_pen(drawing, series, 1);
  if (!lift_xy_style_is_line(series->style)) {
    lift_xy_pen_mark(drawing->cr, drawing->look, series->style, (LiftXyPoint){x + width / 2.0, y},
                     3.5);
  } else {
    cairo_move_to(drawing->cr, x, y);
    cairo_rel_line_to(drawing->cr, width, 0);
    cairo_stroke(drawing->cr);
  }
  draw_text(drawing, LIFT_TEXT_TICK, series->label, x + width + to_pixels(drawing, GAP / 2.0), y,
            0);
}

/* The title, and below it the legend in as many rows as it needs. Returns the height taken. */
static int draw_heading(const Drawing *drawing) {
  const LiftXyChart *chart = drawing->chart;
  int line = drawing->line_height;
  draw_text(drawing, LIFT_TEXT_TITLE, chart->y_title, 0, line / 2.0, 0);
  int x = 0;
  int y = 0;
  for (const Series *series = chart->series; series < chart->series + chart->series_count;
       series++) {
    if (!series->label || drawing->is_cramped)
      continue;
    int width = to_pixels(drawing, KEY_WIDTH + GAP / 2.0) +
                lift_look_measure(drawing->look, LIFT_TEXT_TICK, series->label);
    if (y == 0 || x + width > drawing->width) {
      x = 0;
      y += line;
    }
    if (drawing->cr)
      draw_key(drawing, series, x, y + line / 2.0);
    x += width + to_pixels(drawing, 2 * GAP);
  }
  return y + line + to_pixels(drawing, GAP / 2.0);
}

static LiftExtent get_extent(const LiftXyChart *chart, bool is_x) {
  LiftExtent points = is_x ? chart->x : chart->y;
  if (is_x ? chart->axes.has_x : chart->axes.has_y)
    return is_x ? chart->axes.x : chart->axes.y;
  return chart->has_axes ? points : extend(points, 0);
}

static LiftRange choose_range(LiftExtent values, LiftRangeRules rules, double steps) {
  LiftRange range = {0};
  rules.most_steps = (int)CLAMP(steps, 2, MOST_STEPS);
  lift_range_follow(&range, &rules, values, 0);
  return range;
}

static LiftRange choose_decades(LiftExtent values) {
  double first = floor(values.low + 1e-9);
  double decades = fmax(ceil(values.high - 1e-9) - first, 1);
  double step = ceil(decades / (MOST_STEPS - 1));
  if (decades <= MOST_STEPS)
    return (LiftRange){1, first, (int)decades, 0};
  first = floor(first / step);
  return (LiftRange){step, first, (int)(ceil((values.high - 1e-9) / step) - first), 0};
}

/* Ranges are whole ticks, so the scales can be equal only in a smaller panel. */
static void equalize(Drawing *drawing) {
  double across = drawing->x.step * drawing->x.step_count;
  double up = drawing->y.step * drawing->y.step_count;
  double scale =
      fmin((drawing->right - drawing->left) / across, (drawing->bottom - drawing->top) / up);
  drawing->left += round((drawing->right - drawing->left - scale * across) / 2);
  drawing->right = drawing->left + round(scale * across);
  drawing->bottom = drawing->top + round(scale * up);
}

static int measure_labels(const Drawing *drawing, const LiftRange *range) {
  int widest = 0;
  for (int tick = 0; tick <= range->step_count; tick++) {
    int width =
        lift_look_measure(drawing->look, LIFT_TEXT_TICK, lift_range_label(range, tick).text);
    widest = MAX(widest, width);
  }
  return widest;
}

/* Returns whether there is room for a plot. */
static bool arrange(Drawing *drawing, int heading_height) {
  int padding = to_pixels(drawing, PADDING);
  double half_line = to_pixels(drawing, 1) / 2.0;
  drawing->top = heading_height + padding + half_line;
  drawing->bottom = drawing->height - 2 * drawing->line_height - padding - half_line;
  const LiftXyAxes *axes = &drawing->chart->axes;
  LiftExtent x = get_extent(drawing->chart, true);
  LiftExtent y = get_extent(drawing->chart, false);
  double height = drawing->bottom - drawing->top;
  LiftRangeRules x_rules = {0};
  LiftRangeRules y_rules = {.least_span = axes->least_span, .period = axes->period};
  if (axes->same_scale && height > 0) {
    double shape = 0.8 * drawing->width / height;
    y_rules.least_span = fmax(fmax(y.high - y.low, (x.high - x.low) / shape), axes->least_span);
    x_rules.least_span = 0.8 * shape * y_rules.least_span;
  }
  drawing->y = choose_range(y, y_rules, height / (1.25 * drawing->line_height));

  LiftRange finest = choose_range(x, x_rules, MOST_STEPS);
  int label_width = measure_labels(drawing, &finest);
  drawing->indent = MAX(drawing->indent, measure_labels(drawing, &drawing->y));
  drawing->left = drawing->indent + to_pixels(drawing, GAP + 4) + padding + half_line;
  drawing->right = drawing->width - MAX(padding, label_width / 2 + 2) - half_line;
  drawing->x = choose_range(
      x, x_rules, (drawing->right - drawing->left) / (label_width + to_pixels(drawing, 2 * GAP)));
  if (axes->has_decades)
    drawing->x = choose_decades(x);
  if (axes->same_scale)
    equalize(drawing);
  return fmin(drawing->right - drawing->left, drawing->bottom - drawing->top) >=
         to_pixels(drawing, LEAST_PLOT);
}

static void draw_axis(const Drawing *drawing, const LiftRange *range, LiftPageAxis axis,
                      void (*draw)(LiftPaper, const LiftLook *, const LiftPageAxis *)) {
  LiftDigits labels[MOST_STEPS + 1];
  for (int tick = 0; tick <= range->step_count; tick++)
    labels[tick] = axis.has_decades
                       ? lift_number_format(exp10((range->first + tick) * range->step), 6)
                       : lift_range_label(range, tick);
  axis.step_count = range->step_count;
  axis.labels = labels;
  axis.has_decades &= range->step == 1;
  draw((LiftPaper){drawing->cr, drawing->width, drawing->height}, drawing->look, &axis);
}

/* Clips what follows to the panel. */
static void draw_axes(const Drawing *drawing) {
  cairo_set_dash(drawing->cr, NULL, 0, 0);
  int padding = to_pixels(drawing, PADDING);
  cairo_rectangle_int_t panel = {(int)drawing->left - padding, (int)drawing->top - padding,
                                 (int)(drawing->right - drawing->left) + 2 * padding,
                                 (int)(drawing->bottom - drawing->top) + 2 * padding};
  lift_look_use_ink(drawing->look, drawing->cr, drawing->look->panel_alpha);
  lift_look_outline(drawing->cr, panel, to_pixels(drawing, GAP));
  cairo_fill(drawing->cr);

  draw_axis(drawing, &drawing->y,
            (LiftPageAxis){.first = drawing->bottom,
                           .last = drawing->top,
                           .from = panel.x,
                           .to = panel.x + panel.width},
            lift_page_draw_value_axis);
  draw_axis(drawing, &drawing->x,
            (LiftPageAxis){.first = drawing->left,
                           .last = drawing->right,
                           .from = panel.y,
                           .to = panel.y + panel.height,
                           .has_decades = drawing->chart->axes.has_decades},
            lift_page_draw_time_axis);
  draw_text(drawing, LIFT_TEXT_TICK, drawing->chart->x_title, (drawing->left + drawing->right) / 2,
            panel.y + panel.height + drawing->line_height * 1.6, 0.5);
  cairo_rectangle(drawing->cr, panel.x, panel.y, panel.width, panel.height);
  cairo_clip(drawing->cr);
}

/* Cairo's coordinates have few bits, so what is off the scale stops just beyond it. */
static double find_share(const LiftRange *range, double value) {
  double share = (value - lift_range_get_low(range)) / (range->step * range->step_count);
  return CLAMP(share, -1, 2);
}

static LiftXyPoint locate(const Drawing *drawing, LiftXyPoint point) {
  return (LiftXyPoint){
      drawing->left + find_share(&drawing->x, point.x) * (drawing->right - drawing->left),
      drawing->bottom - find_share(&drawing->y, point.y) * (drawing->bottom - drawing->top)};
}

/* Points within a fraction of a pixel of the last are left out, as they would only cost time. */
static void draw_line(const Drawing *drawing, const Series *series) {
  take_pen(drawing, series, 1);
  LiftXyPoint last = {NAN, NAN};
  for (int i = 0; i < series->count; i++) {
    LiftXyPoint at =
        is_shown(series->points[i]) ? locate(drawing, series->points[i]) : (LiftXyPoint){NAN, NAN};
    bool ends = i + 1 == series->count || !is_shown(series->points[i + 1]);
    if (!ends && hypot(at.x - last.x, at.y - last.y) < 0.4)
      continue;
    if (is_shown(at))
      cairo_line_to(drawing->cr, at.x, at.y);
    else
      cairo_new_sub_path(drawing->cr);
    last = at;
  }
  cairo_stroke(drawing->cr);
}

/* One mark for each pixel that has a point, so that the cost follows pixels and no outlier is lost.
 */
static void draw_marks(const Drawing *drawing, const Series *series) {
  bool are_few = series->count <= FEW_DOTS || series->style != LIFT_XY_DOTS;
  take_pen(drawing, series, are_few ? 1 : 0.45);
  g_autofree bool *is_marked = g_new0(bool, (size_t)drawing->width * drawing->height);
  for (int i = 0; i < series->count; i++) {
    if (!is_shown(series->points[i]))
      continue;
    LiftXyPoint at = locate(drawing, series->points[i]);
    size_t row = (size_t)CLAMP(at.y, 0, drawing->height - 1);
    bool *pixel = &is_marked[row * drawing->width + (size_t)CLAMP(at.x, 0, drawing->width - 1)];
    if (!*pixel)
      lift_xy_pen_mark(drawing->cr, drawing->look, series->style, at, are_few ? 3.5 : 2);
    *pixel = true;
  }
}

static Drawing prepare(const LiftXyChart *chart, const LiftLook *look, LiftPaper paper,
                       int indent) {
  return (Drawing){.chart = chart,
                   .look = look,
                   .width = paper.width,
                   .height = paper.height,
                   .line_height = (int)ceil(1.4 * look->font_size),
                   .indent = indent};
}

int lift_xy_chart_draw(const LiftXyChart *chart, const LiftLook *look, LiftPaper paper,
                       int indent) {
  Drawing drawing = prepare(chart, look, paper, indent);
  drawing.is_cramped = !arrange(&drawing, draw_heading(&drawing));
  if ((drawing.is_cramped && !arrange(&drawing, draw_heading(&drawing))) || !paper.cr)
    return drawing.indent;
  drawing.cr = paper.cr;
  cairo_save(drawing.cr);
  draw_heading(&drawing);
  if (chart->empty && chart->series_count == 0)
    draw_text(&drawing, LIFT_TEXT_READOUT, chart->empty, paper.width / 2.0, paper.height / 2.0,
              0.5);
  else
    draw_axes(&drawing);
  for (const Series *series = chart->series; series < chart->series + chart->series_count; series++)
    (lift_xy_style_is_line(series->style) ? draw_line : draw_marks)(&drawing, series);
  cairo_restore(drawing.cr);
  return drawing.indent;
}

int lift_xy_chart_measure_heading(const LiftXyChart *chart, const LiftLook *look, int width) {
  Drawing drawing = prepare(chart, look, (LiftPaper){NULL, width, 0}, 0);
  return draw_heading(&drawing);
}

cairo_surface_t *lift_xy_chart_render(const LiftXyChart *chart, const LiftLook *look, int width,
                                      int height) {
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  LiftPaper paper = {cairo_create(image), width, height};
  lift_xy_chart_draw(chart, look, paper, 0);
  cairo_destroy(paper.cr);
  return image;
}
