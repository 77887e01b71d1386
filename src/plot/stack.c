#include "plot/stack.h"

#include "base/crew.h"
#include "plot/heading.h"
#include "plot/page.h"
#include "plot/ruler.h"

#include <math.h>

/* In logical pixels. */
#define MARGIN 10
#define RIGHT_MARGIN 16 /* which the last time label reaches into */
#define CHART_GAP 8
#define HEADING_GAP 3
#define LEAST_PLOT_SIZE 24

/* A heading may take this part of its chart's height. */
#define HEADING_SHARE 0.6
/* The ruler is some three times as wide, and cairo's images end at 32,767 pixels. */
#define MOST_SIZE 10000
#define LARGE_SHARE 3
#define LEAST_TIME_SPAN 1e-3
#define MOST_TIME_SPAN (365 * 86400.0)

typedef struct {
  LiftChart *chart;
  LiftHeading *heading;
  LiftStrip *strip;
  int top;
} Row;

struct LiftStack {
  const LiftHistory *history; /* borrowed */
  Row *rows;
  int row_count;
  LiftLook *look;
  LiftRuler *ruler;
  double time_span;
  double end, readout_time;
  size_t drawn_length; /* of the history */

  bool arranged;
  int width, height;
  int label_width; /* of the value axes; it only grows, so that the plots keep their place */
  LiftViewport viewport;
};

/* With what they can use again of so many earlier rows. */
static void build_rows(LiftStack *stack, Row *earlier, int earlier_count) {
  for (int i = 0; i < stack->row_count; i++) {
    Row *row = &stack->rows[i];
    if (i < earlier_count && lift_heading_adopt(earlier[i].heading, row->chart, stack->history))
      row->heading = g_steal_pointer(&earlier[i].heading);
    else
      row->heading = lift_heading_new(row->chart, stack->history, stack->look);
    row->strip = lift_strip_new(row->chart, stack->history, stack->look);
    if (i < earlier_count)
      lift_strip_inherit(row->strip, earlier[i].strip);
  }
  stack->label_width = lift_look_measure(stack->look, LIFT_TEXT_TICK, "88888");
  stack->arranged = false;
}

static void tear_down_rows(LiftStack *stack) {
  for (int i = 0; i < stack->row_count; i++) {
    g_clear_pointer(&stack->rows[i].heading, lift_heading_free);
    g_clear_pointer(&stack->rows[i].strip, lift_strip_free);
  }
}

static void remove_rows(LiftStack *stack) {
  tear_down_rows(stack);
  for (int i = 0; i < stack->row_count; i++)
    lift_chart_free(stack->rows[i].chart);
  g_free(stack->rows);
}

LiftStack *lift_stack_new(const LiftStyle *style, GError **error) {
  if (!lift_page_check(error))
    return NULL;
  LiftStack *stack = g_new0(LiftStack, 1);
  stack->time_span = LIFT_STACK_DEFAULT_TIME_SPAN;
  stack->end = stack->readout_time = NAN;
  lift_stack_set_style(stack, style);
  return stack;
}

void lift_stack_free(LiftStack *stack) {
  if (!stack)
    return;
  remove_rows(stack);
  lift_ruler_free(stack->ruler);
  lift_look_free(stack->look);
  g_free(stack);
}

void lift_stack_set_style(LiftStack *stack, const LiftStyle *style) {
  tear_down_rows(stack);
  lift_ruler_free(stack->ruler);
  lift_look_free(stack->look);
  stack->look = lift_look_new(style);
  stack->ruler = lift_ruler_new(stack->look);
  build_rows(stack, NULL, 0);
}

void lift_stack_set_charts(LiftStack *stack, const LiftHistory *history, const LiftChart *charts,
                           int count) {
  g_assert(history || count == 0);
  LiftStack old = *stack;
  stack->history = history;
  stack->rows = g_new0(Row, count);
  stack->row_count = count;
  for (int i = 0; i < count; i++)
    stack->rows[i].chart = lift_chart_dup(&charts[i]);
  build_rows(stack, old.rows, old.row_count);
  remove_rows(&old);
}

void lift_stack_set_time_span(LiftStack *stack, double seconds) {
  seconds = fmin(fmax(seconds, LEAST_TIME_SPAN), MOST_TIME_SPAN);
  if (seconds != stack->time_span)
    stack->arranged = false;
  stack->time_span = seconds;
}

/* Arranging anew fits the ranges to what is then shown. */
void lift_stack_set_end(LiftStack *stack, double time) {
  if (time != stack->end && !(isnan(time) && isnan(stack->end)))
    stack->arranged = false;
  stack->end = time;
}

void lift_stack_set_readout_time(LiftStack *stack, double time) {
  stack->readout_time = time;
}

static int get_share(const Row *row) {
  return row->chart->is_large ? LARGE_SHARE : 1;
}

/* Headings take what they need, and the plots share the rest. Returns whether they fit. */
static bool arrange(LiftStack *stack) {
  const LiftLook *look = stack->look;
  int margin = lift_look_pixels(look, MARGIN);
  int right = stack->width - lift_look_pixels(look, RIGHT_MARGIN);
  int chart_gap = lift_look_pixels(look, CHART_GAP);
  int heading_gap = lift_look_pixels(look, HEADING_GAP);
  int room = stack->height - lift_ruler_get_height(stack->ruler) - heading_gap -
             stack->row_count * (chart_gap + heading_gap);

  int most_height = (int)(HEADING_SHARE * room / stack->row_count);
  int shares = 0;
  g_autofree int *heights = g_new(int, stack->row_count);
  for (int i = 0; i < stack->row_count; i++) {
    heights[i] = lift_heading_arrange(stack->rows[i].heading, right - margin, most_height);
    room -= heights[i];
    shares += get_share(&stack->rows[i]);
  }

  int left = margin + stack->label_width + lift_look_pixels(look, 2);
  cairo_rectangle_int_t area = {left, 0, right - left, 0};
  /* A large chart leaves the others the least that they need. */
  int least = lift_look_pixels(look, LEAST_PLOT_SIZE);
  if (MIN(area.width, room / stack->row_count) < least)
    return false;
  int small = MAX(room / MAX(shares, 1), least);
  int large_count = (shares - stack->row_count) / (LARGE_SHARE - 1);
  int large = small + (room - small * stack->row_count) / MAX(large_count, 1);
  for (int i = 0; i < stack->row_count; i++) {
    stack->rows[i].top = area.y + chart_gap;
    area.y = stack->rows[i].top + heights[i] + heading_gap;
    area.height = stack->rows[i].chart->is_large ? large : small;
    lift_strip_place(stack->rows[i].strip, area);
    area.y += area.height;
  }
  stack->viewport =
      (LiftViewport){.column_time = stack->time_span / area.width, .width = area.width};
  return true;
}

static void read_row(int row, void *data) {
  const LiftStack *stack = data;
  lift_strip_read(stack->rows[row].strip, &stack->viewport);
}

static void paint_row(int row, void *data) {
  const LiftStack *stack = data;
  lift_strip_paint(stack->rows[row].strip);
}

/* Brings the strips up to the newest column. Returns whether their labels have room. */
static bool follow_history(LiftStack *stack, int threads) {
  LiftViewport *viewport = &stack->viewport;
  double end = isnan(stack->end) ? lift_history_get_end(stack->history) : stack->end;
  gint64 newest = (gint64)(end / viewport->column_time);
  viewport->first = MAX(newest + 1 - viewport->width, 0);

  lift_crew_run(stack->row_count, threads, read_row, stack);
  int former_width = stack->label_width;
  for (int i = 0; i < stack->row_count; i++) {
    lift_strip_follow_values(stack->rows[i].strip);
    stack->label_width = MAX(stack->label_width, lift_strip_get_label_width(stack->rows[i].strip));
  }
  return stack->label_width == former_width;
}

/* Returns whether there is anything to draw. */
static bool update(LiftStack *stack, int width, int height) {
  if (width != stack->width || height != stack->height)
    stack->arranged = false;
  stack->width = width;
  stack->height = height;
  double time =
      isnan(stack->readout_time) ? lift_history_get_end(stack->history) : stack->readout_time;
  for (int i = 0; i < stack->row_count; i++)
    if (lift_heading_update(stack->rows[i].heading, time))
      stack->arranged = false;

  /* Only starting afresh is work enough to share. */
  int threads = 1;
  do {
    if (!stack->arranged && !arrange(stack))
      return false;
    threads = stack->arranged ? 1 : lift_crew_count(0);
    stack->arranged = follow_history(stack, threads);
  } while (!stack->arranged);
  lift_crew_run(stack->row_count, threads, paint_row, stack);
  lift_ruler_update(stack->ruler, &stack->viewport);
  return true;
}

void lift_stack_draw(LiftStack *stack, cairo_t *cr, int width, int height) {
  if (stack->row_count == 0)
    return;
  stack->drawn_length = lift_history_get_length(stack->history);
  if (!update(stack, MIN(width, MOST_SIZE), MIN(height, MOST_SIZE)))
    return;
  cairo_save(cr);
  for (int i = 0; i < stack->row_count; i++) {
    const Row *row = &stack->rows[i];
    cairo_rectangle_int_t area = lift_strip_get_area(row->strip);
    lift_heading_draw(row->heading, cr, lift_look_pixels(stack->look, MARGIN), row->top);
    lift_strip_draw_backdrop(row->strip, cr);
    if (row->chart->trace_count > 0)
      lift_ruler_draw_grid(stack->ruler, cr, area);
    lift_strip_draw_traces(row->strip, cr);
    if (i == stack->row_count - 1)
      lift_ruler_draw_labels(stack->ruler, cr, area, stack->width);
  }
  cairo_restore(cr);
}

bool lift_stack_is_behind(const LiftStack *stack) {
  return stack->row_count > 0 && lift_history_get_length(stack->history) != stack->drawn_length;
}

bool lift_stack_is_drawn(const LiftStack *stack) {
  return stack->row_count > 0 && stack->arranged;
}

const LiftViewport *lift_stack_get_viewport(const LiftStack *stack) {
  return &stack->viewport;
}

const LiftStrip *lift_stack_get_strip(const LiftStack *stack, int chart) {
  g_assert(chart >= 0 && chart < stack->row_count);
  return stack->rows[chart].strip;
}
