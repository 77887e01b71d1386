/* Values and spans, from the coarsest records that serve. */
#include "series/history-private.h"

static double get_sample(const LiftHistory *history, int column, gint64 row) {
  return ((const float *)ring_get(&history->rows, row))[column];
}

static LiftSpan get_summary(const Level *level, int column, gint64 row) {
  return unpack(((const Summary *)ring_get(&level->ring, row >> level->shift))[column]);
}

/* The row after the last one in this row's record. */
static gint64 record_end(const Level *level, gint64 row) {
  return MIN(((row >> level->shift) + 1) << level->shift, level->row_count);
}

/* The level whose record best serves the rows from `row` to before `end`: the coarsest that fits,
 * or else the finest that remembers. NULL stands for the row itself. */
static const Level *choose_level(const LiftHistory *history, gint64 row, gint64 end) {
  const Level *chosen = keeps_row(history, row) ? NULL : finest_level(history, row);
  const Level *next = chosen ? chosen + 1 : history->levels;
  while (next < history->levels + LEVEL_COUNT && starts_record(next, row) &&
         row + rows_per_record(next) <= end)
    chosen = next++;
  return chosen;
}

/* Rows that are kept, within one summary's. Most have no gap and cross no seam, and are done
 * without a branch. */
static LiftSpan join_samples(const LiftHistory *history, int column, LiftSpan span, gint64 row,
                             gint64 end) {
  double period = history->periods[column];
  const float *sample = (const float *)ring_get(&history->rows, row) + column;
  Summary own = {*sample, *sample, *sample, *sample};
  float sum = *sample;
  for (gint64 next = row + 1; next < end; next++) {
    own.last = *(sample += history->column_count);
    own.low = MIN(own.low, own.last);
    own.high = MAX(own.high, own.last);
    sum += own.last;
  }
  if (!isnan(sum) && own.high - own.low < history->bounds[column])
    return join(span, unpack(own), period);
  for (; row < end; row++)
    span = join(span, point(get_sample(history, column, row)), period);
  return span;
}

LiftSpan lift_history_join_rows(const LiftHistory *history, int column, LiftSpan span, gint64 row,
                                gint64 end) {
  double period = history->periods[column];
  while (row < end) {
    const Level *level = choose_level(history, row, end);
    if (level) {
      span = join(span, get_summary(level, column, row), period);
      row = record_end(level, row);
    } else {
      gint64 stop = MIN((row | (FIRST_COUNT - 1)) + 1, end);
      span = join_samples(history, column, span, row, stop);
      row = stop;
    }
  }
  return span;
}

/* A time in rows. The time of a row gives exactly that row, in spite of rounding. */
static double find_position(const LiftHistory *history, double time) {
  double position = time / history->step;
  double nearest = rint(position);
  bool is_row = fabs(position - nearest) <= 1e-9 + 4 * DBL_EPSILON * nearest;
  return (is_row ? nearest : position) - (double)history->origin;
}

/* The value at a position among the rows that are kept. */
static double interpolate(const LiftHistory *history, int column, double position) {
  gint64 row = (gint64)position;
  double before = get_sample(history, column, row);
  if (position == (double)row)
    return before;
  double period = history->periods[column];
  double after = get_sample(history, column, row + 1);
  double change = after + find_turns(before, after, period) - before;
  return wrap(before + change * (position - (double)row), period);
}

double lift_history_value(const LiftHistory *history, int column, double time) {
  g_assert(column >= 0 && column < history->column_count);
  double position = find_position(history, time);
  if (!(position >= 0 && position <= (double)(history->row_count - 1)))
    return NAN;
  if (history->source.value)
    return history->source.value(history->source.data, column, time);
  gint64 row = (gint64)position;
  if (keeps_row(history, row))
    return interpolate(history, column, position);

  const Level *level = finest_level(history, row);
  LiftSpan span = get_summary(level, column, row);
  gint64 start = row >> level->shift << level->shift;
  double part = (position - (double)start) / (double)(record_end(level, row) - 1 - start);
  return wrap(span.first + (span.last - span.first) * MIN(part, 1), history->periods[column]);
}

/* A chart asks for one span after another, and what each needs is scattered over memory. GCC would
 * drop a call that only prefetches. */
G_ALWAYS_INLINE static inline void send_for(const LiftHistory *history, int column, gint64 end) {
  const Level *level = history->levels;
  if (end < 1 << (FIRST_SHIFT + LEVEL_SHIFT) || end >= level->row_count)
    return;
  const float *sample = (const float *)ring_get(&history->rows, end & -FIRST_COUNT) + column;
  for (ptrdiff_t i = 0; i < FIRST_COUNT; i++)
    __builtin_prefetch(sample + i * history->column_count);
  for (int i = 1; i <= 1 << LEVEL_SHIFT; i++)
    __builtin_prefetch((const Summary *)ring_get(&level->ring, (end >> FIRST_SHIFT) - i) + column);
}

LiftSpan lift_history_span(const LiftHistory *history, int column, double from, double to) {
  g_assert(column >= 0 && column < history->column_count);
  double start = find_position(history, from);
  double stop = find_position(history, to);
  double last = (double)(history->row_count - 1);
  if (!(start <= stop && start <= last && stop >= 0 && last >= 0))
    return LIFT_GAP;
  start = MAX(start, 0);
  stop = MIN(stop, last);
  if (history->source.span)
    return history->source.span(history->source.data, column, start * history->step,
                                stop * history->step);

  gint64 row = (gint64)start;
  if (!keeps_row(history, row))
    return lift_history_join_rows(history, column, LIFT_GAP, row, (gint64)ceil(stop) + 1);

  send_for(history, column, (gint64)(stop + (stop - start)));
  LiftSpan span = point(interpolate(history, column, start));
  span = lift_history_join_rows(history, column, span, row + 1, (gint64)ceil(stop));
  return join(span, point(interpolate(history, column, stop)), history->periods[column]);
}
