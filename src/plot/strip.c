#include "plot/strip.h"

#include "plot/page.h"
#include "plot/stroke.h"

#include <math.h>

enum {
  MOST_STEPS = 8,
};

/* A range shrinks after being too wide for this part of the viewport. */
#define PATIENCE 0.15

/* The columns from `from` to before `to`. */
typedef struct {
  gint64 from, to;
} Columns;

/* The panel and its axis, which are dear, and what they were drawn for. */
typedef struct {
  cairo_surface_t *image; /* may be NULL */
  cairo_rectangle_int_t area;
  LiftRange range;
} Backdrop;

struct LiftStrip {
  /* Borrowed. */
  const LiftChart *chart;
  const LiftHistory *history;
  const LiftLook *look;

  LiftTraceTrack *tracks;
  LiftTracePen *pens;
  cairo_rectangle_int_t area;
  LiftViewport viewport;
  LiftRange range;
  int label_width;
  Columns read;    /* whose spans in the tracks are final */
  Columns painted; /* whose pixels in `traces` are final */
  Backdrop backdrop;
  cairo_surface_t *traces; /* a ring of pixel columns */
};

LiftStrip *lift_strip_new(const LiftChart *chart, const LiftHistory *history,
                          const LiftLook *look) {
  LiftStrip *strip = g_new(LiftStrip, 1);
  *strip = (LiftStrip){
      .chart = chart,
      .history = history,
      .look = look,
      .tracks = g_new(LiftTraceTrack, chart->trace_count),
      .pens = g_new(LiftTracePen, chart->trace_count),
  };
  for (int i = 0; i < chart->trace_count; i++) {
    strip->tracks[i] = (LiftTraceTrack){.trace = &chart->traces[i]};
    strip->pens[i] = lift_pen_for_trace(&chart->traces[i], look->trace_scale);
  }
  return strip;
}

void lift_strip_free(LiftStrip *strip) {
  if (!strip)
    return;
  for (int i = 0; i < strip->chart->trace_count; i++)
    lift_track_clear(&strip->tracks[i]);
  g_free(strip->tracks);
  g_free(strip->pens);
  cairo_surface_destroy(strip->backdrop.image);
  cairo_surface_destroy(strip->traces);
  g_free(strip);
}

void lift_strip_inherit(LiftStrip *strip, LiftStrip *from) {
  if (strip->chart->trace_count == 0 || from->chart->trace_count == 0)
    return;
  strip->backdrop = from->backdrop;
  from->backdrop.image = NULL;
}

void lift_strip_place(LiftStrip *strip, cairo_rectangle_int_t area) {
  strip->area = area;
  strip->range = (LiftRange){0};
  strip->read = strip->painted = (Columns){0};
  for (int i = 0; i < strip->chart->trace_count; i++)
    lift_track_resize(&strip->tracks[i], area.width);
  cairo_surface_destroy(strip->traces);
  strip->traces = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
}

/* The room above the highest tick and below the lowest: enough for the range's slack and half a
 * line, and for half a label. */
static int get_padding(const LiftStrip *strip) {
  double for_traces = strip->area.height * LIFT_RANGE_SLACK + 2 * strip->look->trace_scale;
  double for_labels = 0.5 * lift_look_get_font_size(strip->look, LIFT_TEXT_TICK);
  return (int)ceil(MAX(for_traces, for_labels));
}

/* Between the outer ticks. It is a multiple of their steps, and they lie in the middle of a line's
 * pixels, so that the grid is even and a steady trace sits exactly on it. */
static int get_inner_height(const LiftStrip *strip) {
  int height = strip->area.height - 2 * get_padding(strip) - lift_look_pixels(strip->look, 1);
  return MAX(height / strip->range.step_count, 1) * strip->range.step_count;
}

static double get_top_tick(const LiftStrip *strip) {
  int line = lift_look_pixels(strip->look, 1);
  return floor((strip->area.height - get_inner_height(strip) - line) / 2.0) + line / 2.0;
}

static double get_gain(const LiftStrip *strip) {
  return get_inner_height(strip) / (strip->range.step * strip->range.step_count);
}

double lift_strip_locate(const LiftStrip *strip, double value) {
  return get_top_tick(strip) + (lift_range_get_high(&strip->range) - value) * get_gain(strip);
}

/* Where to resume so that all that is wanted gets done, given what is done already. */
static gint64 find_resumption(Columns done, Columns wanted) {
  return wanted.from >= done.from && wanted.from < done.to ? MIN(done.to, wanted.to) : wanted.from;
}

void lift_strip_read(LiftStrip *strip, const LiftViewport *viewport) {
  g_assert(viewport->width == strip->area.width);
  strip->viewport = *viewport;
  Columns wanted = {viewport->first - LIFT_TRACK_MARGIN,
                    viewport->first + viewport->width + LIFT_TRACK_MARGIN};
  /* In this order, because a chart's signals lie side by side in the history's rows. */
  for (gint64 column = find_resumption(strip->read, wanted); column < wanted.to; column++)
    for (int i = 0; i < strip->chart->trace_count; i++)
      lift_track_read(&strip->tracks[i], strip->history, viewport, column);

  /* The column that ends where the history does, or after, may still change. */
  double end = lift_history_get_end(strip->history);
  for (int i = 0; i < strip->chart->trace_count; i++) {
    const LiftTrace *trace = &strip->chart->traces[i];
    if (!trace->faint)
      end = fmin(end, lift_history_get_end(lift_trace_get_history(trace, strip->history)));
  }
  gint64 open = (gint64)(end / viewport->column_time) - 1;
  strip->read = (Columns){wanted.from, MIN(open, wanted.to)};
}

void lift_strip_follow_values(LiftStrip *strip) {
  if (strip->chart->trace_count == 0)
    return;
  LiftExtent extent = {INFINITY, -INFINITY};
  for (int i = 0; i < strip->chart->trace_count; i++)
    lift_track_extend(&strip->tracks[i], &strip->viewport, &extent);
  if (strip->chart->is_locked)
    extent = strip->chart->lock;

  /* Labels stand further apart where there is room. */
  double font_size = lift_look_get_font_size(strip->look, LIFT_TEXT_TICK);
  double height = strip->area.height - 2 * get_padding(strip);
  int steps = (int)(height / (1.15 * font_size + height / 18));
  LiftRangeRules rules = {
      .least_span = strip->chart->is_locked ? 0 : strip->chart->least_span,
      .most_steps = CLAMP(steps, 2, MOST_STEPS),
      .period = lift_chart_get_period(strip->chart),
      .patience = PATIENCE * strip->viewport.width * strip->viewport.column_time,
  };
  if (!lift_range_follow(&strip->range, &rules, extent, lift_history_get_end(strip->history)))
    return;

  strip->painted = (Columns){0};
  strip->label_width = 0;
  for (int tick = 0; tick <= strip->range.step_count; tick += strip->range.step_count) {
    LiftDigits label = lift_range_label(&strip->range, tick);
    int width = lift_look_measure(strip->look, LIFT_TEXT_TICK, label.text);
    strip->label_width = MAX(strip->label_width, width);
  }
}

cairo_rectangle_int_t lift_strip_get_area(const LiftStrip *strip) {
  return strip->area;
}

const LiftRange *lift_strip_get_range(const LiftStrip *strip) {
  return &strip->range;
}

int lift_strip_get_label_width(const LiftStrip *strip) {
  return strip->label_width;
}

static void draw_value_axis(const LiftStrip *strip, LiftPaper paper) {
  const LiftRange *range = &strip->range;
  int height = get_inner_height(strip);
  double font_size = lift_look_get_font_size(strip->look, LIFT_TEXT_TICK);
  LiftDigits labels[MOST_STEPS + 1] = {0};
  /* In a squeezed chart the limits keep their labels longest. */
  int stride = height >= font_size * range->step_count ? 1 : range->step_count;
  for (int tick = 0; tick <= range->step_count && height >= font_size; tick += stride)
    labels[tick] = lift_range_label(range, tick);

  LiftPageAxis axis = {
      .first = get_top_tick(strip) + height,
      .last = get_top_tick(strip),
      .from = strip->area.x,
      .to = strip->area.x + strip->area.width,
      .step_count = range->step_count,
      .labels = labels,
  };
  lift_page_draw_value_axis(paper, strip->look, &axis);
}

static void draw_empty_text(const LiftStrip *strip, cairo_t *cr) {
  int margin = lift_look_pixels(strip->look, 6);
  g_autoptr(PangoLayout) layout =
      lift_look_new_layout(strip->look, LIFT_TEXT_READOUT, strip->chart->empty);
  pango_layout_set_width(layout, MAX(strip->area.width - 2 * margin, 0) * PANGO_SCALE);
  pango_layout_set_height(layout, strip->area.height * PANGO_SCALE);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  int height;
  pango_layout_get_pixel_size(layout, NULL, &height);
  cairo_move_to(cr, strip->area.x + margin, floor((strip->area.height - height) / 2.0));
  lift_look_use_ink(strip->look, cr, strip->look->dim_alpha);
  pango_cairo_show_layout(cr, layout);
}

static cairo_surface_t *render_backdrop(const LiftStrip *strip) {
  cairo_rectangle_int_t panel = {strip->area.x, 0, strip->area.width, strip->area.height};
  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, panel.x + panel.width, panel.height);
  cairo_t *cr = cairo_create(image);
  lift_look_outline(cr, panel, lift_look_pixels(strip->look, 4));
  lift_look_use_ink(strip->look, cr, strip->look->panel_alpha);
  cairo_fill(cr);
  if (strip->chart->trace_count > 0)
    draw_value_axis(strip, (LiftPaper){cr, panel.x + panel.width, panel.height});
  else
    draw_empty_text(strip, cr);
  cairo_destroy(cr);
  return image;
}

static bool suits(const Backdrop *backdrop, const LiftStrip *strip) {
  return backdrop->image && backdrop->area.x == strip->area.x &&
         backdrop->area.width == strip->area.width && backdrop->area.height == strip->area.height &&
         backdrop->range.first == strip->range.first && backdrop->range.step == strip->range.step &&
         backdrop->range.step_count == strip->range.step_count;
}

void lift_strip_draw_backdrop(LiftStrip *strip, cairo_t *cr) {
  if (!suits(&strip->backdrop, strip)) {
    cairo_surface_destroy(strip->backdrop.image);
    strip->backdrop = (Backdrop){render_backdrop(strip), strip->area, strip->range};
  }
  cairo_set_source_surface(cr, strip->backdrop.image, 0, strip->area.y);
  cairo_paint(cr);
}

/* Faint traces go underneath and then dashed ones; otherwise the first is at the bottom. */
static void paint_column(const LiftStrip *strip, gint64 column, const LiftPixelColumn *target) {
  for (int y = 0; y < target->height; y++)
    target->pixels[(ptrdiff_t)y * target->stride] = 0;
  for (int depth = 2; depth >= 0; depth--)
    for (int i = 0; i < strip->chart->trace_count; i++)
      if ((strip->chart->traces[i].faint ? 2 : strip->chart->traces[i].dashed) == depth)
        lift_stroke_column(&strip->pens[i], &strip->tracks[i], column, target);
}

void lift_strip_paint(LiftStrip *strip) {
  if (strip->chart->trace_count == 0)
    return;
  cairo_surface_flush(strip->traces);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(strip->traces);
  LiftPixelColumn target = {
      .stride = cairo_image_surface_get_stride(strip->traces) / (int)sizeof *pixels,
      .height = strip->area.height,
      .zero = lift_strip_locate(strip, 0),
      .gain = get_gain(strip),
  };
  Columns wanted = {strip->viewport.first, strip->viewport.first + strip->viewport.width};
  for (gint64 column = find_resumption(strip->painted, wanted); column < wanted.to; column++) {
    target.pixels = pixels + lift_viewport_slot(column, strip->area.width);
    paint_column(strip, column, &target);
  }
  cairo_surface_mark_dirty(strip->traces);
  strip->painted = (Columns){wanted.from, MIN(strip->read.to - LIFT_TRACK_MARGIN, wanted.to)};
}

void lift_strip_draw_traces(const LiftStrip *strip, cairo_t *cr) {
  if (strip->chart->trace_count == 0)
    return;
  cairo_rectangle_int_t area = strip->area;
  int origin = area.x - lift_viewport_slot(strip->viewport.first, area.width);
  cairo_set_source_surface(cr, strip->traces, origin, area.y);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
  cairo_rectangle(cr, area.x, area.y, area.width, area.height);
  cairo_fill(cr);
}
