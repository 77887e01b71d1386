#include "series/history-private.h"

#include "base/lanes.h"

#include <string.h>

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
  history->scratch = g_new(Summary, column_count);
  history->step = step;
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
  g_free(history->scratch);
  g_free(history->bounds);
  g_free(history->periods);
  g_free(history);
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

/* Most summaries have no gap and cross no seam. So here and below, all columns are first done as if
 * none did, without a branch and several to an instruction, and the others are then done again. */

static bool meet_plainly(Summary before, Summary after, float half_turn) {
  return !isnan(before.first + after.first) & (fabsf(before.last) <= half_turn) &
         (fabsf(after.first - before.last) <= half_turn);
}

LIFT_ALSO_WIDE static bool join_plainly(const Summary *restrict before,
                                        const Summary *restrict after, const float *restrict bounds,
                                        int count, Summary *restrict both) {
  int plain = 0;
  for (int i = 0; i < count; i++) {
    both[i] = (Summary){before[i].first, after[i].last, MIN(before[i].low, after[i].low),
                        MAX(before[i].high, after[i].high)};
    plain += meet_plainly(before[i], after[i], bounds[i]);
  }
  return plain == count;
}

/* Joins summaries to the level's newest record, and returns that. */
static const Summary *feed_level(LiftHistory *history, Level *level, const Summary *rising) {
  Summary *record = ring_claim(&level->ring, level->row_count >> level->shift);
  if (!starts_record(level, level->row_count)) {
    Summary *both = history->scratch;
    bool is_joined = join_plainly(record, rising, history->bounds, history->column_count, both);
    for (int i = 0; !is_joined && i < history->column_count; i++)
      if (!meet_plainly(record[i], rising[i], history->bounds[i]))
        both[i] = pack(join(unpack(record[i]), unpack(rising[i]), history->periods[i]));
    rising = both;
  }
  level->row_count = history->row_count;
  return memcpy(record, rising, level->ring.record_size);
}

/* One that is not plain is left as a gap. */
LIFT_ALSO_WIDE static bool summarise_plainly(const float *restrict rows,
                                             const float *restrict bounds, ptrdiff_t count,
                                             Summary *restrict summaries) {
  int plain = 0;
  for (ptrdiff_t i = 0; i < count; i++) {
    Summary own = {rows[i], rows[i], rows[i], rows[i]};
    float sum = own.first; /* NaN after a gap */
#pragma GCC unroll 16
    for (int row = 1; row < FIRST_COUNT; row++) {
      own.last = rows[row * count + i];
      own.low = MIN(own.low, own.last);
      own.high = MAX(own.high, own.last);
      sum += own.last;
    }
    bool is_plain = !isnan(sum) & (own.high - own.low < bounds[i]);
    summaries[i] = (Summary){is_plain ? own.first : NAN, own.last, own.low, own.high};
    plain += is_plain;
  }
  return plain == count;
}

/* Makes the first level's next record, and returns that. */
static const Summary *summarise_rows(LiftHistory *history) {
  ptrdiff_t count = history->column_count;
  Level *level = &history->levels[0];
  const float *rows = ring_get(&history->rows, level->row_count);
  Summary *record = ring_claim(&level->ring, level->row_count >> level->shift);
  bool is_done = summarise_plainly(rows, history->bounds, count, record);
  for (int column = 0; !is_done && column < count; column++) {
    if (!isnan(record[column].first))
      continue;
    LiftSpan span = LIFT_GAP;
    for (int row = 0; row < FIRST_COUNT; row++)
      span = join(span, point(rows[row * count + column]), history->periods[column]);
    record[column] = pack(span);
  }
  level->row_count = history->row_count;
  return record;
}

/* Summarises the latest rows. Each record that this completes is passed on to the next level. */
static void summarise(LiftHistory *history) {
  const Summary *rising = summarise_rows(history);
  for (int i = 1; i < LEVEL_COUNT; i++) {
    Level *level = &history->levels[i];
    if (i == LEVEL_COUNT - 1 && level->row_count >> level->shift == level->ring.capacity)
      coarsen(history, level);
    rising = feed_level(history, level, rising);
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
LIFT_ALSO_WIDE static bool store_plainly(const LiftHistory *history, const double *restrict values,
                                         float *restrict record) {
  const float *bounds = history->bounds;
  int count = history->column_count;
  int plain = 0;
#pragma GCC unroll 2
  for (int column = 0; column < count; column++) {
    record[column] = (float)values[column];
    plain += fabsf(record[column]) <= bounds[column];
  }
  return plain == count;
}

void lift_history_expect(LiftHistory *history, gint64 last_row) {
  ring_grow(&history->rows, last_row);
  ring_grow(&history->levels[0].ring, last_row >> FIRST_SHIFT);
}

static void store_row(const LiftHistory *history, const double *values, float *record) {
  bool is_stored = store_plainly(history, values, record);
  for (int column = 0; !is_stored && column < history->column_count; column++)
    record[column] = store(values[column], history->periods[column]);
}

static void count_row(LiftHistory *history) {
  if (starts_record(&history->levels[0], ++history->row_count))
    summarise(history);
}

void lift_history_append(LiftHistory *history, const double *rows, size_t row_count) {
  for (size_t row = 0; row < row_count; row++) {
    store_row(history, rows + row * history->column_count,
              ring_claim(&history->rows, history->row_count));
    count_row(history);
  }
}

void lift_history_put_ahead(LiftHistory *history, gint64 row, const double *values) {
  store_row(history, values, ring_get(&history->rows, row - history->origin));
}

void lift_history_catch_up(LiftHistory *history, gint64 length) {
  while (history->origin + history->row_count < length)
    count_row(history);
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
    record[column] =
        pack(lift_history_join_rows(history, column, LIFT_GAP, index << level->shift, row_count));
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
