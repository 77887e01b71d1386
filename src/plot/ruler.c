#include "plot/ruler.h"

#include "plot/page.h"
#include "plot/ticks.h"

#include <math.h>

/* The rows at the top of the image hold a stub of each grid line, which is drawn out upwards. */
#define STUB_HEIGHT 8

typedef struct {
  int x;    /* in the image */
  int half; /* of the label's width */
} Tick;

struct LiftRuler {
  const LiftLook *look; /* borrowed */
  LiftViewport viewport;
  cairo_surface_t *image;
  gint64 origin; /* the column at the image's left edge */
  GArray *ticks;
};

LiftRuler *lift_ruler_new(const LiftLook *look) {
  LiftRuler *ruler = g_new0(LiftRuler, 1);
  ruler->look = look;
  ruler->ticks = g_array_new(FALSE, FALSE, sizeof(Tick));
  return ruler;
}

void lift_ruler_free(LiftRuler *ruler) {
  if (!ruler)
    return;
  cairo_surface_destroy(ruler->image);
  g_array_unref(ruler->ticks);
  g_free(ruler);
}

int lift_ruler_get_height(const LiftRuler *ruler) {
  return (int)ceil(1.8 * lift_look_get_font_size(ruler->look, LIFT_TEXT_TICK));
}

static int measure_label(const LiftRuler *ruler, double time, double step) {
  return lift_look_measure(ruler->look, LIFT_TEXT_TICK, lift_ticks_time_label(time, step).text);
}

/* The finest step that leaves room between the labels up to a time, and at most ten to a viewport.
 */
static double choose_step(const LiftRuler *ruler, double end) {
  double column_time = ruler->viewport.column_time;
  double gap = 1.5 * lift_look_get_font_size(ruler->look, LIFT_TEXT_TICK);
  double step = lift_ticks_time_step(ruler->viewport.width * column_time / 10);
  while (step / column_time < measure_label(ruler, ceil(end / step) * step, step) + gap)
    step = lift_ticks_time_step(step * 1.1);
  return step;
}

/* Draws the ticks from the last before column `from` to the first after `to`. */
static void render(LiftRuler *ruler, gint64 from, gint64 to) {
  double step = choose_step(ruler, (double)to * ruler->viewport.column_time);
  double spacing = step / ruler->viewport.column_time;
  double first = floor((double)from / spacing);
  int step_count = (int)(ceil((double)to / spacing) - first);
  ruler->origin = (gint64)floor((first - 0.5) * spacing);

  /* Time 0 is the left edge of column 0; its line belongs inside that column. */
  double start = first * spacing - (double)ruler->origin + 0.25;
  g_autofree LiftDigits *labels = g_new(LiftDigits, step_count + 1);
  g_array_set_size(ruler->ticks, 0);
  for (int i = 0; i <= step_count; i++) {
    labels[i] = lift_ticks_time_label((first + i) * step, step);
    Tick tick = {(int)(start + i * spacing),
                 measure_label(ruler, (first + i) * step, step) / 2 + 1};
    g_array_append_val(ruler->ticks, tick);
  }

  cairo_surface_destroy(ruler->image);
  ruler->image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil((step_count + 1) * spacing) + 1,
                                 STUB_HEIGHT + lift_ruler_get_height(ruler));
  LiftPageAxis axis = {
      .first = start,
      .last = start + step_count * spacing,
      .to = STUB_HEIGHT - lift_look_pixels(ruler->look, 1) / 2.0,
      .step_count = step_count,
      .labels = labels,
  };
  LiftPaper paper = {cairo_create(ruler->image), cairo_image_surface_get_width(ruler->image),
                     cairo_image_surface_get_height(ruler->image)};
  lift_page_draw_time_axis(paper, ruler->look, &axis);
  cairo_destroy(paper.cr);
}

static gint64 get_lap(const LiftViewport *viewport) {
  return viewport->first / viewport->width;
}

void lift_ruler_update(LiftRuler *ruler, const LiftViewport *viewport) {
  bool current = ruler->image && viewport->width == ruler->viewport.width &&
                 viewport->column_time == ruler->viewport.column_time &&
                 get_lap(viewport) == get_lap(&ruler->viewport);
  ruler->viewport = *viewport;
  if (!current)
    render(ruler, get_lap(viewport) * viewport->width, (get_lap(viewport) + 2) * viewport->width);
}

/* Where the image's left edge has slid to. */
static int get_offset(const LiftRuler *ruler, cairo_rectangle_int_t area) {
  return area.x + (int)(ruler->origin - ruler->viewport.first);
}

void lift_ruler_draw_grid(const LiftRuler *ruler, cairo_t *cr, cairo_rectangle_int_t area) {
  int offset = get_offset(ruler, area);
  int reach = lift_look_pixels(ruler->look, 1);
  for (guint i = 0; i < ruler->ticks->len; i++) {
    int x = offset + g_array_index(ruler->ticks, Tick, i).x;
    /* A line on the very edge would square the panel's corners. */
    if (x - reach > area.x && x + reach < area.x + area.width - 1)
      cairo_rectangle(cr, x - reach, area.y, 2 * reach + 1, area.height);
  }
  cairo_set_source_surface(cr, ruler->image, offset, area.y + area.height);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_fill(cr);
}

void lift_ruler_draw_labels(const LiftRuler *ruler, cairo_t *cr, cairo_rectangle_int_t area,
                            int limit) {
  int offset = get_offset(ruler, area);
  int top = area.y + area.height;
  for (guint i = 0; i < ruler->ticks->len; i++) {
    Tick tick = g_array_index(ruler->ticks, Tick, i);
    int x = offset + tick.x;
    if (x >= MAX(area.x, tick.half + 1) && x <= MIN(area.x + area.width, limit - tick.half - 2))
      cairo_rectangle(cr, x - tick.half - 1, top, 2 * tick.half + 3, lift_ruler_get_height(ruler));
  }
  cairo_set_source_surface(cr, ruler->image, offset, top - STUB_HEIGHT);
  cairo_fill(cr);
}
