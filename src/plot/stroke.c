#include "plot/stroke.h"

#include <math.h>

/* In logical pixels. */
#define SOLID_WIDTH 2.15
#define FAINT_ALPHA 0.46
#define DASHED_WIDTH 1.25
#define DASH 5
#define DASH_PERIOD 9

enum {
  SLICES = LIFT_PEN_SLICES,
  MOST_COLUMNS = 2 * LIFT_TRACK_MARGIN + 1,
};

/* A stretch of y. It is empty if `top` is not above `bottom` or level with it. */
typedef struct {
  double top, bottom;
} Run;

#define NO_RUN ((Run){INFINITY, -INFINITY})

/* The slices of a column and its neighbours, once they are cut to a chart's size. */
typedef struct {
  float tops[MOST_COLUMNS * SLICES], bottoms[MOST_COLUMNS * SLICES];
} Cut;

/* The same of one column. */
typedef struct {
  float tops[SLICES], bottoms[SLICES];
} Cover;

static guint32 to_byte(double part) {
  return (guint32)lround(255 * CLAMP(part, 0, 1));
}

LiftTracePen lift_pen_for_trace(const LiftTrace *trace, double scale) {
  LiftColor color = trace->color;
  double alpha = trace->faint ? FAINT_ALPHA : 1;
  LiftTracePen pen = {
      .width = MIN((trace->dashed ? DASHED_WIDTH : SOLID_WIDTH) * scale, 2 * LIFT_TRACK_MARGIN),
      .color = to_byte(alpha) << 24 | to_byte(alpha * color.red) << 16 |
               to_byte(alpha * color.green) << 8 | to_byte(alpha * color.blue),
  };
  if (trace->dashed) {
    pen.dash = (int)ceil(DASH * scale);
    pen.dash_period = (int)ceil(DASH_PERIOD * scale);
  }
  double radius = pen.width / 2;
  pen.slice_reach = (int)ceil(radius * SLICES) - 1;
  pen.reach = (pen.slice_reach + SLICES - 1) / SLICES;
  for (int i = 0; i <= pen.slice_reach; i++)
    pen.rise[i] = (float)sqrt(radius * radius - (double)(i * i) / (SLICES * SLICES));
  return pen;
}

/* The line's middle runs straight from the span's first value to its last; extremes beyond those
 * are put halfway. `shift` is added to the values. */
static void slice_span(LiftSpan span, double shift, const LiftPixelColumn *target, Run *slices) {
  double zero = target->zero - shift * target->gain;
  double y = zero - span.first * target->gain;
  double step = (span.first - span.last) * target->gain / SLICES;
  for (int i = 0; i < SLICES; i++, y += step)
    slices[i] = (Run){MIN(y, y + step), MAX(y, y + step)};
  if (span.high > MAX(span.first, span.last))
    slices[SLICES / 2].top = zero - span.high * target->gain;
  if (span.low < MIN(span.first, span.last))
    slices[SLICES / 2].bottom = zero - span.low * target->gain;
}

/* The whole turns to add to an angle that stands `gap` below the one it should meet. */
static double turns_to_close(double gap, double period) {
  return period == 0 || fabs(gap) <= period / 2 ? 0 : period * rint(gap / period);
}

/* Slices the column and its neighbours, up to the first gap on either side. Angles are moved by
 * whole turns so that they join up. */
static void slice_neighbourhood(const LiftTraceTrack *track, gint64 column, int reach,
                                const LiftPixelColumn *target, Run *slices) {
  for (int i = 0; i < (2 * reach + 1) * SLICES; i++)
    slices[i] = NO_RUN;
  LiftSpan middle = lift_track_get(track, column);
  slice_span(middle, 0, target, slices + (ptrdiff_t)reach * SLICES);

  for (int side = -1; side <= 1; side += 2) {
    double end = side < 0 ? middle.first : middle.last;
    for (int offset = side; abs(offset) <= reach; offset += side) {
      LiftSpan span = lift_track_get(track, column + offset);
      if (isnan(span.first))
        break;
      double shift =
          turns_to_close(end - (side < 0 ? span.last : span.first), track->trace->period);
      slice_span(span, shift, target, slices + (ptrdiff_t)(reach + offset) * SLICES);
      end = shift + (side < 0 ? span.first : span.last);
    }
  }
}

/* Moves the slices down by `shift` and cuts them to the bounds. Returns whether any is left. */
static bool cut_slices(const Run *slices, int count, double shift, Run bounds, Cut *cut) {
  int left = 0;
  for (int i = 0; i < count; i++) {
    Run run = {slices[i].top + shift, slices[i].bottom + shift};
    bool inside = run.bottom >= bounds.top && run.top < bounds.bottom;
    cut->tops[i] = inside ? (float)MAX(run.top, bounds.top) : INFINITY;
    cut->bottoms[i] = inside ? (float)MIN(run.bottom, bounds.bottom) : -INFINITY;
    left += inside;
  }
  return left > 0;
}

/* What the pen covers in the column's own slices as it follows the slices about them. */
static Cover sweep(const LiftTracePen *pen, const Cut *cut) {
  Cover cover = {{INFINITY, INFINITY, INFINITY, INFINITY},
                 {-INFINITY, -INFINITY, -INFINITY, -INFINITY}};
  for (int offset = -pen->slice_reach; offset <= pen->slice_reach; offset++) {
    int first = pen->reach * SLICES + offset;
    float rise = pen->rise[abs(offset)];
#pragma GCC unroll 1 /* so that one instruction does all four */
    for (int i = 0; i < SLICES; i++) {
      cover.tops[i] = MIN(cover.tops[i], cut->tops[first + i] - rise);
      cover.bottoms[i] = MAX(cover.bottoms[i], cut->bottoms[first + i] + rise);
    }
  }
  return cover;
}

/* Mixes two channels at a time; `weight` is out of 256. */
static guint32 blend(guint32 under, guint32 over, guint32 weight) {
  const guint32 mask = 0x00ff00ff;
  guint32 even = (over & mask) * weight + (under & mask) * (256 - weight);
  guint32 odd = (over >> 8 & mask) * weight + (under >> 8 & mask) * (256 - weight);
  return (even >> 8 & mask) | (odd & ~mask);
}

static guint32 weigh_pixel(const Cover *cover, float y) {
  float sum = 0;
  for (int i = 0; i < SLICES; i++) {
    float overlap = MIN(cover->bottoms[i], y + 1) - MAX(cover->tops[i], y);
    sum += MAX(overlap, 0);
  }
  return (guint32)(sum * 256 / SLICES);
}

static void paint(const LiftTracePen *pen, const Cut *cut, gint64 column,
                  const LiftPixelColumn *target) {
  Cover cover = sweep(pen, cut);
  Run all = NO_RUN;
  for (int i = 0; i < SLICES; i++)
    all = (Run){MIN(all.top, cover.tops[i]), MAX(all.bottom, cover.bottoms[i])};
  if (!(all.top < all.bottom))
    return;

  /* Dashes are tied to the time where the line is flat and to the value where it is steep, never to
   * the length of line before them, so they cannot crawl. */
  bool steep = all.bottom - all.top > 1.2 + 1.6 * pen->width;
  if (pen->dash && !steep && lift_viewport_slot(column, pen->dash_period) >= pen->dash)
    return;
  int end = (int)MIN(all.bottom + 1, target->height);
  for (int y = (int)MAX(all.top, 0); y < end; y++) {
    if (pen->dash && steep && y % pen->dash_period >= pen->dash)
      continue;
    guint32 *pixel = target->pixels + (ptrdiff_t)y * target->stride;
    *pixel = blend(*pixel, pen->color, weigh_pixel(&cover, (float)y));
  }
}

void lift_stroke_column(const LiftTracePen *pen, const LiftTraceTrack *track, gint64 column,
                        const LiftPixelColumn *target) {
  if (isnan(lift_track_get(track, column).first))
    return;
  Run slices[MOST_COLUMNS * SLICES];
  slice_neighbourhood(track, column, pen->reach, target, slices);

  /* What an angle loses past one end of its turn comes back in at the other. */
  Run bounds = {-pen->width, target->height + pen->width};
  double turn = track->trace->period * target->gain;
  int copies = turn > 0 ? 1 : 0;
  if (copies) {
    double seam = target->zero - lift_trace_get_seam(track->trace) * target->gain;
    bounds = (Run){MAX(bounds.top, seam), MIN(bounds.bottom, seam + turn)};
  }
  for (int copy = -copies; copy <= copies; copy++) {
    Cut cut;
    if (cut_slices(slices, (2 * pen->reach + 1) * SLICES, copy * turn, bounds, &cut))
      paint(pen, &cut, column, target);
  }
}
