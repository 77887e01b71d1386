#include "series/history.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

enum {
  LEVEL_COUNT = 9,
  FIRST_SHIFT = 4, /* the finest summaries are of 2^4 rows */
  FIRST_COUNT = 1 << FIRST_SHIFT,
  LEVEL_SHIFT = 2,    /* and each further level joins 2^2 of those below */
  ROWS_PER_DEPTH = 8, /* rows are small, so more of them are kept */
};

/* In a flip, roll and yaw jump by half a turn, give or take. Either way round is then as short, and
 * the one that does not cross the seam draws no stroke to the edge of a chart. */
#define LONGEST_DIRECT_JUMP 0.51 /* of a turn */
/* Single precision can round half a turn up. */
#define HALF_TURN (0.5 + FLT_EPSILON)

/* A span as it is stored. */
typedef struct {
  float first, last, low, high;
} Summary;

/* The latest `capacity` records of an endless sequence, allocated as they come. */
typedef struct {
  char *records;
  size_t record_size;
  gint64 allocated, capacity; /* powers of two */
  gint64 oldest; /* in a copy: the records before were lost to those that it left out */
} Ring;

typedef struct {
  Ring ring;        /* of a Summary for each column; the newest record may be part filled */
  int shift;        /* a record stands for 2^shift rows */
  gint64 row_count; /* how many rows have reached this level */
} Level;

struct LiftHistory {
  int column_count;
  double *periods;
  float *bounds; /* for each column, the largest size of a sample that needs no care */
  double step;
  gint64 origin; /* all other rows count from here */
  gint64 row_count;
  Ring rows; /* of a float for each column */
  Level levels[LEVEL_COUNT];
  Summary *rising;          /* for each column, what is on its way up through the levels */
  float *scratch;           /* three rows */
  LiftHistorySource source; /* of a view, which has none of the above; else zeros */
};

static void *ring_get(const Ring *ring, gint64 index) {
  return ring->records + (index & (ring->capacity - 1)) * ring->record_size;
}

static void ring_grow(Ring *ring, gint64 last_index) {
  if (last_index < ring->allocated || ring->allocated == ring->capacity)
    return;
  ring->allocated = MIN((gint64)1 << g_bit_storage(last_index), ring->capacity);
  ring->records = g_realloc_n(ring->records, ring->allocated, ring->record_size);
}

/* Records are claimed in order. */
static void *ring_claim(Ring *ring, gint64 index) {
  ring_grow(ring, index);
  return ring_get(ring, index);
}

/* Of a sequence that has so many records. */
static gint64 find_oldest(const Ring *ring, gint64 count) {
  return MAX(count - ring->capacity, ring->oldest);
}

static Ring copy_ring(const Ring *ring, gint64 count, gint64 kept_count) {
  Ring copy = *ring;
  copy.oldest = MIN(find_oldest(ring, count), kept_count);
  copy.allocated = MIN(ring->allocated, (gint64)1 << g_bit_storage(kept_count));
  copy.records = g_memdup2(ring->records, copy.allocated * ring->record_size);
  return copy;
}

static float narrow(double value) {
  return (float)CLAMP(value, -FLT_MAX, FLT_MAX);
}

static Summary pack(LiftSpan span) {
  return (Summary){narrow(span.first), narrow(span.last), narrow(span.low), narrow(span.high)};
}

static LiftSpan unpack(Summary summary) {
  return (LiftSpan){summary.first, summary.last, summary.low, summary.high};
}

static LiftSpan point(double value) {
  return (LiftSpan){value, value, value, value};
}

static double wrap(double value, double period) {
  return period == 0 || fabs(value) <= HALF_TURN * period ? value : remainder(value, period);
}

/* The whole turns to add to a sample so that an angle reaches it the short way round. */
static double find_turns(double from, double sample, double period) {
  if (period == 0)
    return 0;
  double wrapped = wrap(from, period);
  double jump = sample - wrapped;
  return from - wrapped - (fabs(jump) > LONGEST_DIRECT_JUMP * period ? copysign(period, jump) : 0);
}

/* One span and then the next. */
static inline LiftSpan join(LiftSpan before, LiftSpan after, double period) {
  if (isnan(after.first))
    return before;
  if (isnan(before.first))
    return after;
  double turns = find_turns(before.last, after.first, period);
  return (LiftSpan){before.first, after.last + turns, MIN(before.low, after.low + turns),
                    MAX(before.high, after.high + turns)};
}

LiftSpan lift_span_join(LiftSpan before, LiftSpan after, double period) {
  return join(before, after, period);
}

LiftHistory *lift_history_new(int column_count, const double *periods, double step) {
  return lift_history_new_with_depth(column_count, periods, step, LIFT_HISTORY_DEPTH);
}

LiftHistory *lift_history_new_with_depth(int column_count, const double *periods, double step,
                                         int depth) {
  g_assert(column_count > 0 && step > 0);
  g_assert(depth >= 4 && (depth & (depth - 1)) == 0);

  LiftHistory *history = g_new0(LiftHistory, 1);
  history->column_count = column_count;
  history->periods = g_memdup2(periods, column_count * sizeof *periods);
  history->bounds = g_new(float, column_count);
  for (int i = 0; i < column_count; i++)
    history->bounds[i] = periods[i] == 0 ? FLT_MAX : (float)(periods[i] / 2);
  history->scratch = g_new(float, (gsize)3 * column_count);
  history->step = step;
  history->rising = g_new(Summary, column_count);
  history->rows = (Ring){.record_size = column_count * sizeof(float),
                         .capacity = (gint64)depth * ROWS_PER_DEPTH};
  for (int i = 0; i < LEVEL_COUNT; i++)
    history->levels[i] = (Level){
        .ring = {.record_size = column_count * sizeof(Summary), .capacity = depth},
        .shift = FIRST_SHIFT + i * LEVEL_SHIFT,
    };
  return history;
}

LiftHistory *lift_history_new_view(LiftHistorySource source, int column_count, double step,
                                   gint64 row_count) {
  LiftHistory view = {column_count, .step = step, .row_count = row_count,
                      .rows = {.capacity = row_count}, .source = source};
  return g_memdup2(&view, sizeof view);
}

void lift_history_free(LiftHistory *history) {
  if (!history)
    return;
  if (history->source.free)
    history->source.free(history->source.data);
  for (int i = 0; i < LEVEL_COUNT; i++)
    g_free(history->levels[i].ring.records);
  g_free(history->rows.records);
  g_free(history->rising);
  g_free(history->scratch);
  g_free(history->bounds);
  g_free(history->periods);
  g_free(history);
}

static gint64 rows_per_record(const Level *level) {
  return (gint64)1 << level->shift;
}

static gint64 count_records(const Level *level) {
  return ((level->row_count - 1) >> level->shift) + 1;
}

static bool starts_record(const Level *level, gint64 row) {
  return (row & (rows_per_record(level) - 1)) == 0;
}

/* The last level may not forget, so when it is full it joins its records in pairs. */
static void coarsen(const LiftHistory *history, Level *level) {
  for (gint64 index = 0; index < level->ring.capacity / 2; index++) {
    const Summary *before = ring_get(&level->ring, 2 * index);
    const Summary *after = ring_get(&level->ring, 2 * index + 1);
    Summary *both = ring_get(&level->ring, index);
    for (int column = 0; column < history->column_count; column++)
      both[column] =
          pack(join(unpack(before[column]), unpack(after[column]), history->periods[column]));
  }
  level->shift++;
}

/* Most have no gap and cross no seam. */
static Summary join_summaries(Summary before, Summary after, float half_turn, double period) {
  Summary both = {before.first, after.last, MIN(before.low, after.low),
                  MAX(before.high, after.high)};
  bool is_plain = !isnan(before.first + after.first) && fabsf(before.last) <= half_turn &&
                  fabsf(after.first - before.last) <= half_turn;
  return is_plain ? both : pack(join(unpack(before), unpack(after), period));
}

/* Joins the rising summaries to the level's newest record, and leaves that record in their place.
 */
static void feed_level(LiftHistory *history, Level *level) {
  Summary *record = ring_claim(&level->ring, level->row_count >> level->shift);
  Summary *rising = history->rising;
  bool is_fresh = starts_record(level, level->row_count);
  for (int i = 0; !is_fresh && i < history->column_count; i++)
    rising[i] = join_summaries(record[i], rising[i], history->bounds[i], history->periods[i]);
  memcpy(record, rising, level->ring.record_size);
  level->row_count = history->row_count;
}

/* Row by row, so that one instruction serves several columns. A sum is NaN after a gap. */
static void find_extremes(const float *restrict rows, int column_count, float *restrict lows,
                          float *restrict highs, float *restrict sums) {
  for (int column = 0; column < column_count; column++)
    lows[column] = highs[column] = sums[column] = rows[column];
  for (int row = 1; row < FIRST_COUNT; row++) {
    rows += column_count;
    for (int column = 0; column < column_count; column++) {
      float sample = rows[column];
      lows[column] = MIN(lows[column], sample);
      highs[column] = MAX(highs[column], sample);
      sums[column] += sample;
    }
  }
}

/* Most stretches have no gap and cross no seam, and need no more than their extremes. */
static void summarise_rows(LiftHistory *history) {
  ptrdiff_t stride = history->column_count;
  const float *rows = ring_get(&history->rows, history->row_count - FIRST_COUNT);
  float *lows = history->scratch;
  float *highs = lows + stride;
  float *sums = highs + stride;
  find_extremes(rows, history->column_count, lows, highs, sums);
  for (int column = 0; column < history->column_count; column++) {
    history->rising[column] = (Summary){rows[column], rows[(FIRST_COUNT - 1) * stride + column],
                                        lows[column], highs[column]};
    if (!isnan(sums[column]) && highs[column] - lows[column] < history->bounds[column])
      continue;
    LiftSpan span = LIFT_GAP;
    for (int row = 0; row < FIRST_COUNT; row++)
      span = join(span, point(rows[row * stride + column]), history->periods[column]);
    history->rising[column] = pack(span);
  }
}

/* Summarises the latest rows. Each record that this completes is passed on to the next level. */
static void summarise(LiftHistory *history) {
  summarise_rows(history);
  for (int i = 0; i < LEVEL_COUNT; i++) {
    Level *level = &history->levels[i];
    if (i == LEVEL_COUNT - 1 && level->row_count >> level->shift == level->ring.capacity)
      coarsen(history, level);
    feed_level(history, level);
    if (!starts_record(level, level->row_count))
      break;
  }
}

static float store(double value, double period) {
  if (fabs(value) <= (period == 0 ? (double)FLT_MAX : HALF_TURN * period))
    return (float)value;
  return isfinite(value) ? narrow(wrap(value, period)) : NAN;
}

/* Without a branch. Returns whether that was right for all. */
static bool store_plainly(const LiftHistory *history, const double *restrict values,
                          float *restrict record) {
  const float *bounds = history->bounds;
  int count = history->column_count;
  int plain = 0;
  for (int column = 0; column < count; column++) {
    record[column] = (float)values[column];
    plain += fabsf(record[column]) <= bounds[column];
  }
  return plain == count;
}

void lift_history_expect(LiftHistory *history, gint64 row_count) {
  ring_grow(&history->rows, row_count);
  ring_grow(&history->levels[0].ring, row_count >> FIRST_SHIFT);
}

void lift_history_append(LiftHistory *history, const double *rows, size_t row_count) {
  for (size_t row = 0; row < row_count; row++) {
    const double *values = rows + row * history->column_count;
    float *record = ring_claim(&history->rows, history->row_count++);
    bool is_stored = store_plainly(history, values, record);
    for (int column = 0; !is_stored && column < history->column_count; column++)
      record[column] = store(values[column], history->periods[column]);
    if (starts_record(&history->levels[0], history->row_count))
      summarise(history);
  }
}

size_t lift_history_get_length(const LiftHistory *history) {
  return history->origin + history->row_count;
}

double lift_history_get_end(const LiftHistory *history) {
  return (double)MAX(history->origin + history->row_count - 1, 0) * history->step;
}

size_t lift_history_get_size(const LiftHistory *history) {
  size_t size = history->rows.allocated * history->rows.record_size;
  for (int i = 0; i < LEVEL_COUNT; i++)
    size += history->levels[i].ring.allocated * history->levels[i].ring.record_size;
  return size;
}

static bool keeps_row(const LiftHistory *history, gint64 row) {
  return row >= find_oldest(&history->rows, history->row_count);
}

bool lift_history_has_row(const LiftHistory *history, gint64 row) {
  return row - history->origin < history->row_count && keeps_row(history, row - history->origin);
}

void lift_history_set_origin(LiftHistory *history, gint64 row) {
  g_assert(history->row_count == 0);
  history->origin = row;
}

gint64 lift_history_get_origin(const LiftHistory *history) {
  return history->origin;
}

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

static const Level *finest_level(const LiftHistory *history, gint64 row) {
  const Level *level = history->levels;
  while (row >> level->shift < find_oldest(&level->ring, count_records(level)))
    level++;
  return level;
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

static LiftSpan join_rows(const LiftHistory *history, int column, LiftSpan span, gint64 row,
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

/* Its newest record may have held later rows too. */
static void copy_level(const LiftHistory *history, const Level *level, gint64 row_count,
                       Level *copy) {
  *copy = (Level){.shift = level->shift, .row_count = row_count};
  copy->ring = copy_ring(&level->ring, count_records(level), count_records(copy));
  if (starts_record(copy, row_count))
    return;
  gint64 index = row_count >> level->shift;
  Summary *record = ring_get(&copy->ring, index);
  for (int column = 0; column < history->column_count; column++)
    record[column] = pack(join_rows(history, column, LIFT_GAP, index << level->shift, row_count));
}

LiftHistory *lift_history_copy_start(const LiftHistory *history, gint64 row_count) {
  g_assert(history->origin == 0);
  row_count = MIN(row_count, history->row_count);
  LiftHistory *copy = lift_history_new(history->column_count, history->periods, history->step);
  int shift = finest_level(history, row_count)->shift;
  copy->row_count = row_count >> shift << shift;
  copy->rows = copy_ring(&history->rows, history->row_count, copy->row_count);
  for (int i = 0; i < LEVEL_COUNT; i++) {
    int below = i == 0 ? 0 : history->levels[i - 1].shift; /* which passes on only whole records */
    copy_level(history, &history->levels[i], copy->row_count >> below << below, &copy->levels[i]);
  }
  return copy;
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
    return join_rows(history, column, LIFT_GAP, row, (gint64)ceil(stop) + 1);

  LiftSpan span = point(interpolate(history, column, start));
  span = join_rows(history, column, span, row + 1, (gint64)ceil(stop));
  return join(span, point(interpolate(history, column, stop)), history->periods[column]);
}
