/* How a history is stored, for the file that records it and the one that answers queries. */
#pragma once

#include "series/history.h"

#include <float.h>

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
  Summary *scratch;         /* for each column */
  LiftHistorySource source; /* of a view, which has none of the above; else zeros */
};

static inline void *ring_get(const Ring *ring, gint64 index) {
  return ring->records + (index & (ring->capacity - 1)) * ring->record_size;
}

/* Of a sequence that has so many records. */
static inline gint64 find_oldest(const Ring *ring, gint64 count) {
  return MAX(count - ring->capacity, ring->oldest);
}

static inline LiftSpan unpack(Summary summary) {
  return (LiftSpan){summary.first, summary.last, summary.low, summary.high};
}

static inline LiftSpan point(double value) {
  return (LiftSpan){value, value, value, value};
}

static inline double wrap(double value, double period) {
  return period == 0 || fabs(value) <= HALF_TURN * period ? value : remainder(value, period);
}

/* The whole turns to add to a sample so that an angle reaches it the short way round. */
static inline double find_turns(double from, double sample, double period) {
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

static inline gint64 rows_per_record(const Level *level) {
  return (gint64)1 << level->shift;
}

static inline gint64 count_records(const Level *level) {
  return ((level->row_count - 1) >> level->shift) + 1;
}

static inline bool starts_record(const Level *level, gint64 row) {
  return (row & (rows_per_record(level) - 1)) == 0;
}

static inline bool keeps_row(const LiftHistory *history, gint64 row) {
  return row >= find_oldest(&history->rows, history->row_count);
}

static inline const Level *finest_level(const LiftHistory *history, gint64 row) {
  const Level *level = history->levels;
  while (row >> level->shift < find_oldest(&level->ring, count_records(level)))
    level++;
  return level;
}

/* A span, and then the rows from `row` to before `end`. */
LiftSpan lift_history_join_rows(const LiftHistory *history, int column, LiftSpan span, gint64 row,
                                gint64 end);
