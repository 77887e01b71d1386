#include "log/horizon.h"

#include <math.h>

static const double longest_lull = 60; /* s in which nothing is logged, and no doubt arises */

enum {
  LEAST_SEQUEL = 5, /* records that show a later flight to be one */
  MOST_FLIGHTS = 1000,
};

/* Times count backwards for a direction of -1. */
static double get_time(const LiftStream *stream, size_t rank, int direction) {
  return direction * lift_stream_get_time(stream, direction > 0 ? rank : stream->count - 1 - rank);
}

static size_t count_up_to(const LiftStream *stream, double time, int direction) {
  return direction > 0
             ? lift_stream_count_up_to(stream, time)
             : stream->count - lift_stream_count_up_to(stream, nextafter(-time, -INFINITY));
}

/* The last time that is no further than a reach past an edge. */
static double extend(const GPtrArray *streams, double edge, double reach, int direction) {
  double last = edge;
  for (guint i = 0; i < streams->len; i++) {
    size_t count = count_up_to(streams->pdata[i], edge + reach, direction);
    last = count > 0 ? fmax(last, get_time(streams->pdata[i], count - 1, direction)) : last;
  }
  return last;
}

/* The first time past an edge from which a stream goes on at its usual pace; or infinity. */
static double find_sequel(const GPtrArray *streams, double edge, int direction) {
  double first = INFINITY;
  for (guint i = 0; i < streams->len; i++) {
    const LiftStream *stream = streams->pdata[i];
    size_t rank = count_up_to(stream, edge, direction);
    if (rank + LEAST_SEQUEL > stream->count)
      continue;
    double from = get_time(stream, rank, direction);
    double length = get_time(stream, rank + LEAST_SEQUEL - 1, direction) - from;
    if (length > 0 && length <= LEAST_SEQUEL * stream->longest_gap)
      first = fmin(first, from);
  }
  return first;
}

/* Outwards from the middle. The longer the log is so far, the longer a lull may be. */
static double find_edge(const GPtrArray *streams, double middle, double lull, int direction) {
  double edge = direction * middle;
  for (int i = 0; i < MOST_FLIGHTS; i++) {
    double next = extend(streams, edge, fmax(lull, edge - direction * middle), direction);
    next = next > edge ? next : find_sequel(streams, edge, direction);
    if (isinf(next))
      break;
    edge = next;
  }
  return direction * edge;
}

LiftHorizon lift_horizon_find(const GPtrArray *streams, double claimed_start) {
  const LiftStream *busiest = streams->pdata[0];
  for (guint i = 0; i < streams->len; i++) {
    const LiftStream *stream = streams->pdata[i];
    if (stream->spacing > 0 ? stream->count > busiest->count || busiest->spacing == 0
                            : stream->count > busiest->count && busiest->spacing == 0)
      busiest = stream;
  }
  double middle = lift_stream_get_time(busiest, busiest->count / 2);
  double lull = fmax(longest_lull, busiest->longest_gap);
  LiftHorizon horizon = {find_edge(streams, middle, lull, -1), find_edge(streams, middle, lull, 1),
                         NULL};
  if (claimed_start > horizon.start - longest_lull && claimed_start <= middle)
    horizon.start = claimed_start;
  for (guint i = 0; i < streams->len; i++) {
    const LiftStream *stream = streams->pdata[i];
    if (lift_stream_get_time(stream, stream->count - 1) > horizon.end ||
        (!*stream->name && lift_stream_get_time(stream, 0) < horizon.start))
      horizon.stray = stream;
  }
  return horizon;
}
