#include "log/view.h"

#include <float.h>

enum {
  BLOCK = 128 /* samples in a summary */
};

typedef struct {
  LiftLog *log;
  double shift;
  LiftSpan **summaries; /* for each signal; NULL until a long stretch of it is asked for */
} View;

static double tame(double value) {
  return isfinite(value) ? CLAMP(value, (double)-FLT_MAX, (double)FLT_MAX) : (double)NAN;
}

static LiftSpan join_value(LiftSpan span, double value, double period) {
  value = tame(value);
  return lift_span_join(span, (LiftSpan){value, value, value, value}, period);
}

static LiftSpan join_samples(const LiftLogChannel *channel, LiftSpan span, size_t row, size_t end) {
  for (; row < end; row++)
    span = join_value(span, lift_channel_read(channel, row), channel->period);
  return span;
}

static const LiftSpan *get_summaries(View *view, int column) {
  const LiftLogChannel *channel = lift_log_get_channel(view->log, column);
  size_t count = channel->stream->count / BLOCK;
  if (!g_once_init_enter(&view->summaries[column]))
    return view->summaries[column];
  LiftSpan *summaries = g_new(LiftSpan, count);
  for (size_t i = 0; i < count; i++)
    summaries[i] = join_samples(channel, LIFT_GAP, i * BLOCK, (i + 1) * BLOCK);
  g_once_init_leave(&view->summaries[column], summaries);
  return summaries;
}

static double read_value(void *data, int column, double time) {
  const View *view = data;
  return column == 0 ? time : tame(lift_log_read(view->log, column, time - view->shift));
}

static LiftSpan read_span(void *data, int column, double from, double to) {
  View *view = data;
  const LiftLogChannel *channel = lift_log_get_channel(view->log, column);
  LiftSpan span = join_value(LIFT_GAP, read_value(view, column, from), channel->period);
  size_t row = channel->stream ? lift_stream_count_up_to(channel->stream, from - view->shift) : 0;
  size_t end = channel->stream ? lift_stream_count_up_to(channel->stream, to - view->shift) : 0;
  size_t block = (row + BLOCK - 1) / BLOCK;
  if (block < end / BLOCK) {
    const LiftSpan *summaries = get_summaries(view, column);
    for (span = join_samples(channel, span, row, block * BLOCK); block < end / BLOCK; block++)
      span = lift_span_join(span, summaries[block], channel->period);
    row = block * BLOCK;
  }
  return join_value(join_samples(channel, span, row, end), read_value(view, column, to),
                    channel->period);
}

static void free_view(void *data) {
  View *view = data;
  for (guint i = 0; i < view->log->signals->len; i++)
    g_free(view->summaries[i]);
  g_free(view->summaries);
  lift_log_unref(view->log);
  g_free(view);
}

LiftHistory *lift_log_view_new(LiftLog *log, double shift, double step, gint64 row_count) {
  View view = {lift_log_ref(log), shift, g_new0(LiftSpan *, log->signals->len)};
  return lift_history_new_view(
      (LiftHistorySource){read_value, read_span, free_view, g_memdup2(&view, sizeof view)},
      (int)log->signals->len, step, row_count);
}
